#include "games/levels.h"

#include "base/language.h"

enum { TAB = 46, IDEA = 20, CARDS_LEAST = 150, CARDS_MOST = 300, CARDS_TALL = 520 };
enum { STARS = 14, NAME = 16, NUMBER = 38, ROOMY_CARD = 64, NAMED_CARD = 86 };

void draw_stars(Ui *ui, Rect rect, int stars) {
    int side = int_min(rect.height, rect.width / MOST_STARS);
    rect = rect_centered(rect, side * MOST_STARS, side);
    for (int i = 0; i < MOST_STARS; i++)
        draw_icon(ui, rect_cut_left(&rect, side, 0), "star",
                  i < stars ? COLOR_GOLD : color_faded(COLOR_TEXT, 0.2));
}

void draw_stars_won(Ui *ui, Rect rect, int stars) {
    if (stars == DONE_WITH_HELP || stars == DONE_UNRATED)
        draw_icon(ui, rect, "check", COLOR_LEAF);
    else
        draw_stars(ui, rect, stars);
}

Phrase stars_in_words(int stars) {
    if (stars > 0)
        return phrase(tr_plural("%d star", "%d stars", stars), stars);
    if (stars == DONE_UNRATED)
        return phrase("%s", tr("done"));
    return phrase("%s", stars == DONE_WITH_HELP ? tr("done with help") : tr("not done"));
}

void draw_under_way(Ui *ui, Rect card) {
    int radius = ui_px(ui, 3.5);
    draw_disc(ui, (Point){card.x + card.width - 2 * radius, card.y + 2 * radius}, radius,
              COLOR_GOLD);
}

static void draw_level(Ui *ui, Rect inside, const Levels *levels, int level, int stars) {
    Color color = stars == LEVEL_NOT_DONE ? COLOR_TEXT_SOFT : COLOR_TEXT;
    Look look = look_aligned(look_colored(look_strong(ui), color), ALIGN_CENTER);
    bool is_roomy = !levels->title && inside.height >= ui_px(ui, ROOMY_CARD);
    if (levels->title) {
        bool is_wide = inside.width >= ui_px(ui, NAMED_CARD);
        if (is_wide || inside.height >= ui_px(ui, ROOMY_CARD))
            draw_fitted(ui, rect_cut_bottom(&inside, ui_px(ui, is_wide ? NAME : 2 * NAME), 0),
                        look_aligned(look_colored(look_small(ui), color), ALIGN_CENTER),
                        levels->title(level));
        levels->sketch(ui, rect_square(rect_cut_left(&inside, inside.width * 11 / 20, 0)), level);
        inside = rect_centered(inside, inside.width, int_min(inside.height, ui_px(ui, NUMBER)));
    }
    Rect foot = rect_cut_bottom(&inside, int_min(ui_px(ui, STARS), inside.height * 2 / 5), 0);
    if (is_roomy && stars != LEVEL_NOT_DONE) {
        Rect head = rect_cut_top(&inside, ui_px(ui, NAME), 0);
        levels->sketch(ui, rect_square(inside), level);
        inside = head;
    } else if (is_roomy) {
        look.size = ui_px(ui, THEME_TEXT_LARGE);
    }
    draw_text(ui, inside, look, phrase("%d", level).text);
    draw_stars_won(ui, foot, stars);
}

static void level_card(Scene *scene, Rect rect, const Levels *levels, int level) {
    Ui *ui = scene->ui;
    int stars = scene->progress->stars[level];
    bool playing = rules_standing(scene->rules, scene->state).level == level;
    Phrase title =
        levels->title ? phrase("%d. %s", level, levels->title(level)) : phrase("%d", level);
    Response response =
        card(ui, (Widget){.name = phrase("level.%d", level).text,
                          .rect = rect,
                          .text = phrase("%s: %s", title.text, stars_in_words(stars).text).text,
                          .tooltip = levels->title ? title.text : NULL,
                          .flags = playing ? WIDGET_SELECTED : 0});
    if (response.fired)
        scene_ask(scene, (Ask){ASK_DEAL, .option = levels->option, .value = level});
    draw_level(ui, rect_inset(rect, ui_px(ui, 4)), levels, level, stars);
    if (progress_kept_try(scene->progress, level, 0))
        draw_under_way(ui, rect);
}

