// Named values that last between runs.
#pragma once

#include "base/buffer.h"
#include "base/phrase.h"
#include "store/store.h"

// Returns a setting, or `fallback` if it is missing or outside `least` to `most`.
int settings_number(Store *store, const char *name, int least, int most, int fallback);
Phrase settings_text(Store *store, const char *name); // empty if it is missing

// Adds the bytes of a setting to `text`, as they are.
void settings_long_text(Store *store, const char *name, Buffer *text);

void settings_set_number(Store *store, const char *name, int number);
void settings_set_text(Store *store, const char *name, const char *text);
