#include "base/assets.h"

#include <string.h>

Bytes asset_find(const char *path) {
    for (const Asset *asset = asset_table; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return (Bytes){asset->start, (size_t)(asset->end - asset->start)};
    return (Bytes){0};
}
