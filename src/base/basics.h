// What every file needs: allocation that cannot fail, integer helpers, hashing and the clock.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

// Bytes that somebody else owns.
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

// The memory_ functions abort when memory runs out. The caller frees what they return with free().
__attribute__((returns_nonnull)) void *memory_new(size_t size); // zero-filled
__attribute__((returns_nonnull)) void *memory_resize(void *memory, size_t size);
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);

// Returns `array`, moved if need be so that it has room for `count + 1` elements.
__attribute__((returns_nonnull)) void *memory_grow(void *array, int count, int *capacity,
                                                   size_t element_size);

// Starting the program uses large blocks for a moment each. Reusing them is faster than having the
// system map fresh pages, so memory_keep_freed has freed memory kept until the first
// memory_give_back.
void memory_keep_freed(void);
void memory_give_back(void);

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

static inline int int_round(double value) {
    return (int)(value < 0 ? value - 0.5 : value + 0.5);
}

// The value `progress` (0 to 1) of the way from `from` to `to`.
static inline int int_between(int from, int to, double progress) {
    return from + int_round((to - from) * progress);
}

// Reads a little-endian number of `size` bytes, 4 at most.
uint32_t bytes_little_endian(const uint8_t *data, int size);
uint32_t bytes_big_endian(const uint8_t *data); // reads 4 bytes

// Hashes chain: pass one result as the next call's `hash`, starting from 0.
uint64_t hash_bytes(uint64_t hash, const void *data, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);

// Microseconds on a clock that never goes back, and that counts a suspend so it can be noticed.
typedef int64_t Micros;
#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)
#define NEVER INT64_MAX

Micros time_now(void);

static inline Micros time_earlier(Micros a, Micros b) {
    return a < b ? a : b;
}
