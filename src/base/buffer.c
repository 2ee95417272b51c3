#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void make_room(Buffer *buffer, size_t more) {
    size_t needed = buffer->size + more + 1;
    if (buffer->data && needed <= buffer->capacity)
        return;
    buffer->capacity = needed + needed / 2;
    buffer->data = memory_resize(buffer->data, buffer->capacity);
}

void buffer_add(Buffer *buffer, const void *data, size_t size) {
    make_room(buffer, size);
    if (size)
        memcpy(buffer->data + buffer->size, data, size);
    buffer->size += size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    make_room(buffer, (size_t)length);
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

size_t buffer_pool(Buffer *buffer, const char *text) {
    size_t offset = buffer->size;
    buffer_add(buffer, text, strlen(text) + 1);
    return offset;
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer_text(buffer), buffer->size};
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}
