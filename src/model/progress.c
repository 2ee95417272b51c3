#include "model/progress.h"

#include "base/calendar.h"

#include <stdlib.h>
#include <string.h>

void progress_free(Progress *progress) {
    free(progress->days);
    free(progress->kept);
}

void progress_put_day(Progress *progress, Day day, bool replaces) {
    int at = 0;
    for (int end = progress->day_count; at < end;) { // the first that is no later, by halving
        int middle = (at + end) / 2;
        if (progress->days[middle].date > day.date)
            at = middle + 1;
        else
            end = middle;
    }
    if (at == progress->day_count || progress->days[at].date != day.date) {
        progress->days =
            memory_grow(progress->days, progress->day_count, &progress->day_capacity, sizeof day);
        memmove(&progress->days[at + 1], &progress->days[at],
                (size_t)(progress->day_count++ - at) * sizeof day);
    } else if (!replaces) {
        return;
    }
    progress->days[at] = day;
}

int progress_first_undone(const Progress *progress, int level_count) {
    for (int level = 1; level <= level_count; level++)
        if (progress->stars[level] == LEVEL_NOT_DONE)
            return level;
    return 0;
}

Day progress_day(const Progress *progress, int date) {
    for (int i = 0; i < progress->day_count && progress->days[i].date >= date; i++)
        if (progress->days[i].date == date)
            return progress->days[i];
    return (Day){.date = date};
}

// The length of the run of finished days that ends on that date.
static int run_until(const Progress *progress, int date) {
    int run = 0;
    for (int i = 0; i < progress->day_count && progress->days[i].date >= date; i++) {
        if (progress->days[i].date == date) {
            run++;
            date = calendar_days_before(date, 1);
        }
    }
    return run;
}

// Today is still to be played, so it breaks no streak.
static int last_day_that_counts(const Progress *progress, int today) {
    return progress_day(progress, today).finished ? today : calendar_days_before(today, 1);
}

int progress_streak(const Progress *progress, int today) {
    return run_until(progress, last_day_that_counts(progress, today));
}

int progress_best_streak(const Progress *progress) {
    int best = 0;
    for (int i = 0, run = 0; i < progress->day_count; i++) {
        bool goes_on =
            i > 0 && progress->days[i].date == calendar_days_before(progress->days[i - 1].date, 1);
        run = goes_on ? run + 1 : 1;
        best = int_max(best, run);
    }
    return best;
}

int progress_days_at_par(const Progress *progress) {
    int count = 0;
    for (int i = 0; i < progress->day_count; i++) {
        Day day = progress->days[i];
        count += day.best > 0 && day.best <= day.par && !day.best_helped;
    }
    return count;
}

Mending progress_mending(const Progress *progress, int today) {
    enum { LONGEST_AGO = 30 };
    int streak = progress_streak(progress, today);
    int missed = calendar_days_before(last_day_that_counts(progress, today), streak);
    int before = streak < LONGEST_AGO ? run_until(progress, calendar_days_before(missed, 1)) : 0;
    return before > 0 && day_is_open(missed, today) ? (Mending){missed, streak + 1 + before}
                                                    : (Mending){0};
}

int progress_kept_try(const Progress *progress, int level, int date) {
    for (int i = 0; i < progress->kept_count && (level || date); i++)
        if (progress->kept[i].level == level && progress->kept[i].date == date)
            return progress->kept[i].try_id;
    return 0;
}
