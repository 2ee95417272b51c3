// Double buffering. A frame's changes are painted into a back buffer and then copied to the
// target, so the player never sees a frame half drawn.
#pragma once

#include "toolkit/gfx/pictures.h"
#include "toolkit/gfx/typesetter.h"

typedef struct Canvas Canvas;

// `target` is a cairo_surface_t. The target, the typesetter and the pictures must outlive the
// canvas.
Canvas *canvas_new(void *target, Typesetter *typesetter, const Pictures *pictures);
void canvas_free(Canvas *canvas);

// Loads a picture before the first frame, which then finds it ready.
void canvas_prepare(Canvas *canvas, const NamedPicture *picture);

// Notes that the target has lost these pixels. The back buffer still has them.
void canvas_expose(Canvas *canvas, Rect rect);

// Brings the back buffer up to date with `list`, which must cover it. Returns the pixels repainted.
int64_t canvas_paint(Canvas *canvas, Size size, const DisplayList *list);

// Copies to the target what has been painted or exposed since the last time.
void canvas_show(Canvas *canvas);

// While it is hurried, as in a resize, the canvas may show a large picture stretched. It is then
// rough, until it is painted without hurry.
void canvas_hurry(Canvas *canvas, bool hurried);
bool canvas_is_rough(const Canvas *canvas);
