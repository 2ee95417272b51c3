#include "media/uri_list.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool is_this_machine(const char *host, size_t length) {
    char own[256] = "";
    gethostname(own, sizeof own - 1);
    return length == 0 || (length == 9 && strncasecmp(host, "localhost", length) == 0) ||
           (length == strlen(own) && strncasecmp(host, own, length) == 0);
}

static int hex_value(char digit) {
    return digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10;
}

static bool decode(const char *text, const char *end, Buffer *path) {
    buffer_clear(path);
    for (; text < end; text++) {
        char byte = *text;
        if (byte == '%' && end - text > 2 && isxdigit((uint8_t)text[1]) &&
            isxdigit((uint8_t)text[2])) {
            byte = (char)(hex_value(text[1]) * 16 + hex_value(text[2]));
            text += 2;
        }
        if (byte == '\0')
            return false;
        buffer_add(path, &byte, 1);
    }
    return true;
}

// Takes "file:///path", "file://host/path" and the older "file:/path".
static bool path_of_line(const char *line, const char *end, Buffer *path) {
    if (end - line < 6 || strncasecmp(line, "file:/", 6) != 0)
        return false;
    const char *start = line + 5;
    if (end - start > 1 && start[1] == '/') {
        const char *host = start + 2;
        start = memchr(host, '/', (size_t)(end - host));
        if (!start || !is_this_machine(host, (size_t)(start - host)))
            return false;
    }
    return decode(start, end, path);
}

bool uri_list_first_path(Bytes list, Buffer *path) {
    const char *text = (const char *)list.data;
    size_t start = 0;
    for (size_t at = 0; at <= list.size && list.size > 0; at++) {
        if (at < list.size && text[at] != '\r' && text[at] != '\n' && text[at] != '\0')
            continue;
        if (path_of_line(text + start, text + at, path))
            return true;
        start = at + 1;
    }
    return false;
}
