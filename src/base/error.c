#include "base/error.h"

#include "base/language.h"
#include "base/phrase.h"
#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...) {
    char whole[2 * sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    utf8_copy(error->text, sizeof error->text, whole);
    return false;
}

const char *error_cause(int number) {
    switch (number) {
    case ENOENT:
        return TRANSLATABLE("there is no such file or folder");
    case EACCES:
    case EPERM:
        return TRANSLATABLE("permission is denied");
    case EROFS:
        return TRANSLATABLE("the disk is read-only");
    case ENOSPC:
    case EDQUOT:
        return TRANSLATABLE("the disk is full");
    case EFBIG:
        return TRANSLATABLE("the file size limit is reached");
    case EISDIR:
        return TRANSLATABLE("it is a folder");
    case ENOTDIR:
        return TRANSLATABLE("a part of the path is not a folder");
    case ENAMETOOLONG:
        return TRANSLATABLE("the name is too long");
    case EIO:
        return TRANSLATABLE("reading or writing failed");
    default:
        return strerror(number);
    }
}

bool cause_set_with(Cause *cause, const char *format, const char *first, const char *second) {
    *cause = (Cause){format, first, second};
    return false;
}

bool cause_set(Cause *cause, const char *message) {
    return cause_set_with(cause, "%s", message, "");
}

Phrase cause_text(Cause cause) {
    return phrase(tr(cause.format), tr(cause.first), tr(cause.second));
}

static const char *program_name;

void error_name_program(const char *name) {
    program_name = name;
}

void error_print(const Error *error) {
    fprintf(stderr, "%s: %s\n", program_name ? program_name : program_invocation_short_name,
            error->text);
}
