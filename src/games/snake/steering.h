// Turns keys, clicks and the held pointer into Snake's moves.
#pragma once

#include "games/snake/drawing.h"

// The rows of snake_commands.
enum {
    SNAKE_KEY_TURN,
    SNAKE_KEY_START,
    SNAKE_KEY_PAUSE,
    SNAKE_KEY_QUIT,
    SNAKE_KEY_LETTERS,
    SNAKE_KEY_FOLLOW,
    SNAKE_KEY_TOGGLE,
    SNAKE_COMMAND_COUNT
};

extern const Command snake_commands[SNAKE_COMMAND_COUNT];

// Starts or resumes; after a round that is over, asks for a new one.
void steering_go(Scene *scene);

void steering_take_input(Scene *scene, const Grid *grid, Response board);
