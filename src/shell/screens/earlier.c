// The list of a game's unfinished games, which the main menu opens: all but the one that Continue
// would. Each can be taken up or discarded.
#include "base/calendar.h"
#include "games/days.h"
#include "session/kept.h"
#include "shell/screens/screens.h"

enum { WIDTH = 480, ROW = 58, PADDING = 5, BIN = 38, FOOT = 44, MOST_ROWS = 6, REMEMBERED = 16 };

// What a row shows. Reading a game replays its moves, so only the rows in view are read.
typedef struct {
    int try_id;
    Phrase picture, title, detail;
} EarlierGame;

typedef struct {
    ListState list;
    int rows; // how many there is room for; it stays as games are discarded, so that nothing moves
    EarlierGame remembered[REMEMBERED]; // by index in the list, going round
} EarlierList;

Phrase earlier_title(const GameSlot *slot) {
    const Play *play = &slot->play;
    const Game *game = slot->game;
    int today = calendar_today();
    if (!game->scoring || !play->exists)
        return phrase("%s", tr(game->title));
    if (play_date(play) == today)
        return phrase("%s", tr(game->daily));
    if (play->daily)
        return phrase(tr("The game of %s"), date_in_words(play_date(play), today).text);
    return game->scoring->mode_title(play_mode(play).text);
}

static EarlierGame read_game(App *app, const GameSlot *slot, KeptGame kept) {
    const Scoring *scoring = slot->game->scoring;
    GameSlot other = session_peek(&app->session, slot, kept.try_id);
    EarlierGame game = {kept.try_id, phrase("%s", slot->game->card), earlier_title(&other), {""}};
    if (other.play.exists) {
        Scene scene = slot_scene(&other, &app->session.album);
        Phrase score = game_result_words(slot->game, play_standing(&other.play).score, false);
        game.detail = phrase_join(score.text, saved_date_in_words(kept.last_played).text);
        if (scoring->subject)
            game.picture = scoring->subject(&scene);
    }
    play_free(&other.play);
    return game;
}

static const EarlierGame *game_at(App *app, EarlierList *page, int index) {
    const GameSlot *slot = &app->session.slots[app->picked];
    EarlierGame *game = &page->remembered[index % REMEMBERED];
    if (game->try_id != slot->progress.kept[index].try_id)
        *game = read_game(app, slot, slot->progress.kept[index]);
    return game;
}

typedef enum { CHOICE_NONE, CHOICE_TAKE_UP, CHOICE_DISCARD } Choice;

// The list takes the keys, so a row and its button are for the mouse.
static Choice game_row(Ui *ui, Rect rect, const EarlierGame *game, int index) {
    rect = rect_inset(rect, ui_px(ui, 3));
    Rect bin = rect_cut_right(&rect, ui_px(ui, BIN), ui_px(ui, 2));
    bool is_taken = card(ui, (Widget){.name = phrase("earlier.%d", index).text,
                                      .rect = rect,
                                      .text = phrase_join(game->title.text, game->detail.text).text,
                                      .flags = WIDGET_MOUSE_ONLY})
                        .fired;
    Rect inside = rect_inset(rect, ui_px(ui, PADDING));
    Rect picture = rect_cut_left(&inside, inside.height * 4 / 3, ui_px(ui, THEME_MARGIN));
    draw_piece(ui, picture, picture, game->picture.text, ui_px(ui, PADDING), 1);
    draw_excerpt(ui, rect_cut_top(&inside, inside.height * 11 / 20, 0), look_strong(ui),
                 game->title.text);
    draw_text(ui, inside, look_small(ui), game->detail.text);

    Response response = ui_widget(ui, &(Widget){.name = phrase("earlier.%d.discard", index).text,
                                                .rect = bin,
                                                .tooltip = tr("Discard (Delete)"),
                                                .flags = WIDGET_MOUSE_ONLY,
                                                .pointer = POINTER_HAND});
    if (response.hovered)
        draw_box(ui, bin, ui_px(ui, THEME_RADIUS),
                 response.held ? COLOR_CONTROL_PRESSED : COLOR_CONTROL_HOVER);
    draw_icon(ui, rect_centered(bin, ui_px(ui, THEME_ICON), ui_px(ui, THEME_ICON)), "bin",
              COLOR_TEXT_SOFT);
    if (response.fired)
        return CHOICE_DISCARD;
    return is_taken ? CHOICE_TAKE_UP : CHOICE_NONE;
}

static Choice take_keys(Ui *ui, const EarlierGame *selected) {
    if (focus_current(ui) != ui_id("earlier.list"))
        return CHOICE_NONE;
    ui_announce(ui, phrase_join(selected->title.text, selected->detail.text).text);
    if (ui_key_once(ui, KEY_DELETE, 0))
        return CHOICE_DISCARD;
    return ui_key_once(ui, KEY_ENTER, 0) ? CHOICE_TAKE_UP : CHOICE_NONE;
}

static void view(App *app, void *state, Rect area) {
    Ui *ui = app->ui;
    EarlierList *page = state;
    GameSlot *slot = &app->session.slots[app->picked];
    int count = slot->progress.kept_count;
    Column rows = dialog_begin(ui, area, "earlier", tr("Unfinished games"), WIDTH);
    app->notice_room = column_pin(&rows, ui_px(ui, FOOT));
    draw_fitted(ui, app->notice_room, look_aligned(look_small(ui), ALIGN_CENTER),
                count ? tr("Pick a game to go on where you left it.") : tr("There are no more."));
    focus_start_at(ui, "earlier.list");
    page->list.selected = int_clamp(page->list.selected, 0, count - 1);
    Rect room = column_flex(&rows, ROW + 2 * PADDING, page->rows * ROW + 2 * PADDING);
    int fitting = int_clamp(room.height / ui_px(ui, ROW - 2 * PADDING), 1, page->rows);
    List shown = list(ui, room, "earlier.list", &page->list, count,
                      int_max(1, (room.height - ui_px(ui, 2 * PADDING)) / fitting));

    int index = page->list.selected;
    Choice choice = count > 0 ? take_keys(ui, game_at(app, page, index)) : CHOICE_NONE;
    for (int i = shown.first; i < shown.end; i++) {
        Choice clicked = game_row(ui, list_row(&shown, i), game_at(app, page, i), i);
        choice = clicked ? clicked : choice;
        index = clicked ? i : index;
    }
    if (dialog_end(&rows)) {
        app_close_overlay(app);
    } else if (choice == CHOICE_TAKE_UP) {
        app_take_up(app, app->picked, game_at(app, page, index)->try_id);
    } else if (choice == CHOICE_DISCARD) {
        const EarlierGame *game = game_at(app, page, index);
        session_discard_game(&app->session, slot, game->try_id, game->title.text);
        ui_use_click(ui); // the next game moves up under the pointer
    }
}

void earlier_show(App *app) {
    static const Overlay overlay = {"earlier", sizeof(EarlierList), .view = view};
    EarlierList *page = app_show(app, &overlay);
    page->rows = int_clamp(app->session.slots[app->picked].progress.kept_count, 1, MOST_ROWS);
}
