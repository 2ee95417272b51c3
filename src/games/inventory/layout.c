#include "games/inventory/view.h"

#include "ui/panel.h"

typedef struct {
    int items[ITEM_LIMIT];
    int count;
} Shelf;

enum { MOST_COLUMNS = 6 };
enum { SLOT_GAP = 5, TITLE_HEIGHT = 20, MAIN_LEAST = 64, MAIN_MOST = 210, TIPS_HEIGHT = 90 };

static int rows_of(const Shelf *shelf, int columns) {
    return (shelf->count + columns - 1) / columns;
}

// Cuts a title and rows of square slots off the top of `*area`, and returns the title's place.
static Rect place_shelf(const Ui *ui, InventoryLayout *layout, Rect *area, const Shelf *shelf,
                        int columns, int pitch) {
    if (shelf->count == 0)
        return (Rect){0};
    Rect title = rect_cut_top(area, ui_px(ui, TITLE_HEIGHT), 0);
    Rect slots = rect_cut_top(area, rows_of(shelf, columns) * pitch, 0);
    int side = int_max(1, pitch - ui_px(ui, SLOT_GAP));
    for (int i = 0; i < shelf->count; i++)
        layout->places[PLACE_SOURCES + shelf->items[i]] =
            (Rect){slots.x + i % columns * pitch, slots.y + i / columns * pitch, side, side};
    return title;
}

static void place_sources(const Scene *scene, InventoryLayout *layout, Rect area) {
    const Ui *ui = scene->ui;
    Shelf basket = {0};
    Shelf own = {0};
    for (int id = 0; id < ITEM_LIMIT; id++) {
        const Item *item = &scene->items->by_id[id];
        if (item->type == ITEM_ENDLESS && !layout->main_source)
            layout->main_source = PLACE_SOURCES + id;
        else if (item->type == ITEM_HARVEST && item->won > 0)
            basket.items[basket.count++] = id;
        else if (item->type == ITEM_OWN || item->type == ITEM_ENDLESS)
            own.items[own.count++] = id;
    }
    // The shelves take what they need; the large source and the tips share the rest.
    int gap = ui_px(ui, THEME_GAP);
    int spare =
        area.height - gap - ((basket.count > 0) + (own.count > 0)) * ui_px(ui, TITLE_HEIGHT);
    int columns = 1;
    int pitch = 0;
    for (int tried = area.width > ui_px(ui, 190) ? 4 : 3; tried <= MOST_COLUMNS; tried++) {
        int rows = int_max(1, rows_of(&basket, tried) + rows_of(&own, tried));
        int fits = int_min((area.width + ui_px(ui, SLOT_GAP)) / tried,
                           (spare - ui_px(ui, MAIN_LEAST)) / rows);
        if (fits > pitch) {
            pitch = fits;
            columns = tried;
        }
    }
    spare -= (rows_of(&basket, columns) + rows_of(&own, columns)) * pitch;
    int height =
        int_clamp(spare - ui_px(ui, TIPS_HEIGHT), int_min(spare, ui_px(ui, 2 * MAIN_LEAST)),
                  int_min(area.width + 2 * gap, ui_px(ui, MAIN_MOST)));
    if (layout->main_source)
        layout->places[layout->main_source] = rect_cut_top(&area, height, gap);
    layout->basket_title = place_shelf(ui, layout, &area, &basket, columns, pitch);
    layout->own_title = place_shelf(ui, layout, &area, &own, columns, pitch);
    layout->tips = area;
}

InventoryLayout inventory_layout(Scene *scene) {
    const Ui *ui = scene->ui;
    int gap = ui_px(ui, THEME_GAP);
    Stage stage = scene_stage(scene, INVENTORY_SIDE, INVENTORY_SIDE, (Size){1, 1}, gap);
    InventoryLayout layout = {.grid = stage.grid, .panel = stage.panel};
    for (int i = 0; i < INVENTORY_CELLS; i++)
        layout.places[i] = grid_cell_at(&stage.grid, i);
    Rect area = panel_inside(ui, stage.panel);
    layout.sort = rect_cut_bottom(&area, ui_px(ui, THEME_BUTTON - 2), gap);
    place_sources(scene, &layout, area);
    return layout;
}
