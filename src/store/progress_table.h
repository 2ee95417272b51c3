// The `level` and `day` tables, but for a day's try under way, which is its seat's to keep.
#pragma once

#include "model/progress.h"
#include "store/store.h"

// `progress` starts from {0}, and its owner frees its `days`.
void progress_table_load(Store *store, const char *game, Progress *progress);

void progress_table_put_stars(Store *store, const char *game, int level, int stars); // if more
void progress_table_note_help(Store *store, const char *game, int date);
