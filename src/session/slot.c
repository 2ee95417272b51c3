#include "session/slot.h"

#include "base/calendar.h"
#include "base/json.h"
#include "base/language.h"

#include <glib.h>
#include <stdlib.h>

static const char *const unranked_reasons[RANKING_COUNT] = {
    [UNRANKED_SEED] = TRANSLATABLE("a chosen seed"),
    [UNRANKED_POSITION] = TRANSLATABLE("a chosen board"),
    [UNRANKED_HINT] = TRANSLATABLE("hints were used"),
    [UNRANKED_RETRY] = TRANSLATABLE("a retry"),
    [UNRANKED_DAILY_AGAIN] = TRANSLATABLE("not the first try"),
    [UNRANKED_EDITED] = TRANSLATABLE("the save was edited"),
    [UNRANKED_FRIENDLY] = TRANSLATABLE("two players"),
    [UNRANKED_RACE] = TRANSLATABLE("a race"),
    [UNRANKED_SOLUTION] = TRANSLATABLE("a best way was shown"),
    [UNRANKED_FINISHED] = TRANSLATABLE("finished in another try"),
    [UNRANKED_GIVEN_UP] = TRANSLATABLE("it was given up"),
};

GameSlot slot_new(const Game *game, const Items *items) {
    Setup setup = game_usual_setup(game, 0);
    return (GameSlot){game, play_new(game->rules, game->undo, items, &setup),
                      memory_new(game->view_size), .serial = 1};
}

Play slot_blank_play(const GameSlot *slot) {
    Setup setup = game_usual_setup(slot->game, 0);
    return play_new(slot->game->rules, slot->game->undo, slot->play.items, &setup);
}

int64_t board_key_of(const Game *game, const Setup *setup) {
    Buffer name = {0};
    game->rules->name_board(setup, &name);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, buffer_text(&name), -1);
    int64_t key = g_ascii_strtoll(phrase("%.15s", digest).text, NULL, 16);
    g_free(digest);
    buffer_free(&name);
    return key;
}

bool board_is_of_its_day(const Game *game, const Setup *setup) {
    Setup usual = game_daily_setup(game, (int)setup->seed);
    return board_key_of(game, &usual) == board_key_of(game, setup);
}

void slot_identify(GameSlot *slot, const Album *album) {
    const Play *play = &slot->play;
    const Scoring *scoring = slot->game->scoring;
    if (!scoring || !play->exists)
        return;
    slot->board_key = play->daily ? play_date(play) : play_standing(play).level;
    if (!slot->board_key)
        slot->board_key = board_key_of(slot->game, &play->transcript.setup);
    Scene scene = slot_scene(slot, album);
    slot->subject = scoring->subject ? scoring->subject(&scene) : (Phrase){""};
    slot->has_moved = play->transcript.count > 0 || play_is_under_way(play);
    slot->may_be_slip = false;
}

int slot_earlier_try(const GameSlot *slot) {
    for (int i = 0; i < slot->progress.kept_count && !slot->has_moved; i++)
        if (slot->progress.kept[i].board == slot->board_key)
            return slot->progress.kept[i].try_id;
    return 0;
}

void slot_race(GameSlot *slot, Transcript raced) {
    playback_free(&slot->ghost);
    playback_free(&slot->ghost_end);
    transcript_free(&slot->raced);
    slot->raced = raced;
    slot->ghost = playback_new(slot->game->rules, &slot->raced, slot->play.items);
    slot->ghost_end = playback_new(slot->game->rules, &slot->raced, slot->play.items);
    playback_seek(&slot->ghost_end, raced.count);
    slot_line_up_ghost(slot);
}

void slot_line_up_ghost(GameSlot *slot) {
    if (!slot->ghost.state)
        return;
    const Transcript *own = &slot->play.transcript;
    playback_seek(&slot->ghost, 0);
    for (int i = 0; i < own->count; i++)
        if (own->entries[i].move.verb == slot->game->rules->tick_verb)
            playback_step(&slot->ghost);
}

void slot_forget_game(GameSlot *slot) {
    slot->serial++;
    slot->earned = (Earnings){0};
    playback_free(&slot->ghost);
    playback_free(&slot->ghost_end);
    transcript_free(&slot->raced);
}

void slot_free(GameSlot *slot) {
    slot_forget_game(slot);
    if (slot->game->release_view)
        slot->game->release_view(slot->view);
    free(slot->view);
    play_free(&slot->play);
    progress_free(&slot->progress);
}

Scene slot_scene(const GameSlot *slot, const Album *album) {
    const Play *play = &slot->play;
    return (Scene){
        .game = slot->game,
        .view = slot->view,
        .state = play->state,
        .rules = play->rules,
        .transcript = &play->transcript,
        .items = play->items,
        .album = album,
        .progress = &slot->progress,
        .choices = slot->choices,
        .today = calendar_today(),
        .serial = slot->serial,
        .tick_progress = 1,
        .elapsed = play->elapsed,
        .bests = slot->bests,
        .unranked = play->ranking == RANKED ? NULL : tr(unranked_reasons[play->ranking]),
        .helped = slot->board.help != HELP_NONE,
        .daily = play->daily,
        .under_way = play_is_under_way(play),
        .challenge = play->challenge,
        .ghost = slot->ghost.state,
        .ghost_end = slot->ghost_end.state,
        .match = slot->match,
    };
}

void scene_describe(const Game *game, const Scene *scene, const char *name, Buffer *json) {
    json_open_object(json, name);
    game->describe(scene, json);
    if (game->scoring) {
        json_text(json, "mode", game->rules->mode(scene->state).text);
        json_unsigned(json, "seed", scene->transcript->setup.seed);
        json_bool(json, "daily", scene->daily);
        json_bool(json, "ranked", !scene->unranked);
    }
    json_close_object(json);
}
