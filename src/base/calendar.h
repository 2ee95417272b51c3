// Days, which turn at midnight UTC so that they are the same for everyone. A date is a number such
// as 20261225.
#pragma once

#include "base/phrase.h"

int calendar_today(void);
Micros calendar_time_left(void);    // how long until today ends
Phrase calendar_turning_time(void); // when today ends, on the player's own clock: "03:00"

// These convert between a date and the number of days since 1 January 1970.
int calendar_day_number(int date);
int calendar_date(int day_number);

int calendar_weekday(int date); // 0 is Monday
int calendar_days_before(int date, int days);
Phrase calendar_text(int date); // "2026-12-25"

// Returns the date that `text` begins with, written as "2026-12-25", or 0 if it begins with none.
int calendar_read(const char *text);
