// The `item`, `harvest` and `picture` tables. Each change also brings `items` up to date.
#pragma once

#include "base/buffer.h"
#include "model/item.h"
#include "model/rules.h"
#include "store/store.h"

void item_table_load(Store *store, Items *items);
void item_table_add_harvest(Store *store, Items *items, const Reward *reward);

// Returns the new kind's id, or ITEM_NONE if all six are taken.
int item_table_add_own(Store *store, Items *items, const char *title, Bytes png);
void item_table_rename(Store *store, Items *items, int id, const char *title);

// Its stacks go with it.
void item_table_remove(Store *store, Items *items, int id);

void item_table_put_picture(Store *store, const char *name, Bytes png);

// Fits gallery_new, with the Store as its context.
void item_table_fetch_picture(void *store, const char *name, Buffer *png);
