#include "toolkit/ui/button.h"

#include "base/language.h"

enum { PADDING = 14, LIP = 3, LAMP_ROOM = 10 };

void draw_focus(Ui *ui, Rect rect, int radius) {
    int ring = ui_px(ui, THEME_RING);
    int reach = ring + ui_px(ui, 1);
    int edge = reach + ui_px(ui, 1); // a dark edge shows the ring on a light ground
    draw_outline(ui, rect_inset(rect, -edge), radius + edge, edge, COLOR_BACKGROUND);
    draw_outline(ui, rect_inset(rect, -reach), radius + reach, ring, COLOR_GOLD);
}

static Color face_color(ButtonSpec spec, Response response) {
    if (spec.disabled)
        return spec.quiet ? 0 : COLOR_CONTROL_DISABLED;
    if (response.held && response.hovered)
        return spec.primary ? COLOR_GOLD_PRESSED : COLOR_CONTROL_PRESSED;
    if (response.hovered)
        return spec.primary ? COLOR_GOLD_HOVER : COLOR_CONTROL_HOVER;
    if (spec.primary)
        return COLOR_GOLD;
    return spec.quiet ? 0 : COLOR_CONTROL;
}

static int icon_room(const Ui *ui, ButtonSpec spec) {
    return spec.icon ? ui_px(ui, THEME_ICON) + (spec.label ? ui_px(ui, 7) : 0) : 0;
}

static void draw_content(Ui *ui, Rect face, ButtonSpec spec) {
    Look look = look_strong(ui);
    look.color = spec.ink ? spec.ink : COLOR_TEXT;
    if (spec.disabled)
        look.color = COLOR_TEXT_DISABLED;
    if (spec.detail && *spec.detail) {
        Look small = look_aligned(look_colored(look_small(ui), look.color), ALIGN_CENTER);
        face =
            rect_centered(face, face.width, int_min(face.height, (look.size + small.size) * 4 / 3));
        Rect line = rect_cut_bottom(&face, small.size * 4 / 3, 0);
        draw_text(ui, rect_centered(line, line.width - ui_px(ui, THEME_GAP), line.height), small,
                  spec.detail);
    }
    // The label of a selected button keeps clear of the lamp in its corner.
    int room = face.width - ui_px(ui, spec.selected ? 2 * LAMP_ROOM : THEME_GAP + 4);
    int label = spec.label ? text_width(ui, look, spec.label) : 0;
    if (spec.icon && label * 8 / 10 > room) { // the button is far too narrow for its label
        spec.label = NULL;
        label = 0;
    } else if (spec.label && label + icon_room(ui, spec) > room) {
        spec.icon = NULL; // the label matters more than the icon
    }
    Rect content = rect_centered(
        face, spec.icon ? label + icon_room(ui, spec) : int_min(label, room), face.height);
    if (spec.icon) {
        Rect icon = rect_cut_left(&content, icon_room(ui, spec), 0);
        icon.width = ui_px(ui, THEME_ICON);
        if (face.width < icon.width)
            icon = rect_inset(face, ui_px(ui, 2));
        draw_icon(ui, icon, spec.icon, look.color);
    }
    if (spec.label)
        draw_text(ui, content, look_aligned(look, ALIGN_CENTER), spec.label);
}

// A button with nothing else to show shows its name.
static ButtonSpec with_content(ButtonSpec spec) {
    if (!spec.label && !spec.icon)
        spec.label = spec.name;
    return spec;
}

static bool is_named_in_layer(const WidgetTable *table, const char *name) {
    WidgetId id = ui_id(name);
    for (int i = 0; i < table->count; i++)
        if (table->entries[i].id == id && table->entries[i].layer == table->top)
            return true;
    return false;
}

// Buttons without a name that show the same are told apart by their order: "Delete", "Delete.2".
static Phrase made_up_name(const Ui *ui, ButtonSpec spec) {
    enum { SHOWN_BYTES = 200 }; // leaves room in a Phrase for the number
    const char *shown = spec.label ? spec.label : spec.icon;
    Phrase name = phrase("%s", shown ? shown : "button");
    Phrase stem = phrase("%.*s", SHOWN_BYTES, name.text);
    for (int number = 2; is_named_in_layer(&ui->table, name.text); number++)
        name = phrase("%s.%d", stem.text, number);
    return name;
}

