#include "games/inventory/cells.h"

#include "base/language.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

static Phrase trimmed_lower(const char *text, size_t length) {
    for (; length > 0 && isspace((uint8_t)*text); length--)
        text++;
    while (length > 0 && isspace((uint8_t)text[length - 1]))
        length--;
    Phrase word = phrase("%.*s", (int)length, text);
    for (char *letter = word.text; *letter; letter++)
        *letter = (char)(*letter >= 'A' && *letter <= 'Z' ? *letter - 'A' + 'a' : *letter);
    return word;
}

static bool lay_stack(Inventory *inventory, int cell, const char *entry, const Items *items,
                      Error *error) {
    size_t length = strcspn(entry, ":");
    Phrase name = trimmed_lower(entry, length);
    Phrase digits =
        entry[length] ? trimmed_lower(entry + length + 1, strlen(entry + length + 1)) : phrase("1");
    int item = item_named(items, name.text);
    uint64_t count = 0;
    if (cell >= INVENTORY_CELLS)
        return error_set(error, "%s", tr("--cells: there are only nine cells"));
    if (item == ITEM_NONE)
        return error_set(error, tr("--cells: there is no item “%s”"), name.text);
    if (!text_to_number(digits.text, &count) || count < 1 || count > INVENTORY_STACK_LIMIT)
        return error_set(error, tr("--cells: a count must be from 1 to 999999, not “%s”"),
                         digits.text);
    int supply = inventory_supply(inventory, items, item);
    if ((int)count > supply)
        return error_set(error, tr("--cells: “%s” needs %d, and the basket has %d left"), entry,
                         (int)count, supply);
    inventory->cells[cell] = (Stack){item, (int)count};
    return true;
}

bool cells_lay_out(Inventory *inventory, const char *text, const Items *items, Error *error) {
    Inventory laid = *inventory;
    memset(laid.cells, 0, sizeof laid.cells);
    for (int cell = 0; *text; cell++) {
        size_t length = strcspn(text, ",;");
        Phrase entry = trimmed_lower(text, length);
        if (entry.text[0] && !lay_stack(&laid, cell, entry.text, items, error))
            return false;
        text += length + (text[length] != '\0');
    }
    *inventory = laid;
    return true;
}
