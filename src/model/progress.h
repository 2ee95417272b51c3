// How far the player has come in one game: the stars of its levels, its finished days, and the
// games that were left unfinished.
#pragma once

#include "base/basics.h"

enum { LEVEL_LIMIT = 200, FIRST_DAY = 20260101 };

// Whether the games of that date can be played today.
static inline bool day_is_open(int date, int today) {
    return date == today || (date >= FIRST_DAY && date < today);
}

// These values stand in the place of a number of stars.
enum {
    DONE_WITH_HELP = 0,
    LEVEL_NOT_DONE = -1,
    DONE_UNRATED = -2, // an older format did not keep the score
};

typedef struct {
    int date; // as 20261225
    bool finished;
    int best, par;    // the score of the day's result, and its par; each is 0 if it is not known
    bool best_helped; // the result came after help
} Day;

// An unfinished game that is in the save, and not on the screen.
typedef struct {
    int try_id;      // higher for one that was on the screen later; the save calls it `turn`
    int level, date; // the level or the day that it is a try at; both are 0 for a free game
    char last_played[sizeof "2026-12-25"];
    int64_t board; // the number by which its board is known
    int moves, score;
    char subject[32]; // the name of its picture, or empty
} KeptGame;

// What help a board has had. These numbers are saved.
typedef enum { HELP_NONE, HELP_SOLUTION, HELP_HINTS } HelpTaken;

// What the player knows of one board, from all the tries at it.
typedef struct {
    bool tried; // a move has been made on it
    bool finished;
    bool prized; // it has paid a golden apple
    HelpTaken help;
    bool forgiven; // help that was a slip has been taken back, which is done only once
} BoardFacts;

// Start from {0}; the owner calls progress_free.
typedef struct {
    int stars[LEVEL_LIMIT + 1]; // by level: the most that it has had
    Day *days;                  // the finished days, the latest first
    int day_count, day_capacity;
    KeptGame *kept; // the newest first
    int kept_count, kept_capacity;
} Progress;

void progress_free(Progress *progress);

// Makes `day` the result of its date. Unless `replaces` is true, one that is there stays.
void progress_put_day(Progress *progress, Day day, bool replaces);

// The first level that has not been done, or 0.
int progress_first_undone(const Progress *progress, int level_count);

// Returns what is known of any date. A day that has not been finished has nothing but its date.
Day progress_day(const Progress *progress, int date);

// The length of the run of finished days that ends today or yesterday, whenever they were finished.
int progress_streak(const Progress *progress, int today);

int progress_best_streak(const Progress *progress);
int progress_days_at_par(const Progress *progress); // those finished without help

// A missed day that alone parts the streak from an earlier one.
typedef struct {
    int date;   // 0 if there is no such day within the last month
    int streak; // what the streak will be once that day is played
} Mending;

Mending progress_mending(const Progress *progress, int today);

// The id of the kept try at this level or day, or 0. One of `level` and `date` is 0.
int progress_kept_try(const Progress *progress, int level, int date);
