#include "toolkit/ui/ui.h"

#include "base/language.h"
#include "toolkit/ui/internals.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#define FRAME (SECOND / 60)

void ui_init(Ui *ui, Typesetter *typesetter) {
    *ui = (Ui){.typesetter = typesetter,
               .scale = 1,
               .desktop_motion = true,
               .motion = true,
               .own = memory_new(sizeof *ui->own)};
}

static void table_free(WidgetTable *table) {
    free(table->entries);
    buffer_free(&table->strings);
}

void ui_free(Ui *ui) {
    display_list_free(&ui->list);
    table_free(&ui->table);
    table_free(&ui->own->last);
    buffer_free(&ui->copied);
    buffer_free(&ui->selected);
    buffer_free(&ui->news);
    free(ui->own);
}

WidgetId ui_id(const char *name) {
    return hash_text(0, name);
}

const WidgetEntry *ui_find(const WidgetTable *table, WidgetId id) {
    for (int i = 0; i < table->count; i++)
        if (table->entries[i].id == id && !(table->entries[i].flags & WIDGET_DISABLED))
            return &table->entries[i];
    return NULL;
}

const char *ui_hovered_name(const Ui *ui) {
    const WidgetEntry *entry = ui_find(&ui->own->last, ui->hot);
    return entry ? buffer_text(&ui->own->last.strings) + entry->name : "";
}

static WidgetId widget_under_pointer(const Ui *ui, const WidgetTable *table) {
    for (int i = table->count - 1; i >= 0 && ui->pointer_inside; i--) {
        const WidgetEntry *entry = &table->entries[i];
        if (!(entry->flags & WIDGET_DISABLED) && rect_contains(entry->rect, ui->pointer))
            return entry->id;
    }
    return 0;
}

static double times_it_fits(Size part, Size whole) {
    return fmin((double)whole.width / part.width, (double)whole.height / part.height);
}

// Controls grow at half the rate of a large window, and shrink to fit a small one.
static double unit_for(Size size, double scale) {
    double room = times_it_fits((Size){THEME_WINDOW_WIDTH, THEME_WINDOW_HEIGHT}, size);
    double limit = times_it_fits((Size){THEME_LEAST_WIDTH, THEME_LEAST_HEIGHT}, size);
    return fmax(0.1, fmin(fmax(scale, (scale + room) / 2), limit));
}

WidgetId focus_current(const Ui *ui) {
    const Layer *layer = &ui->own->layers[ui->table.top];
    return layer->focus ? layer->focus : layer->first_focus;
}

void ui_forget_clicked(Ui *ui) {
    ui->own->click.widget = 0;
}

void ui_use_click(Ui *ui) {
    ui_forget_clicked(ui);
    ui->own->fired = 0;
    ui->unsettled = true;
}

bool ui_is_editing(const Ui *ui) {
    return ui->own->editor.id != 0;
}

// Notes a press for telling double-clicks. Returns false for the second click of a double-click
// whose first has brought another widget under the pointer.
static bool note_click(Ui *ui) {
    Click *click = &ui->own->click;
    bool second = click->recent && ui->input.time - click->time < THEME_DOUBLE_CLICK_MS;
    bool counts = !second || click->widget == ui->hot;
    *click = (Click){true, second, ui->input.time, ui->pointer, counts ? ui->hot : click->widget};
    return counts;
}

static void press_left(Ui *ui) {
    const WidgetEntry *entry = ui_find(&ui->own->last, ui->hot);
    if (!note_click(ui)) {
        ui->input.kind = INPUT_NONE;
        return;
    }
    ui->left_down = true;
    ui->press_point = ui->pointer;
    ui->active = ui->hot;
    ui->own->right_active = 0;
    ui->own->layers[ui->own->last.top].focus =
        entry && entry->flags & WIDGET_CLICK_FOCUS ? ui->hot : 0;
}

// While the left button is down, the other buttons and the wheel do nothing, except that the wheel
// scrolls a list under what is being dragged.
static void resolve_buttons(Ui *ui) {
    Input *input = &ui->input;
    if (input->kind == INPUT_CANCEL) {
        ui->left_down = false;
        ui->active = ui->own->right_active = 0;
    } else if (input->kind == INPUT_PRESS && input->button == BUTTON_LEFT) {
        press_left(ui);
    } else if (input->kind == INPUT_RELEASE && input->button == BUTTON_LEFT) {
        ui->own->click.time = input->time;
        ui->own->released = ui->active;
        ui->own->fired = ui->active == ui->hot ? ui->active : 0;
        ui->active = 0;
        ui->left_down = false;
    } else if (ui->left_down && (input->button != BUTTON_NONE || input->kind == INPUT_WHEEL)) {
        if (input->kind == INPUT_WHEEL && ui->own->was_dragging)
            ui->own->drag_wheel = input->wheel;
        input->kind = INPUT_NONE;
    } else if (input->kind == INPUT_PRESS) {
        ui->own->other_button = input->button;
        ui->own->right_active = ui->hot;
    } else if (input->kind == INPUT_RELEASE) {
        ui->own->right_fired = ui->own->right_active == ui->hot ? ui->hot : 0;
        ui->own->right_active = 0;
    }
}

