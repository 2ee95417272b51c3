#include "store/item_table.h"

#include "base/phrase.h"
#include "base/utf8.h"

#include <string.h>

static ItemType type_named(const char *name) {
    if (strcmp(name, "endless") == 0)
        return ITEM_ENDLESS;
    if (strcmp(name, "dish") == 0)
        return ITEM_DISH;
    return strcmp(name, "own") == 0 ? ITEM_OWN : ITEM_HARVEST;
}

void item_table_load(Store *store, Items *items) {
    *items = (Items){0};
    Rows rows = database_select(store_database(store), "item.all", NO_VALUES);
    while (rows_next(&rows)) {
        int id = rows_int(&rows, 0);
        if (id <= ITEM_NONE || id >= ITEM_LIMIT)
            continue;
        Item *item = &items->by_id[id];
        utf8_copy(item->name, sizeof item->name, rows_text(&rows, 1));
        utf8_copy(item->title, sizeof item->title, rows_text(&rows, 2));
        utf8_copy(item->picture, sizeof item->picture, rows_text(&rows, 3));
        item->type = type_named(rows_text(&rows, 4));
        item->won = int_max(0, rows_int(&rows, 5));
    }
}

void item_table_add_harvest(Store *store, Items *items, const Reward *reward) {
    for (int i = 0; i < reward->count; i++)
        store_write(store, "harvest.add",
                    VALUES(TEXT(reward->prizes[i].item), NUMBER(reward->prizes[i].count)));
    item_table_load(store, items);
}

int item_table_add_own(Store *store, Items *items, const char *title, Bytes png) {
    int id = ITEM_FIRST_OWN;
    while (item_exists(items, id))
        id++;
    if (id >= ITEM_FIRST_OWN + ITEM_OWN_LIMIT)
        return ITEM_NONE;
    Phrase name = phrase("own-%d", id - ITEM_FIRST_OWN + 1);
    Phrase shortened = phrase("%s", title);
    utf8_shorten(shortened.text, ITEM_TITLE_LIMIT);
    store_write(store, "picture.put", VALUES(TEXT(name.text), BLOB(png)));
    store_write(store, "item.add_own",
                VALUES(NUMBER(id), TEXT(name.text), TEXT(shortened.text), TEXT(name.text)));
    item_table_load(store, items);
    return id;
}

void item_table_rename(Store *store, Items *items, int id, const char *title) {
    store_write(store, "item.rename", VALUES(NUMBER(id), TEXT(title)));
    item_table_load(store, items);
}

void item_table_hide(Store *store, Items *items, int id) {
    store_write(store, "item.hide", VALUES(NUMBER(id)));
    item_table_load(store, items);
}

void item_table_settle(Store *store, Items *items, bool put_back) {
    if (!database_has_rows(store_database(store), "removed.all", VALUES(TEXT("item"))))
        return;
    if (!put_back)
        store_write(store, "item.delete_hidden", NO_VALUES);
    store_write(store, "removed.forget", VALUES(TEXT("item")));
    item_table_load(store, items);
}
