#include "base/numbers.h"

#include "base/language.h"

#include <stdlib.h>
#include <string.h>

Phrase phrase_duration(Micros duration) {
    long long seconds = duration / SECOND;
    if (seconds < 3600)
        return phrase("%lld:%02lld", seconds / 60, seconds % 60);
    return phrase("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Phrase phrase_decimal(double number, int places) {
    Phrase result = phrase("%.*f", places, number);
    char *point = strchr(result.text, '.');
    if (point)
        *point = language_decimal_point();
    return result;
}

Phrase phrase_hundredths(Micros duration) {
    return phrase("%s%c%02d", phrase_duration(duration).text, language_decimal_point(),
                  (int)(duration % SECOND / (10 * MILLISECOND)));
}

bool text_to_number(const char *text, uint64_t *number) {
    *number = 0;
    for (const char *digit = text; *digit; digit++) {
        uint64_t value = (uint64_t)(*digit - '0');
        if (value > 9 || *number > (UINT64_MAX - value) / 10)
            return false;
        *number = *number * 10 + value;
    }
    return *text != '\0';
}

bool text_to_decimal(const char *text, double least, double most, double *number) {
    Phrase copy = phrase("%s", text);
    char *comma = strchr(copy.text, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    *number = strtod(copy.text, &end);
    return end != copy.text && !*end && *number >= least && *number <= most;
}
