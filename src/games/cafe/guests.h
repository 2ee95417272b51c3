// The guests at the counter, each with the pattern that is wanted or the dish that came of it.
#pragma once

#include "games/cafe/table.h"

typedef struct {
    Rect awning;
    Rect counters[2]; // the second is for a tall window
    Rect animals[GUEST_LIMIT], cards[GUEST_LIMIT];
} GuestLayout;

// Cuts their room off the top of `*area`.
GuestLayout guests_lay_out(const Scene *scene, Rect *area);
void guests_view(Scene *scene, const GuestLayout *layout);

// The fruit on its way from the grid into the dishes. It lies over everything.
void guests_draw_serving(Scene *scene, const GuestLayout *layout, const Grid *grid);
