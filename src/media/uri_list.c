#include "media/uri_list.h"

#include <glib.h>

char **uri_list_paths(const char *list) {
    GPtrArray *paths = g_ptr_array_new();
    char **uris = g_uri_list_extract_uris(list);
    for (char **uri = uris; *uri; uri++) {
        char *host = NULL;
        char *path = g_filename_from_uri(*uri, &host, NULL);
        if (path && (!host || g_ascii_strcasecmp(host, "localhost") == 0 ||
                     g_ascii_strcasecmp(host, g_get_host_name()) == 0))
            g_ptr_array_add(paths, path);
        else
            g_free(path);
        g_free(host);
    }
    g_strfreev(uris);
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, FALSE);
}
