#include "base/basics.h"

#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void *checked(void *memory) {
    if (!memory) {
        fprintf(stderr, "%s: out of memory\n", program_invocation_short_name);
        abort();
    }
    return memory;
}

void *memory_new(size_t size) {
    return checked(calloc(1, size ? size : 1));
}

void *memory_resize(void *memory, size_t size) {
    return checked(realloc(memory, size ? size : 1));
}

char *memory_copy_text(const char *text) {
    return checked(strdup(text));
}

void *memory_grow(void *array, int count, int *capacity, size_t element_size) {
    if (array && count < *capacity)
        return array;
    *capacity = int_max(16, count * 2);
    return memory_resize(array, (size_t)*capacity * element_size);
}

void memory_keep_freed(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
}

void memory_give_back(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 128 << 10);
    malloc_trim(0);
#endif
}

uint32_t bytes_little_endian(const uint8_t *data, int size) {
    uint32_t value = 0;
    for (int i = size - 1; i >= 0; i--)
        value = value << 8 | data[i];
    return value;
}

uint32_t bytes_big_endian(const uint8_t *data) {
    return __builtin_bswap32(bytes_little_endian(data, 4));
}

static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    return hash ^ hash >> 29;
}

uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint64_t word = 0;
    hash = stir(hash, size + 1);
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | *bytes++;
    return stir(hash, word);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

Micros time_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}
