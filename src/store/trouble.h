// Why a save cannot be read or written. It is kept as a code and worded when it is shown, so that
// it follows a change of language.
#pragma once

#include "base/basics.h"

typedef enum {
    TROUBLE_NONE,
    TROUBLE_SYSTEM, // see `number`
    TROUBLE_NO_HOME,
    TROUBLE_LOCKED,
    TROUBLE_SECOND_COPY,
    TROUBLE_FOREIGN,
    TROUBLE_NEWER,
    TROUBLE_DAMAGED,
    TROUBLE_REPLACED,
} TroubleKind;

typedef struct {
    TroubleKind kind;
    int number; // an errno value
} Trouble;

Trouble trouble_from_errno(void);
const char *trouble_cause(Trouble trouble);
