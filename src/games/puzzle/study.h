// The review's plot, in the panel of a replay.
#pragma once

#include "games/stage.h"

void puzzle_study(Scene *scene, Column *rows);
