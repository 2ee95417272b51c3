#include "toolkit/access/tree.h"

#ifdef HAVE_ATK
#include "toolkit/access/entry.h"

#include <atk-bridge.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static void *library;
static GType node_type, entry_type;
enum { NOTICE_COUNT = 4 };

static Node *application, *frame, *notices[NOTICE_COUNT];
static Snapshot *shown;
static TakeAction *on_action;
// The bridge is the only listener, and listens only while a reader does.
static _Atomic(AtkKeySnoopFunc) key_listener;
static gpointer key_listener_data;

static uint64_t bit(int state) {
    return (uint64_t)1 << state;
}

static gint count_children(AtkObject *object) {
    const GPtrArray *children = ((Node *)object)->children;
    return children ? (gint)children->len : 0;
}

static AtkObject *ref_child(AtkObject *object, gint index) {
    if (index < 0 || index >= count_children(object))
        return NULL;
    return g_object_ref(((Node *)object)->children->pdata[index]);
}

static gint index_in_parent(AtkObject *object) {
    const Node *parent = (Node *)object->accessible_parent;
    guint index = 0;
    return parent && g_ptr_array_find(parent->children, object, &index) ? (gint)index : -1;
}

static AtkStateSet *ref_states(AtkObject *object) {
    LOAD(library, atk_state_set_new);
    LOAD(library, atk_state_set_add_state);
    AtkStateSet *set = call_atk_state_set_new();
    for (int state = 0; state < 64; state++)
        if (((Node *)object)->states & bit(state))
            call_atk_state_set_add_state(set, (AtkStateType)state);
    return set;
}

static void get_extents(AtkComponent *component, gint *x, gint *y, gint *width, gint *height,
                        AtkCoordType origin) {
    Rect rect = ((Node *)component)->rect;
    if (origin == ATK_XY_SCREEN && shown)
        rect = rect_moved(rect, shown->window.x, shown->window.y);
    *x = rect.x;
    *y = rect.y;
    *width = rect.width;
    *height = rect.height;
}

static gint count_actions(AtkAction *action) {
    const Node *node = (Node *)action;
    return node->id && node->object.role != ATK_ROLE_LABEL;
}

static const gchar *action_name(AtkAction *action, gint index) {
    return index < count_actions(action) ? "click" : NULL;
}

static gboolean do_action(AtkAction *action, gint index) {
    const Node *node = (Node *)action;
    bool possible = index < count_actions(action) && node->states & bit(ATK_STATE_ENABLED);
    if (possible)
        on_action(node->id, NULL);
    return possible;
}

static void finalize(GObject *object) {
    g_free(((Node *)object)->text);
    G_OBJECT_CLASS(g_type_class_peek(g_type_parent(node_type)))->finalize(object);
}

static void set_up_class(gpointer class, gpointer data) {
    (void)data;
    AtkObjectClass *methods = class;
    methods->parent.finalize = finalize;
    methods->get_n_children = count_children;
    methods->ref_child = ref_child;
    methods->get_index_in_parent = index_in_parent;
    methods->ref_state_set = ref_states;
}

static void set_up_component(gpointer interface, gpointer data) {
    (void)data;
    ((AtkComponentIface *)interface)->get_extents = get_extents;
}

static void set_up_action(gpointer interface, gpointer data) {
    (void)data;
    AtkActionIface *methods = interface;
    methods->get_n_actions = count_actions;
    methods->get_name = action_name;
    methods->do_action = do_action;
}

static void register_node_type(void) {
    LOAD(library, atk_object_get_type);
    LOAD(library, atk_component_get_type);
    LOAD(library, atk_action_get_type);
    LOAD(library, atk_window_get_type);
    GTypeInfo info = {.class_size = sizeof(AtkObjectClass),
                      .class_init = set_up_class,
                      .instance_size = sizeof(Node)};
    node_type = g_type_register_static(call_atk_object_get_type(), "ToolkitNode", &info, 0);
    g_type_add_interface_static(node_type, call_atk_component_get_type(),
                                &(GInterfaceInfo){.interface_init = set_up_component});
    g_type_add_interface_static(node_type, call_atk_action_get_type(),
                                &(GInterfaceInfo){.interface_init = set_up_action});
    g_type_add_interface_static(node_type, call_atk_window_get_type(), &(GInterfaceInfo){0});
}

static Node *node_new(AtkRole role, const char *name, Node *parent) {
    Node *node = g_object_new(role == ATK_ROLE_ENTRY ? entry_type : node_type, NULL);
    node->object.role = role;
    node->object.name = g_strdup(name);
    node->object.accessible_parent = parent ? g_object_ref(&parent->object) : NULL;
    return node;
}

