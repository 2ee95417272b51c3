#include "model/transcript.h"

#include <stdlib.h>
#include <string.h>

enum { LOWER_CASE = 'a' - 'A', ENTRY_LIMIT = 10 * 1000 * 1000 };

void transcript_add(Transcript *transcript, Entry entry) {
    transcript->entries =
        memory_grow(transcript->entries, transcript->count, &transcript->capacity, sizeof entry);
    transcript->entries[transcript->count++] = entry;
}

Transcript transcript_copy(const Transcript *transcript) {
    Transcript copy = {transcript->rules, transcript->setup, .untimed = transcript->untimed};
    for (int i = 0; i < transcript->count; i++)
        transcript_add(&copy, transcript->entries[i]);
    return copy;
}

void transcript_free(Transcript *transcript) {
    free(transcript->entries);
    *transcript = (Transcript){0};
}

const Entry *transcript_undoable(const Transcript *transcript) {
    int taken_back = 0;
    for (int i = transcript->count; i-- > 0;) {
        taken_back += transcript->entries[i].by_undo ? 1 : -1;
        if (taken_back < 0)
            return &transcript->entries[i];
    }
    return NULL;
}

static bool same_move(const Entry *a, const Entry *b) {
    return a->by_undo == b->by_undo && a->move.verb == b->move.verb &&
           a->move.from == b->move.from && a->move.to == b->move.to &&
           a->move.amount == b->move.amount;
}

void transcript_write(const Transcript *transcript, Buffer *log, Buffer *times) {
    const Entry *entries = transcript->entries;
    for (int at = 0, run = 0; at < transcript->count; at += run) {
        for (run = 1; at + run < transcript->count && same_move(entries + at, entries + at + run);)
            run++;
        Move move = entries[at].move;
        if (run > 1)
            buffer_print(log, "%d", run);
        buffer_add(log, &(char){(char)(move.verb + entries[at].by_undo * LOWER_CASE)}, 1);
        if (move.from || move.to || move.amount)
            buffer_print(log, "(%d,%d,%d)", move.from, move.to, move.amount);
    }
    for (int i = 0; i < transcript->count && !transcript->untimed; i++)
        buffer_print(times, i ? " %d" : "%d", entries[i].ms - (i ? entries[i - 1].ms : 0));
}

// Reads a number that follows the character `before`.
static bool read_number(const char **text, char before, int *number) {
    if (before && *(*text)++ != before)
        return false;
    char *end = NULL;
    long long value = strtoll(*text, &end, 10);
    bool valid = end != *text && value >= -INT32_MAX && value <= INT32_MAX;
    *text = end;
    *number = (int)value;
    return valid;
}

static bool read_log(Transcript *transcript, const char *log) {
    while (*log) {
        int run = 1;
        if (*log >= '0' && *log <= '9' && !read_number(&log, 0, &run))
            return false;
        Entry entry = {{.verb = (char)(*log & ~LOWER_CASE)}, .by_undo = *log & LOWER_CASE};
        Move *move = &entry.move;
        if (move->verb < 'A' || move->verb > 'Z' || run > ENTRY_LIMIT - transcript->count)
            return false;
        if (*++log == '(' &&
            !(read_number(&log, '(', &move->from) && read_number(&log, ',', &move->to) &&
              read_number(&log, ',', &move->amount) && *log++ == ')'))
            return false;
        for (int i = 0; i < run; i++)
            transcript_add(transcript, entry);
    }
    return true;
}

bool transcript_read(Transcript *transcript, const char *log, const char *times) {
    transcript->count = 0;
    transcript->untimed = false;
    if (!read_log(transcript, log)) {
        transcript->count = 0;
        return false;
    }
    for (int i = 0, clock = 0, gap = 0; i < transcript->count && !transcript->untimed; i++) {
        transcript->untimed = !read_number(&times, 0, &gap) || gap < 0 || gap > INT32_MAX - clock;
        clock += transcript->untimed ? 0 : gap;
        transcript->entries[i].ms = clock;
    }
    for (int i = 0; i < transcript->count && transcript->untimed; i++)
        transcript->entries[i].ms = 0;
    return true;
}
