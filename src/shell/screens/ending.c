// The end of a game. It stands where the panel was, so that the board stays in view.
#include "games/speech.h"
#include "games/stage.h"
#include "shell/screens/screens.h"
#include "shell/share.h"

#include <string.h>

// A key meant for the game may come just after its end, so the game's keys are ignored for this
// long.
#define KEY_GUARD (500 * MILLISECOND)

enum { LINE = 18, FIELD = 30, ICON = 34, GAP = 5, MARGIN = 12, ROOMY = 560, PRIZE_MS = 400 };
enum {
    DAY_FIGURE_LEAST = 24,
    FIGURE_LEAST = 36,
    FIGURE_MOST = 84,
    PRIZE_LEAST = 30,
    PRIZE_MOST = 72,
    BADGE = 30
};

static void guard_keys(Ui *ui, const GameSlot *slot) {
    Micros until = slot->earned.time + KEY_GUARD;
    CommandTable commands = slot->game->commands;
    for (int i = 0; i < commands.count && (ui->now < until || ui->input.repeat); i++)
        if (commands.rows[i].flags & COMMAND_STEERS && !ui_is_editing(ui))
            command_key(ui, &commands.rows[i]);
    if (ui->now < until) {
        ui_busy(ui);
        ui_wake_at(ui, until);
    }
}

static Look note_look(const Ui *ui) {
    return look_aligned(look_small(ui), ALIGN_CENTER);
}

// The chapter whose last star has just been won, or NULL.
static const Chapter *completed_chapter(const GameSlot *slot) {
    const Levels *levels = slot->game->levels;
    if (!slot->earned.new_stars)
        return NULL;
    const Chapter *chapter = levels_chapter_of(levels, play_standing(&slot->play).level);
    return levels_stars_missing(levels, chapter, &slot->progress) == 0 ? chapter : NULL;
}

// Celebrates a chapter's last star, in the place of the headline.
static void chapter_moment(App *app, Column *rows, const Chapter *chapter) {
    Ui *ui = app->ui;
    Phrase words = phrase(tr("Every star in “%s” is yours!"), tr(chapter->title));
    Rect row = column_flex(rows, 44, 64);
    Rect picture = rect_cut_left(&row, row.height, ui_px(ui, GAP));
    Micros began = app_slot(app)->earned.time;
    draw_picture(ui, picture, chapter->picture, ui_progress(ui, began, PRIZE_MS));
    draw_crumbs(ui, rect_center(picture), 2 * picture.width, began);
    label_fitted(ui, row, "dialog.text", look_colored(look_strong(ui), COLOR_GOLD), words.text);
    ui_announce(ui, words.text);
}

// In a match the rounds are what counts, and not the score.
static bool is_best_score(const GameSlot *slot) {
    return slot->earned.place == 1 && !slot->earned.by_time && !slot->match.opponent;
}

// Where the only news is about a time, that time becomes the large figure.
static void lead_with_news(const GameSlot *slot, EndDialog *words) {
    if (words->is_brief || is_best_score(slot))
        return;
    Phrase score = phrase("%s %s", words->figure.text, words->caption.text);
    if (slot->earned.best_time) {
        words->figure = phrase_hundredths(slot->play.elapsed);
        words->caption = score;
    }
    for (int i = 0; i < AVERAGE_KINDS && !slot->earned.best_time; i++) {
        Average average = slot->bests.averages[i];
        if (average.games && average.games == slot->earned.best_average) {
            words->figure = result_time(average.best);
            words->caption = phrase(tr("this game: %s"), score.text);
        }
    }
}

static Passage praise(const GameSlot *slot) {
    const Earnings *earned = &slot->earned;
    Phrase average = phrase(tr("Your best average of %d!"), earned->best_average);
    const char *parts[] = {is_best_score(slot) ? tr("A new best!") : NULL,
                           earned->best_time ? tr("Your best time!") : NULL,
                           earned->best_average ? average.text : NULL};
    Passage all = {""};
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i])
            all = passage("%s%s%s", all.text, all.text[0] ? " " : "", parts[i]);
    return all;
}

