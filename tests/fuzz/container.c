#include "media/container.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Container container = container_examine((Bytes){data, size});
    assert(container.format || !container.complete);
    return 0;
}
