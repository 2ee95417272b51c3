#include "base/error.h"

#include "base/language.h"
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
        return tr("there is no such file or folder");
    case EACCES:
    case EPERM:
        return tr("permission is denied");
    case EROFS:
        return tr("the disk is read-only");
    case ENOSPC:
    case EDQUOT:
        return tr("the disk is full");
    case EFBIG:
        return tr("the file size limit is reached");
    case EISDIR:
        return tr("it is a folder");
    case ENOTDIR:
        return tr("a part of the path is not a folder");
    case ENAMETOOLONG:
        return tr("the name is too long");
    case EIO:
        return tr("reading or writing failed");
    default:
        return strerror(number);
    }
}

void error_print(const Error *error) {
    fprintf(stderr, "orchard: %s\n", error->text);
}
