// Trouble that the player should hear about, as one sentence in the player's language.
#pragma once

#include "base/phrase.h"

// The exit status for a wrong command line, beside EXIT_SUCCESS and EXIT_FAILURE.
enum { EXIT_USAGE = 2 };

typedef struct {
    char text[1024]; // valid UTF-8 on one line; empty when there is no error
} Error;

// Always returns false, so that a failing function can end with `return error_set(...)`.
PRINTF_LIKE(2, 3) bool error_set(Error *error, const char *format, ...);

// What an errno value means, translatable. The C library's own messages stay English unless the
// locale has been generated, so the common ones are worded here.
const char *error_cause(int number);

// A cause that is worded only when it is shown, so that it follows a change of language. All three
// are translatable and last for ever; the last two fill the format's %s.
typedef struct {
    const char *format, *first, *second;
} Cause;

// Both always return false.
bool cause_set(Cause *cause, const char *message);
bool cause_set_with(Cause *cause, const char *format, const char *first, const char *second);
Phrase cause_text(Cause cause);

// Writes it to standard error after the program's name, which is that of its file until it is set.
void error_name_program(const char *name); // which must last for ever
void error_print(const Error *error);