const Chapter *levels_chapter_of(const Levels *levels, int level) {
    const Chapter *chapter = levels->chapters;
    while (chapter->last < level)
        chapter++;
    return chapter;
}

static int first_level(const Levels *levels, const Chapter *chapter) {
    return chapter == levels->chapters ? 1 : chapter[-1].last + 1;
}

int levels_stars_missing(const Levels *levels, const Chapter *chapter, const Progress *progress) {
    int missing = 0;
    for (int level = first_level(levels, chapter); level <= chapter->last; level++)
        missing += MOST_STARS - int_max(0, progress->stars[level]);
    return missing;
}

static bool chapter_tab(Scene *scene, Rect rect, const Levels *levels, int index, bool shown) {
    Ui *ui = scene->ui;
    const Chapter *chapter = &levels->chapters[index];
    int all = MOST_STARS * (chapter->last - first_level(levels, chapter) + 1);
    int won = all - levels_stars_missing(levels, chapter, scene->progress);
    Phrase count = phrase(tr("%d of %d"), won, all);
    Response response =
        card(ui, (Widget){.name = phrase("chapter.%d", index).text,
                          .rect = rect,
                          .text = phrase("%s: %s", tr(chapter->title), count.text).text,
                          .flags = shown ? WIDGET_SELECTED : 0});
    Rect inside = rect_inset(rect, ui_px(ui, 5));
    if (inside.width > 3 * inside.height)
        draw_picture(ui, rect_cut_left(&inside, inside.height, 0), chapter->picture, 1);
    draw_text(ui, rect_cut_top(&inside, inside.height * 11 / 20, 0),
              look_aligned(look_strong(ui), ALIGN_CENTER), tr(chapter->title));
    draw_text(ui, inside, look_aligned(look_small(ui), ALIGN_CENTER), count.text);
    return response.fired;
}

// Returns how many cards to put in a row, so that every row is full and the cards are most like the
// wanted shape.
static int cards_across(Rect room, int count, int percent_wide) {
    int best = 1;
    for (int across = 1, largest = 0; across <= count; across++) {
        int size = int_min(room.width * 100 / percent_wide / across, room.height * across / count);
        if (count % across == 0 && size > largest) {
            largest = size;
            best = across;
        }
    }
    return best;
}

// Every chapter takes the same room, so that the tabs keep still.
int levels_list(Scene *scene, Column *rows, const Levels *levels) {
    Ui *ui = scene->ui;
    int playing = rules_standing(scene->rules, scene->state).level;
    int current =
        playing ? playing : int_max(1, progress_first_undone(scene->progress, levels->count));
    const Chapter *chapter =
        *scene->page ? &levels->chapters[*scene->page - 1] : levels_chapter_of(levels, current);
    Rect tabs = column_row(rows, TAB);
    for (int i = 0; i < levels->chapter_count; i++)
        if (chapter_tab(scene, rect_column(tabs, i, levels->chapter_count, rows->gap), levels, i,
                        chapter == &levels->chapters[i]))
            *scene->page = i + 1;
    bool is_tall = ui->size.height > ui->size.width;
    label_fitted(ui, column_row(rows, is_tall ? 2 * IDEA : IDEA), "chapter.idea",
                 look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER),
                 tr(chapter->idea));

    Rect room = column_flex(rows, CARDS_LEAST, is_tall ? CARDS_TALL : CARDS_MOST);
    int first = first_level(levels, chapter);
    int count = chapter->last - first + 1;
    int across = cards_across(room, count, levels->title ? 160 : 110);
    int gap = ui_px(ui, 4);
    int height = (room.height + gap) / (count / across) - gap;
    focus_start_at(ui, phrase("level.%d", current).text);
    for (int i = 0; i < count; i++) {
        Rect row = {room.x, room.y + i / across * (height + gap), room.width, height};
        level_card(scene, rect_column(row, i % across, across, gap), levels, first + i);
    }
    return (int)(chapter - levels->chapters);
}
