// The inventory's part of the main menu: the trees that served orders have planted, and today's
// orders on its card.
#include "games/inventory/view.h"

#include "base/language.h"

// Trees stand in rows that go back up the hills, each row with smaller ones than the last.
enum { ROWS = 4, KINDS = 3, SPOT_LIMIT = 96 };

typedef struct {
    Rect spots[SPOT_LIMIT]; // the front row first
    int count;
} TreeSpots;

Phrase orchard_tree_picture(int number) {
    return phrase("scenery/tree-%d.png", number % KINDS);
}

// A row fills from both ends inwards, and leaves out what would stand behind the buttons.
static void plant_row(TreeSpots *planting, Rect ground, Rect clear, int row, int side) {
    int step = side * 17 / 20;
    int foot = ground.y + ground.height - ground.height / 16 - row * ground.height * 23 / 100;
    for (int i = 0; planting->count < SPOT_LIMIT; i++) {
        int along = i / 2 * step + side / 8 + row % 2 * step / 2;
        int unevenness = (i * 7 + row * 3) % 5 * side / 40;
        Rect spot = {i % 2 ? ground.x + ground.width - side - along : ground.x + along,
                     foot - side - unevenness, side, side};
        if (along + side * 7 / 8 > ground.width / 2)
            return;
        if (!rect_overlaps(rect_inset(spot, side / 8), clear))
            planting->spots[planting->count++] = spot;
    }
}

static TreeSpots planting_on(Rect ground, Rect clear) {
    static const int percents[ROWS] = {100, 74, 54, 40};
    int largest = int_clamp(int_min(ground.height * 11 / 20, ground.width / 5), 4, 400);
    TreeSpots planting = {0};
    for (int row = 0; row < ROWS; row++)
        plant_row(&planting, ground, clear, row, int_max(4, largest * percents[row] / 100));
    return planting;
}

// The newest tree grows when the menu first shows it.
static void draw_tree(Scene *scene, Rect spot, int number) {
    enum { GROWING_MS = 900 };
    Ui *ui = scene->ui;
    Micros shown = number == ((const Inventory *)scene->state)->trees - 1
                       ? ((const InventoryView *)scene->view)->tree_shown
                       : 0;
    int sunk = int_between(spot.height, 0, ui_progress(ui, shown, GROWING_MS));
    draw_piece(ui, spot, rect_moved(spot, 0, sunk), orchard_tree_picture(number).text, 0, 1);
    draw_crumbs(ui, rect_center(spot), spot.width, shown);
}

// The next tree is a sapling until the day's orders are served. Once the hills are full, the newest
// stands in front and the others move back, so that each day's tree is still seen arriving.
static void draw_orchard(Scene *scene, Rect ground, Rect clear) {
    Ui *ui = scene->ui;
    InventoryView *view = scene->view;
    int trees = ((const Inventory *)scene->state)->trees;
    int all = trees + (inventory_open_orders(scene->state, scene->today) > 0);
    TreeSpots planting = planting_on(ground, clear);
    if (view->tree_is_unseen)
        view->tree_shown = ui->now;
    view->tree_is_unseen = false;
    for (int i = int_min(all, planting.count) - 1; i >= 0; i--) {
        Rect spot = planting.spots[i];
        int number = all > planting.count ? all - 1 - i : i;
        if (number < trees) {
            draw_tree(scene, spot, number);
        } else {
            rect_cut_top(&spot, spot.height * 3 / 10, 0);
            draw_picture(ui, rect_square(spot), "scenery/sapling.png", 1);
        }
    }
    if (trees == 0)
        return;
    Phrase text =
        phrase(tr_plural("Your orchard: %d tree", "Your orchard: %d trees", trees), trees);
    Look look = look_aligned(look_colored(look_small(ui), COLOR_TEXT), ALIGN_CENTER);
    Rect sign = rect_centered(rect_cut_bottom(&ground, look.size * 7 / 3, 0),
                              text_width(ui, look, text.text) + 2 * look.size, look.size * 5 / 3);
    draw_box(ui, sign, sign.height, COLOR_PANEL);
    label(ui, sign, "orchard.trees", look, text.text);
}

static Phrase open_orders(Scene *scene, Rect rect) {
    int open = inventory_open_orders(scene->state, scene->today);
    Phrase text = open ? phrase(tr_plural("%d order", "%d orders", open), open)
                       : phrase("%s", tr("All served"));
    readout(scene->ui, rect, "orchard.orders", text.text);
    return text;
}

static void choose_open_order(Scene *scene) {
    InventoryView *view = scene->view;
    hand_notice_changes(scene);
    view->invited = true;
    for (int order = ORDER_COUNT - 1; order >= 0; order--)
        if (!inventory_is_served(scene->state, scene->today, order) &&
            !kitchen_can_serve(scene, order))
            view->chosen = recipe_ordered(scene->today, order);
}

const MenuPart kitchen_on_menu = {
    .scenery = draw_orchard,
    .card = open_orders,
    .today = choose_open_order,
};