static AtkObject *get_root(void) {
    return &application->object;
}

static const gchar *get_toolkit_name(void) {
    return application->object.name;
}

bool tree_has_reader(void) {
    return key_listener != NULL;
}

static guint add_key_listener(AtkKeySnoopFunc listener, gpointer data) {
    key_listener = listener;
    key_listener_data = data;
    return 1;
}

static void remove_key_listener(guint id) {
    (void)id;
    key_listener = NULL;
}

bool tree_offer_key(const RawKey *key) {
    RawKey copy = *key;
    AtkKeyEventStruct event = {
        .type = key->is_press ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
        .state = key->state,
        .keyval = key->symbol,
        .length = (gint)strlen(copy.text),
        .string = copy.text,
        .keycode = (guint16)key->code,
        .timestamp = key->time,
    };
    return key_listener && key_listener(&event, key_listener_data);
}

bool tree_open(const char *name, TakeAction *take_action) {
    library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW);
    if (!library)
        return false;
    LOAD(library, atk_util_get_type);
    LOAD(library, atk_bridge_adaptor_init);
    on_action = take_action;
    register_node_type();
    entry_type = entry_register(library, node_type, take_action);
    application = node_new(ATK_ROLE_APPLICATION, name, NULL);
    frame = node_new(ATK_ROLE_FRAME, name, application);
    for (int i = 0; i < NOTICE_COUNT; i++)
        notices[i] = node_new(ATK_ROLE_NOTIFICATION, "", frame);
    application->children = g_ptr_array_new();
    frame->children = g_ptr_array_new();
    g_ptr_array_add(application->children, frame);

    AtkUtilClass *util = g_type_class_ref(call_atk_util_get_type());
    util->get_root = get_root;
    util->add_key_event_listener = add_key_listener;
    util->remove_key_event_listener = remove_key_listener;
    util->get_toolkit_name = get_toolkit_name;
    util->get_toolkit_version = get_toolkit_name;
    return call_atk_bridge_adaptor_init(NULL, NULL) == 0;
}

static void set_name(Node *node, const char *name) {
    LOAD(library, atk_object_set_name);
    if (strcmp(node->object.name, name) != 0)
        call_atk_object_set_name(&node->object, name);
}

static void set_states(Node *node, uint64_t states) {
    LOAD(library, atk_object_notify_state_change);
    uint64_t changed = node->states ^ states;
    node->states = states;
    for (int state = 0; state < 64; state++)
        if (changed & bit(state))
            call_atk_object_notify_state_change(&node->object, (AtkState)state,
                                                (states & bit(state)) != 0);
}

static AtkRole role_of(const WidgetEntry *entry) {
    if (entry->pointer == POINTER_TEXT)
        return ATK_ROLE_ENTRY;
    if (entry->flags & WIDGET_CHECKABLE)
        return ATK_ROLE_CHECK_BOX;
    bool is_inert = entry->flags & WIDGET_DISABLED && entry->pointer == POINTER_ARROW;
    return is_inert ? ATK_ROLE_LABEL : ATK_ROLE_PUSH_BUTTON;
}

static uint64_t states_of(const WidgetEntry *entry) {
    uint64_t states = bit(ATK_STATE_VISIBLE) | bit(ATK_STATE_SHOWING);
    if (!(entry->flags & WIDGET_DISABLED) || role_of(entry) == ATK_ROLE_LABEL)
        states |= bit(ATK_STATE_ENABLED) | bit(ATK_STATE_SENSITIVE);
    if (!(entry->flags & (WIDGET_DISABLED | WIDGET_MOUSE_ONLY)))
        states |= bit(ATK_STATE_FOCUSABLE);
    if (entry->flags & WIDGET_SELECTED && entry->flags & WIDGET_CHECKABLE)
        states |= bit(ATK_STATE_CHECKED);
    if (role_of(entry) == ATK_ROLE_ENTRY)
        states |= bit(ATK_STATE_EDITABLE) | bit(ATK_STATE_SINGLE_LINE);
    return states;
}

static const char *name_of(const WidgetEntry *entry) {
    return buffer_text(&shown->table.strings) + entry->spoken;
}

// Whether the node's widget is still in the frame. A disabled widget is, but one whose role has
// changed counts as a different widget.
static bool is_shown(const Node *node) {
    for (int i = 0; i < shown->table.count; i++)
        if (shown->table.entries[i].id == node->id)
            return role_of(&shown->table.entries[i]) == node->object.role;
    return false;
}

