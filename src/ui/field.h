// A line of plain text that the player can edit.
#pragma once

#include "ui/ui.h"

typedef struct {
    const char *name;
    char *text; // valid UTF-8, edited in place
    size_t size;
    int limit;  // in characters
    bool quiet; // looks like a label until it is pointed at
} FieldSpec;

typedef struct {
    bool changed;
    bool entered; // Enter was pressed
} FieldEvent;

FieldEvent field(Ui *ui, Rect rect, FieldSpec spec);
