// What a screen reader wants done.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    WidgetId widget; // to click
    char *text;      // or NULL; else the field is to hold this
} ReaderAction;

// Takes the parts of one, and copies the text.
typedef void TakeAction(WidgetId widget, const char *text);
