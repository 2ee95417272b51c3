// The `level`, `day` and `board` tables, and the list of what `play` keeps.
#pragma once

#include "model/progress.h"
#include "model/transcript.h"
#include "store/store.h"

// Adds the finished days that `progress` lacks. They are cold, so it finds only the latest ones
// while the file is locked.
void progress_table_load_days(Store *store, const char *game, Progress *progress);

// Fills in the stars and the kept games, or brings them up to date.
void progress_table_load(Store *store, const char *game, Progress *progress);

// Notes the stars of a level, which keeps the most that it has had.
void progress_table_put_stars(Store *store, const char *game, int level, int stars);

// Makes this finish the day's result. The transcript may have no entries.
void progress_table_put_day(Store *store, const char *game, Day day, Micros elapsed,
                            const Transcript *transcript);

// These read and write what is known about a board. `key` is a day's date, or else a hash of the
// board.
BoardFacts progress_table_board(Store *store, const char *game, int64_t key);
void progress_table_put_board(Store *store, const char *game, int64_t key, BoardFacts facts);
