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
    {" play open_try ", TRANSLATABLE("a game under way")},
    {" result result_detail tally average mark level day board ", TRANSLATABLE("some records")},
    {" finished ", TRANSLATABLE("some of the list of finished games")},
    {" album ", TRANSLATABLE("the names of some pictures")},
    {" setting removed ", TRANSLATABLE("some settings")},
};

// Each bad row starts the reading of its table again, so a scan gives up after so many.
enum { MOST_BAD_ROWS = 1000 };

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

// Lists the columns by which the damaged table is stored, under the names that they have there.
static Phrase storage_order(Salvage *salvage, const char *direction) {
    Phrase list = {""};
    for (Rows rows = database_select(salvage->damaged, "table.order", VALUES(TEXT(salvage->table)));
         rows_next(&rows);)
        list = phrase("%s%s%s %s", list.text, list.text[0] ? ", " : "", rows_text(&rows, 0),
                      direction);
    return list;
}

static int column_count(Database *database, const char *table) {
    int count = 0;
    for (Rows rows = database_select(database, "table.columns", VALUES(TEXT(table)));
         rows_next(&rows);)
        count++;
    return count;
}

// Columns are taken by their place, so a garbled name costs nothing, but their number must be ours.
static bool has_our_columns(Salvage *salvage) {
    bool same =
        column_count(salvage->damaged, salvage->table) == column_count(salvage->to, salvage->table);
    salvage->flawed |= !same;
    return !stumbled(salvage) && same;
}

static Rows rows_from(Salvage *salvage, const char *columns, const char *order, int offset) {
    return database_query(salvage->damaged,
                          passage("SELECT %s FROM %s ORDER BY %s LIMIT -1 OFFSET %d", columns,
                                  salvage->table, order, offset)
                              .text);
}

// Goes through the table in the order in which it is stored, stepping over a row whose content is
// bad. Returns false if it cannot reach the end, as when a bad page of the table bars the way.
static bool scan(Salvage *salvage, const char *direction) {
    Phrase order = storage_order(salvage, direction);
    int passed = 0;
    for (int bad_rows = 0; bad_rows < MOST_BAD_ROWS && !has_failed(salvage); bad_rows++) {
        passed += insert(salvage, rows_from(salvage, "*", order.text, passed));
        if (!stumbled(salvage))
            return true;
        Rows bad = rows_from(salvage, "1", order.text, passed++);
        bool can_step_over = rows_next(&bad);
        rows_finish(&bad);
        if (stumbled(salvage) || !can_step_over)
            break;
    }
    return false;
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
    bool is_readable = has_our_columns(salvage);
    bool is_whole = is_readable && (scan(salvage, "ASC") || scan(salvage, "DESC"));
    if (is_readable && !is_whole)
        look_up_missing(salvage);
    if (!is_whole)
        infer_lost(salvage);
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
