#include "fuzz.h"
#include "shell/share.h"

#include <stdlib.h>

// Whatever is taken for a shared line starts a game that can end.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Launch launch;
    buffer_add(&text, data, size);
    int game = share_read(text.data, &launch);
    if (game >= 0) {
        Setup usual = game_usual_setup(games[game], 0);
        for (int i = 0; i < OPTION_LIMIT; i++)
            if (launch.date || launch.setup.options[i] == OPTION_UNSET)
                launch.setup.options[i] = usual.options[i];
        void *state = memory_new(games[game]->rules->state_size);
        bool starts = games[game]->rules->start(state, &launch.setup);
        assert(games[game]->scoring && starts);
        free(state);
    }
    buffer_free(&text);
    return 0;
}
