#include "toolkit/access/access.h"

#include "base/thread.h"
#include "base/wake.h"
#include "toolkit/access/tree.h"
#include "toolkit/ui/internals.h"

#include <gio/gio.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { INTRODUCTIONS_MS = 500 };

static atomic_bool is_on;
static bool has_session_bus;
static GAsyncQueue *actions; // of ReaderAction
static GAsyncQueue *answers; // of KeyQuestion

static void note_action(WidgetId widget, const char *text) {
    ReaderAction *action = memory_new(sizeof *action);
    *action = (ReaderAction){widget, text ? memory_copy_text(text) : NULL};
    g_async_queue_push(actions, action);
    wake_loop();
}

static gboolean come_on(gpointer unused) {
    (void)unused;
    is_on = true;
    wake_loop();
    return G_SOURCE_REMOVE;
}

static bool is_true(GDBusProxy *status, const char *property) {
    GVariant *value = g_dbus_proxy_get_cached_property(status, property);
    bool answer = value && g_variant_is_of_type(value, G_VARIANT_TYPE_BOOLEAN) &&
                  g_variant_get_boolean(value);
    if (value)
        g_variant_unref(value);
    return answer;
}

// Waits until the desktop's accessibility service says that it is on. The proxy follows the
// service's properties, and its coming and going, but does not start it.
static bool wait_for_reader(void) {
    GDBusProxy *status = g_dbus_proxy_new_for_bus_sync(
        G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, NULL, "org.a11y.Bus",
        "/org/a11y/bus", "org.a11y.Status", NULL, NULL);
    if (!status)
        return false;
    g_dbus_connection_set_exit_on_close(g_dbus_proxy_get_connection(status), FALSE);
    while (!is_true(status, "IsEnabled") && !is_true(status, "ScreenReaderEnabled"))
        g_main_context_iteration(NULL, TRUE);
    g_object_unref(status);
    return true;
}

static void *serve(void *application) {
    if ((has_session_bus && !wait_for_reader()) || !tree_open(application, note_action))
        return NULL;
    // The bridge drops what is said before it has learnt who listens, and does not say when it has.
    g_timeout_add(INTRODUCTIONS_MS, come_on, NULL);
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

void access_start(const char *application, bool has_own_bus) {
    const char *runtime = getenv("XDG_RUNTIME_DIR");
    // GIO looks for the session bus in these two places. With neither, it would launch a bus and
    // leave it running.
    has_session_bus = getenv("DBUS_SESSION_BUS_ADDRESS") ||
                      (runtime && g_file_test(passage("%s/bus", runtime).text, G_FILE_TEST_EXISTS));
    pthread_t thread;
    if (!(has_session_bus || has_own_bus) || g_strcmp0(getenv("NO_AT_BRIDGE"), "1") == 0)
        return;
    actions = g_async_queue_new();
    answers = g_async_queue_new();
    if (thread_start(&thread, serve, (void *)application))
        pthread_detach(thread);
}

bool access_has_reader(void) {
    return is_on && tree_has_reader();
}

bool access_is_on(void) {
    return is_on;
}

static gboolean show(gpointer snapshot) {
    tree_show(snapshot);
    return G_SOURCE_REMOVE;
}

void access_publish(const Ui *ui, Point origin, bool has_keyboard) {
    Snapshot *snapshot = memory_new(sizeof *snapshot);
    WidgetTable *table = &snapshot->table;
    snapshot->title = ui->title;
    snapshot->window = rect_moved(ui_window(ui), origin.x, origin.y);
    snapshot->focus = focus_current(ui);
    snapshot->caret = ui->own->editor.caret;
    snapshot->has_keyboard = has_keyboard;
    buffer_add_text(&snapshot->news, buffer_text(&ui->news));
    buffer_add(&table->strings, buffer_text(&ui->table.strings), ui->table.strings.size);
    for (int i = 0; i < ui->table.count; i++) {
        const WidgetEntry *entry = &ui->table.entries[i];
        if (entry->layer != ui->table.top)
            continue;
        table->entries = memory_grow(table->entries, table->count, &table->capacity, sizeof *entry);
        table->entries[table->count++] = *entry;
    }
    g_idle_add(show, snapshot);
}

typedef struct {
    RawKey key;
    bool is_taken;
} KeyQuestion;

static gboolean ask_about_key(gpointer data) {
    KeyQuestion *question = data;
    question->is_taken = tree_offer_key(&question->key);
    g_async_queue_push(answers, question);
    return G_SOURCE_REMOVE;
}

// A screen reader that hangs costs one wait. After that the keys go straight to the program, until
// the reader's answer has come.
bool access_takes_key(const RawKey *key) {
    static bool is_answer_late;
    KeyQuestion *answer = is_answer_late ? g_async_queue_try_pop(answers) : NULL;
    is_answer_late &= !answer;
    free(answer);
    if (!is_on || !key->code || is_answer_late)
        return false;
    KeyQuestion *question = memory_new(sizeof *question);
    question->key = *key;
    g_idle_add(ask_about_key, question);
    answer = g_async_queue_timeout_pop(answers, SECOND);
    is_answer_late = !answer;
    bool is_taken = answer && answer->is_taken;
    free(answer);
    return is_taken;
}

ReaderAction access_take_action(void) {
    ReaderAction *next = is_on ? g_async_queue_try_pop(actions) : NULL;
    ReaderAction action = next ? *next : (ReaderAction){0};
    free(next);
    return action;
}
