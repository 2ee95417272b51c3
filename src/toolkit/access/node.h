// An accessible object, as the files that speak ATK share it.
#pragma once

#include "base/library.h"
#include "toolkit/access/reader_action.h"

#include <atk/atk.h>

typedef struct {
    AtkObject object;
    GPtrArray *children;
    WidgetId id;
    Rect rect;       // in the window
    uint64_t states; // a bit for each AtkStateType
    char *text;      // the content of a text field
    int caret;       // the caret of a text field, in characters
} Node;
