#include "media/uri_list.h"
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer path = {0};
    if (uri_list_first_path((Bytes){data, size}, &path))
        assert(path.data[0] == '/' && strlen(path.data) == path.size);
    buffer_free(&path);
    return 0;
}
