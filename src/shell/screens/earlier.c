// The list of a game's other unfinished games, which the main menu opens.
#include "base/calendar.h"
#include "session/kept.h"
#include "shell/screens/screens.h"

enum { WIDTH = 460, ROW = 58, PADDING = 5 };

typedef struct {
    int turn;
    Phrase picture, title, detail;
} EarlierGame;

typedef struct {
    EarlierGame games[EARLIER_LIMIT];
    int count;
} EarlierList;

static bool game_row(Ui *ui, Rect rect, const EarlierGame *game, int index) {
    Response response =
        card(ui, (Widget){.name = phrase("earlier.%d", index).text,
                          .rect = rect,
                          .text = phrase_join(game->title.text, game->detail.text).text});
    Rect inside = rect_inset(rect, ui_px(ui, PADDING));
    Rect picture = rect_cut_left(&inside, inside.height * 4 / 3, ui_px(ui, THEME_MARGIN));
    draw_piece(ui, picture, picture, game->picture.text, ui_px(ui, PADDING), 1);
    draw_text(ui, rect_cut_top(&inside, inside.height * 11 / 20, 0), look_strong(ui),
              game->title.text);
    draw_text(ui, inside, look_small(ui), game->detail.text);
    return response.fired;
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    const EarlierList *list = state;
    Column rows = dialog_begin(ui, area, "earlier", tr("Unfinished games"), WIDTH);
    int chosen = 0;
    focus_start_at(ui, "earlier.0");
    for (int i = 0; i < list->count; i++)
        if (game_row(ui, column_row(&rows, ROW), &list->games[i], i))
            chosen = list->games[i].turn;
    if (dialog_end(&rows))
        app_close_overlay(app);
    else if (chosen)
        app_take_up(app, app->picked, chosen);
}

static EarlierGame summary_of(App *app, const GameSlot *slot, KeptGame kept) {
    const Scoring *scoring = slot->game->scoring;
    GameSlot other = session_peek(&app->session, slot, kept.turn);
    EarlierGame game = {
        kept.turn, phrase("%s", slot->game->card), phrase("%s", tr(slot->game->title)), {""}};
    if (other.play.exists) {
        Scene scene = slot_scene(&other, &app->session.album);
        Phrase day = phrase(tr("The game of %s"), calendar_text(kept.date).text);
        Phrase score = phrase("%s: %d", tr(scoring->title), play_standing(&other.play).score);
        game.title = phrase_join(scoring->mode_title(play_mode(&other.play).text).text,
                                 kept.date ? day.text : "");
        game.detail = phrase_join(score.text, kept.last_played);
        if (scoring->subject)
            game.picture = scoring->subject(&scene);
    }
    play_free(&other.play);
    return game;
}

void earlier_show(App *app) {
    static const Overlay overlay = {"earlier", sizeof(EarlierList), .view = view};
    const GameSlot *slot = &app->session.slots[app->picked];
    EarlierList *list = app_show(app, &overlay);
    KeptGame kept[EARLIER_LIMIT];
    list->count = session_list_earlier(slot, kept);
    for (int i = 0; i < list->count; i++)
        list->games[i] = summary_of(app, slot, kept[i]);
}
