// The tooltip of the widget that the pointer, or the keyboard focus, has come to rest on.
#pragma once

#include "toolkit/ui/ui.h"

// Shows the tooltip that is due. Call it last in a pass, so that the tooltip lies over everything.
void tooltip(Ui *ui);
