#include "base/catalogue.h"

#include <string.h>

enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16, HEADER_SIZE = 20, ENTRY_SIZE = 8 };

// A catalogue has a table of messages and one of translations, whose entries are a length and an
// offset. Returns the text of one entry, with NULL data if it points outside the file.
static Bytes entry(Bytes catalogue, int table_at, uint32_t index) {
    uint64_t at = bytes_little_endian(catalogue.data + table_at, 4) + (uint64_t)index * ENTRY_SIZE;
    if (at + ENTRY_SIZE > catalogue.size)
        return (Bytes){0};
    uint64_t length = bytes_little_endian(catalogue.data + at, 4);
    uint64_t offset = bytes_little_endian(catalogue.data + at + 4, 4);
    if (offset + length >= catalogue.size || catalogue.data[offset + length] != 0)
        return (Bytes){0};
    return (Bytes){catalogue.data + offset, (size_t)length};
}

// The plural forms stand one after another, each ended by a zero byte.
static const char *pick_form(Bytes forms, int form) {
    size_t at = 0;
    for (; form > 0 && at < forms.size; form--)
        at += strlen((const char *)forms.data + at) + 1;
    return at < forms.size ? (const char *)forms.data + at : NULL;
}

const char *catalogue_find(Bytes catalogue, const char *message, int form) {
    if (catalogue.size < HEADER_SIZE || bytes_little_endian(catalogue.data, 4) != 0x950412de)
        return NULL;
    uint32_t low = 0;
    uint32_t high = bytes_little_endian(catalogue.data + COUNT_AT, 4);
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        Bytes original = entry(catalogue, ORIGINALS_AT, middle);
        if (!original.data)
            return NULL;
        int order = strcmp(message, (const char *)original.data);
        if (order == 0)
            return pick_form(entry(catalogue, TRANSLATIONS_AT, middle), form);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
