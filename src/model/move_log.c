#include "model/move_log.h"

enum { LOWER_CASE = 'a' - 'A', MOVE_LIMIT = 10 * 1000 * 1000 };

void move_log_add(MoveLog *log, char verb, bool by_undo) {
    char written = (char)(by_undo ? verb + LOWER_CASE : verb);
    buffer_add(&log->verbs, &written, 1);
}

char move_log_verb(const MoveLog *log, size_t index) {
    return (char)(log->verbs.data[index] & ~LOWER_CASE);
}

char move_log_undoable(const MoveLog *log) {
    int taken_back = 0;
    for (size_t i = log->verbs.size; i-- > 0;) {
        taken_back += log->verbs.data[i] & LOWER_CASE ? 1 : -1;
        if (taken_back < 0)
            return log->verbs.data[i];
    }
    return 0;
}

void move_log_write(const MoveLog *log, Buffer *text) {
    const char *verbs = buffer_text(&log->verbs);
    for (size_t at = 0, run = 0; at < log->verbs.size; at += run) {
        for (run = 1; verbs[at + run] == verbs[at];)
            run++;
        if (run > 1)
            buffer_print(text, "%zu", run);
        buffer_add(text, verbs + at, 1);
    }
}

bool move_log_read(MoveLog *log, const char *text) {
    buffer_clear(&log->verbs);
    for (; *text; text++) {
        size_t run = 0;
        for (; *text >= '0' && *text <= '9' && run < MOVE_LIMIT; text++)
            run = run * 10 + (size_t)(*text - '0');
        int capital = *text & ~LOWER_CASE;
        if (capital < 'A' || capital > 'Z' || log->verbs.size + run > MOVE_LIMIT)
            return false;
        for (size_t i = 0; i == 0 || i < run; i++)
            buffer_add(&log->verbs, text, 1);
    }
    return true;
}

void move_log_free(MoveLog *log) {
    buffer_free(&log->verbs);
}
