#include "store/settings.h"

#include "base/numbers.h"

Phrase settings_text(Store *store, const char *name) {
    Rows rows = database_select(store_database(store), "setting.get", VALUES(TEXT(name)));
    Phrase value = phrase("%s", rows_next(&rows) ? rows_text(&rows, 0) : "");
    rows_finish(&rows);
    return value;
}

void settings_long_text(Store *store, const char *name, Buffer *text) {
    for (Rows rows = database_select(store_database(store), "setting.get", VALUES(TEXT(name)));
         rows_next(&rows);)
        buffer_add_text(text, rows_text(&rows, 0));
}

int settings_number(Store *store, const char *name, int least, int most, int fallback) {
    uint64_t number = 0;
    bool valid = text_to_number(settings_text(store, name).text, &number) &&
                 number >= (uint64_t)least && number <= (uint64_t)most;
    return valid ? (int)number : fallback;
}

void settings_set_number(Store *store, const char *name, int number) {
    store_write(store, "setting.put", VALUES(TEXT(name), NUMBER(number)));
}

void settings_set_text(Store *store, const char *name, const char *text) {
    store_write(store, "setting.put", VALUES(TEXT(name), TEXT(text)));
}
