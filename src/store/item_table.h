// The `item` and `harvest` tables. Each change also brings `items` up to date.
#pragma once

#include "model/item.h"
#include "model/rules.h"
#include "store/store.h"

void item_table_load(Store *store, Items *items);
void item_table_add_harvest(Store *store, Items *items, const Reward *reward);

// Returns the new kind's id, or ITEM_NONE if all six are taken.
int item_table_add_own(Store *store, Items *items, const char *title, Bytes png);
void item_table_rename(Store *store, Items *items, int id, const char *title);

// An item that is removed loses its stacks, and is only hidden. Settling brings back all that are,
// or deletes them.
void item_table_hide(Store *store, Items *items, int id);
void item_table_settle(Store *store, Items *items, bool put_back);
