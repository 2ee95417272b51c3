// A guest's order, as it is shown and as it is said.
#pragma once

#include "games/cafe/cafe.h"
#include "games/scene.h"

// A speech bubble that comes from the left, and is no larger than `room`.
void draw_bubble(Ui *ui, Rect room, const Guest *guest, bool lit);

Passage spoken_order(const Items *items, const Guest *guest);

// The plate fills `cell`, and the portion's badge fills `badge`.
void draw_plate(Ui *ui, Rect cell, double opacity);
void draw_portion(Ui *ui, Rect badge, int portion);
