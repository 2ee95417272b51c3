#include "fuzz.h"
#include "shell/code.h"

#include <stdlib.h>

// Whatever is taken for a code names a game that can be dealt and can end.
static void check(const char *text) {
    SharedGame shared;
    if (code_find(text, &shared) != CODE_FOUND)
        return;
    const Game *game = games[shared.game];
    assert(game->scoring && shared.result >= 0);
    Setup setup = shared.date ? game_daily_setup(game, shared.date) : shared.setup;
    if (shared.level) {
        setup = game_usual_setup(game, 0);
        setup.options[game->levels->option] = shared.level;
    }
    void *state = memory_new(game->rules->state_size);
    bool starts = game->rules->start(state, &setup);
    assert(starts);
    free(state);
}

// Chance finds no check digits, so the text is also tried with the right ones after it.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_add(&text, data, size);
    check(text.data);
    code_seal(&text, 0);
    check(text.data);
    buffer_free(&text);
    return 0;
}
