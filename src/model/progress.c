#include "model/progress.h"

#include "base/calendar.h"

#include <stdlib.h>

void progress_free(Progress *progress) {
    free(progress->days);
    free(progress->kept);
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

int progress_streak(const Progress *progress, int today) {
    int wanted = progress_day(progress, today).finished ? today : calendar_days_before(today, 1);
    int streak = 0;
    for (int i = 0; i < progress->day_count && progress->days[i].date >= wanted; i++) {
        if (progress->days[i].date == wanted) {
            streak++;
            wanted = calendar_days_before(wanted, 1);
        }
    }
    return streak;
}

int progress_kept_turn(const Progress *progress, int level, int date) {
    for (int i = 0; i < progress->kept_count && (level || date); i++)
        if (progress->kept[i].level == level && progress->kept[i].date == date)
            return progress->kept[i].turn;
    return 0;
}
