#include "ui/field.h"

#include "ui/button.h"
#include "ui/focus.h"

#include <stdlib.h>
#include <string.h>

// The caret is a byte offset, always between characters.
static int step_back(const char *text, int at) {
    while (at > 0 && (text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static int step_on(const char *text, int at) {
    return at + utf8_length(text + at);
}

static bool erase(Ui *ui, char *text, int from, int to) {
    if (ui->all_selected) {
        from = 0;
        to = (int)strlen(text);
    }
    memmove(text + from, text + to, strlen(text + to) + 1);
    ui->caret = from;
    return from != to;
}

static bool insert(Ui *ui, FieldSpec spec, const char *typed) {
    bool erased = erase(ui, spec.text, ui->caret, ui->caret);
    size_t length = strlen(typed);
    if (strlen(spec.text) + length >= spec.size ||
        utf8_count(spec.text) + utf8_count(typed) > spec.limit)
        return erased;
    char *at = spec.text + ui->caret;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++)
        at[i] = typed[i];
    ui->caret += (int)length;
    return true;
}

// Types the first line that has anything on it, for as long as it fits.
static bool paste(Ui *ui, FieldSpec spec, const char *text) {
    bool changed = false;
    text += strspn(text, "\r\n");
    for (const char *end = text + strcspn(text, "\r\n"); text < end;) {
        int length = int_max(1, utf8_length(text));
        Phrase character = phrase("%.*s", length, *text == '\t' ? " " : text);
        if (!insert(ui, spec, character.text))
            break;
        changed = true;
        ui->all_selected = false;
        text += length;
    }
    return changed;
}

static FieldEvent take_key(Ui *ui, FieldSpec spec) {
    FieldEvent event = {0};
    const Input *key = ui_pending_key(ui);
    char *text = spec.text;
    if (ui_key(ui, 'a', MODIFIER_CONTROL)) {
        ui->all_selected = true;
        return event;
    }
    if (!key || key->modifiers & (MODIFIER_CONTROL | MODIFIER_ALT))
        return event;
    if (key->pasted)
        event.changed = paste(ui, spec, key->pasted);
    else if (key->text[0])
        event.changed = insert(ui, spec, key->text);
    else if (key->key == KEY_BACKSPACE)
        event.changed = erase(ui, text, step_back(text, ui->caret), ui->caret);
    else if (key->key == KEY_DELETE)
        event.changed = erase(ui, text, ui->caret, step_on(text, ui->caret));
    else if (key->key == KEY_LEFT || key->key == KEY_RIGHT)
        ui->caret = key->key == KEY_LEFT ? step_back(text, ui->caret) : step_on(text, ui->caret);
    else if (key->key == KEY_HOME || key->key == KEY_END)
        ui->caret = key->key == KEY_HOME ? 0 : (int)strlen(text);
    else if (key->key == KEY_ENTER)
        event.entered = !key->repeat;
    else
        return event;
    ui->all_selected = false;
    ui_use_key(ui);
    return event;
}

static int width_between(Ui *ui, const char *text, int from, int to) {
    return text_width(ui, look_body(ui), phrase("%.*s", to - from, text + from).text);
}

// Long text scrolls. These are the first and last bytes shown, chosen to keep the caret in view.
typedef struct {
    int first, last;
} Span;

static Span visible_span(Ui *ui, const char *text, int width) {
    enum { MOST_BYTES = 200 }; // what a Phrase can hold
    Span span = {ui->caret, ui->caret};
    while (span.first > 0 && span.last - span.first < MOST_BYTES &&
           width_between(ui, text, step_back(text, span.first), span.last) <= width)
        span.first = step_back(text, span.first);
    while (text[span.last] && span.last - span.first < MOST_BYTES &&
           width_between(ui, text, span.first, step_on(text, span.last)) <= width)
        span.last = step_on(text, span.last);
    return span;
}

static void place_caret(Ui *ui, const char *text, Rect line) {
    Span span = visible_span(ui, text, line.width);
    int wanted = ui->pointer.x - line.x;
    ui->all_selected = false;
    ui->caret = span.first;
    while (ui->caret < span.last) {
        int next = step_on(text, ui->caret);
        if (width_between(ui, text, span.first, ui->caret) +
                width_between(ui, text, span.first, next) >
            2 * wanted)
            break;
        ui->caret = next;
    }
}

static void draw_editing(Ui *ui, Rect line, const char *text) {
    Span span = visible_span(ui, text, line.width);
    Rect mark = rect_centered(line, line.width, ui_px(ui, THEME_TEXT_BODY + 4));
    if (ui->all_selected) {
        mark.width = width_between(ui, text, span.first, span.last);
        draw_box(ui, mark, 0, COLOR_CONTROL_HOVER);
    }
    draw_text(ui, line, look_body(ui),
              phrase("%.*s", span.last - span.first, text + span.first).text);
    mark.x += width_between(ui, text, span.first, ui->caret);
    mark.width = ui_px(ui, 2);
    draw_box(ui, mark, 0, COLOR_GOLD); // it does not blink, so that an idle program sleeps
}

FieldEvent field(Ui *ui, Rect rect, FieldSpec spec) {
    Response response = ui_widget(ui, &(Widget){spec.name, rect, spec.text,
                                                .flags = WIDGET_CLICK_FOCUS | WIDGET_TYPING,
                                                .pointer = POINTER_TEXT});
    WidgetId id = ui_id(spec.name);
    bool editing = ui_on_top(ui) && focus_current(ui) == id;
    int radius = ui_px(ui, 6);
    if (editing || response.hovered || !spec.quiet) {
        draw_box(ui, rect, radius, COLOR_WELL);
        draw_outline(ui, rect, radius, ui_px(ui, editing ? 2 : 1),
                     editing ? COLOR_GOLD : (response.hovered ? COLOR_TEXT_SOFT : COLOR_EDGE));
    }
    Rect line = rect_centered(rect, rect.width - 2 * ui_px(ui, THEME_GAP), rect.height);
    if (!editing) {
        draw_text(ui, line, look_body(ui), spec.text);
        return (FieldEvent){0};
    }
    int length = (int)strlen(spec.text);
    if (ui->edited != id || ui->caret > length || (spec.text[ui->caret] & 0xc0) == 0x80) {
        ui->edited = id;
        ui->caret = length;
        ui->all_selected = true; // reached without a click, typing replaces the text
    }
    if (response.pressed)
        place_caret(ui, spec.text, line);
    FieldEvent event = take_key(ui, spec);
    draw_editing(ui, line, spec.text);
    return event;
}
