#include "store/rescue.h"

#include "base/numbers.h"
#include "store/beside.h"
#include "store/save_file.h"
#include "store/schema.h"
#include "store/settings.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char **paths;
    int count, capacity;
    FoundSave best;
} Search;

static bool is_conflict(const char *path) {
    return g_str_has_prefix(strrchr(path, '.'), ".conflict-");
}

static bool is_answered(Store *store, const char *path) {
    return settings_number(store, store_answer_key(path).text, 0, 1, 0);
}

// Lists the Orchard saves among the numbered files beside the store's, but for any that is in use.
static Search *list_saves(Store *store) {
    Search *search = memory_new(sizeof *search);
    const char *save = beside(store_path(store), "");
    char *folder = g_path_get_dirname(save);
    char *name = g_path_get_basename(save);
    GDir *listing = *store_path(store) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *entry = NULL; listing && (entry = g_dir_read_name(listing));) {
        const char *ending = g_str_has_prefix(entry, name) ? entry + strlen(name) : "";
        bool has_kind =
            g_str_has_prefix(ending, ".damaged-") || g_str_has_prefix(ending, ".conflict-");
        if (!has_kind || !text_to_number(strchr(ending, '-') + 1, &(uint64_t){0}))
            continue;
        const char *path = beside(save, ending);
        FileFacts facts = save_file_facts_of(path);
        if (!facts.ours || facts.truncated || save_file_in_use(path))
            continue;
        search->paths = memory_grow(search->paths, search->count, &search->capacity, sizeof path);
        search->paths[search->count++] = path;
    }
    if (listing)
        g_dir_close(listing);
    g_free(name);
    g_free(folder);
    return search;
}

static void free_search(void *job) {
    Search *search = job;
    free(search->paths);
    free(search);
}

static void find_best(void *job, const atomic_bool *cancelled) {
    Search *search = job;
    int64_t most = 0;
    for (int i = 0; i < search->count && !*cancelled; i++) {
        const char *path = search->paths[i];
        int64_t modified =
            save_file_facts_of(path).modified; // a time in nanoseconds outweighs any count
        Database *file = database_open(path, DATABASE_UNLOCKED);
        Rows rows = database_select(file, "save.content", NO_VALUES);
        FoundSave found = {path, is_conflict(path), .modified = modified / 1000000000};
        int64_t merit = 0;
        if (rows_next(&rows)) {
            merit = found.is_conflict ? modified : rows_number(&rows, 0);
            found.finished = rows_int(&rows, 1);
            found.played = rows_int(&rows, 2);
            found.items = rows_int(&rows, 3);
            found.pictures = rows_int(&rows, 4);
        }
        rows_finish(&rows);
        if (merit > most && schema_is_sound(file)) {
            most = merit;
            search->best = found;
        }
        database_close(file);
    }
}

void rescue_start(Rescue *rescue, Store *store) {
    Search *search = list_saves(store);
    int listed = search->count;
    search->count = 0;
    for (int i = 0; i < listed; i++)
        if (!is_answered(store, search->paths[i]))
            search->paths[search->count++] = search->paths[i];
    if (search->count == 0 || store_trouble(store).kind || store_is_second_copy(store)) {
        free_search(search);
        return;
    }
    worker_start(&rescue->worker, (JobKind){find_best, free_search}, search);
}

bool rescue_collect(Rescue *rescue) {
    Search *search = worker_collect(&rescue->worker);
    if (!search)
        return false;
    rescue->found = search->best;
    free_search(search);
    return true;
}

void rescue_free(Rescue *rescue) {
    worker_free(&rescue->worker);
}

// One answer goes for all the saves that were set aside, of which the best was offered. Each
// conflict file has play of its own, so the other ones are offered at later starts.
bool rescue_answer(Rescue *rescue, Store *store, bool restores) {
    FoundSave found = rescue->found;
    Search *search = list_saves(store);
    Phrase *keys = memory_new((size_t)(search->count + 1) * sizeof *keys);
    int count = 0;
    for (int i = 0; i < search->count; i++) {
        const char *path = search->paths[i];
        if (path == found.path || is_answered(store, path) ||
            !(found.is_conflict || is_conflict(path)))
            keys[count++] = store_answer_key(path);
    }
    bool is_replaced = restores && store_replace(store, found.path);
    for (int i = 0; i < count && is_replaced == restores; i++)
        settings_set_number(store, keys[i].text, 1);
    rescue->found = (FoundSave){0};
    free(keys);
    free_search(search);
    return is_replaced;
}
