// Adding shapes and text to the frame. Rectangles and radii are in pixels.
#pragma once

#include "toolkit/ui/ui.h"

typedef struct {
    int size; // in pixels
    bool bold;
    Color color;
    Align align;
} Look;

// The theme's text styles, at the current unit and aligned left.
Look look_small(const Ui *ui);
Look look_body(const Ui *ui);
Look look_strong(const Ui *ui);
Look look_heading(const Ui *ui);
Look look_aligned(Look look, Align align);
Look look_colored(Look look, Color color);

void draw_box(Ui *ui, Rect rect, int radius, Color color);

// Draws only what of the box lies inside `part`.
void draw_box_part(Ui *ui, Rect part, Rect rect, int radius, Color color);

void draw_outline(Ui *ui, Rect rect, int radius, int stroke, Color color);
void draw_disc(Ui *ui, Point center, int radius, Color color);

// Draws a dot in the middle of each square of side `cell` in `rect`.
void draw_dots(Ui *ui, Rect rect, int cell, int radius, int stroke, Color color);

// Fills `rect` with the middle of a picture, which is cropped rather than stretched.
void draw_picture(Ui *ui, Rect rect, const char *name, double opacity);

// Draws the part `piece` of a picture that would fill `whole`. Only an opaque piece gets round
// corners.
void draw_piece(Ui *ui, Rect piece, Rect whole, const char *name, int radius, double opacity);

// Fills the largest square in `rect` with an icon. The toolkit has "check", "close", "down",
// "left", "picture", "right" and "up". Any other NAME is asked of Program.load_picture as
// "icons/NAME.png"; if that has none, a placeholder is drawn and standard error is told once.
void draw_icon(Ui *ui, Rect rect, const char *icon, Color color);

// Draws an arrow. Directions count clockwise from 0 for up.
void draw_arrow(Ui *ui, Rect rect, int direction, Color color);

// Fills the shape of any picture with one colour.
void draw_silhouette(Ui *ui, Rect rect, const char *name, Color color);

// Draws one line of text in the vertical middle of `rect`. Text that is too long gets a smaller
// size and, if that is not enough, ends in "…".
void draw_text(Ui *ui, Rect rect, Look look, const char *text);
int text_width(Ui *ui, Look look, const char *text);

// Draws wrapped text at the top of `*area`, and cuts that much and `gap` off it. Text that does not
// fit there is not drawn.
void draw_paragraph(Ui *ui, Rect *area, int gap, Look look, const char *text);
int paragraph_height(Ui *ui, int width, Look look, const char *text);

// Draws text in the vertical middle of `rect`: wrapped if that fits, and otherwise as draw_text
// does.
void draw_fitted(Ui *ui, Rect rect, Look look, const char *text);

// Draws wrapped text in the vertical middle of `rect` without shrinking it, and ends it in "…"
// after the lines that fit. It is for text that can be read whole elsewhere. Returns whether any
// was left out.
bool draw_excerpt(Ui *ui, Rect rect, Look look, const char *text);
