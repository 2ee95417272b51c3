// Numbers and durations as the player reads and types them.
#pragma once

#include "base/phrase.h"

// Writes a duration in whole seconds: "4:07" or "1:04:07".
Phrase phrase_duration(Micros duration);

// Writes a duration in hundredths, with the decimal point of the language: "4:07.25".
Phrase phrase_hundredths(Micros duration);

// Writes a number with the decimal point of the language: "20.0" or "20,0".
Phrase phrase_decimal(double number, int places);

// Reads a whole number. It fails unless `text` is nothing but digits, with no sign or spaces.
bool text_to_number(const char *text, uint64_t *number);

// Reads a number that may have a fraction, after a point or a comma. It fails outside the range.
bool text_to_decimal(const char *text, double least, double most, double *number);
