#include "toolkit/ui/field.h"

#include "base/utf8.h"
#include "toolkit/ui/button.h"
#include "toolkit/ui/focus.h"
#include "toolkit/ui/internals.h"

#include <stdlib.h>
#include <string.h>

// Places in the text are byte offsets. step_back and step_on move over one code point.
static int step_back(const char *text, int at) {
    while (at > 0 && (text[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static int step_on(const char *text, int at) {
    return at + utf8_length(text + at);
}

// A run of bytes.
typedef struct {
    int first, last;
} Span;

static Span selection(const Editor *editor) {
    return (Span){int_min(editor->caret, editor->anchor), int_max(editor->caret, editor->anchor)};
}

// Erases the selection or, without one, from the caret to `other`.
static void erase(Editor *editor, int other) {
    if (editor->anchor == editor->caret)
        editor->anchor = other;
    Span span = selection(editor);
    memmove(editor->text + span.first, editor->text + span.last,
            strlen(editor->text + span.last) + 1);
    editor->caret = editor->anchor = span.first;
}

// Inserts the first line of `text` that is not empty, or as much of it as fits.
static void type(Editor *editor, int limit, const char *text) {
    text += strspn(text, "\r\n");
    for (const char *end = text + strcspn(text, "\r\n"); text < end;) {
        int length = int_max(1, utf8_length(text));
        Phrase character = phrase("%.*s", length, *text == '\t' ? " " : text);
        size_t size = strlen(character.text);
        erase(editor, editor->caret);
        if (strlen(editor->text) + size >= sizeof editor->text || utf8_count(editor->text) >= limit)
            return;
        char *at = editor->text + editor->caret;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, character.text, size);
        editor->caret = editor->anchor = editor->caret + (int)size;
        text += length;
    }
}

static void take_shortcuts(Ui *ui) {
    Editor *editor = &ui->own->editor;
    Span span = selection(editor);
    bool cuts = ui_key(ui, 'x', MODIFIER_CONTROL);
    if ((cuts || ui_key(ui, 'c', MODIFIER_CONTROL)) && span.last > span.first) {
        buffer_clear(&ui->copied);
        buffer_add(&ui->copied, editor->text + span.first, (size_t)(span.last - span.first));
    }
    if (cuts)
        erase(editor, editor->caret);
    if (ui_key(ui, 'a', MODIFIER_CONTROL)) {
        editor->anchor = 0;
        editor->caret = (int)strlen(editor->text);
    }
}

// Where a key takes the caret, going back (-1) or on (1). With Ctrl it goes by words.
static int caret_after(const Editor *editor, const Input *key, int way) {
    return typesetter_step(editor->text, editor->caret, way, key->modifiers & MODIFIER_CONTROL);
}

static void move_caret(Editor *editor, const Input *key) {
    bool extends = key->modifiers & MODIFIER_SHIFT;
    // In right-to-left text the left arrow leads on.
    bool back = (key->key == KEY_LEFT) != typesetter_is_right_to_left(editor->text);
    if (key->key == KEY_HOME || key->key == KEY_END)
        editor->caret = key->key == KEY_HOME ? 0 : (int)strlen(editor->text);
    else if (!extends && editor->anchor != editor->caret)
        editor->caret = back ? selection(editor).first : selection(editor).last;
    else
        editor->caret = caret_after(editor, key, back ? -1 : 1);
    if (!extends)
        editor->anchor = editor->caret;
}

static FieldEvent take_key(Ui *ui, FieldSpec spec) {
    FieldEvent event = {0};
    Editor *editor = &ui->own->editor;
    take_shortcuts(ui);
    const Input *key = ui_pending_key(ui);
    if (!key || key->modifiers & MODIFIER_ALT)
        return event;
    bool is_plain = !(key->modifiers & MODIFIER_CONTROL);
    if (is_plain && (key->pasted || key->text[0]))
        type(editor, spec.limit, key->pasted ? key->pasted : key->text);
    else if (key->key == KEY_BACKSPACE || key->key == KEY_DELETE)
        erase(editor, caret_after(editor, key, key->key == KEY_DELETE ? 1 : -1));
    else if (key->key == KEY_LEFT || key->key == KEY_RIGHT || key->key == KEY_HOME ||
             key->key == KEY_END)
        move_caret(editor, key);
    else if (key->key == KEY_ENTER)
        event.entered = !key->repeat;
    else if (key->key == KEY_ESCAPE && spec.renames)
        event.cancelled = true;
    else
        return event;
    ui_use_key(ui);
    return event;
}

static Phrase text_of(const Editor *editor, Span span) {
    return phrase("%.*s", span.last - span.first, editor->text + span.first);
}

// Long text scrolls. What is shown is chosen to keep the caret in view.
static Span visible_span(Ui *ui, int width) {
    enum { MOST_BYTES = 200 }; // what a Phrase can hold
    const Editor *editor = &ui->own->editor;
    Span span = {editor->caret, editor->caret};
    for (int side = 0; side < 2; side++) {
        for (Span wider = span; side ? editor->text[span.last] : span.first > 0; span = wider) {
            if (side)
                wider.last = step_on(editor->text, span.last);
            else
                wider.first = step_back(editor->text, span.first);
            if (wider.last - wider.first > MOST_BYTES ||
                text_width(ui, look_body(ui), text_of(editor, wider).text) > width)
                break;
        }
    }
    return span;
}

static int x_of(Ui *ui, Span span, int at) {
    return typesetter_caret(ui->typesetter, &(TextFormat){.size = look_body(ui).size},
                            text_of(&ui->own->editor, span).text,
                            int_clamp(at, span.first, span.last) - span.first);
}

static void follow_pointer(Ui *ui, Rect line, Response response) {
    Editor *editor = &ui->own->editor;
    if (response.double_clicked) {
        editor->anchor = 0;
        editor->caret = (int)strlen(editor->text);
    }
    if (!response.pressed && !(response.held && ui->input.kind == INPUT_MOTION))
        return;
    Span span = visible_span(ui, line.width);
    int wanted = ui->pointer.x - line.x;
    editor->caret = span.last;
    for (int at = span.first; at < span.last; at = typesetter_step(editor->text, at, 1, false))
        if (abs(x_of(ui, span, at) - wanted) < abs(x_of(ui, span, editor->caret) - wanted))
            editor->caret = at;
    if (response.pressed)
        editor->anchor = editor->caret;
}

static void draw_editing(Ui *ui, Rect line) {
    const Editor *editor = &ui->own->editor;
    Span span = visible_span(ui, line.width);
    Rect mark = rect_centered(line, line.width, ui_px(ui, THEME_TEXT_BODY + 4));
    int caret = x_of(ui, span, editor->caret);
    int anchor = x_of(ui, span, editor->anchor);
    draw_box(ui, (Rect){mark.x + int_min(caret, anchor), mark.y, abs(caret - anchor), mark.height},
             0, COLOR_CONTROL_HOVER);
    draw_text(ui, line, look_body(ui), text_of(editor, span).text);
    // The caret does not blink, so that an idle program sleeps.
    draw_box(ui, (Rect){mark.x + caret, mark.y, ui_px(ui, 2), mark.height}, 0, COLOR_GOLD);
}

// Reached without a click, a field has all its text selected, so that typing replaces it.
static void begin_editing(Editor *editor, FieldSpec spec) {
    *editor = (Editor){.id = ui_id(spec.name), .original = phrase("%s", spec.text)};
    utf8_copy(editor->text, sizeof editor->text, spec.text);
    editor->caret = (int)strlen(editor->text);
}

static bool ends_with(const char *text, const char *tail) {
    return strlen(text) >= strlen(tail) && strcmp(text + strlen(text) - strlen(tail), tail) == 0;
}

// Takes the text that the view has kept instead of the one that was typed. The caret stays in
// front of what followed it or, if that has changed as well, as far into the text as it was.
static void accept_answer(Editor *editor, const char *text) {
    char kept[sizeof editor->text];
    utf8_copy(kept, sizeof kept, text);
    const char *tail = editor->text + editor->caret;
    int length = (int)strlen(kept);
    if (ends_with(kept, tail))
        editor->caret = length - (int)strlen(tail);
    else
        editor->caret = step_back(kept, int_min(editor->caret, length) + 1);
    editor->anchor = editor->caret;
    memcpy(editor->text, kept, (size_t)length + 1);
}

// Brings the editor in line with the view's text.
static void follow_view(Editor *editor, FieldSpec spec) {
    bool differs = !spec.renames && strcmp(editor->text, spec.text) != 0;
    if (editor->id != ui_id(spec.name) || (differs && !editor->awaits_answer))
        begin_editing(editor, spec);
    else if (differs)
        accept_answer(editor, spec.text);
}

FieldEvent field(Ui *ui, Rect rect, FieldSpec spec) {
    Editor *editor = &ui->own->editor;
    spec.text = spec.text ? spec.text : "";
    spec.limit = spec.limit ? spec.limit : (int)sizeof editor->text;
    bool editing = ui_on_top(ui) && focus_current(ui) == ui_id(spec.name);
    if (editing)
        follow_view(editor, spec);
    Response response = ui_widget(ui, &(Widget){spec.name, rect, editing ? editor->text : spec.text,
                                                .flags = WIDGET_CLICK_FOCUS,
                                                .pointer = POINTER_TEXT, .spoken = ""});
    int radius = ui_px(ui, 6);
    if (editing || response.hovered || !spec.quiet) {
        draw_box(ui, rect, radius, COLOR_WELL);
        if (editing)
            draw_outline(ui, rect, radius, ui_px(ui, 2), COLOR_GOLD);
        else
            draw_outline(ui, rect, radius, ui_px(ui, 1),
                         response.hovered ? COLOR_TEXT_SOFT : COLOR_EDGE);
    }
    Rect line = rect_centered(rect, rect.width - 2 * ui_px(ui, THEME_GAP), rect.height);
    if (!editing) {
        draw_text(ui, line, look_body(ui), spec.text);
        return (FieldEvent){0};
    }
    ui->takes_text = true;
    Span before = selection(editor);
    bool selects_all = ui->input.kind == INPUT_KEY && ui->input.key == 'a' &&
                       ui->input.modifiers == MODIFIER_CONTROL;
    follow_pointer(ui, line, response);
    FieldEvent event = take_key(ui, spec);
    Span span = selection(editor);
    // Only the player's own selection is offered to a middle click. What a field selects by itself,
    // on getting the focus, must not replace what the player is about to paste.
    if (span.last > span.first &&
        (selects_all || span.first != before.first || span.last != before.last)) {
        buffer_clear(&ui->selected);
        buffer_add(&ui->selected, editor->text + span.first, (size_t)(span.last - span.first));
    }
    draw_editing(ui, line);
    bool blank = !editor->text[strspn(editor->text, " ")];
    const char *text =
        spec.renames && (blank || event.cancelled) ? editor->original.text : editor->text;
    event.changed = strcmp(text, spec.text) != 0 ? text : NULL;
    editor->awaits_answer = event.changed != NULL;
    if (spec.renames && (event.entered || event.cancelled))
        focus_move_to(ui, 0);
    return event;
}

void field_select_all(Ui *ui, const char *name) {
    ui->own->editor.id = 0; // editing then begins anew, which selects the text
    focus_move_to(ui, ui_id(name));
}
