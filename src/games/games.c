#include "games/game.h"

#include <string.h>

// The table of games. Each name stands for the `NAME_game` that src/games/NAME exports.
#define EACH_GAME(GAME) \
    GAME(inventory) \
    GAME(puzzle) \
    GAME(snake)

#define DECLARE(name) extern const Game name##_game;
#define ADDRESS(name) &name##_game,

EACH_GAME(DECLARE)
const Game *const games[] = {EACH_GAME(ADDRESS)};
const int game_count = COUNT(games);

_Static_assert(COUNT(games) <= GAME_LIMIT, "raise GAME_LIMIT");

int game_named(const char *name) {
    for (int i = 0; i < game_count; i++)
        if (strcmp(games[i]->name, name) == 0)
            return i;
    return -1;
}

Setup game_usual_setup(const Game *game, uint64_t seed) {
    Setup setup = {.seed = seed};
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] = game->options[i].usual;
    return setup;
}

Standing game_standing(const Game *game, const void *state) {
    return game->standing ? game->standing(state) : (Standing){0};
}
