#include "store/rescue.h"

#include "base/numbers.h"
#include "store/beside.h"
#include "store/save_file.h"
#include "store/schema.h"
#include "store/settings.h"

#include <glib.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The answer for a file is kept in the setting that store_answer_key names. It is "1" if this save
// was kept. If that file was taken, it is the file's time: while that stays, the file is only an
// earlier state of a save that has gone on elsewhere, and is not listed.
static const char kept_answer[] = "1";

static Phrase taken_answer(const char *path) {
    return phrase("%" PRId64, save_file_facts_of(path).modified);
}

// Returns the kind of a file whose name is the save's with this ending, or OTHER_KIND_COUNT.
static OtherKind kind_of(const char *ending) {
    static const char *const endings[] = {
        [OTHER_CONFLICT] = ".conflict-", [OTHER_COPY] = ".copy-", [OTHER_DAMAGED] = ".damaged-"};
    for (OtherKind kind = 0; kind < OTHER_KIND_COUNT; kind++)
        if (g_str_has_prefix(ending, endings[kind]) &&
            text_to_number(ending + strlen(endings[kind]), &(uint64_t){0}))
            return kind;
    return OTHER_KIND_COUNT;
}

static void add_if_save(OtherSaves *list, Store *store, const char *ending) {
    OtherKind kind = kind_of(ending);
    // A run that plays beside the save goes on in the other file itself, and a later start would
    // offer that only if it is a conflict file.
    if (kind == OTHER_KIND_COUNT || (store_plays_beside(store) && kind != OTHER_CONFLICT))
        return;
    const char *path = beside(store_save_path(store), ending);
    if (strcmp(path, store_path(store)) == 0)
        return;
    FileFacts facts = save_file_facts_of(path);
    Phrase answer = settings_text(store, store_answer_key(path).text);
    if (!facts.ours || (facts.truncated && !beside_has_journal(path)) || save_file_in_use(path) ||
        strcmp(answer.text, taken_answer(path).text) == 0)
        return;
    list->saves = memory_grow(list->saves, list->count, &list->capacity, sizeof(OtherSave));
    list->saves[list->count++] =
        (OtherSave){path, kind, facts.modified, strcmp(answer.text, kept_answer) == 0};
}

static int newest_first(const void *first, const void *second) {
    const OtherSave *a = first;
    const OtherSave *b = second;
    if (a->modified == b->modified)
        return strcmp(b->path, a->path);
    return a->modified > b->modified ? -1 : 1;
}

// Lists the files that look like other saves, but for any that is in use.
static OtherSaves *list_saves(Store *store) {
    OtherSaves *list = memory_new(sizeof *list);
    const char *save = beside(store_save_path(store), "");
    char *folder = g_path_get_dirname(save);
    char *name = g_path_get_basename(save);
    GDir *listing = *store_save_path(store) ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *entry = NULL; listing && (entry = g_dir_read_name(listing));)
        if (g_str_has_prefix(entry, name))
            add_if_save(list, store, entry + strlen(name));
    if (listing)
        g_dir_close(listing);
    if (list->count > 1)
        qsort(list->saves, (size_t)list->count, sizeof(OtherSave), newest_first);
    g_free(name);
    g_free(folder);
    return list;
}

static void free_list(void *list) {
    free(((OtherSaves *)list)->saves);
    free(list);
}

// Returns how much a save deserves to be offered, or 0 if it is damaged or holds nothing.
static int64_t merit_of(const OtherSave *save) {
    Database *file = database_open(save->path, DATABASE_NORMAL);
    Rows rows = database_select(file, "save.amount_of_play", NO_VALUES);
    int64_t merit = rows_next(&rows) ? rows_number(&rows, 0) : 0;
    rows_finish(&rows);
    if (save->kind == OTHER_CONFLICT) // a time in nanoseconds outweighs any amount of play
        merit = save->modified;
    if (!schema_is_sound(file))
        merit = 0;
    database_close(file);
    return merit;
}

// Checking reads a whole file, so copies, and conflict files that have been answered for, are left
// until the player looks at them.
static void check_saves(void *job, const atomic_bool *cancelled) {
    OtherSaves *list = job;
    int count = list->count;
    int64_t most = 0;
    list->count = 0;
    for (int i = 0; i < count && !*cancelled; i++) {
        OtherSave save = list->saves[i];
        bool is_new = !save.is_answered && save.kind != OTHER_COPY;
        int64_t merit = is_new || save.kind == OTHER_DAMAGED ? merit_of(&save) : 1;
        if (merit > 0)
            list->saves[list->count++] = save;
        if (is_new && merit > most) {
            most = merit;
            list->offered = save.path;
        }
    }
}

static void forget_found(Rescue *rescue) {
    free(rescue->found.saves);
    rescue->found = (OtherSaves){0};
}

void rescue_start(Rescue *rescue, Store *store) {
    OtherSaves *list = list_saves(store);
    rescue->offers_nothing |= store_is_second_copy(store);
    if (list->count > 0 && !store_trouble(store).kind) {
        worker_start(&rescue->worker, (JobKind){check_saves, free_list}, list);
        return;
    }
    free_list(list);
    worker_cancel(&rescue->worker);
    forget_found(rescue);
}

bool rescue_collect(Rescue *rescue) {
    OtherSaves *list = worker_collect(&rescue->worker);
    if (!list)
        return false;
    forget_found(rescue);
    rescue->found = *list;
    if (rescue->offers_nothing)
        rescue->found.offered = NULL;
    free(list);
    return true;
}

void rescue_free(Rescue *rescue) {
    worker_abandon(&rescue->worker);
    forget_found(rescue);
}

// Adds the name and the value of each setting that holds an answer.
static void pool_answers(Store *store, Buffer *answers) {
    for (Rows rows = database_select(store_database(store), "setting.answers", NO_VALUES);
         rows_next(&rows);) {
        buffer_pool(answers, rows_text(&rows, 0));
        buffer_pool(answers, rows_text(&rows, 1));
    }
}

// The answers are about the folder, so they move along to the save that is taken.
static bool take(Store *store, const char *path) {
    Buffer answers = {0};
    pool_answers(store, &answers);
    bool is_taken = store_replace(store, path);
    for (size_t at = 0; is_taken && at < answers.size;) {
        const char *name = answers.data + at;
        const char *value = name + strlen(name) + 1;
        settings_set_text(store, name, value);
        at += strlen(name) + strlen(value) + 2;
    }
    if (is_taken && !store_plays_beside(store))
        settings_set_text(store, store_answer_key(path).text, taken_answer(path).text);
    buffer_free(&answers);
    return is_taken;
}

// One answer goes for all the saves that were set aside, of which the best was offered. Each
// conflict file has play of its own, so the other ones are offered at later starts.
bool rescue_answer(Rescue *rescue, Store *store, const char *path, bool takes_it) {
    if (takes_it && !take(store, path))
        return false;
    OtherKind kind = kind_of(strrchr(path, '.'));
    for (int i = 0; i < rescue->found.count; i++) {
        const OtherSave *save = &rescue->found.saves[i];
        if (save->path == path ? !takes_it : kind == OTHER_DAMAGED && save->kind == OTHER_DAMAGED)
            settings_set_text(store, store_answer_key(save->path).text, kept_answer);
    }
    rescue->found.offered = NULL;
    rescue->offers_nothing = true;
    if (takes_it) {
        forget_found(rescue);
        rescue_start(rescue, store);
    }
    return takes_it;
}
