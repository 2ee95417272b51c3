// The table of games, and what can be worked out from a Game alone: its setups, its days, and which
// common commands it offers.
#include "games/game.h"

#include "base/calendar.h"
#include "base/language.h"
#include "games/common.h"
#include "play/undo.h"

#include <stdlib.h>
#include <string.h>

// The table of games. Each name stands for the `NAME_game` that src/games/NAME exports.
#define EACH_GAME(GAME) \
    GAME(inventory) \
    GAME(puzzle) \
    GAME(snake) \
    GAME(cafe)

#define DECLARE(name) extern const Game name##_game;
#define ADDRESS(name) &name##_game,

EACH_GAME(DECLARE)
const Game *const games[] = {EACH_GAME(ADDRESS)};
const int game_count = COUNT(games);

_Static_assert(COUNT(games) <= GAME_LIMIT, "raise GAME_LIMIT");

const char *game_missing_part(const Game *game) {
    const Rules *rules = game->rules;
    const Scoring *scoring = game->scoring;
    const CommandLine *line = game->command_line;
    const MenuPart *on_menu = game->on_menu;
    if (!rules || !game->undo)
        return "rules and undo";
    const struct {
        bool needed, present;
        const char *name;
    } parts[] = {
        {true, game->name && game->title && game->card, "name, title and card"},
        {scoring || on_menu, game->daily != NULL, "daily"},
        {true, game->view && game->describe, "view and describe"},
        {true, rules->start && rules->apply && rules->any_move, "start, apply and any_move"},
        {true, rules->version && rules->state_size, "version and state_size"},
        {true, rules->encode && rules->decode, "encode and decode"},
        {rules->standing != NULL, scoring && rules->mode && rules->name_board,
         "scoring, mode and name_board"},
        {!scoring, game->is_endless && game->undo == &undo_by_states,
         "scoring, or else is_endless and undo_by_states"},
        {scoring || rules->tick_verb || game->levels, rules->standing != NULL, "standing"},
        {scoring != NULL,
         scoring && scoring->title && scoring->mode_title && scoring->end_dialog && scoring->reward,
         "the members of scoring"},
        {scoring && scoring->subject, scoring && scoring->earns_mark, "earns_mark"},
        {game->undo == &undo_by_inverse, rules->inverse != NULL, "inverse"},
        {game->undo == &undo_by_states, rules->restart != NULL, "restart"},
        {game->needs != NULL,
         game->needs && game->needs->lacks && game->needs->wanted && game->needs->way_back,
         "the members of needs"},
        {game->pictures != NULL, game->pictures && game->pictures->welcome, "welcome"},
        {on_menu != NULL, on_menu && on_menu->scenery && on_menu->card && on_menu->today,
         "the members of on_menu"},
        {line != NULL, line && line->configure && !line->command == !line->run,
         "configure, or run"},
    };
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i].needed && !parts[i].present)
            return parts[i].name;
    return NULL;
}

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

const DayKind *game_day_kind(const Game *game, int date) {
    const Week *week = game->scoring->week;
    return week && date >= week->since ? &week->days[calendar_weekday(date)] : NULL;
}

Setup game_daily_setup(const Game *game, int date) {
    Setup setup = game_usual_setup(game, (uint64_t)date);
    const DayKind *kind = game_day_kind(game, date);
    Phrase list = phrase(",%s", kind && kind->options ? kind->options : "");
    for (int i = 0; i < game->option_count; i++) {
        const char *entry = strstr(list.text, phrase(",%s=", game->options[i].name).text);
        if (entry)
            setup.options[i] = (int)strtol(strchr(entry, '=') + 1, NULL, 10);
        if (game->options[i].is_daily)
            setup.options[i] = 1;
    }
    return setup;
}

Phrase game_result_words(const Game *game, int figure, bool is_level) {
    const Scoring *scoring = game->scoring;
    return scoring->result ? scoring->result(figure, is_level)
                           : phrase("%s: %d", tr(scoring->title), figure);
}

int game_paying(const char *item, Setup *setup) {
    for (int i = 0; i < game_count; i++) {
        *setup = game_usual_setup(games[i], setup->seed);
        if (games[i]->scoring && games[i]->scoring->pays && games[i]->scoring->pays(item, setup))
            return i;
    }
    return -1;
}

int game_with_album(void) {
    for (int i = 0; i < game_count; i++)
        if (games[i]->pictures && !games[i]->pictures->as_items)
            return i;
    return -1;
}

int game_first_choice(const Game *game, int option) {
    bool begins_with_level =
        game->levels && game->levels->come_first && option == game->levels->option;
    return begins_with_level ? 1 : game->options[option].usual;
}

static bool has_options_dialog(const Game *game) {
    for (int i = 0; i < game->option_count; i++)
        if (game->options[i].title)
            return true;
    return game->options_view != NULL;
}

bool game_offers(const Game *game, const Command *command, unsigned places) {
    const struct {
        unsigned need;
        bool met;
    } needs[] = {
        {NEEDS_UNDO, game->undo->ways >= 1},      {NEEDS_REDO, game->undo->ways >= 2},
        {NEEDS_SCORE, game->scoring != NULL},     {NEEDS_OPTIONS, has_options_dialog(game)},
        {NEEDS_PICTURES, game->pictures != NULL}, {NEEDS_DAILY, game->scoring || game->on_menu},
    };
    for (int i = 0; i < COUNT(needs); i++)
        if (command->flags & needs[i].need && !needs[i].met)
            return false;
    return command->flags & places;
}
