#include "toolkit/gfx/cache.h"

#include <stdlib.h>
#include <string.h>

// The cache is a table. A key can only be in one short row, which is kept in order of use, the most
// recent first.
enum { ROWS = 64, ROW_LENGTH = 8 };

typedef struct {
    uint64_t key;
    void *thing;
} Slot;

struct Cache {
    void (*release)(void *thing);
    Slot rows[ROWS][ROW_LENGTH];
};

Cache *cache_new(void (*release)(void *thing)) {
    Cache *cache = memory_new(sizeof *cache);
    cache->release = release;
    return cache;
}

void cache_free(Cache *cache) {
    cache_clear(cache);
    free(cache);
}

static void put_first(Slot *row, int vacated, Slot slot) {
    memmove(row + 1, row, (size_t)vacated * sizeof *row);
    row[0] = slot;
}

void *cache_find(Cache *cache, uint64_t key) {
    Slot *row = cache->rows[key % ROWS];
    for (int i = 0; i < ROW_LENGTH && row[i].thing; i++) {
        if (row[i].key == key) {
            put_first(row, i, row[i]);
            return row[0].thing;
        }
    }
    return NULL;
}

void cache_put(Cache *cache, uint64_t key, void *thing) {
    Slot *row = cache->rows[key % ROWS];
    if (row[ROW_LENGTH - 1].thing)
        cache->release(row[ROW_LENGTH - 1].thing);
    put_first(row, ROW_LENGTH - 1, (Slot){key, thing});
}

void cache_clear(Cache *cache) {
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < ROW_LENGTH && cache->rows[row][i].thing; i++)
            cache->release(cache->rows[row][i].thing);
    memset(cache->rows, 0, sizeof cache->rows);
}