// Draws the headline, and returns its place. Three lines or more are too many for bold, so in such
// a headline only an opening exclamation has it.
static Rect draw_headline(Ui *ui, Column *rows, const char *text) {
    int width = column_width(rows);
    Look large = look_heading(ui);
    bool is_short = paragraph_height(ui, width, large, text) < 3 * large.size;
    bool is_roomy = ui->size.height > ui_px(ui, ROOMY);
    Look bold = look_aligned(is_short && is_roomy ? large : look_strong(ui), ALIGN_CENTER);
    Look plain = look_aligned(look_body(ui), ALIGN_CENTER);
    Phrase opening = phrase("%s", text);
    const char *rest = "";
    if (paragraph_height(ui, width, bold, text) > 3 * bold.size) {
        const char *mark = strstr(text, "! ");
        opening = phrase("%.*s", mark ? (int)(mark + 1 - text) : 0, text);
        rest = mark ? mark + 2 : text;
    }
    Rect place = column_pixels(rows, paragraph_height(ui, width, bold, opening.text) +
                                         paragraph_height(ui, width, plain, rest));
    Rect left = place;
    draw_paragraph(ui, &left, 0, bold, opening.text);
    draw_paragraph(ui, &left, 0, plain, rest);
    return place;
}

static void headline(App *app, Column *rows, const EndDialog *words) {
    Ui *ui = app->ui;
    Phrase whole =
        words->question ? phrase("%s %s", words->headline.text, words->question) : words->headline;
    readout(ui, draw_headline(ui, rows, words->headline.text), "dialog.text", whole.text);
    Passage gold = words->is_brief ? (Passage){""} : praise(app_slot(app));
    const char *figures = words->spoken.text[0] ? words->spoken.text : words->detail.text;
    ui_announce(ui, passage("%s %s %s", words->headline.text, gold.text, figures).text);
    if (gold.text[0])
        column_text(rows, "dialog.praise",
                    look_colored(look_aligned(look_body(ui), ALIGN_CENTER), COLOR_GOLD), gold.text);
}

// In a timed game the average stands beside the time, and the note is their tooltip.
static void time_row(App *app, Rect row, const EndDialog *words) {
    Ui *ui = app->ui;
    const GameSlot *slot = app_slot(app);
    Average average = slot->bests.averages[0];
    Phrase mean = {""};
    if (average.games && slot->play.ranking == RANKED) {
        mean = phrase(tr("Average of %d: %s"), average.games, result_time(average.latest).text);
        readout(ui, row, "dialog.average", mean.text);
        ui_announce(ui, mean.text);
    }
    Phrase time = phrase_hundredths(slot->play.elapsed);
    // Once there is an average, it takes the place of the pace.
    const char *pace = mean.text[0] ? "" : words->pace.text;
    readout(ui, row, "dialog.time", phrase_join(time.text, pace).text);
    Phrase beside = phrase_join(pace, mean.text);
    bool is_large = strcmp(words->figure.text, time.text) == 0;
    draw_text(ui, row, note_look(ui), phrase_join(is_large ? "" : time.text, beside.text).text);
    if (words->note.text[0])
        ui_widget(ui, &(Widget){.name = "dialog.note",
                                .rect = row,
                                .text = words->note.text,
                                .tooltip = words->note.text,
                                .flags = WIDGET_MOUSE_ONLY});
}

static void figures(App *app, Column *rows, const EndDialog *words) {
    Ui *ui = app->ui;
    // A day's ending has more rows, so these may shrink further.
    bool is_day = app_slot(app)->play.daily;
    if (words->has_stars) {
        Rect row = column_flex(rows, is_day ? LINE : 28, 52);
        ui_announce(ui, phrase("%s.", stars_in_words(words->stars).text).text);
        readout(ui, row, "dialog.stars", phrase("%d", words->stars).text);
        draw_stars_won(ui, row, words->stars);
    }
    Rect row =
        column_flex(rows, (is_day ? DAY_FIGURE_LEAST : FIGURE_LEAST) + LINE, FIGURE_MOST + LINE);
    readout(ui, row, "dialog.detail", words->detail.text);
    readout(ui, row, "dialog.figure", words->figure.text);
    draw_figure(ui, row, words->figure.text, words->caption.text, COLOR_TEXT);

    if (app_slot(app)->game->scoring->timed && !is_day)
        time_row(app, column_row(rows, LINE), words);
    else if (words->note.text[0])
        column_text(rows, "dialog.note", note_look(ui), words->note.text);
}

// Says who did better, if the game came with a friend's result.
static void challenge_row(const Scene *scene, Column *rows, const GameSlot *slot) {
    if (!scene->challenge)
        return;
    Phrase words = share_verdict(slot);
    column_text(rows, "dialog.challenge", look_colored(note_look(scene->ui), COLOR_GOLD),
                words.text);
    ui_announce(scene->ui, words.text);
}

