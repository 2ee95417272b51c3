// `orchard export`, which prints the whole save as JSON. docs/scripting.md has its fields.
#pragma once

// A NULL `path` means the default save. Returns the exit status.
int export_save(const char *path);
