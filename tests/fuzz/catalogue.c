#include "base/catalogue.h"
#include "fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const messages[] = {"", "Apple", "%d move", "zzz"};
    for (int i = 0; i < 4 * COUNT(messages); i++) {
        const char *found = catalogue_find((Bytes){data, size}, messages[i / 4], i % 4);
        assert(!found || strlen(found) < size);
    }
    return 0;
}
