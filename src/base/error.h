// Trouble that the player should hear about, as one sentence in the player's language.
#pragma once

#include "base/basics.h"

// The exit status for a wrong command line, beside EXIT_SUCCESS and EXIT_FAILURE.
enum { EXIT_USAGE = 2 };

typedef struct {
    char text[1024]; // valid UTF-8 on one line; empty when there is no error
} Error;

// Always returns false, so that a failing function can end with `return error_set(...)`.
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);

// What an errno value means. The C library's own messages stay English unless the locale has been
// generated, so the common ones are translated here.
const char *error_cause(int number);

// Writes "orchard: ..." to standard error.
void error_print(const Error *error);
