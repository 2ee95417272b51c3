#include "base/calendar.h"

#include <time.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

static Micros wall_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static int day_now(void) {
    return (int)(wall_clock() / SECOND / DAY_SECONDS);
}

int calendar_today(void) {
    return calendar_date(day_now());
}

Micros calendar_time_left(void) {
    return DAY_SECONDS * SECOND - wall_clock() % (DAY_SECONDS * SECOND);
}

Phrase calendar_turning_time(void) {
    struct tm local = {0};
    localtime_r(&(time_t){(day_now() + (time_t)1) * DAY_SECONDS}, &local);
    return phrase("%02d:%02d", local.tm_hour, local.tm_min);
}

int calendar_day_number(int date) {
    struct tm day = {
        .tm_year = date / 10000 - 1900, .tm_mon = date / 100 % 100 - 1, .tm_mday = date % 100};
    return (int)(timegm(&day) / DAY_SECONDS);
}

int calendar_date(int day_number) {
    struct tm day = {0};
    gmtime_r(&(time_t){(time_t)day_number * DAY_SECONDS}, &day);
    return (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
}

int calendar_weekday(int date) {
    enum { THURSDAY = 3, DAYS = 7 }; // 1 January 1970 was a Thursday
    return ((calendar_day_number(date) + THURSDAY) % DAYS + DAYS) % DAYS;
}

int calendar_days_before(int date, int days) {
    return calendar_date(calendar_day_number(date) - days);
}

Phrase calendar_text(int date) {
    return phrase("%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

int calendar_read(const char *text) {
    int date = 0;
    for (const char *shape = "0000-00-00"; *shape; shape++, text++) {
        if (*shape == '-' ? *text != '-' : *text < '0' || *text > '9')
            return 0;
        date = *shape == '-' ? date : 10 * date + *text - '0';
    }
    return calendar_date(calendar_day_number(date)) == date ? date : 0;
}
