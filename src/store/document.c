#include "store/document.h"

enum { LARGEST = 1000 * 1000 * 1000 };

int document_numbers(Document document, const char *path, int *numbers, int limit) {
    Rows rows = database_select(document.database, "document.values",
                                VALUES(TEXT(document.json), TEXT(path)));
    int count = 0;
    while (rows_next(&rows)) {
        int number = rows_int(&rows, 1);
        if (count == limit || !rows_number(&rows, 0) || number < 0 || number > LARGEST) {
            rows_finish(&rows);
            return -1;
        }
        numbers[count++] = number;
    }
    return count;
}

bool document_number(Document document, const char *path, int most, int *number) {
    return document_numbers(document, path, number, 1) == 1 && *number <= most;
}
