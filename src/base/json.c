#include "base/json.h"

#include "base/phrase.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <string.h>

static void add_quoted(Buffer *json, const char *text) {
    buffer_add_text(json, "\"");
    while (*text) {
        int length = utf8_length(text);
        if (length == 0)
            buffer_add_text(json, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_print(json, "\\%c", *text);
        else if ((uint8_t)*text < ' ')
            buffer_print(json, "\\u%04x", (unsigned)*text);
        else
            buffer_add(json, text, (size_t)length);
        text += int_max(1, length);
    }
    buffer_add_text(json, "\"");
}

static void begin_value(Buffer *json, const char *name, const char *opening) {
    if (json->size > 0 && !strchr("{[", json->data[json->size - 1]))
        buffer_add_text(json, ", ");
    if (name) {
        add_quoted(json, name);
        buffer_add_text(json, ": ");
    }
    buffer_add_text(json, opening);
}

void json_open_object(Buffer *json, const char *name) {
    begin_value(json, name, "{");
}

void json_close_object(Buffer *json) {
    buffer_add_text(json, "}");
}

void json_open_array(Buffer *json, const char *name) {
    begin_value(json, name, "[");
}

void json_close_array(Buffer *json) {
    buffer_add_text(json, "]");
}

void json_text(Buffer *json, const char *name, const char *text) {
    begin_value(json, name, text ? "" : "null");
    if (text)
        add_quoted(json, text);
}

void json_number(Buffer *json, const char *name, int64_t number) {
    begin_value(json, name, phrase("%" PRId64, number).text);
}

void json_unsigned(Buffer *json, const char *name, uint64_t number) {
    begin_value(json, name, phrase("%" PRIu64, number).text);
}

void json_bool(Buffer *json, const char *name, bool value) {
    begin_value(json, name, value ? "true" : "false");
}

void json_null(Buffer *json, const char *name) {
    begin_value(json, name, "null");
}

void json_numbers(Buffer *json, const char *name, const int *numbers, int count) {
    json_open_array(json, name);
    for (int i = 0; i < count; i++)
        json_number(json, NULL, numbers[i]);
    json_close_array(json);
}
