#include "toolkit/ui/layout.h"

#include "toolkit/ui/button.h"
#include "toolkit/ui/internals.h"

#include <assert.h>

// Flexible rows grow in steps, so that a picture keeps its size when a text changes a little.
enum { PAGER = 26, FLEX_STEP = 12, SLOT_WIDTH = 280 };

static Measure *find_measure(Ui *ui, const char *name) {
    Measure *oldest = ui->own->measures;
    for (Measure *measure = ui->own->measures; measure < ui->own->measures + UI_MEASURE_LIMIT;
         measure++) {
        if (measure->id == ui_id(name) && measure->pass >= ui->own->pass - 1) {
            measure->pass = ui->own->pass;
            return measure;
        }
        oldest = measure->pass < oldest->pass ? measure : oldest;
    }
    assert(oldest->pass < ui->own->pass && "one pass has more than UI_MEASURE_LIMIT columns");
    *oldest = (Measure){.id = ui_id(name), .name = phrase("%s", name), .pass = ui->own->pass};
    return oldest;
}

Column column_begin(Ui *ui, const char *name, Rect rect, int gap) {
    Measure *measure = find_measure(ui, name);
    return (Column){ui, measure->name.text, measure, rect, ui_px(ui, gap), .across = 1};
}

void column_spread(Column *column) {
    column->across = int_clamp(column->rect.width / ui_px(column->ui, SLOT_WIDTH), 1, 3);
}

Rect column_pin(Column *column, int pixels) {
    column->pinned += pixels + column->gap;
    return rect_cut_bottom(&column->rect, pixels, column->gap);
}

int column_spare(const Column *column) {
    return column->rect.height - column->measure->least / column->across;
}

int column_wanted(Ui *ui, const char *name) {
    return find_measure(ui, name)->wanted;
}

int column_needed(Ui *ui, const char *name) {
    const Measure *measure = find_measure(ui, name);
    return measure->wanted - measure->give;
}

void column_center(Column *column) {
    int over = column_spare(column) - column->measure->give;
    if (over > 0 && column->across == 1)
        rect_cut_top(&column->rect, over / 2, 0);
}

static int page_height(const Column *column) {
    bool paged = column->across > 1 ? column->measure->pages > 1 : column_spare(column) < 0;
    return int_max(0, column->rect.height - column->head -
                          paged * (ui_px(column->ui, PAGER) + column->gap));
}

static Rect slot_of(const Column *column) {
    return rect_column(column->rect, column->slot % column->across, column->across,
                       ui_px(column->ui, THEME_MARGIN));
}

int column_width(const Column *column) {
    return slot_of(column).width;
}

static void make_room(Column *column, int pixels) {
    if (column->used > 0 && column->used + pixels > page_height(column)) {
        column->slot++;
        column->used = 0;
    }
}

// Takes `least` pixels and then, of `more`, as many as the slot has room for.
static Rect take(Column *column, int least, int more) {
    int room = page_height(column);
    column->least += least + column->gap;
    make_room(column, least);
    Rect row = slot_of(column);
    row.y += column->head + column->used;
    row.height = int_min(least + more, room - column->used);
    column->used += row.height + column->gap;
    if (column->slot / column->across != column->measure->page)
        row.y = UI_NOWHERE;
    return row;
}

Rect column_pixels(Column *column, int pixels) {
    return take(column, pixels, 0);
}

Rect column_row(Column *column, int height) {
    return take(column, ui_px(column->ui, height), 0);
}

// Returns how many of the `give` pixels that a flexible row asks for it can have.
static int share_of(Column *column, int give) {
    int share =
        (int)((int64_t)give * int_max(0, column_spare(column)) / int_max(1, column->measure->give));
    column->give += give;
    return share >= give ? give : share - share % ui_px(column->ui, FLEX_STEP);
}

Rect column_flex(Column *column, int least, int most) {
    int give = int_max(0, ui_px(column->ui, most) - ui_px(column->ui, least));
    int share = share_of(column, give);
    return take(column, ui_px(column->ui, least), column->across > 1 ? give : share);
}

Rect column_head(Column *column, int least, int most) {
    int height = ui_px(column->ui, least);
    column->least += height + column->gap;
    height += share_of(column, ui_px(column->ui, most) - height);
    column->head = height + column->gap;
    return (Rect){column->rect.x, column->rect.y, column->rect.width,
                  int_min(height, column->rect.height)};
}

void column_text(Column *column, const char *name, Look look, const char *text) {
    Ui *ui = column->ui;
    Rect row = column_pixels(column, paragraph_height(ui, column_width(column), look, text));
    ui_widget(ui, &(Widget){name, row, text, .flags = WIDGET_DISABLED});
    draw_paragraph(ui, &row, 0, look, text);
}

static void turn_pages(Column *column) {
    Ui *ui = column->ui;
    Measure *measure = column->measure;
    Rect rest = column->rect;
    Rect strip = rect_cut_bottom(&rest, ui_px(ui, PAGER), 0);
    strip = rect_centered(strip, int_min(strip.width, ui_px(ui, 150)), strip.height);
    int step = stepper(ui, strip, phrase("%s.page", column->name).text,
                       phrase("%d/%d", measure->page + 1, measure->pages).text, measure->page == 0,
                       measure->page == measure->pages - 1);
    if (ui->input.kind == INPUT_WHEEL && ui_on_top(ui) && rect_contains(column->rect, ui->pointer))
        step -= ui->input.wheel;
    step += ui_key(ui, KEY_PAGE_DOWN, 0) - ui_key(ui, KEY_PAGE_UP, 0);
    measure->page += step;
}

void column_end(Column *column) {
    Measure *measure = column->measure;
    Measure before = *measure;
    measure->least = int_max(0, column->least - column->gap);
    measure->give = column->give;
    measure->wanted = measure->least + column->give + column->pinned;
    measure->pages = column->slot / column->across + 1;
    if (measure->pages > 1)
        turn_pages(column);
    measure->page = int_clamp(measure->page, 0, measure->pages - 1);
    column->ui->unsettled |= measure->least != before.least || measure->wanted != before.wanted ||
                             measure->pages != before.pages || measure->page != before.page;
}

Flow flow_begin(Column *column, int least, int gap, int extra) {
    const Ui *ui = column->ui;
    int across = (column_width(column) + ui_px(ui, gap)) / (ui_px(ui, least) + ui_px(ui, gap));
    return (Flow){column, int_max(1, across), ui_px(ui, gap), extra ? ui_px(ui, extra) : 0,
                  .count = 0};
}

Rect flow_next(Flow *flow) {
    int side = int_max(1, (column_width(flow->column) + flow->gap) / flow->across - flow->gap);
    int index = flow->count++ % flow->across;
    if (index == 0)
        flow->row = column_pixels(flow->column, side + flow->extra);
    return (Rect){flow->row.x + index * (side + flow->gap), flow->row.y, side, flow->row.height};
}
