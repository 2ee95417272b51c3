// The text/uri-list that a file manager sends with a drop (RFC 2483).
#pragma once

// The paths of the files on this machine that the list names, up to a NULL. The caller frees them
// with g_strfreev.
char **uri_list_paths(const char *list);
