#include "toolkit/ui/focus.h"

#include "toolkit/ui/internals.h"

#include <stdlib.h>

void focus_start_at(Ui *ui, const char *name) {
    Layer *layer = &ui->own->layers[ui->table.top];
    ui->unsettled |= layer->first_focus != ui_id(name);
    layer->first_focus = ui_id(name);
}

void focus_move_to(Ui *ui, WidgetId id) {
    ui->own->layers[ui->table.top].focus = id;
    ui->unsettled = true;
}

void focus_reset_screen(Ui *ui) {
    ui->own->layers[0].focus = 0;
}

static bool is_focusable(const WidgetEntry *entry) {
    return !(entry->flags & (WIDGET_DISABLED | WIDGET_MOUSE_ONLY));
}

static const WidgetEntry *next_in_order(const WidgetTable *table, const WidgetEntry *from,
                                        int step) {
    int index = from ? (int)(from - table->entries) : -1;
    for (int tried = 0; tried < table->count; tried++) {
        index = (index + step + 2 * table->count) % table->count;
        if (is_focusable(&table->entries[index]))
            return &table->entries[index];
    }
    return NULL;
}

// Turns a rectangle so that the direction of `arrow` becomes that of growing x.
static Rect facing(Rect rect, int arrow) {
    if (arrow == KEY_UP || arrow == KEY_DOWN)
        rect = (Rect){rect.y, rect.x, rect.height, rect.width};
    if (arrow == KEY_UP || arrow == KEY_LEFT)
        rect.x = -rect.x - rect.width;
    return rect;
}

static const WidgetEntry *nearest_towards(const WidgetTable *table, Rect from, int arrow) {
    const WidgetEntry *best = NULL;
    int least = 0;
    from = facing(from, arrow);
    for (int i = 0; i < table->count; i++) {
        Rect to = facing(table->entries[i].rect, arrow);
        int ahead = to.x - (from.x + from.width);
        if (!is_focusable(&table->entries[i]) || ahead < -1)
            continue;
        int aside = int_max(0, int_max(to.y - from.y - from.height, from.y - to.y - to.height) + 1);
        int cost = 8 * ahead + 64 * aside + abs(rect_center(to).y - rect_center(from).y);
        if (!best || cost < least) {
            best = &table->entries[i];
            least = cost;
        }
    }
    return best;
}

void focus_take_key(Ui *ui) {
    const Input *input = ui_pending_key(ui);
    if (!input || input->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT))
        return;
    const WidgetEntry *current = ui_find(&ui->table, focus_current(ui));
    const WidgetEntry *next = NULL;
    if (input->key == KEY_ENTER || input->key == ' ')
        ui->own->fire_next = current && !input->repeat ? current->id : 0;
    else if (input->key == KEY_TAB)
        next = next_in_order(&ui->table, current, input->modifiers & MODIFIER_SHIFT ? -1 : 1);
    else if (input->key >= KEY_UP && input->key <= KEY_LEFT)
        next = current ? nearest_towards(&ui->table, current->rect, input->key)
                       : next_in_order(&ui->table, NULL, 1);
    else
        return;
    if (next)
        focus_move_to(ui, next->id);
    ui->focus_shown = ui->unsettled = true;
}
