// Trouble that the player should hear about, as one sentence in the player's language.
#pragma once

#include "base/phrase.h"

// The exit status for a wrong command line, beside EXIT_SUCCESS and EXIT_FAILURE.
enum { EXIT_USAGE = 2 };

typedef struct {
    char text[1024]; // valid UTF-8 on one line; empty when there is no error
} Error;

// Words the error. It always returns false, so that a failing function can end with `return
// error_set(...)`.
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);

// What an errno value means, translatable. The C library's own messages stay English unless the
// locale has been generated, so the common ones are worded here.
const char *error_cause(int number);

// The cause of a failure, worded only when it is shown so that it follows a change of language. The
// three strings are translatable and last for ever; `first` and `second` fill the %s of `format`.
typedef struct {
    const char *format, *first, *second;
} Cause;

// Like error_set, these two always return false.
bool cause_set(Cause *cause, const char *message);
bool cause_set_with(Cause *cause, const char *format, const char *first, const char *second);
Phrase cause_text(Cause cause);

// error_print writes an error to standard error, after the program's name. That is the name of the
// program's file until error_name_program sets another.
void error_name_program(const char *name); // `name` must last for ever
void error_print(const Error *error);
