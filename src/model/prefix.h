// For the readers of what people type and paste, where one sign has several spellings.
#pragma once

#include <string.h>

// Returns the length of the first of the `words` that begins `text`, or 0.
static inline size_t prefix_among(const char *text, const char *const *words, int count) {
    for (int i = 0; i < count; i++)
        if (strncmp(text, words[i], strlen(words[i])) == 0)
            return strlen(words[i]);
    return 0;
}
