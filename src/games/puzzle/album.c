// The puzzle's pictures: which one a game gets, the album that shows them all, and the top of the
// Options dialog.
#include "games/puzzle/view.h"

#include "base/language.h"
#include "base/numbers.h"
#include "games/common.h"
#include "games/decor.h"
#include "games/stage.h"
#include "media/art.h"

#include <string.h>

enum {
    BUILT_IN = PICTURE_COUNT - PICTURE_FIRST_BUILT_IN,
    WIDTH = 720,
    TALLEST = 2000,
    THUMBNAIL = 108,
    CAPTION = 20
};

const char *const puzzle_pictures[PICTURE_COUNT] = {"pictures/any.png",      NULL,
                                                    "pictures/orchard.png",  "pictures/harbour.png",
                                                    "pictures/balloons.png", "pictures/reef.png"};

static const char *const titles[PICTURE_COUNT] = {
    TRANSLATABLE("Any picture"), TRANSLATABLE("Your picture"), TRANSLATABLE("The orchard"),
    TRANSLATABLE("The harbour"), TRANSLATABLE("The balloons"), TRANSLATABLE("The reef")};

static Picture built_in(int value) {
    return (Picture){value, phrase("%s", puzzle_pictures[value]), phrase("%s", tr(titles[value])),
                     art_size(puzzle_pictures[value])};
}

// Returns a picture by its place in the album, where the built-in ones come before the player's.
static Picture picture_at(const Album *album, int index) {
    if (index < BUILT_IN)
        return built_in(PICTURE_FIRST_BUILT_IN + index);
    const AlbumEntry *entry = &album->entries[index - BUILT_IN];
    return (Picture){PICTURE_COUNT - 1 + entry->id, album_picture(entry->id),
                     phrase("%s", entry->title[0] ? entry->title : tr(titles[PICTURE_OWN])),
                     entry->size};
}

static int index_of(const Album *album, int value) {
    for (int i = 0; i < album->count; i++)
        if (PICTURE_COUNT - 1 + album->entries[i].id == value)
            return BUILT_IN + i;
    return value >= PICTURE_FIRST_BUILT_IN && value < PICTURE_COUNT ? value - PICTURE_FIRST_BUILT_IN
                                                                    : -1;
}

// Returns the place in the album of the picture that the game was dealt with. It is -1 if that has
// been removed, or was left to the seed.
static int index_dealt(const Scene *scene) {
    // A game from format 1 had the one picture that became the album's first.
    int value = scene->transcript->setup.options[PUZZLE_PICTURE];
    return index_of(scene->album, value == PICTURE_OWN ? PICTURE_COUNT : value);
}

static int index_played(const Scene *scene) {
    enum { CHOSEN_BY_SEED = 4 }; // stays 4 when pictures are added: a seed keeps its picture
    int index = index_dealt(scene);
    return index >= 0 ? index : (int)(scene->transcript->setup.seed % CHOSEN_BY_SEED);
}

bool album_shows_own_picture(const Scene *scene) {
    return index_dealt(scene) >= 0 ||
           scene->transcript->setup.options[PUZZLE_PICTURE] == PICTURE_ANY;
}

Picture album_picture_of(const Scene *scene) {
    return picture_at(scene->album, index_played(scene));
}

// Returns a picture's result on a board of the present size, or else any result that it has. NULL
// if it has not been solved.
static const Solved *best_on(const Scene *scene, const Picture *picture) {
    Phrase mode = scene->rules->mode(scene->state);
    const Solved *best = NULL;
    for (int i = 0; i < scene->album->mark_count; i++) {
        const Solved *mark = &scene->album->marks[i];
        if (strcmp(mark->subject, picture->name.text) == 0 &&
            (!best || (mark->score && (!best->score || strcmp(mark->mode, mode.text) == 0))))
            best = mark;
    }
    return best;
}

int album_next_value(const Scene *scene) {
    int count = BUILT_IN + scene->album->count;
    int played = index_played(scene);
    for (int step = 1; step < count; step++) {
        Picture picture = picture_at(scene->album, (played + step) % count);
        if (!best_on(scene, &picture))
            return picture.value;
    }
    return picture_at(scene->album, (played + 1) % count).value;
}

static int newest_value(const Album *album) {
    return album->count ? picture_at(album, BUILT_IN + album->count - 1).value : PICTURE_ANY;
}

static void deal(Setup *setup, const Album *album) {
    int *value = &setup->options[PUZZLE_PICTURE];
    if (*value == PICTURE_OWN)
        *value = newest_value(album);
    else if (index_of(album, *value) < 0) // the chosen picture has been removed since
        *value = PICTURE_ANY;
}