// Shows the prizes, which drop in from above.
static void prizes(App *app, Rect row, const Earnings *earned) {
    Ui *ui = app->ui;
    const Items *items = &app->session.items;
    const Reward *reward = &earned->reward;
    // Each count stands beside its fruit or, if there is no room for that, under it.
    int badge = ui_px(ui, BADGE);
    int width = int_min(row.height + badge, row.width / reward->count);
    bool is_beside = width - badge >= row.height - badge / 2;
    int side = is_beside ? width - badge : int_min(width, row.height - badge / 2);
    double fallen = ui_progress(ui, earned->time, PRIZE_MS);
    row = rect_centered(row, width * reward->count, is_beside ? side : side + badge / 2);
    ui->keep_clear = row;
    for (int i = 0; i < reward->count; i++) {
        const Item *item = &items->by_id[item_named(items, reward->prizes[i].item)];
        int count = reward->prizes[i].count;
        Rect place = rect_cut_left(&row, width, 0);
        Rect picture = {place.x + (is_beside ? 0 : (width - side) / 2), place.y, side, side};
        ui_announce(
            ui,
            phrase(tr("For your basket: %s"), spoken_stack(items, item->name, count).text).text);
        ui_widget(ui, &(Widget){.name = phrase("prize.%s", item->name).text,
                                .rect = place,
                                .text = phrase("%d", count).text,
                                .tooltip = phrase(tr("For your basket: %s"), item_title(item)).text,
                                .flags = WIDGET_MOUSE_ONLY});
        draw_picture(ui, rect_moved(picture, 0, int_between(-side / 2, 0, fallen)), item->picture,
                     fallen);
        if (is_beside)
            rect_cut_left(&place, side - side / 8, 0);
        draw_badge(ui, place, (Point){!is_beside, 1}, ui_px(ui, THEME_TEXT_SMALL - 1),
                   phrase("+%d", count).text);
    }
}

static bool is_typing(const Input *key) {
    bool is_text = key && (key->pasted || (key->text[0] && key->text[0] != ' '));
    return is_text && !(key->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT));
}

static void name_field(App *app, Rect row) {
    Ui *ui = app->ui;
    const Earnings *earned = &app_slot(app)->earned;
    Phrase place = phrase(earned->by_time ? tr("Place %d by time") : tr("Place %d"), earned->place);
    int width = int_min(text_width(ui, look_small(ui), place.text), row.width / 2);
    label_fitted(ui, rect_cut_left(&row, width + 1, ui_px(ui, THEME_GAP)), "dialog.place",
                 look_small(ui), place.text);

    if (!ui_is_nowhere(row) && is_typing(ui_pending_key(ui))) // typing needs no click first
        focus_move_to(ui, ui_id("dialog.name"));
    ui->takes_text |= ui_on_top(ui);
    ui->caption = tr("Name");
    FieldEvent event = field(ui, row,
                             (FieldSpec){.name = "dialog.name",
                                         .text = earned->record.name,
                                         .limit = RECORD_NAME_LIMIT,
                                         .renames = true});
    ui->caption = NULL;
    if (event.changed) {
        app->acts++;
        session_rename_record(&app->session, earned->record.id, event.changed);
    }
}

static void earnings(App *app, Column *rows, const EndDialog *words) {
    const GameSlot *slot = app_slot(app);
    if (slot->earned.reward.count > 0)
        prizes(app, column_flex(rows, PRIZE_LEAST, PRIZE_MOST), &slot->earned);
    if (words->is_brief)
        return;
    if (slot->play.ranking != RANKED && slot->earned.reward.count == 0)
        column_text(rows, "dialog.unranked", note_look(app->ui),
                    tr("Not ranked, so it pays no fruit."));
    else if (slot->earned.place)
        name_field(app, column_row(rows, FIELD));
}

static void icons(Scene *scene, Rect row, const EndDialog *words) {
    Ui *ui = scene->ui;
    int count = words->extra_count + 1;
    row = rect_centered(row, int_min(row.width, count * ui_px(ui, ICON + 2 * GAP)), row.height);
    for (int i = 0; i < words->extra_count; i++) {
        ButtonSpec spec = words->extras[i].button;
        spec.tooltip = spec.tooltip ? spec.tooltip : spec.label;
        spec.label = NULL;
        spec.quiet = true;
        if (button(ui, rect_column(row, i, count, 0), spec))
            scene_ask(scene, words->extras[i].ask);
    }
    stage_button(scene, rect_column(row, count - 1, count, 0), COMMON_SHARE,
                 (ButtonSpec){.name = "dialog.share", .quiet = true});
}

static void wide_button(Scene *scene, Rect row, const EndButton *wide) {
    if (wide->command ? command_button(scene->ui, row, wide->command, wide->button)
                      : button(scene->ui, row, wide->button))
        scene_ask(scene, wide->ask);
}

