#include "store/loading.h"

#include "store/beside.h"

enum { MORE_TRIES = 2 };

static Trouble judge(const SaveFile *file) {
    const FileFacts *facts = &file->known;
    if (facts->ours && (int32_t)facts->version > schema_version())
        return (Trouble){.kind = TROUBLE_NEWER};
    if (facts->empty || facts->ours)
        return (Trouble){0};
    // Junk under our own name is a ruined save; anywhere else it may be somebody's document.
    return (Trouble){.kind = file->is_default && !facts->other_database ? TROUBLE_DAMAGED
                                                                        : TROUBLE_FOREIGN};
}

// A first write that was killed leaves a header of zeros, and a journal that undoes it.
static Trouble examine(SaveFile *file) {
    Trouble trouble = save_file_examine(file, &file->known);
    FileFacts facts = file->known;
    if (trouble.kind || facts.empty || facts.ours || facts.other_database ||
        !beside_has_journal(file->path))
        return trouble;
    Database *database = database_open(file->path, DATABASE_NORMAL);
    database_number(database, "PRAGMA user_version");
    trouble = database_trouble(database);
    database_close(database);
    if (trouble.kind && trouble.kind != TROUBLE_DAMAGED)
        return trouble;
    return save_file_examine(file, &file->known);
}

static Trouble read_with(const SaveFile *file, DatabaseAccess access, LoadedSave *loaded) {
    Database *database = database_open(file->path, access);
    database_close(loaded->memory);
    Trouble trouble = schema_load(database, &loaded->memory, loaded->is_whole, &loaded->report);
    database_close(database);
    return trouble;
}

// A program that holds the lock makes a journal before it writes. So if there is none, before or
// after, and the file is unchanged, no write was under way.
static Trouble read_in_spite_of_lock(SaveFile *file, LoadedSave *loaded) {
    FileFacts before;
    FileFacts after;
    loaded->is_whole = true; // the cold rows cannot be read later, while the lock lasts
    bool read = !save_file_examine(file, &before).kind && !beside_has_journal(file->path) &&
                !read_with(file, DATABASE_UNLOCKED, loaded).kind &&
                !beside_has_journal(file->path) && !save_file_examine(file, &after).kind;
    bool unchanged =
        read && before.change_counter == after.change_counter && before.modified == after.modified;
    return (Trouble){.kind = unchanged ? TROUBLE_NONE : TROUBLE_LOCKED};
}

static Trouble salvage(const SaveFile *file, LoadedSave *loaded) {
    Database *database = save_file_open_damaged(file, false);
    database_close(loaded->memory);
    Trouble trouble = schema_salvage(database, &loaded->memory, loaded->is_whole, &loaded->report,
                                     &loaded->losses);
    database_close(database);
    if (!trouble.kind)
        loaded->damage =
            loaded->is_whole || loaded->report.migrated ? DAMAGE_TOTAL : DAMAGE_PARTIAL;
    return trouble;
}

static Trouble read_ours(SaveFile *file, LoadedSave *loaded) {
    Trouble trouble = read_with(file, DATABASE_NORMAL, loaded);
    if (trouble.kind == TROUBLE_LOCKED)
        trouble = read_in_spite_of_lock(file, loaded);
    // Another program is in the middle of a write. Each try waits a second for the end of it.
    for (int tries = 0; trouble.kind == TROUBLE_LOCKED && tries < MORE_TRIES; tries++)
        trouble = read_with(file, DATABASE_NORMAL, loaded);
    // The file is examined again, since opening it may have rolled back an interrupted transaction.
    Trouble unreadable = save_file_examine(file, &file->known);
    if (unreadable.kind || file->known.empty)
        return unreadable;
    if (trouble.kind && trouble.kind != TROUBLE_DAMAGED)
        return trouble;
    return trouble.kind || file->known.truncated ? salvage(file, loaded) : trouble;
}

static Trouble load(SaveFile *file, const char *path, StoreMode mode, LoadedSave *loaded) {
    Trouble trouble = save_file_locate(file, path);
    if (!trouble.kind)
        trouble = examine(file);
    if (!trouble.kind)
        trouble = judge(file);
    if (trouble.kind && trouble.kind != TROUBLE_DAMAGED)
        return trouble;
    loaded->second_copy = mode != STORE_READ && save_file_claim(file).kind == TROUBLE_SECOND_COPY;
    // The file's holder goes on adding and removing pictures, under the very names that this run
    // would use. So this run takes all that it needs now.
    loaded->is_whole = loaded->second_copy && mode == STORE_PLAY;
    return trouble.kind || file->known.empty ? trouble : read_ours(file, loaded);
}

LoadedSave loading_run(SaveFile *file, const char *path, StoreMode mode) {
    LoadedSave loaded = {0};
    Trouble trouble = load(file, path, mode, &loaded);
    if (trouble.kind || file->known.empty) {
        database_close(loaded.memory);
        loaded =
            (LoadedSave){database_open_memory(), .is_new = true, .second_copy = loaded.second_copy};
        schema_create(loaded.memory);
    }
    if (trouble.kind == TROUBLE_DAMAGED)
        loaded.damage = DAMAGE_TOTAL;
    if (loaded.damage) // the writer mends damage, or leaves it to the file's holder
        trouble.kind = file->claimed || loaded.second_copy ? TROUBLE_NONE : TROUBLE_DAMAGED;
    loaded.is_whole |= loaded.is_new || loaded.report.migrated;
    loaded.trouble = trouble;
    return loaded;
}
