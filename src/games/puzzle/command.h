// The puzzle on the command line: --size, --board and `orchard solve`.
#pragma once

#include "games/game.h"

extern const Commands puzzle_commands;