// Returns the name of the ending's main button: the way back from an errand, or else the one that
// the game puts forward.
static const char *main_button(const App *app, const EndDialog *words) {
    const char *name = app->on_errand ? "dialog.back" : "dialog.yes";
    for (int i = 0; i < words->wide_count && !app->on_errand; i++)
        if (words->wide[i].button.primary)
            name = words->wide[i].button.name;
    return name;
}

// Exit stands beside Again only as the answer to a question. Otherwise it stands apart, in the bar.
static void again_or_quit(App *app, Scene *scene, Rect row, Rect apart, const EndDialog *words) {
    Ui *ui = app->ui;
    ButtonSpec again = {.name = "dialog.yes",
                        .label = words->again ? words->again : tr("Play again")};
    again.primary = strcmp(main_button(app, words), again.name) == 0;
    ButtonSpec quit = {.name = "dialog.no",
                       .label = words->quit ? words->quit : tr("Exit"),
                       .quiet = !words->question};
    Rect second = words->question ? rect_cut_right(&row, row.width / 2, ui_px(ui, GAP))
                                  : rect_cut_right(&apart, button_width(ui, quit), 0);
    if (button(ui, row, again))
        scene_ask(scene, words->again_asks.kind ? words->again_asks
                                                : (Ask){ASK_COMMAND, .value = COMMON_NEW});
    if (button(ui, second, quit))
        ui->wants_quit = true;
    bar_tools_at_ending(app, apart);
}

// Returns the ending's rectangle, which grows upwards if the panel's place is too small.
static Rect surface_in(Ui *ui, Rect room) {
    int bottom = room.y + room.height;
    int needed = column_needed(ui, "ending") + 2 * ui_px(ui, MARGIN);
    room.height = int_clamp(needed, room.height, bottom - ui_px(ui, GAP));
    room.y = bottom - room.height;
    return room;
}

void ending(App *app, Rect room, BarEnds ends) {
    Ui *ui = app->ui;
    GameSlot *slot = app_slot(app);
    ui_modal(ui, "ending");
    guard_keys(ui, slot);
    Scene scene = app_scene(app, slot);
    EndDialog words = slot->game->scoring->end_dialog(&scene);
    if (scene.daily)
        day_ending_words(&scene, &words);
    lead_with_news(slot, &words);
    Rect surface = surface_in(ui, room);
    draw_raised(ui, surface);

    Column rows = column_begin(ui, "ending", rect_inset(surface, ui_px(ui, MARGIN)), GAP);
    Rect pair = column_pin(&rows, ui_px(ui, THEME_BUTTON));
    if (words.question)
        draw_text(ui, column_pin(&rows, ui_px(ui, LINE)),
                  look_aligned(look_strong(ui), ALIGN_CENTER), words.question);
    Rect way_back = app->on_errand ? column_pin(&rows, ui_px(ui, THEME_BUTTON)) : (Rect){0};
    Rect wide_rows[COUNT(words.wide)] = {0};
    for (int i = 0; i < words.wide_count; i++)
        wide_rows[i] = column_pin(&rows, ui_px(ui, words.wide[i].button.quiet ? FIELD : ICON));
    Rect icon_row = column_pin(&rows, ui_px(ui, ICON));
    column_center(&rows);
    if (words.subject.text[0])
        guidance_label(ui, column_row(&rows, LINE), "dialog.subject", note_look(ui),
                       guidance(words.subject.text, NULL));
    if (completed_chapter(slot))
        chapter_moment(app, &rows, completed_chapter(slot));
    else
        headline(app, &rows, &words);
    figures(app, &rows, &words);
    challenge_row(&scene, &rows, slot);
    earnings(app, &rows, &words);
    if (scene.daily)
        day_ending_rows(&scene, &rows);
    ui_announce(ui, words.question ? words.question : "");
    ui_announce(ui, words.late.text);
    column_end(&rows);

    icons(&scene, icon_row, &words);
    for (int i = words.wide_count - 1; i >= 0; i--)
        wide_button(&scene, wide_rows[i], &words.wide[i]);
    focus_start_at(ui, main_button(app, &words));
    bool goes_back =
        app->on_errand && button(ui, way_back,
                                 (ButtonSpec){.name = "dialog.back",
                                              .label = tr(games[app->sender]->needs->way_back),
                                              .primary = true});
    again_or_quit(app, &scene, pair, ends.exit, &words);
    bar_menu_button(app, ends.menu, "dialog.menu");
    if (words.quit_key && command_pressed(ui, words.quit_key))
        ui->wants_quit = true;
    app_ask_all(app, &scene);
    if (goes_back)
        app_enter(app, app->sender);
}
