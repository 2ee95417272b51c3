// Lights Out: a press turns over a lamp and its neighbours, and the game is won when all are dark.
#pragma once

#include "model/rules.h"

enum { LIGHTS_SIDE = 3, LIGHTS_COUNT = LIGHTS_SIDE * LIGHTS_SIDE };
enum { LIGHTS_PRESS = 'P' }; // the one verb; a move's `from` is the lamp

typedef struct {
    int lit[LIGHTS_COUNT]; // 0 or 1, row by row
    int moves;
} Lights;

extern const Rules lights_rules;
