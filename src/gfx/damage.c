#include "gfx/damage.h"

#include <stdlib.h>

// Painting one more rectangle costs about as much as this many needless pixels.
enum { CHEAP_AREA = 2000 };

static int64_t area(Rect rect) {
    return (int64_t)rect.width * rect.height;
}

void damage_add(Damage *damage, Rect rect) {
    while (!rect_is_empty(rect)) {
        int best = -1;
        int64_t least_waste = damage->count < DAMAGE_LIMIT ? CHEAP_AREA : INT64_MAX;
        for (int i = 0; i < damage->count; i++) {
            Rect other = damage->rects[i];
            int64_t waste = area(rect_union(rect, other)) - area(rect) - area(other);
            if (waste < least_waste) {
                least_waste = waste;
                best = i;
            }
        }
        if (best < 0) {
            damage->rects[damage->count++] = rect;
            return;
        }
        // The merged rectangle may now be worth merging with yet another.
        rect = rect_union(rect, damage->rects[best]);
        damage->rects[best] = damage->rects[--damage->count];
    }
}

void damage_compare(Damage *damage, Footprints *before, const DisplayList *list) {
    int next = 0; // the old shapes before this one are accounted for
    for (int i = 0; i < list->count; i++) {
        int match = next;
        while (match < before->count && before->shapes[match].hash != list->entries[i].hash)
            match++;
        if (match == before->count) {
            damage_add(damage, list->entries[i].shape.bounds);
            continue;
        }
        for (; next < match; next++)
            damage_add(damage, before->shapes[next].bounds);
        next++;
    }
    for (; next < before->count; next++)
        damage_add(damage, before->shapes[next].bounds);

    before->count = list->count;
    before->shapes =
        memory_grow(before->shapes, before->count, &before->capacity, sizeof(Footprint));
    for (int i = 0; i < list->count; i++)
        before->shapes[i] = (Footprint){list->entries[i].hash, list->entries[i].shape.bounds};
}

void footprints_free(Footprints *footprints) {
    free(footprints->shapes);
    *footprints = (Footprints){0};
}
