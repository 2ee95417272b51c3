#include "fuzz.h"
#include "games/cafe/deals.h"
#include "games/cafe/stuck.h"

#include <string.h>

// Whatever is accepted is written as a line that gives the same deal.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Cafe cafe;
    Cafe again;
    buffer_add(&text, data, size);
    if (cafe_read_line(&cafe, text.data)) {
        buffer_clear(&text);
        cafe_write_cells(&cafe, &text);
        buffer_add_text(&text, " ");
        cafe_write_orders(&cafe, &text);
        assert(cafe_read_line(&again, text.data));
        assert(cafe.guest_count == again.guest_count);
        assert(cafe_is_stuck(&cafe) == cafe_is_stuck(&again));
    }
    buffer_free(&text);
    return 0;
}
