// On the Records screen: a mode's chart, and the list of all its games.
#include "base/numbers.h"
#include "games/days.h"
#include "shell/screens/screens.h"

enum { LINE = 18, ROW = 27, GAP = 6, FIELDS = 4, AXIS = 56 };

static Phrase time_of(const PastGame *game) {
    return result_time(game->ended == ENDED_GIVEN_UP ? DID_NOT_FINISH : game->elapsed);
}

static void draw_fields(Ui *ui, Rect row, Look look, const Phrase *fields) {
    rect_cut_right(&row, 0, ui_px(ui, GAP));
    for (int i = 0; i < FIELDS; i++)
        draw_text(ui, rect_column(row, i, FIELDS, 0), look_aligned(look, ALIGN_RIGHT),
                  fields[i].text);
}

void solves_list(Ui *ui, Rect area, const Scoring *scoring, const PastGames *all,
                 ListState *state) {
    Rect titles = rect_cut_top(&area, ui_px(ui, LINE), 0);
    List rows = list(ui, area, "solves.list", state, all->count, ui_px(ui, ROW));
    draw_fields(ui, list_heading(&rows, titles), look_small(ui),
                (Phrase[]){{""},
                           phrase("%s", tr(scoring->title)),
                           phrase("%s", tr("Time")),
                           phrase("%s", tr("Date"))});
    for (int i = rows.first; i < rows.end; i++) {
        const PastGame *game = &all->games[i];
        Phrase place = phrase("%d", all->count - i);
        if (game->ended == ENDED_HELPED)
            place = phrase(tr("%s, with help"), place.text);
        else if (game->ended == ENDED_UNRANKED)
            place = phrase(tr("%s, not ranked"), place.text);
        Phrase fields[] = {place, phrase("%d", game->score), time_of(game),
                           saved_date_in_words(game->date)};
        Rect row = list_row(&rows, i);
        readout(ui, row, phrase("solve.%d", i).text,
                phrase("%s · %s", fields[1].text, fields[2].text).text);
        draw_fields(ui, row,
                    look_colored(look_small(ui),
                                 game->ended == ENDED_RANKED ? COLOR_TEXT : COLOR_TEXT_SOFT),
                    fields);
    }
}

// Writes the games as a table for a spreadsheet: the oldest first, with the time in seconds.
void solves_write(Buffer *text, const Scoring *scoring, const PastGames *all) {
    buffer_print(text, "#\t%s\t%s\t%s\t%s\n", tr(scoring->title), tr("Seconds"), tr("Date"),
                 tr("Ranked"));
    for (int i = all->count - 1; i >= 0; i--) {
        const PastGame *game = &all->games[i];
        Micros hundredths = game->elapsed / HUNDREDTH;
        Phrase seconds = phrase_decimal((double)hundredths / 100, 2);
        buffer_print(text, "%d\t%d\t%s\t%s\t%d\n", all->count - i, game->score,
                     game->ended == ENDED_GIVEN_UP ? tr("DNF") : seconds.text, game->date,
                     finished_is_ranked(game));
    }
}

void solves_chart(Ui *ui, Rect rect, const PastGames *latest, bool by_time) {
    int values[CHARTED_GAMES];
    int count = 0;
    for (int i = latest->count - 1; i >= 0; i--) {
        const PastGame *game = &latest->games[i];
        if (game->ended == ENDED_RANKED)
            values[count++] = by_time ? (int)(game->elapsed / MILLISECOND) : game->score;
    }
    if (count < 2)
        return;
    ui_widget(ui, &(Widget){.name = "records.chart",
                            .rect = rect,
                            .text = phrase("%d", count).text,
                            .tooltip = tr("Your latest ranked games, oldest first"),
                            .flags = WIDGET_MOUSE_ONLY});
    Look right = look_aligned(look_small(ui), ALIGN_RIGHT);
    int line = ui_px(ui, LINE);
    Rect up = rect_cut_left(&rect, ui_px(ui, AXIS), ui_px(ui, GAP));
    Rect across = rect_cut_bottom(&rect, line, 0);
    Chart drawn = chart(ui, rect, values, count);
    Phrase most = by_time ? phrase_hundredths(drawn.most * MILLISECOND) : phrase("%d", drawn.most);
    draw_text(ui, (Rect){up.x, drawn.plot.y - line / 2, up.width, line}, right, most.text);
    draw_text(ui, (Rect){up.x, drawn.plot.y + drawn.plot.height - line / 2, up.width, line}, right,
              "0");
    draw_text(ui, across, look_small(ui),
              phrase(tr_plural("%d game ago", "%d games ago", count - 1), count - 1).text);
    draw_text(ui, across, right, tr("last"));
}
