// The recipe book, which is the inventory's overlay.
#include "games/inventory/view.h"

#include "base/language.h"

enum { WIDTH = 720, CARD_WIDTH = 140, CARD_LEAST = 72, CARD_MOST = 106 };

static const Item *item_called(const Scene *scene, const char *name) {
    return &scene->items->by_id[item_named(scene->items, name)];
}

static bool recipe_card(Scene *scene, Rect rect, const Recipe *recipe) {
    Ui *ui = scene->ui;
    const Item *dish = item_called(scene, recipe->dish);
    int made = ((const Inventory *)scene->state)->made[dish - scene->items->by_id];
    bool chosen = ((const InventoryView *)scene->view)->chosen == recipe;
    Response response = card(ui, (Widget){.name = phrase("recipe.%s", recipe->dish).text,
                                          .rect = rect,
                                          .text = phrase("%s: %d", item_title(dish), made).text,
                                          .flags = chosen ? WIDGET_SELECTED : 0});
    Rect inside = rect_inset(rect, ui_px(ui, 6));
    draw_text(ui, rect_cut_bottom(&inside, ui_px(ui, 18), ui_px(ui, 2)),
              look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER),
              item_title(dish));
    Rect picture = rect_square(rect_column(inside, 1, 2, ui_px(ui, 4)));
    draw_pattern(ui, rect_column(inside, 0, 2, ui_px(ui, 4)), recipe);
    if (made > 0) {
        draw_picture(ui, picture, dish->picture, 1);
        draw_badge(ui, picture, (Point){1, 1}, ui_px(ui, THEME_TEXT_SMALL - 2),
                   phrase("%d", made).text);
    } else {
        draw_silhouette(ui, picture, dish->picture, COLOR_TEXT_DISABLED);
    }
    return response.fired;
}

static void book(Scene *scene) {
    Ui *ui = scene->ui;
    Column rows = dialog_begin(ui, scene->area, "book", tr("Recipe book"), WIDTH);
    int across = int_max(1, int_min(column_width(&rows) / ui_px(ui, CARD_WIDTH), 4));
    bool chose = false;
    Rect row = {0};
    focus_start_at(ui, "dialog.close");
    for (int i = 0; i < recipe_count(); i++) {
        if (i % across == 0)
            row = column_flex(&rows, CARD_LEAST, CARD_MOST);
        if (recipe_card(scene, rect_column(row, i % across, across, rows.gap), recipe_at(i))) {
            hand_choose(scene, recipe_at(i));
            chose = true;
        }
    }
    column_text(&rows, "book.note", look_small(ui),
                tr("A pattern works anywhere in the grid, and mirrored. One golden apple can stand "
                   "in for any fruit."));
    if (dialog_end(&rows) || chose || command_pressed(ui, &inventory_commands[KEY_FOR_BOOK]))
        scene_ask(scene, (Ask){.kind = ASK_CLOSE});
}

const GameOverlay recipe_book = {"book", book};
