// Turns what the player did to the places into moves.
#pragma once

#include "games/inventory/places.h"

// Starts the animations of whatever has changed, however it came about: a move, undo or redo.
void hand_notice_changes(Scene *scene);

void hand_act(Scene *scene, const Places *places);