void ui_settle_unit(Ui *ui) {
    ui->unit = unit_for(ui->size, ui->scale);
}

void ui_note_reader(Ui *ui, bool has_reader) {
    ui->focus_shown |= has_reader && !ui->has_reader && !ui->own->pointer_was_used;
    ui->has_reader = has_reader;
}

// Using the pointer takes the keys away from the focus. A knock against the desk does not, and
// neither does a window that appears under the pointer.
static void follow_last_input(Ui *ui) {
    Point *rest = &ui->own->pointer_at_key;
    if (ui->input.kind == INPUT_KEY)
        *rest = ui->pointer_inside ? ui->pointer : (Point){0, UI_NOWHERE};
    int distance = abs(ui->pointer.x - rest->x) + abs(ui->pointer.y - rest->y);
    bool has_moved = ui->input.kind == INPUT_MOTION && !ui->input.is_entry &&
                     distance > ui_px(ui, THEME_DRAG_DISTANCE);
    if (has_moved || ui->input.kind == INPUT_PRESS || ui->input.kind == INPUT_WHEEL) {
        ui->focus_shown = false;
        ui->own->pointer_was_used = true;
    }
}

void ui_begin(Ui *ui, const Input *input) {
    WidgetTable spare = ui->own->last;
    ui->own->last = ui->table;
    ui->table = spare;
    ui->table.count = ui->table.top = 0;
    buffer_clear(&ui->table.strings);
    buffer_clear(&ui->news);
    display_list_clear(&ui->list);
    ui_settle_unit(ui);
    ui->deadline = NEVER;
    ui->own->was_dragging = ui->dragging;
    ui->own->drag_wheel = 0;
    ui->animating = ui->busy = ui->unsettled = ui->dragging = ui->takes_text = false;
    ui->truncated = 0;
    ui->keep_clear = (Rect){0};
    ui->own->pass++;

    ui->input = input ? *input : (Input){0};
    bool moves = ui->input.kind == INPUT_MOTION && ui->pointer_inside;
    if (ui->input.kind >= INPUT_MOTION && ui->input.kind <= INPUT_WHEEL) {
        ui->pointer = ui->input.point;
        ui->pointer_inside = rect_contains(ui_window(ui), ui->pointer);
    } else if (ui->input.kind == INPUT_LEAVE || ui->input.kind == INPUT_CANCEL) {
        ui->pointer_inside = false;
    }
    follow_last_input(ui);
    Point away = {abs(ui->pointer.x - ui->own->click.point.x),
                  abs(ui->pointer.y - ui->own->click.point.y)};
    if (ui->input.kind == INPUT_KEY ||
        int_max(away.x, away.y) > ui_px(ui, THEME_DOUBLE_CLICK_REACH))
        ui->own->click = (Click){0};
    ui->hot = widget_under_pointer(ui, &ui->own->last);
    if (moves || ui->own->pointed != ui->hot)
        ui->own->pointed = moves ? ui->hot : 0;
    ui->own->fired = ui->own->fire_next;
    ui->own->released = ui->own->right_fired = ui->own->fire_next = 0;
    resolve_buttons(ui);
}

// Returns the top layer's first text field or, if it has none, its first primary button; or 0.
static WidgetId usual_first_focus(const WidgetTable *table) {
    WidgetId primary = 0;
    for (int i = 0; i < table->count; i++) {
        const WidgetEntry *entry = &table->entries[i];
        if (entry->flags & WIDGET_DISABLED)
            continue;
        if (entry->pointer == POINTER_TEXT)
            return entry->id;
        if (!primary && entry->flags & WIDGET_PRIMARY)
            primary = entry->id;
    }
    return primary;
}

void ui_end(Ui *ui) {
    for (int i = ui->table.top + 1; i < UI_LAYER_LIMIT; i++)
        ui->own->layers[i] = (Layer){0};
    if (!ui_find(&ui->table, ui->active))
        ui->active = 0;
    if (!ui->dragging)
        ui->own->edge_list = 0;
    Layer *layer = &ui->own->layers[ui->table.top];
    if (ui->table.top > 0 && !layer->first_focus) {
        layer->first_focus = usual_first_focus(&ui->table);
        ui->unsettled |= layer->first_focus != 0;
    }
    if (layer->focus && !ui_find(&ui->table, layer->focus)) {
        layer->focus = 0;
        ui->unsettled = true;
    }
    if (ui->own->editor.id != focus_current(ui))
        ui->own->editor.id = 0;
    // This pass was drawn with the layers and the hovered widget of the last one. If either has
    // changed, another pass is needed.
    if (ui->table.top != ui->own->last.top || widget_under_pointer(ui, &ui->table) != ui->hot)
        ui->unsettled = true;
}

