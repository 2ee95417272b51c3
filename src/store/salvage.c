#include "store/salvage.h"

#include "base/language.h"
#include "store/tables.h"

#include <string.h>

// The parts of a save as a player thinks of them. Pictures are counted one by one instead.
static const struct {
    const char *tables, *words;
} parts[] = {
    {" item inventory harvest eaten ", TRANSLATABLE("some of the inventory")},
    {" history ", TRANSLATABLE("some steps of Undo")},
    {" play ", TRANSLATABLE("a game under way")},
    {" result result_detail tally average mark level day board ", TRANSLATABLE("some records")},
    {" finished ", TRANSLATABLE("some of the list of finished games")},
    {" album ", TRANSLATABLE("the names of some pictures")},
    {" setting removed ", TRANSLATABLE("some settings")},
};

typedef struct {
    Database *damaged, *to;
    const char *table;
    bool flawed;
    Trouble trouble;
} Salvage;

// Whether the last read failed. A table that is missing counts as damage too.
static bool stumbled(Salvage *salvage) {
    Trouble trouble = database_take_trouble(salvage->damaged);
    if (trouble.kind == TROUBLE_DAMAGED || trouble.kind == TROUBLE_STATEMENT)
        salvage->flawed = true;
    else if (trouble.kind)
        salvage->trouble = trouble;
    return trouble.kind != TROUBLE_NONE;
}

static bool has_failed(const Salvage *salvage) {
    return salvage->trouble.kind || database_trouble(salvage->to).kind;
}

static int insert(Salvage *salvage, Rows rows) {
    return database_insert_rows(rows, salvage->to, salvage->table, "IGNORE").read;
}

static Phrase column_list(Salvage *salvage, const char *query, const char *after_each) {
    Phrase list = {""};
    for (Rows rows = database_select(salvage->to, query, VALUES(TEXT(salvage->table)));
         rows_next(&rows);)
        list = phrase("%s%s%s %s", list.text, list.text[0] ? ", " : "", rows_text(&rows, 0),
                      after_each);
    return list;
}

// Goes through the table in the order in which it is stored, stepping over a row whose content is
// bad. Returns false if a bad page of the table itself bars the way.
static bool scan(Salvage *salvage, const char *direction) {
    Phrase columns = column_list(salvage, "table.columns", "");
    Phrase order = column_list(salvage, "table.order", direction);
    Buffer sql = {0};
    bool barred = false;
    for (int passed = 0; !barred; passed++) {
        buffer_clear(&sql);
        buffer_print(&sql, "SELECT %s FROM %s ORDER BY %s LIMIT -1 OFFSET %d", columns.text,
                     salvage->table, order.text, passed);
        passed += insert(salvage, database_query(salvage->damaged, sql.data));
        if (!stumbled(salvage))
            break;
        database_number(salvage->damaged, phrase("SELECT 1 FROM %s ORDER BY %s LIMIT 1 OFFSET %d",
                                                 salvage->table, order.text, passed)
                                              .text);
        barred = stumbled(salvage) || has_failed(salvage);
    }
    buffer_free(&sql);
    return !barred;
}

// Rows that lie between two bad pages are asked for by their keys, where other tables tell the
// keys.
static void look_up_missing(Salvage *salvage) {
    Phrase missing = phrase("%s.missing", salvage->table);
    Phrase row = phrase("%s.row", salvage->table);
    if (!database_has_query(missing.text))
        return;
    Rows keys = database_select(salvage->to, missing.text, NO_VALUES);
    while (!has_failed(salvage) && rows_next(&keys)) {
        insert(salvage,
               database_select(salvage->damaged, row.text, VALUES(TEXT(rows_text(&keys, 0)))));
        stumbled(salvage);
    }
    rows_finish(&keys);
}

// Makes up lost rows from what other tables know. Without them, the sound rows of those tables
// would be dropped or overwritten.
static void infer_lost(Salvage *salvage) {
    Phrase inferred = phrase("%s.inferred", salvage->table);
    if (database_has_query(inferred.text))
        insert(salvage, database_select(salvage->damaged, inferred.text, NO_VALUES));
    stumbled(salvage);
}

static Trouble salvage_table(Salvage *salvage, SalvageLosses *losses) {
    if (!scan(salvage, "ASC") && !scan(salvage, "DESC")) {
        look_up_missing(salvage);
        infer_lost(salvage);
    }
    for (int i = 0; i < COUNT(parts) && salvage->flawed; i++)
        if (strstr(parts[i].tables, phrase(" %s ", salvage->table).text))
            losses->parts |= 1U << i;
    return salvage->trouble;
}

Trouble salvage_tables(Database *damaged, Database *to, bool cold, SalvageLosses *losses) {
    Trouble trouble = {0};
    database_script(to, "PRAGMA foreign_keys = OFF; BEGIN");
    Rows tables = database_select(to, "table.all", NO_VALUES);
    while (!trouble.kind && !database_trouble(to).kind && rows_next(&tables))
        if (tables_is_cold(rows_text(&tables, 0)) == cold)
            trouble =
                salvage_table(&(Salvage){damaged, to, .table = rows_text(&tables, 0)}, losses);
    rows_finish(&tables);
    database_script(to, "COMMIT; PRAGMA foreign_keys = ON");
    return trouble.kind ? trouble : database_trouble(to);
}

void salvage_count_pictures(Database *save, SalvageLosses *losses) {
    losses->pictures = 0;
    for (Rows rows = database_select(save, "picture.lost", NO_VALUES); rows_next(&rows);)
        if (losses->pictures++ == 0)
            losses->first_picture = phrase("%s", rows_text(&rows, 0));
}

void salvage_word(const SalvageLosses *losses, Buffer *text) {
    if (!losses->parts && !losses->pictures) {
        buffer_add_text(text, tr("Nothing was lost."));
        return;
    }
    Buffer list = {0};
    if (losses->pictures > 0)
        buffer_print(&list, tr("the picture “%s”"), losses->first_picture.text);
    if (losses->pictures > 1)
        buffer_print(&list, tr(" and %d more"), losses->pictures - 1);
    for (int i = 0; i < COUNT(parts); i++)
        if (losses->parts >> i & 1)
            buffer_print(&list, "%s%s", list.size ? "; " : "", tr(parts[i].words));
    buffer_print(text, tr("In the save, this could not be read: %s."), list.data);
    buffer_free(&list);
}
