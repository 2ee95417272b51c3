// The language of the interface, one for the whole program. Translations last for ever and may be
// asked for from any thread.
#pragma once

#include "base/basics.h"

// A language is LANGUAGE_AUTOMATIC, LANGUAGE_ENGLISH, or one that language_learn has added. Those
// are numbered on from LANGUAGE_ENGLISH in the order in which they were learnt.
typedef int Language;
enum { LANGUAGE_AUTOMATIC, LANGUAGE_ENGLISH, LANGUAGE_LIMIT = 64 };

// Which of its language's forms a count takes: a catalogue's Plural-Forms, as a function.
typedef int PluralRule(unsigned long count);

// Adds a language, with a code such as "ru" or "pt_BR" and a compiled catalogue, both of which must
// last for ever. Call it before any thread starts.
void language_learn(const char *code, Bytes catalogue, PluralRule *rule);

Language language_last(void);
const char *language_code(Language language); // "auto" for LANGUAGE_AUTOMATIC

// Returns the language's name in itself, or its code if its catalogue does not give one.
const char *language_own_name(Language language);

// Returns the language of a name such as "ru" or "ru_RU.UTF-8", or LANGUAGE_AUTOMATIC for one that
// has not been learnt.
Language language_named(const char *name);

// Sets the language of the interface. LANGUAGE_AUTOMATIC chooses from the variables LANGUAGE,
// LC_ALL, LC_MESSAGES and LANG, as gettext does.
void language_use(Language language);

__attribute__((format_arg(1))) const char *tr(const char *message);
__attribute__((format_arg(1), format_arg(2))) const char *tr_plural(const char *one,
                                                                    const char *many, int count);

char language_decimal_point(void);

// Marks a string in a table for the translator; it goes through tr() where it is shown.
#define TRANSLATABLE(message) message