static void welcome(Scene *scene, int id, const char *widget) {
    (void)widget;
    int value = PICTURE_COUNT - 1 + id;
    scene_ask(scene, (Ask){ASK_DEAL, .option = PUZZLE_PICTURE,
                           .value = value == newest_value(scene->album) ? PICTURE_OWN : value});
}

const PictureUse puzzle_picture_use = {
    .title = TRANSLATABLE("Open a picture"),
    .welcome = welcome,
    .deal = deal,
};

static bool thumbnail(Ui *ui, Rect place, const char *name, const Picture *picture, bool chosen) {
    int radius = ui_px(ui, THEME_RADIUS);
    Response response = ui_widget(ui, &(Widget){.name = name,
                                                .rect = place,
                                                .text = picture->title.text,
                                                .tooltip = picture->title.text,
                                                .flags = chosen ? WIDGET_SELECTED : 0,
                                                .pointer = POINTER_HAND});
    Rect inside = rect_inset(place, ui_px(ui, 4));
    draw_box(ui, place, radius, response.hovered ? COLOR_TEXT_SOFT : COLOR_WELL);
    draw_piece(ui, inside, inside, picture->name.text, radius * 2 / 3, 1);
    if (chosen)
        draw_outline(ui, place, radius, ui_px(ui, THEME_RING), COLOR_GOLD);
    if (response.focused)
        draw_focus(ui, place, radius);
    return response.fired;
}

void album_options_view(Scene *scene, Column *rows) {
    int chosen = scene->choices[PUZZLE_PICTURE];
    int own = chosen >= PICTURE_COUNT ? index_of(scene->album, chosen) : -1;
    Rect row = column_flex(rows, 44, 72);
    int count = PICTURE_COUNT - (scene->album->count == 0);
    for (int value = 0, shown = 0; value < PICTURE_COUNT; value++) {
        if (value == PICTURE_OWN && scene->album->count == 0)
            continue;
        Picture picture =
            value != PICTURE_OWN
                ? built_in(value)
                : picture_at(scene->album, own >= 0 ? own : BUILT_IN + scene->album->count - 1);
        bool is_chosen = value == chosen || (value == PICTURE_OWN && own >= 0);
        if (thumbnail(scene->ui, rect_square(rect_column(row, shown++, count, rows->gap)),
                      phrase("option.picture.%d", value).text, &picture, is_chosen) &&
            !is_chosen)
            scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_PICTURE, .value = value});
    }
}

static void draw_corner_sign(Ui *ui, Rect place, const char *icon, Color color) {
    int side = ui_px(ui, 26);
    Rect sign = {place.x + place.width - side * 5 / 4, place.y + side / 4, side, side};
    draw_box(ui, rect_inset(sign, -ui_px(ui, 2)), side, COLOR_BADGE);
    draw_box(ui, sign, side, color);
    draw_icon(ui, rect_inset(sign, side / 6), icon, COLOR_INK);
}

// Returns what a click on a picture does. It goes on with the picture's newest unfinished game,
// unless another size or shuffle has just been chosen.
static Ask ask_for_picture(const Scene *scene, const Picture *picture, bool is_played) {
    Ask deal_anew = {ASK_DEAL, .option = PUZZLE_PICTURE, .value = picture->value};
    if (*scene->page)
        return deal_anew;
    if (is_played && album_shows_own_picture(scene) && scene->under_way)
        return (Ask){.kind = ASK_CLOSE};
    for (int i = 0; i < scene->progress->kept_count; i++)
        if (strcmp(scene->progress->kept[i].subject, picture->name.text) == 0)
            return (Ask){ASK_TAKE_UP, .value = scene->progress->kept[i].try_id};
    return deal_anew;
}

static void album_card(Scene *scene, Rect place, int index, bool removing) {
    Ui *ui = scene->ui;
    Picture picture = picture_at(scene->album, index);
    const Solved *best = best_on(scene, &picture);
    Rect caption = rect_cut_bottom(&place, ui_px(ui, CAPTION), 0);
    bool fired = thumbnail(ui, place, phrase("album.%d", index).text, &picture,
                           index == index_played(scene));
    readout(ui, caption, phrase("caption.%d", index).text, picture.title.text);
    draw_excerpt(ui, caption, look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER),
                 picture.title.text);
    Ask ask = ask_for_picture(scene, &picture, index == index_played(scene));
    bool is_unfinished = ask.kind != ASK_DEAL;
    if (is_unfinished)
        readout(ui, place, phrase("unfinished.%d", index).text,
                phrase(tr("%s: under way"), picture.title.text).text);
    if (best) {
        Phrase result = phrase("%s", tr("Solved"));
        if (best->score)
            result = phrase("%c×%c · %d · %s", best->mode[0], best->mode[2], best->score,
                            phrase_duration(best->elapsed).text);
        readout(ui, place, phrase("result.%d", index).text, result.text);
        draw_badge(ui, rect_inset(place, ui_px(ui, 6)), (Point){0, 1},
                   ui_px(ui, THEME_TEXT_SMALL - 2), result.text);
    }
    if (removing && index >= BUILT_IN)
        draw_corner_sign(ui, place, "bin", COLOR_GOLD);
    else if (is_unfinished)
        draw_corner_sign(ui, place, "pause", COLOR_GOLD);
    else if (best)
        draw_corner_sign(ui, place, "check", COLOR_LEAF);
    if (fired && !removing) {
        scene_ask(scene, ask);
    } else if (fired && index >= BUILT_IN) {
        ui_forget_clicked(ui);
        scene_ask(scene,
                  (Ask){ASK_REMOVE_PICTURE, .value = scene->album->entries[index - BUILT_IN].id});
    }
}

