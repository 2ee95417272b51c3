// The Café's list: the last seven days, the chapters of levels, and other deals.
#pragma once

#include "games/game.h"

extern const GameOverlay cafe_list;
