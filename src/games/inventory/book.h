// The recipe book, and what the kitchen shows on the main menu.
#pragma once

#include "games/game.h"

extern const Sheet recipe_book;
extern const Greeting kitchen_greeting;
