// The puzzle on the command line: --size, --board, --goal and `orchard solve`.
#pragma once

#include "games/game.h"

extern const CommandLine puzzle_command_line;
