// Orchard as the toolkit sees it: a view, and what happens before and after each frame.
#pragma once

#include "shell/app.h"

Program program_of(App *app, const Arguments *arguments);

// Keeps the window's size, and whether it is maximised or fills the screen, for the next run. The
// size is in units, so that it outlasts a change of Xft.dpi.
void program_remember_window(App *app, const Program *program, const Toolkit *toolkit);
