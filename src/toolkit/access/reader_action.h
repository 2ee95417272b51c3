// What a screen reader wants done.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    WidgetId widget; // the widget to click
    char *text;      // what a text field is to hold afterwards, or NULL
} ReaderAction;

// Receives an action as its two parts, and copies the text.
typedef void TakeAction(WidgetId widget, const char *text);
