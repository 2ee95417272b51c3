// A fixed number of things, found by a 64-bit hash. A new thing pushes out one that has gone unused
// for long, so a pointer from a cache is good only until the next cache_put.
#pragma once

#include "base/basics.h"

typedef struct Cache Cache;

// The cache owns what is put in it, and lets go of it with `release`.
Cache *cache_new(void (*release)(void *thing));
void cache_free(Cache *cache);

// NULL if it is not there.
void *cache_find(Cache *cache, uint64_t key);

void cache_put(Cache *cache, uint64_t key, void *thing);
void cache_clear(Cache *cache);
