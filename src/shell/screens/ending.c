// The end-of-game dialog. It stands beside or below the board, which stays in view.
#include "shell/screens/screens.h"

#include "ui/button.h"
#include "ui/dialog.h"
#include "ui/field.h"
#include "ui/focus.h"
#include "ui/panel.h"

// In a game that runs by itself, a key meant for the game may come just after its end.
#define KEY_GUARD (500 * MILLISECOND)

enum { LINE = 20, FIELD = 30, PRIZE = 36, BUTTON = 36, GAP = 6 };

static void guard_keys(Ui *ui, const Play *play) {
    Micros until = play->ending.time + KEY_GUARD;
    if (!play->game->tick_verb || ui->now >= until)
        return;
    const Input *key = ui_pending_key(ui);
    if (key && key->key != KEY_F10 && key->key != KEY_F11)
        ui_use_key(ui);
    ui->animating = true;
    ui_wake_at(ui, until);
}

static void prizes(App *app, Rect row, const Reward *reward) {
    Ui *ui = &app->ui;
    int side = int_min(row.height, row.width / reward->count);
    row = rect_centered(row, side * reward->count, side);
    for (int i = 0; i < reward->count; i++) {
        const Items *items = &app->session.items;
        const Item *item = &items->by_id[item_named(items, reward->prizes[i].item)];
        Phrase count = phrase("%d", reward->prizes[i].count);
        Rect place = rect_cut_left(&row, side, 0);
        ui_widget(ui, &(Widget){phrase("prize.%s", item->name).text, place, count.text,
                                item_title(item), WIDGET_MOUSE_ONLY, POINTER_ARROW});
        draw_picture(ui, rect_inset(place, side / 16), item->picture, 1);
        draw_badge(ui, place, (Point){1, 1}, ui_px(ui, THEME_TEXT_SMALL - 2), count.text);
    }
}

static void buttons(App *app, Rect *area, const Verdict *verdict) {
    Ui *ui = &app->ui;
    Play *play = app_play(app);
    int gap = ui_px(ui, GAP);
    Rect last = rect_cut_bottom(area, ui_px(ui, BUTTON), gap);
    Rect row = rect_cut_bottom(area, ui_px(ui, BUTTON), 0);
    focus_start_at(ui, "dialog.yes");
    bool again = button(ui, rect_cut_left(&row, row.width * 11 / 20, gap),
                        (ButtonSpec){"dialog.yes", verdict->again, .primary = true});
    app->wants_quit |= button(ui, row, (ButtonSpec){"dialog.no", .label = verdict->quit});
    bool to_menu = button(ui, last, (ButtonSpec){"dialog.menu", .label = tr("Main menu")});
    bool escape = ui_key_once(ui, KEY_ESCAPE, 0);
    if (again)
        app_new_game(app, app->current);
    else if (escape && play->game->escape_quits)
        play->ending.dismissed = true;
    else if (escape || to_menu)
        app_show_menu(app);
}

static void result(App *app, Rect *area) {
    Ui *ui = &app->ui;
    Play *play = app_play(app);
    Ending *earned = &play->ending;
    Look note = look_aligned(look_small(ui), ALIGN_CENTER);
    int line = ui_px(ui, LINE);
    if (earned->place) {
        Phrase text = earned->place == 1 ? phrase("%s", tr("A new best! Your name:"))
                                         : phrase(tr("Place %d. Your name:"), earned->place);
        label(ui, rect_cut_top(area, line, 0), "dialog.place", look_colored(note, COLOR_GOLD),
              text.text);
        FieldEvent event =
            field(ui, rect_cut_top(area, ui_px(ui, FIELD), 0),
                  (FieldSpec){"dialog.name", earned->record.name, sizeof earned->record.name,
                              .limit = RECORD_NAME_LIMIT});
        if (event.changed)
            records_rename(play->store, &earned->record);
        if (event.entered)
            focus_move_to(ui, 0);
    } else if (play->ranking != RANKED) {
        label(ui, rect_cut_top(area, line, 0), "dialog.unranked", note,
              tr("This game is not ranked."));
    }
    if (earned->reward.count > 0) {
        draw_text(ui, rect_cut_top(area, line, 0), note, tr("For your basket:"));
        prizes(app, rect_cut_top(area, ui_px(ui, PRIZE), 0), &earned->reward);
    }
}

static int result_height(const Ui *ui, const Play *play) {
    const Ending *earned = &play->ending;
    return ((earned->place || play->ranking != RANKED) + (earned->reward.count > 0)) *
               ui_px(ui, LINE) +
           (earned->place > 0) * ui_px(ui, FIELD) + (earned->reward.count > 0) * ui_px(ui, PRIZE);
}

void ending(App *app, Rect room, Rect area) {
    Ui *ui = &app->ui;
    const Play *play = app_play(app);
    ui_modal(ui, "ending");
    guard_keys(ui, play);
    Verdict verdict = play->game->scoring->verdict(play->state, play->view);
    int margin = ui_px(ui, THEME_MARGIN);
    int gap = ui_px(ui, GAP);
    Look headline = look_aligned(look_strong(ui), ALIGN_CENTER);
    int headline_height = paragraph_height(ui, room.width - 2 * margin, headline, verdict.headline);
    int height = 2 * margin + headline_height + 2 * ui_px(ui, LINE) + result_height(ui, play) +
                 2 * ui_px(ui, BUTTON) + 5 * gap;
    Rect sheet = rect_centered(room, room.width, int_min(height, area.height));
    sheet.y = int_clamp(sheet.y, area.y, area.y + area.height - sheet.height - gap);
    draw_sheet(ui, sheet);
    draw_outline(ui, sheet, ui_px(ui, THEME_PANEL_RADIUS), ui_px(ui, 2), COLOR_GOLD);

    Rect inside = rect_inset(sheet, margin);
    Rect button_area = rect_cut_bottom(&inside, 2 * ui_px(ui, BUTTON) + gap, 0);
    ui_widget(ui, &(Widget){"dialog.text",
                            {inside.x, inside.y, inside.width, headline_height},
                            verdict.headline,
                            .flags = WIDGET_DISABLED});
    draw_paragraph(ui, &inside, gap, headline, verdict.headline);
    Look detail = look_aligned(look_body(ui), ALIGN_CENTER);
    label(ui, rect_cut_top(&inside, ui_px(ui, LINE), 0), "dialog.detail", detail,
          verdict.detail.text);
    label(ui, rect_cut_top(&inside, ui_px(ui, LINE), gap), "dialog.time", detail,
          phrase(tr("Time: %s"), phrase_duration(play->elapsed).text).text);
    result(app, &inside);
    buttons(app, &button_area, &verdict);
}
