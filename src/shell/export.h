// `orchard export`, which prints the whole save as JSON. docs/scripting.md has its fields.
#pragma once

// Prints the save at `path`, or the default one if that is NULL. Returns the exit status.
int export_save(const char *path);