static Passage spoken_words(const Ui *ui, const Widget *widget) {
    const char *words = widget->text && *widget->text ? widget->text : widget->tooltip;
    Passage spoken = passage("%s", words ? words : "");
    if (widget->spoken)
        spoken = passage("%s", widget->spoken);
    else if (widget->flags & WIDGET_SELECTED && !(widget->flags & WIDGET_CHECKABLE))
        spoken = passage(tr("%s, chosen"), spoken.text);
    if (!ui->caption)
        return spoken;
    return passage("%s%s%s", ui->caption, spoken.text[0] ? ": " : "", spoken.text);
}

Response ui_widget(Ui *ui, const Widget *widget) {
    if (ui_is_nowhere(widget->rect))
        return (Response){0};
    WidgetTable *table = &ui->table;
    WidgetEntry entry = {
        .id = ui_id(widget->name),
        .rect = widget->rect,
        .flags = widget->flags,
        .pointer = widget->pointer,
        .layer = table->top,
    };
    // A window that is too small for a layout may have left less than no room.
    entry.rect.width = int_max(0, entry.rect.width);
    entry.rect.height = int_max(0, entry.rect.height);
    entry.name = buffer_pool(&table->strings, widget->name);
    entry.text = buffer_pool(&table->strings, widget->text ? widget->text : "");
    entry.tooltip = buffer_pool(&table->strings, widget->tooltip ? widget->tooltip : "");
    entry.spoken = buffer_pool(&table->strings, spoken_words(ui, widget).text);
    table->entries = memory_grow(table->entries, table->count, &table->capacity, sizeof entry);
    table->entries[table->count++] = entry;

    WidgetId id = entry.id;
    if (widget->flags & WIDGET_DISABLED || !ui_on_top(ui))
        return (Response){0};
    const Input *input = &ui->input;
    return (Response){
        .hovered = ui->hot == id && (!ui->left_down || ui->active == id),
        .held = ui->active == id,
        .focused = ui->focus_shown && focus_current(ui) == id,
        .pressed = ui->active == id && input->kind == INPUT_PRESS,
        .released = ui->own->released == id,
        .fired = ui->own->fired == id,
        .double_clicked = ui->own->fired == id && ui->own->click.second,
        .right_fired = ui->own->right_fired == id && ui->own->other_button == BUTTON_RIGHT,
        .middle_fired = ui->own->right_fired == id && ui->own->other_button == BUTTON_MIDDLE,
        .wheel = ui->hot == id && input->kind == INPUT_WHEEL ? input->wheel : 0,
    };
}

void ui_announce(Ui *ui, const char *text) {
    buffer_print(&ui->news, "%s\n", text);
}

void ui_modal(Ui *ui, const char *name) {
    assert(ui->table.top + 1 < UI_LAYER_LIMIT);
    for (int i = 0; i < ui->table.count; i++)
        ui->table.entries[i].flags |= WIDGET_DISABLED;
    buffer_clear(&ui->news); // what was announced is now covered
    Layer *layer = &ui->own->layers[++ui->table.top];
    if (layer->id != ui_id(name)) {
        *layer = (Layer){.id = ui_id(name)};
        // Whatever opened this layer must not also act inside it.
        ui->input.kind = INPUT_NONE;
        ui->own->fired = 0;
        ui->unsettled = true;
    }
}

bool ui_on_top(const Ui *ui) {
    return ui->table.top == ui->own->last.top;
}

const Input *ui_pending_key(const Ui *ui) {
    return ui->input.kind == INPUT_KEY && ui_on_top(ui) ? &ui->input : NULL;
}

void ui_use_key(Ui *ui) {
    ui->input.kind = INPUT_NONE;
}

bool ui_key(Ui *ui, int key, unsigned modifiers) {
    const Input *input = ui_pending_key(ui);
    if (!input || input->key != key || input->modifiers != modifiers)
        return false;
    ui_use_key(ui);
    return true;
}

bool ui_key_once(Ui *ui, int key, unsigned modifiers) {
    return ui_key(ui, key, modifiers) && !ui->input.repeat;
}

int ui_px(const Ui *ui, double units) {
    return int_max(1, int_round(units * ui->unit));
}

Rect ui_window(const Ui *ui) {
    return (Rect){0, 0, ui->size.width, ui->size.height};
}

double ui_progress(Ui *ui, Micros start, int milliseconds) {
    Micros gone = ui->now - start + FRAME;
    double left = 1 - (double)gone / (double)(milliseconds * MILLISECOND);
    if (!ui->motion || start == 0 || left <= 0)
        return 1;
    ui_animate(ui);
    return 1 - left * left;
}

void ui_animate(Ui *ui) {
    // Frames fall on a fixed grid, so that the time spent drawing does not slow them.
    ui->animating = true;
    ui_wake_at(ui, ui->beat + ((ui->now - ui->beat) / FRAME + 1) * FRAME);
}

void ui_busy(Ui *ui) {
    ui->busy = true;
}

void ui_wake_at(Ui *ui, Micros time) {
    ui->deadline = time_earlier(ui->deadline, time);
}

Pointer ui_pointer_shape(const Ui *ui) {
    if (ui->dragging)
        return POINTER_GRAB;
    const WidgetEntry *entry = ui_find(&ui->table, ui->active ? ui->active : ui->hot);
    return entry ? entry->pointer : POINTER_ARROW;
}
