// Days, which turn at midnight UTC so that they are the same for everyone. A date is as 20261225.
#pragma once

#include "base/phrase.h"

int calendar_today(void);
Micros calendar_time_left(void);    // of today
Phrase calendar_turning_time(void); // when today ends, on the player's own clock: "03:00"

// The days since 1 January 1970, and back again.
int calendar_day_number(int date);
int calendar_date(int day_number);

int calendar_weekday(int date); // from 0 for Monday
int calendar_days_before(int date, int days);
Phrase calendar_text(int date); // "2026-12-25"

// The date that `text` begins with, written that way; or 0.
int calendar_read(const char *text);
