#ifdef HAVE_ATK
#include "toolkit/access/entry.h"
#include "base/utf8.h"

static TakeAction *on_action;

static gint count_characters(AtkText *text) {
    return (gint)g_utf8_strlen(((Node *)text)->text, -1);
}

// An `end` of -1 is the end of the text.
static gchar *get_text(AtkText *text, gint start, gint end) {
    gint length = count_characters(text);
    end = end < 0 ? length : MIN(end, length);
    return g_utf8_substring(((Node *)text)->text, CLAMP(start, 0, end), end);
}

static gunichar get_character(AtkText *text, gint offset) {
    if (offset < 0 || offset >= count_characters(text))
        return 0;
    return g_utf8_get_char(g_utf8_offset_to_pointer(((Node *)text)->text, offset));
}

// A field has one line, so a request for a word, a sentence or a line gets the whole text.
static gchar *get_part(AtkText *text, gint offset, bool is_character, gint *start, gint *end) {
    gint length = count_characters(text);
    *start = is_character ? CLAMP(offset, 0, length) : 0;
    *end = is_character ? MIN(*start + 1, length) : length;
    return get_text(text, *start, *end);
}

static gchar *get_string(AtkText *text, gint offset, AtkTextGranularity unit, gint *start,
                         gint *end) {
    return get_part(text, offset, unit == ATK_TEXT_GRANULARITY_CHAR, start, end);
}

static gchar *get_text_at(AtkText *text, gint offset, AtkTextBoundary unit, gint *start,
                          gint *end) {
    return get_part(text, offset, unit == ATK_TEXT_BOUNDARY_CHAR, start, end);
}

static gint get_caret(AtkText *text) {
    return ((Node *)text)->caret;
}

static void set_up_text(gpointer interface, gpointer data) {
    (void)data;
    AtkTextIface *methods = interface;
    methods->get_text = get_text;
    methods->get_character_count = count_characters;
    methods->get_character_at_offset = get_character;
    methods->get_string_at_offset = get_string;
    methods->get_text_at_offset = get_text_at;
    methods->get_caret_offset = get_caret;
}

static void set_contents(AtkEditableText *text, const gchar *contents) {
    on_action(((Node *)text)->id, contents);
}

static void set_up_editing(gpointer interface, gpointer data) {
    (void)data;
    ((AtkEditableTextIface *)interface)->set_text_contents = set_contents;
}

GType entry_register(void *atk, GType node_type, TakeAction *take_action) {
    LOAD(atk, atk_text_get_type);
    LOAD(atk, atk_editable_text_get_type);
    on_action = take_action;
    GTypeInfo info = {.class_size = sizeof(AtkObjectClass), .instance_size = sizeof(Node)};
    GType type = g_type_register_static(node_type, "ToolkitEntry", &info, 0);
    g_type_add_interface_static(type, call_atk_text_get_type(),
                                &(GInterfaceInfo){.interface_init = set_up_text});
    g_type_add_interface_static(type, call_atk_editable_text_get_type(),
                                &(GInterfaceInfo){.interface_init = set_up_editing});
    return type;
}

static void say_change(Node *node, const char *signal, const char *text, int start, int end) {
    char *part = g_utf8_substring(text, start, end);
    if (end > start)
        g_signal_emit_by_name(node, signal, start, end - start, part);
    g_free(part);
}

static bool are_alike_at(const char *first, int at_first, const char *second, int at_second) {
    return g_utf8_get_char(g_utf8_offset_to_pointer(first, at_first)) ==
           g_utf8_get_char(g_utf8_offset_to_pointer(second, at_second));
}

void entry_show(Node *node, const char *text, int caret) {
    char *before = node->text;
    node->text = g_strdup(text);
    int old_end = before ? utf8_count(before) : 0;
    int new_end = utf8_count(text);
    int start = 0;
    while (start < int_min(old_end, new_end) && are_alike_at(before, start, text, start))
        start++;
    while (start < int_min(old_end, new_end) &&
           are_alike_at(before, old_end - 1, text, new_end - 1)) {
        old_end--;
        new_end--;
    }
    int caret_before = node->caret;
    node->caret = (int)g_utf8_strlen(text, caret);
    if (!before) // the field has only just appeared
        return;
    say_change(node, "text-remove", before, start, old_end);
    say_change(node, "text-insert", text, start, new_end);
    if (node->caret != caret_before)
        g_signal_emit_by_name(node, "text-caret-moved", node->caret);
    g_free(before);
}
#endif
