// The shell's own views. Each describes one part of the frame and acts on what the player did
// there.
#pragma once

#include "shell/app.h"

// Runs the whole view on `input`, which may be NULL, acts on it, and runs it again until the
// description is that of the new state.
void frame_describe(App *app, const Input *input);

// The names in --inspect.
const char *frame_screen_name(App *app);
const char *frame_overlay_name(const App *app); // or NULL

// The bar above every game. Its keys are looked at after the game has had its turn.
void bar(App *app, Rect rect);
void bar_take_keys(App *app);

void menu(App *app, Rect area);
void ending(App *app, Rect room, Rect area);

// Notices lie along the bottom of the window, where they cover nothing.
int notices_height(App *app);
void notices(App *app, Rect rect);
void notices_text(App *app, Buffer *text);

// Overlays.
void help(App *app, Rect area);
void options(App *app, Rect area);
void preferences(App *app, Rect area);
void item_editor(App *app, Rect area);

void records_show(App *app, int game);
void records_page(App *app, Rect area);
void replay_screen(App *app, Rect bar_rect, Rect area);

void browser_show(App *app);
void browser(App *app, Rect area);
