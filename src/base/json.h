// Writes JSON. Every call takes the member's name, or NULL inside an array and at the top; commas
// and escaping are taken care of. The text goes into a Buffer that the caller owns.
#pragma once

#include "base/buffer.h"

void json_open_object(Buffer *json, const char *name);
void json_close_object(Buffer *json);
void json_open_array(Buffer *json, const char *name);
void json_close_array(Buffer *json);

void json_text(Buffer *json, const char *name, const char *text); // NULL gives null
void json_number(Buffer *json, const char *name, int64_t number);
void json_unsigned(Buffer *json, const char *name, uint64_t number);
void json_bool(Buffer *json, const char *name, bool value);
void json_null(Buffer *json, const char *name);
void json_numbers(Buffer *json, const char *name, const int *numbers, int count);
