// A transcript as five columns, in the tables of games under way and of results alike: seed,
// options, log, rules, times.
#pragma once

#include "model/document.h"
#include "model/transcript.h"
#include "store/store.h"

// Runs a query that takes `before`, the five columns, and `after`.
void transcript_row_write(Store *store, const char *query, Values before,
                          const Transcript *transcript, Values after);

typedef enum { ROW_WHOLE, ROW_BAD_LOG, ROW_BAD_SETUP } RowCondition;

// Reads a transcript from a row's first five columns. Options that the row lacks keep the values
// that they have.
RowCondition transcript_row_read(const Rows *rows, Transcript *transcript);
