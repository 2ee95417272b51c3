// A text field as a screen reader sees it: its text, its caret, and a way to set it.
#pragma once

#include "toolkit/access/node.h"

// Registers and returns the GType of a text field's node, which is derived from `node_type`.
GType entry_register(void *atk, GType node_type, TakeAction *take_action);

// Tells the screen readers how the field's text and caret have changed. `caret` is in bytes.
void entry_show(Node *node, const char *text, int caret);
