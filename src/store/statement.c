#include "store/statement.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

struct Statement {
    Statement *next;
    char name[32];
    int count;
    Value values[];
};

void statement_append(Statement **list, Statement *more) {
    while (*list)
        list = &(*list)->next;
    *list = more;
}

void statement_add(Statement **list, const char *name, Values values) {
    Statement *statement = memory_new(sizeof *statement + (size_t)values.count * sizeof(Value));
    utf8_copy(statement->name, sizeof statement->name, name);
    statement->count = values.count;
    for (int i = 0; i < values.count; i++) {
        Value value = values.values[i];
        if (value.data) {
            size_t size = value.kind == VALUE_TEXT ? strlen(value.data) + 1 : value.size;
            value.data = memcpy(memory_new(size), value.data, size);
        }
        statement->values[i] = value;
    }
    statement_append(list, statement);
}

void statement_free_all(Statement *list) {
    while (list) {
        Statement *next = list->next;
        for (int i = 0; i < list->count; i++)
            free((void *)list->values[i].data);
        free(list);
        list = next;
    }
}

void statement_run_all(const Statement *list, Database *database) {
    while (list && database_run(database, list->name, (Values){list->values, list->count}) >= 0)
        list = list->next;
}
