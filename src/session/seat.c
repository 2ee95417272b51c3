#include "session/seat.h"

#include "base/calendar.h"
#include "base/json.h"
#include "base/language.h"

#include <assert.h>
#include <stdlib.h>

static const char *const unranked_reasons[RANKING_COUNT] = {
    [UNRANKED_SEED] = TRANSLATABLE("a chosen seed"),
    [UNRANKED_POSITION] = TRANSLATABLE("a chosen board"),
    [UNRANKED_HINT] = TRANSLATABLE("hints were used"),
    [UNRANKED_RETRY] = TRANSLATABLE("a retry"),
    [UNRANKED_DAILY_AGAIN] = TRANSLATABLE("not the first try today"),
    [UNRANKED_EDITED] = TRANSLATABLE("the save was edited"),
    [UNRANKED_FRIENDLY] = TRANSLATABLE("two players"),
    [UNRANKED_LATE_HINT] = TRANSLATABLE("hints were used"),
    [UNRANKED_RACE] = TRANSLATABLE("a race"),
    [UNRANKED_SOLUTION] = TRANSLATABLE("a best way was shown"),
    [UNRANKED_FINISHED] = TRANSLATABLE("finished in another try"),
    [UNRANKED_GIVEN_UP] = TRANSLATABLE("it was given up"),
};

Seat seat_new(const Game *game, const Items *items) {
    assert(!game_missing_part(game));
    Setup setup = game_usual_setup(game, 0);
    return (Seat){game, play_new(game->rules, game->undo, items, &setup),
                  memory_new(game->view_size), .serial = 1};
}

Play seat_blank_play(const Seat *seat) {
    Setup setup = game_usual_setup(seat->game, 0);
    return play_new(seat->game->rules, seat->game->undo, seat->play.items, &setup);
}

int seat_earlier_try(const Seat *seat) {
    return progress_kept_turn(&seat->progress, play_standing(&seat->play).level,
                              play_date(&seat->play));
}

void seat_race(Seat *seat, Transcript raced) {
    playback_free(&seat->ghost);
    playback_free(&seat->ghost_end);
    transcript_free(&seat->raced);
    seat->raced = raced;
    seat->ghost = playback_new(seat->game->rules, &seat->raced, seat->play.items);
    seat->ghost_end = playback_new(seat->game->rules, &seat->raced, seat->play.items);
    playback_seek(&seat->ghost_end, raced.count);
    seat_line_up_ghost(seat);
}

void seat_line_up_ghost(Seat *seat) {
    if (!seat->ghost.state)
        return;
    const Transcript *own = &seat->play.transcript;
    playback_seek(&seat->ghost, 0);
    for (int i = 0; i < own->count; i++)
        if (own->entries[i].move.verb == seat->game->rules->tick_verb)
            playback_step(&seat->ghost);
}

void seat_forget_game(Seat *seat) {
    seat->serial++;
    seat->ending = (Ending){0};
    playback_free(&seat->ghost);
    playback_free(&seat->ghost_end);
    transcript_free(&seat->raced);
}

void seat_free(Seat *seat) {
    seat_forget_game(seat);
    if (seat->game->release_view)
        seat->game->release_view(seat->view);
    free(seat->view);
    play_free(&seat->play);
    progress_free(&seat->progress);
}

Scene seat_scene(const Seat *seat, const Album *album) {
    const Play *play = &seat->play;
    return (Scene){
        .view = seat->view,
        .state = play->state,
        .rules = play->rules,
        .transcript = &play->transcript,
        .items = play->items,
        .album = album,
        .progress = &seat->progress,
        .choices = seat->choices,
        .today = calendar_today(),
        .serial = seat->serial,
        .tick_progress = 1,
        .elapsed = play->elapsed,
        .bests = seat->bests,
        .unranked = play->ranking == RANKED ? NULL : tr(unranked_reasons[play->ranking]),
        .helped = seat->board.help != HELP_NONE,
        .daily = play->daily,
        .ghost = seat->ghost.state,
        .ghost_end = seat->ghost_end.state,
        .match = seat->match,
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
