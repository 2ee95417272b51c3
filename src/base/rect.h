// Rectangles in whole pixels. Layout is done by cutting pieces off a rectangle; no function here
// returns a negative size, so a tiny window gives empty rectangles rather than nonsense.
#pragma once

#include "base/basics.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

int64_t rect_area(Rect rect);
bool rect_contains(Rect rect, Point point);
Point rect_center(Rect rect);
Rect rect_union(Rect a, Rect b);
Rect rect_moved(Rect rect, int dx, int dy);
Rect rect_inset(Rect rect, int margin); // a negative margin grows it
Rect rect_around(Point center, int width, int height);
Rect rect_centered(Rect outer, int width, int height);

// The tests of emptiness, overlap and intersection are inline, since painting makes them for every
// shape.
static inline bool rect_is_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline Rect rect_intersection(Rect a, Rect b) {
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    return (Rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                  int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

// The largest square in the middle of `outer`.
Rect rect_square(Rect outer);

// Each rect_cut_ function takes a strip off one side of `*rect`, then `gap` more, and returns the
// strip.
Rect rect_cut_top(Rect *rect, int height, int gap);
Rect rect_cut_bottom(Rect *rect, int height, int gap);
Rect rect_cut_left(Rect *rect, int width, int gap);
Rect rect_cut_right(Rect *rect, int width, int gap);

// One of `count` equal columns with `gap` between them.
Rect rect_column(Rect outer, int index, int count, int gap);
