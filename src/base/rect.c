#include "base/rect.h"

int64_t rect_area(Rect rect) {
    return (int64_t)rect.width * rect.height;
}

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Point rect_center(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

Rect rect_moved(Rect rect, int dx, int dy) {
    return (Rect){rect.x + dx, rect.y + dy, rect.width, rect.height};
}

Rect rect_inset(Rect rect, int margin) {
    return (Rect){rect.x + margin, rect.y + margin, int_max(0, rect.width - 2 * margin),
                  int_max(0, rect.height - 2 * margin)};
}

Rect rect_around(Point center, int width, int height) {
    return (Rect){center.x - width / 2, center.y - height / 2, int_max(0, width),
                  int_max(0, height)};
}

Rect rect_centered(Rect outer, int width, int height) {
    return rect_around(rect_center(outer), width, height);
}

Rect rect_square(Rect outer) {
    int side = int_min(outer.width, outer.height);
    return rect_centered(outer, side, side);
}

Rect rect_cut_top(Rect *rect, int height, int gap) {
    Rect strip = {rect->x, rect->y, rect->width, int_clamp(height, 0, rect->height)};
    int taken = int_min(strip.height + gap, rect->height);
    rect->y += taken;
    rect->height -= taken;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, int height, int gap) {
    height = int_clamp(height, 0, rect->height);
    Rect strip = {rect->x, rect->y + rect->height - height, rect->width, height};
    rect->height = int_max(0, rect->height - height - gap);
    return strip;
}

Rect rect_cut_left(Rect *rect, int width, int gap) {
    Rect strip = {rect->x, rect->y, int_clamp(width, 0, rect->width), rect->height};
    int taken = int_min(strip.width + gap, rect->width);
    rect->x += taken;
    rect->width -= taken;
    return strip;
}

Rect rect_cut_right(Rect *rect, int width, int gap) {
    width = int_clamp(width, 0, rect->width);
    Rect strip = {rect->x + rect->width - width, rect->y, width, rect->height};
    rect->width = int_max(0, rect->width - width - gap);
    return strip;
}

Rect rect_column(Rect outer, int index, int count, int gap) {
    int left = (outer.width + gap) * index / count;
    int right = (outer.width + gap) * (index + 1) / count - gap;
    return (Rect){outer.x + left, outer.y, int_max(0, right - left), outer.height};
}
