// A list of named queries, each with its own copy of its values. A list starts as NULL.
#pragma once

#include "store/database.h"

typedef struct Statement Statement;

void statement_add(Statement **list, const char *name, Values values);
void statement_append(Statement **list, Statement *more); // takes `more` over

// Runs the statements in order, up to the first failure.
void statement_run_all(const Statement *list, Database *database);

void statement_free_all(Statement *list);
