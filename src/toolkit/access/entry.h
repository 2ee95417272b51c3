// A text field as a screen reader sees it: its text, its caret, and a way to set it.
#pragma once

#include "toolkit/access/node.h"

// The kind of node for it, derived from the usual one.
GType entry_register(void *atk, GType node_type, TakeAction *take_action);

// Tells the readers what has changed. `caret` is in bytes.
void entry_show(Node *node, const char *text, int caret);