static void remove_vanished(void) {
    for (guint i = frame->children->len; i-- > 0;) {
        Node *node = frame->children->pdata[i];
        if (is_shown(node))
            continue;
        g_ptr_array_remove_index(frame->children, i);
        g_signal_emit_by_name(frame, "children-changed::remove", i, node);
        node->states = 0;
        set_states(node, bit(ATK_STATE_DEFUNCT));
        g_object_unref(node);
    }
}

static Node *child_with(WidgetId id) {
    for (guint i = 0; i < frame->children->len; i++)
        if (((Node *)frame->children->pdata[i])->id == id)
            return frame->children->pdata[i];
    return NULL;
}

static void show_widget(const WidgetEntry *entry, guint place) {
    LOAD(library, atk_object_set_accessible_id);
    Node *node = child_with(entry->id);
    bool is_new = !node;
    if (is_new)
        node = node_new(role_of(entry), name_of(entry), frame);
    if (node->object.role == ATK_ROLE_ENTRY)
        entry_show(node, buffer_text(&shown->table.strings) + entry->text,
                   entry->id == shown->focus ? shown->caret : 0);
    if (is_new) {
        node->id = entry->id;
        node->states = states_of(entry);
        call_atk_object_set_accessible_id(&node->object,
                                          buffer_text(&shown->table.strings) + entry->name);
        place = MIN(place, frame->children->len);
        g_ptr_array_insert(frame->children, (gint)place, node);
        g_signal_emit_by_name(frame, "children-changed::add", place, node);
    }
    node->rect = entry->rect;
    set_name(node, name_of(entry));
    bool keeps_focus = entry->id == shown->focus && shown->has_keyboard;
    set_states(node, states_of(entry) | (keeps_focus ? node->states & bit(ATK_STATE_FOCUSED) : 0));
}

static void show_frame(void) {
    uint64_t active = shown->has_keyboard ? bit(ATK_STATE_ACTIVE) : 0;
    bool changes = active != (frame->states & bit(ATK_STATE_ACTIVE));
    frame->rect = (Rect){0, 0, shown->window.width, shown->window.height};
    set_name(frame, shown->title.text);
    set_states(frame, bit(ATK_STATE_VISIBLE) | bit(ATK_STATE_SHOWING) | bit(ATK_STATE_ENABLED) |
                          bit(ATK_STATE_SENSITIVE) | active);
    if (changes)
        g_signal_emit_by_name(frame, active ? "activate" : "deactivate");
}

// Announcements came with ATK 2.46, but Orca heeds them only from the release of ATK 2.50, which
// added the signal "notification". Before that, it reads out a notice that appears.
static void announce(const char *message) {
    static int next;
    if (g_signal_lookup("announcement", node_type))
        g_signal_emit_by_name(frame, "announcement", message);
    if (g_signal_lookup("notification", node_type))
        return;
    // Orca asks for a notice's words some time after it has appeared, so several take turns.
    Node *notice = notices[next++ % NOTICE_COUNT];
    set_states(notice, 0);
    set_name(notice, message);
    set_states(notice, bit(ATK_STATE_VISIBLE) | bit(ATK_STATE_SHOWING));
}

// All the new lines go as one message, since each would cut the one before it short.
static void announce_new_lines(const char *before) {
    char **old = g_strsplit(before, "\n", 0);
    char **lines = g_strsplit(buffer_text(&shown->news), "\n", 0);
    Buffer message = {0};
    for (char **line = lines; *line; line++)
        if (**line && !g_strv_contains((const char *const *)old, *line))
            buffer_print(&message, "%s%s", message.size ? " " : "", *line);
    if (message.size)
        announce(message.data);
    buffer_free(&message);
    g_strfreev(lines);
    g_strfreev(old);
}

void tree_show(Snapshot *snapshot) {
    Snapshot *before = shown;
    shown = snapshot;
    show_frame();
    remove_vanished();
    for (int i = 0; i < shown->table.count; i++)
        show_widget(&shown->table.entries[i], (guint)i);
    Node *focused = shown->has_keyboard ? child_with(shown->focus) : NULL;
    if (focused)
        set_states(focused, focused->states | bit(ATK_STATE_FOCUSED));
    announce_new_lines(before ? buffer_text(&before->news) : "");
    if (!before)
        return;
    free(before->table.entries);
    buffer_free(&before->table.strings);
    buffer_free(&before->news);
    free(before);
}

#else

bool tree_open(const char *application, TakeAction *take_action) {
    (void)application, (void)take_action;
    return false;
}

bool tree_has_reader(void) {
    return false;
}

bool tree_offer_key(const RawKey *key) {
    (void)key;
    return false;
}

void tree_show(Snapshot *snapshot) {
    (void)snapshot; // without ATK, accessibility never comes on
}

#endif
