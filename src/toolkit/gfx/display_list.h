// A frame, written down instead of drawn: a list of shapes from back to front. Four kinds of shape
// make every screen, and all lie on whole pixels. Start a list from {0}; it keeps its own copy of
// every string, and its owner calls display_list_free.
#pragma once

#include "base/buffer.h"
#include "base/phrase.h"
#include "base/rect.h"

typedef uint32_t Color; // 0xAARRGGBB, not premultiplied

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    int size;  // in pixels
    int bold;  // an int, since a format is hashed and so may have no padding
    int width; // 0, or the width to wrap at
    int lines; // 0, or the number of lines after which "…" stands for the rest
    Align align;
} TextFormat;

typedef enum { SHAPE_BOX, SHAPE_DOTS, SHAPE_TEXT, SHAPE_SPRITE } ShapeKind;

// Made of 32-bit members only, so that there is no padding and its bytes can be hashed.
typedef struct {
    ShapeKind kind;
    Rect bounds; // nothing is painted outside
    Color color; // a sprite takes only the alpha, unless it is a stencil
    int radius;  // of the corners of a box or sprite, or of each dot
    int stroke;  // the line width of a box or a dot; 0 fills it
    int stencil; // nonzero: the sprite is a shape to fill with `color`
    Rect place;  // where the whole box, text or picture lies; for dots, the first one's cell
    TextFormat format;
} Shape;

typedef struct {
    Shape shape;
    size_t text; // offset in `strings` of the text, or of the picture's name
} DisplayEntry;

typedef struct {
    DisplayEntry *entries;
    int count, capacity;
    Buffer strings;
} DisplayList;

void display_list_add(DisplayList *list, const Shape *shape, const char *text);
void display_list_clear(DisplayList *list);
void display_list_free(DisplayList *list);

// How far glyphs may reach outside the box that Pango gives them.
int text_overhang(const TextFormat *format);

// Returns `color` with its alpha multiplied by `opacity`.
Color color_faded(Color color, double opacity);
