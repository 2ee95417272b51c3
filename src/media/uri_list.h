// The text/uri-list that a file manager sends with a drop (RFC 2483).
#pragma once

#include "base/buffer.h"

// Replaces `path` with that of the first file on this machine. False if the list names none.
bool uri_list_first_path(Bytes list, Buffer *path);