// Shows the buttons for the size and the shuffle. They go for the picture that is clicked next, or
// else for the present one when the album is closed.
static void difficulty(Scene *scene, Rect row, int gap) {
    enum { LEAST_SIDE = 3, SIZES = 3 };
    Ui *ui = scene->ui;
    const int *choices = scene->choices;
    ButtonSpec gentle = {"album.gentle", tr("A gentle shuffle"),
                         .tooltip = tr("Only a few moves from solved"),
                         .selected = choices[PUZZLE_SHUFFLE]};
    Rect sizes = rect_cut_left(&row, row.width / 2, gap);
    for (int side = LEAST_SIDE; side < LEAST_SIDE + SIZES; side++) {
        bool is_chosen = choices[PUZZLE_COLUMNS] == side && choices[PUZZLE_ROWS] == side;
        if (button(ui, rect_column(sizes, side - LEAST_SIDE, SIZES, gap),
                   (ButtonSpec){phrase("album.size.%d", side).text,
                                phrase("%d×%d", side, side).text, .selected = is_chosen})) {
            scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_COLUMNS, .value = side});
            scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_ROWS, .value = side});
            *scene->page |= !is_chosen;
        }
    }
    if (button(ui, row, gentle)) {
        scene_ask(scene, (Ask){ASK_CHOOSE, .option = PUZZLE_SHUFFLE, .value = !gentle.selected});
        *scene->page = true;
    }
}

static void invite_photos(Ui *ui, Rect rect, int count) {
    if (count == 0)
        empty_state(ui, rect, "album.empty", "pictures/any.png",
                    tr("Your own photos go here. Add them, or drop them on the window."));
    else if (count < ALBUM_LIMIT)
        empty_state(ui, rect, "album.more", "pictures/any.png",
                    tr("There is room for more photos. Add them, or drop them on the window."));
}

// The dialog takes all the height that there is, so that its buttons hold still as pictures come.
static void album_view(Scene *scene) {
    Ui *ui = scene->ui;
    bool *removing = &((PuzzleView *)scene->view)->round.removing;
    Column rows = dialog_begin(ui, scene->area, "album", tr("Album"), WIDTH);
    Rect foot = column_pin(&rows, ui_px(ui, THEME_BUTTON));
    difficulty(scene, column_pin(&rows, ui_px(ui, THEME_ROW + 4)), rows.gap);
    focus_start_at(ui, "dialog.close");
    *removing &= scene->album->count > 0;
    Flow cards = flow_begin(&rows, THUMBNAIL, THEME_GAP, CAPTION);
    for (int i = 0; i < BUILT_IN + scene->album->count; i++) {
        Rect place = flow_next(&cards);
        if (!ui_is_nowhere(place))
            album_card(scene, place, i, *removing);
    }
    Rect rest = column_flex(&rows, 0, TALLEST);
    if (rest.height > ui_px(ui, THUMBNAIL))
        invite_photos(ui, rest, scene->album->count);
    stage_button(scene, rect_column(foot, 0, 2, rows.gap), COMMON_OPEN,
                 (ButtonSpec){"album.add", tr("Add your photos"), .icon = "plus"});
    if (command_pressed(ui, &common_commands[COMMON_OPEN]))
        scene_ask(scene, (Ask){ASK_COMMAND, .value = COMMON_OPEN});
    *removing ^=
        button(ui, rect_column(foot, 1, 2, rows.gap),
               (ButtonSpec){"album.remove", *removing ? tr("Done removing") : tr("Remove some"),
                            "bin", tr("Then click the pictures to remove"), .selected = *removing,
                            .disabled = !scene->album->count});
    Ask again = {ASK_DEAL, .option = PUZZLE_PICTURE, .value = album_picture_of(scene).value};
    if (dialog_end(&rows) || command_pressed(ui, &puzzle_commands[PUZZLE_KEY_ALBUM]))
        scene_ask(scene, *scene->page ? again : (Ask){.kind = ASK_CLOSE});
}

const GameOverlay puzzle_album = {"album", album_view};
