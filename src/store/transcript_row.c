#include "store/transcript_row.h"

#include "base/json.h"

#include <stdlib.h>

void transcript_row_write(Store *store, const char *query, Values before,
                          const Transcript *transcript, Values after) {
    Buffer options = {0};
    Buffer log = {0};
    Buffer times = {0};
    json_numbers(&options, NULL, transcript->setup.options, OPTION_LIMIT);
    transcript_write(transcript, &log, &times);
    Values parts[] = {before,
                      VALUES(NUMBER(transcript->setup.seed), TEXT(options.data),
                             TEXT(buffer_text(&log)), NUMBER(transcript->rules),
                             TEXT(buffer_text(&times))),
                      after};
    Value *all = memory_new((size_t)(before.count + parts[1].count + after.count) * sizeof *all);
    int count = 0;
    for (int part = 0; part < COUNT(parts); part++)
        for (int i = 0; i < parts[part].count; i++)
            all[count++] = parts[part].values[i];
    store_write(store, query, (Values){all, count});
    free(all);
    buffer_free(&options);
    buffer_free(&log);
    buffer_free(&times);
}

RowCondition transcript_row_read(const Rows *rows, Transcript *transcript) {
    transcript->setup.seed = (uint64_t)rows_number(rows, 0);
    transcript->rules = rows_int(rows, 3);
    if (document_numbers(rows_text(rows, 1), "$", transcript->setup.options, OPTION_LIMIT) < 0)
        return ROW_BAD_SETUP;
    return transcript_read(transcript, rows_text(rows, 2), rows_text(rows, 4)) ? ROW_WHOLE
                                                                               : ROW_BAD_LOG;
}
