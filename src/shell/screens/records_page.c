#include "shell/screens/screens.h"

#include "ui/button.h"
#include "ui/dialog.h"
#include "ui/field.h"
#include "ui/focus.h"
#include "ui/panel.h"

enum { WIDTH = 600, CONTROL = 32, LINE = 20, GAP = 6 };

// The columns of one row.
typedef struct {
    Rect place, name, score, time, date, watch;
} Columns;

static void turn_to(App *app, int game, Phrase mode) {
    RecordsPage *page = &app->records;
    page->game = game;
    page->mode = mode;
    records_load(app->session.store, games[game]->name, mode.text, &page->table);
}

static Phrase present_mode(App *app, int game) {
    return phrase("%s", play_standing(&app->session.plays[game]).mode);
}

void records_show(App *app, int game) {
    for (int i = 0; !games[game]->scoring && i < game_count; i++)
        game = i;
    turn_to(app, game, present_mode(app, game));
    app_show(app, OVERLAY_RECORDS);
}

static void tabs(App *app, Rect row) {
    int count = 0;
    for (int game = 0; game < game_count; game++)
        count += games[game]->scoring != NULL;
    for (int game = 0, shown = 0; game < game_count; game++) {
        if (games[game]->scoring &&
            button(&app->ui, rect_column(row, shown++, count, ui_px(&app->ui, GAP)),
                   (ButtonSpec){phrase("records.%s", games[game]->name).text,
                                tr(games[game]->title), .selected = game == app->records.game}))
            turn_to(app, game, present_mode(app, game));
    }
}

static void mode_stepper(App *app, Rect row) {
    const RecordsPage *page = &app->records;
    const Game *game = games[page->game];
    Phrase before = records_neighbouring_mode(app->session.store, game->name, page->mode.text, -1);
    Phrase after = records_neighbouring_mode(app->session.store, game->name, page->mode.text, 1);
    int step =
        stepper(&app->ui, row, "records.mode", game->scoring->mode_title(page->mode.text).text,
                !before.text[0], !after.text[0]);
    if (step)
        turn_to(app, page->game, step < 0 ? before : after);
}

static Columns columns_of(const Ui *ui, Rect row) {
    int gap = ui_px(ui, GAP);
    Columns columns;
    columns.place = rect_cut_left(&row, ui_px(ui, 24), gap);
    columns.watch = rect_cut_right(&row, ui_px(ui, THEME_ROW), gap);
    columns.date = rect_cut_right(&row, ui_px(ui, 90), gap);
    columns.time = rect_cut_right(&row, ui_px(ui, 56), gap);
    columns.score = rect_cut_right(&row, ui_px(ui, 52), gap);
    columns.name = row;
    return columns;
}

static void watch(App *app, const Record *record) {
    app_show(app, OVERLAY_RECORDS);
    if (replay_start(&app->replay, &app->session.plays[app->records.game], record->id)) {
        app->replay.play.best = app->records.table.best[0].score;
        app->replay.play.daily = record->daily;
        app_show(app, OVERLAY_REPLAY);
    } else {
        error_set(&app->notice.message, "%s", tr("The moves of this record are not valid."));
    }
}

static void record_row(App *app, Rect row, int index) {
    Ui *ui = &app->ui;
    Record *record = &app->records.table.best[index];
    Columns columns = columns_of(ui, row);
    Look small = look_aligned(look_small(ui), ALIGN_RIGHT);
    Look strong =
        look_colored(look_aligned(look_strong(ui), ALIGN_RIGHT), index ? COLOR_TEXT : COLOR_GOLD);
    draw_text(ui, columns.place, small, phrase("%d", index + 1).text);
    FieldEvent name = field(ui, columns.name,
                            (FieldSpec){phrase("record.%d.name", index).text, record->name,
                                        sizeof record->name, RECORD_NAME_LIMIT, .quiet = true});
    Record *newest = &app->session.plays[app->records.game].ending.record;
    if (name.changed)
        records_rename(app->session.store, record);
    if (name.changed && newest->id == record->id) // the end-of-game dialog shows it too
        *newest = *record;
    if (name.entered)
        focus_move_to(ui, 0);
    label(ui, columns.score, phrase("record.%d.score", index).text, strong,
          phrase("%d", record->score).text);
    draw_text(ui, columns.time, small, phrase_duration(record->elapsed).text);
    draw_text(ui, columns.date, small, record->date);
    if (button(ui, columns.watch,
               (ButtonSpec){phrase("record.%d.watch", index).text, .icon = "play",
                            .tooltip = tr("Watch"), .quiet = true}))
        watch(app, record);
}

static void table(App *app, Rect area) {
    Ui *ui = &app->ui;
    const RecordsPage *page = &app->records;
    Look right = look_aligned(look_small(ui), ALIGN_RIGHT);
    Rect titles = rect_cut_top(&area, ui_px(ui, LINE), 0);
    List rows =
        list(ui, area, "records.list", &app->list, page->table.count, ui_px(ui, THEME_ROW - 2));
    Columns columns = columns_of(ui, list_heading(&rows, titles));
    draw_text(ui, rect_moved(columns.name, ui_px(ui, THEME_GAP), 0), look_small(ui), tr("Name"));
    draw_text(ui, columns.score, right, tr(games[page->game]->scoring->title));
    draw_text(ui, columns.time, right, tr("Time"));
    draw_text(ui, columns.date, right, tr("Date"));

    for (int i = rows.first; i < rows.end; i++)
        record_row(app, list_row(&rows, i), i);
    if (page->table.count == 0)
        draw_text(ui, area, look_aligned(look_small(ui), ALIGN_CENTER), tr("No records here yet."));
}

static void summary(App *app, Rect row) {
    Ui *ui = &app->ui;
    const RecordTable *shown = &app->records.table;
    label(ui, rect_cut_left(&row, row.width * 2 / 5, 0), "records.played", look_small(ui),
          phrase(tr("Games played: %d"), shown->played).text);
    if (games[app->records.game]->scoring->shows_average && shown->recent_count > 0)
        label(ui, row, "records.average", look_aligned(look_small(ui), ALIGN_RIGHT),
              phrase(tr("Average of the last %d: %.1f · %s"), shown->recent_count,
                     shown->recent_score, phrase_duration(shown->recent_elapsed).text)
                  .text);
}

void records_page(App *app, Rect area) {
    Ui *ui = &app->ui;
    int gap = ui_px(ui, GAP);
    int height = 2 * (CONTROL + LINE) + 3 * GAP + RECORD_LIMIT * (THEME_ROW - 1) + 4;
    Dialog sheet = dialog(ui, area, "records", tr("Records"), (Size){WIDTH, height});
    focus_start_at(ui, "dialog.close");
    tabs(app, rect_cut_top(&sheet.body, ui_px(ui, CONTROL), gap));
    mode_stepper(app, rect_cut_top(&sheet.body, ui_px(ui, CONTROL), gap));
    summary(app, rect_cut_bottom(&sheet.body, ui_px(ui, LINE), gap));
    table(app, sheet.body);
    if (sheet.closed)
        app_show(app, OVERLAY_NONE);
}
