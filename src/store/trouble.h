// Why a save cannot be read or written. It is kept as a code and worded when it is shown, so that
// it follows a change of language.
#pragma once

#include "base/phrase.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_SYSTEM, // see `number`
    TROUBLE_NO_HOME,
    TROUBLE_LOCKED,
    TROUBLE_SLOW, // a write has neither ended nor failed
    TROUBLE_SECOND_COPY,
    TROUBLE_FOREIGN,
    TROUBLE_NEWER,
    TROUBLE_DAMAGED,
    TROUBLE_REPLACED,
    TROUBLE_STATEMENT, // one of our statements failed, which says nothing about the file
    TROUBLE_MIGRATION, // a migration would have lost rows
} TroubleKind;

typedef struct {
    TroubleKind kind;
    int number;      // an errno value
    char words[160]; // SQLite's own, or the table at fault
} Trouble;

Trouble trouble_from_errno(void);
Phrase trouble_cause(Trouble trouble);
