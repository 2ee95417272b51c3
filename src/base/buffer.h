// A growing run of bytes. Start from {0}; the owner calls buffer_free.
#pragma once

#include "base/basics.h"

typedef struct {
    char *data; // ends with a zero byte that `size` does not count
    size_t size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *data, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2, 3) void buffer_print(Buffer *buffer, const char *format, ...);

// Adds `text` with its zero byte and returns where it starts, for buffers that pool many strings.
size_t buffer_pool(Buffer *buffer, const char *text);

// What these two return lasts until the buffer next changes.
const char *buffer_text(const Buffer *buffer);
Bytes buffer_bytes(const Buffer *buffer);

void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
