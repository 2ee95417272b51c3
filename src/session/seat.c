#include "session/seat.h"

#include "base/calendar.h"
#include "base/json.h"
#include "base/language.h"

#include <assert.h>
#include <inttypes.h>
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
};

Seat seat_new(const Game *game, const Items *items) {
    assert(!game_missing_part(game));
    Setup setup = game_usual_setup(game, 0);
    return (Seat){game, play_new(game->rules, game->undo, items, &setup),
                  memory_new(game->view_size), .serial = 1};
}

void seat_race(Seat *seat, Transcript raced) {
    playback_free(&seat->ghost);
    playback_free(&seat->ghost_end);
    transcript_free(&seat->raced);
    seat->raced = raced;
    seat->ghost = playback_new(seat->game->rules, &seat->raced, seat->play.items);
    seat->ghost_end = playback_new(seat->game->rules, &seat->raced, seat->play.items);
    playback_seek(&seat->ghost_end, raced.count);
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
    play_free(&seat->replaced);
    play_free(&seat->waiting);
    free(seat->progress.days);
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

void seat_share(const Seat *seat, const Album *album, Buffer *line) {
    const Game *game = seat->game;
    const Scoring *scoring = game->scoring;
    const Setup *setup = &seat->play.transcript.setup;
    Standing standing = play_standing(&seat->play);
    Scene scene = seat_scene(seat, album);
    Phrase result = phrase("%s: %d · %s", tr(scoring->title), standing.score,
                           phrase_hundredths(scene.elapsed).text);
    if (scoring->result)
        result = scoring->result(&scene);
    if (seat->play.daily && game->undo->is_free) {
        buffer_print(line, "Orchard · %s · %s · %s", tr(game->title),
                     calendar_text((int)setup->seed).text, result.text);
        return;
    }
    buffer_print(line, "%s · %s · %s — orchard %s", tr(game->title),
                 scoring->mode_title(play_mode(&seat->play).text).text, result.text, game->name);
    if (!standing.level) // a level is the same whatever the seed
        buffer_print(line, " --seed %" PRIu64, setup->seed);
    const char *lead = " --set ";
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        if (!option->live && !option->personal && setup->options[i] != option->usual) {
            buffer_print(line, "%s%s=%d", lead, option->name, setup->options[i]);
            lead = ",";
        }
    }
    if (setup->position[0])
        game->command_line->write_position(setup, line);
}