bool button(Ui *ui, Rect rect, ButtonSpec spec) {
    spec = with_content(spec);
    Phrase made_up = spec.name ? (Phrase){""} : made_up_name(ui, spec);
    Phrase both = phrase_join(spec.label ? spec.label : "", spec.detail ? spec.detail : "");
    const char *words = spec.detail ? both.text : spec.label;
    Widget widget = {.name = spec.name ? spec.name : made_up.text,
                     .rect = rect,
                     .text = words ? words : spec.tooltip,
                     .tooltip = spec.tooltip,
                     .flags = (spec.disabled ? WIDGET_DISABLED : 0U) |
                              (spec.selected ? WIDGET_SELECTED : 0U) |
                              (spec.primary ? WIDGET_PRIMARY : 0U),
                     .pointer = POINTER_HAND,
                     .spoken = spec.spoken};
    Response response = ui_widget(ui, &widget);
    int radius = ui_px(ui, THEME_RADIUS);
    Color color = face_color(spec, response);
    Rect face = rect;
    if (!spec.quiet) {
        // The face stands on a darker lip, and sinks onto it when pressed.
        int lip = ui_px(ui, LIP);
        face.height -= lip;
        if ((response.held && response.hovered) || spec.disabled) {
            face.y += spec.disabled ? lip / 2 : lip;
        } else {
            draw_box(ui, rect, radius, color);
            draw_box(ui, rect, radius, COLOR_SHADE);
        }
    }
    draw_box(ui, face, radius, color);
    if (spec.selected) {
        int lamp = ui_px(ui, 2);
        draw_outline(ui, face, radius, lamp, COLOR_LEAF);
        draw_disc(ui, (Point){face.x + face.width - 4 * lamp, face.y + 4 * lamp}, lamp + 1,
                  COLOR_LEAF);
    }
    if (color)
        spec.ink = spec.primary ? COLOR_INK : COLOR_TEXT;
    draw_content(ui, face, spec);
    if (response.focused)
        draw_focus(ui, rect, radius);
    return response.fired;
}

int button_width(Ui *ui, ButtonSpec spec) {
    spec = with_content(spec);
    if (!spec.label)
        return ui_px(ui, THEME_BUTTON);
    return text_width(ui, look_strong(ui), spec.label) + icon_room(ui, spec) +
           2 * ui_px(ui, PADDING);
}

Response card(Ui *ui, Widget widget) {
    int radius = ui_px(ui, THEME_RADIUS);
    widget.pointer = POINTER_HAND;
    Response response = ui_widget(ui, &widget);
    Color color = COLOR_WELL;
    if (response.hovered)
        color = response.held ? COLOR_CONTROL_PRESSED : COLOR_CONTROL;
    draw_box(ui, widget.rect, radius, color);
    if (widget.flags & WIDGET_SELECTED)
        draw_outline(ui, widget.rect, radius, ui_px(ui, 2), COLOR_LEAF);
    if (response.focused)
        draw_focus(ui, widget.rect, radius);
    return response;
}

int stepper(Ui *ui, Rect rect, const char *name, const char *text, bool at_first, bool at_last) {
    draw_box(ui, rect, ui_px(ui, THEME_RADIUS), COLOR_WELL);
    int side = rect.height;
    bool less =
        button(ui, rect_cut_left(&rect, side, 0),
               (ButtonSpec){phrase("%s.less", name).text, .icon = "left",
                            .spoken = phrase(tr("back from %s"), text).text, .disabled = at_first});
    bool more =
        button(ui, rect_cut_right(&rect, side, 0),
               (ButtonSpec){phrase("%s.more", name).text, .icon = "right",
                            .spoken = phrase(tr("on from %s"), text).text, .disabled = at_last});
    ui_widget(ui, &(Widget){name, rect, text, .flags = WIDGET_DISABLED});
    draw_text(ui, rect_inset(rect, ui_px(ui, 3)), look_aligned(look_strong(ui), ALIGN_CENTER),
              text);
    return more - less;
}
