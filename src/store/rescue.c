#include "store/rescue.h"

#include "store/save_file.h"
#include "store/schema.h"
#include "store/settings.h"

#include <glib.h>
#include <string.h>

typedef void Visit(Store *store, const char *path, Phrase key, void *context);

// The key of a file's setting changes when another file takes its name.
static void each_candidate(Store *store, Visit *visit, void *context) {
    char *folder = g_path_get_dirname(store_path(store));
    char *name = g_path_get_basename(store_path(store));
    char *prefix = g_strconcat(name, ".damaged-", NULL);
    GDir *listing = *store_path(store) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *entry = NULL; listing && (entry = g_dir_read_name(listing));) {
        uint64_t number = 0;
        if (!g_str_has_prefix(entry, prefix) || !text_to_number(entry + strlen(prefix), &number))
            continue;
        SaveFile file = {.path = g_build_filename(folder, entry, NULL)};
        FileFacts facts;
        if (!save_file_examine(&file, &facts).kind && facts.ours && !facts.truncated)
            visit(store, file.path,
                  phrase("answered.%s.%u", entry + strlen(name) + 1, facts.change_counter),
                  context);
        g_free(file.path);
    }
    if (listing)
        g_dir_close(listing);
    g_free(prefix);
    g_free(name);
    g_free(folder);
}

typedef struct {
    Buffer *path;
    int64_t weight;
} Best;

static bool is_sound(Database *file) {
    Database *memory = NULL;
    bool sound = !schema_load(file, &memory, false, &(SchemaReport){0}).kind;
    database_close(memory);
    return sound;
}

static void weigh(Store *store, const char *path, Phrase key, void *context) {
    Best *best = context;
    if (settings_number(store, key.text, 0, 1, 0))
        return;
    Database *file = database_open(path, DATABASE_UNLOCKED);
    Rows rows = database_select(file, "save.weight", NO_VALUES);
    int64_t weight = rows_next(&rows) ? rows_number(&rows, 0) : 0;
    rows_finish(&rows);
    if (weight > best->weight && is_sound(file)) {
        best->weight = weight;
        buffer_clear(best->path);
        buffer_add_text(best->path, path);
    }
    database_close(file);
}

bool rescue_find(Store *store, Buffer *path) {
    Best best = {path, 0};
    if (!store_trouble(store).kind)
        each_candidate(store, weigh, &best);
    return best.weight > 0;
}

static void settle(Store *store, const char *path, Phrase key, void *context) {
    (void)path, (void)context;
    settings_set_number(store, key.text, 1);
}

void rescue_settle(Store *store) {
    each_candidate(store, settle, NULL);
}
