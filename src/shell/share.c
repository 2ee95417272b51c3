#include "shell/share.h"

#include "base/calendar.h"
#include "base/language.h"

#include <inttypes.h>

static void write_command(const Seat *seat, Buffer *line) {
    const Game *game = seat->game;
    const Setup *setup = &seat->play.transcript.setup;
    buffer_print(line, "orchard %s", game->name);
    if (!play_standing(&seat->play).level) // a level is the same whatever the seed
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

void share_write(const Seat *seat, const Album *album, Buffer *line) {
    const Game *game = seat->game;
    const Scoring *scoring = game->scoring;
    Scene scene = seat_scene(seat, album);
    Phrase result = phrase("%s: %d · %s", tr(scoring->title), play_standing(&seat->play).score,
                           phrase_hundredths(scene.elapsed).text);
    if (scoring->result)
        result = scoring->result(&scene);
    if (seat->play.daily && scoring->shares_day_by_date) {
        buffer_print(line, "Orchard · %s · %s · %s", tr(game->title),
                     calendar_text(play_date(&seat->play)).text, result.text);
        return;
    }
    buffer_print(line, "%s · %s · %s — ", tr(game->title),
                 scoring->mode_title(play_mode(&seat->play).text).text, result.text);
    write_command(seat, line);
}
