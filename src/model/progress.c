#include "model/progress.h"

#include "base/calendar.h"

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
        if (progress->days[i].date == wanted && progress->days[i].finished) {
            streak++;
            wanted = calendar_days_before(wanted, 1);
        }
    }
    return streak;
}
