// The language of the interface, one for the whole program. Translations last for ever and may be
// asked for from any thread.
#pragma once

#include "base/basics.h"

// The languages that have been learnt follow these two, in that order.
typedef int Language;
enum { LANGUAGE_AUTOMATIC, LANGUAGE_ENGLISH, LANGUAGE_LIMIT = 64 };

// Which of its language's forms a count takes: a catalogue's Plural-Forms, as a function.
typedef int PluralRule(unsigned long count);

// Call it before any thread starts, with a code such as "ru" or "pt_BR" and a compiled catalogue.
// Both must last for ever.
void language_learn(const char *code, Bytes catalogue, PluralRule *rule);

Language language_last(void);
const char *language_code(Language language);     // "auto" for LANGUAGE_AUTOMATIC
const char *language_own_name(Language language); // or its code, if its catalogue does not say

// For "ru", "ru_RU.UTF-8" and the like; LANGUAGE_AUTOMATIC for a language that we lack.
Language language_named(const char *name);

// LANGUAGE_AUTOMATIC chooses from LANGUAGE, LC_ALL, LC_MESSAGES and LANG, as gettext does.
void language_use(Language language);

__attribute__((format_arg(1))) const char *tr(const char *message);
__attribute__((format_arg(1), format_arg(2))) const char *tr_plural(const char *one,
                                                                    const char *many, int count);

char language_decimal_point(void);

// Marks a string in a table for the translator; it goes through tr() where it is shown.
#define TRANSLATABLE(message) message
