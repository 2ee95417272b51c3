// The `item` and `harvest` tables. Each change also brings `items` up to date.
#pragma once

#include "model/item.h"
#include "model/rules.h"
#include "store/store.h"

void item_table_load(Store *store, Items *items);
void item_table_add_harvest(Store *store, Items *items, const Reward *reward);

// Adds a kind of item of the player's own. Returns its id, or ITEM_NONE if there are six already.
int item_table_add_own(Store *store, Items *items, const char *title, Bytes png);
void item_table_rename(Store *store, Items *items, int id, const char *title);

// item_table_hide hides an item, which loses its stacks. item_table_settle then brings back all the
// hidden ones, or deletes them.
void item_table_hide(Store *store, Items *items, int id);
void item_table_settle(Store *store, Items *items, bool put_back);
