#include "games/speech.h"

#include "base/language.h"

Phrase spoken_cell(int index, int columns, const char *content) {
    return phrase(tr("Row %d, column %d: %s"), index / columns + 1, index % columns + 1, content);
}

Phrase spoken_stack(const Items *items, const char *item, int count) {
    const char *const counted[] = {
        tr_plural("%d apple", "%d apples", count),
        tr_plural("%d pear", "%d pears", count),
        tr_plural("%d plum", "%d plums", count),
        tr_plural("%d cherry", "%d cherries", count),
        tr_plural("%d orange", "%d oranges", count),
        tr_plural("%d strawberry", "%d strawberries", count),
    };
    if (!item || !*item)
        return phrase("%s", tr("empty"));
    int fruit = fruit_named(item) - FRUIT_APPLE;
    if (fruit >= 0 && fruit < COUNT(counted))
        return phrase(counted[fruit], count);
    return phrase("%s, %d", item_title_of(items, item), count);
}

Passage spoken_rows(const Phrase *cells, Size span) {
    Passage words = {""};
    for (int i = 0; i < span.width * span.height; i++) {
        const char *before = i % span.width ? ", " : tr("; next row: ");
        words = passage("%s%s%s", words.text, i ? before : "",
                        cells[i / span.width * GRID_SIDE + i % span.width].text);
    }
    return words;
}

Passage spoken_pattern(const Items *items, const Recipe *recipe) {
    Phrase cells[GRID_CELLS];
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const char *fruit = fruit_name(recipe->placements[0].fruits[cell]);
        cells[cell] = phrase("%s", fruit ? item_title_of(items, fruit) : tr("empty"));
    }
    return spoken_rows(cells, recipe_span(recipe));
}

Guidance guidance(const char *shown, const char *by_keys) {
    return (Guidance){phrase("%s", shown), phrase("%s", by_keys ? by_keys : "")};
}

const char *guidance_spoken(const Guidance *guidance) {
    return guidance->by_keys.text[0] ? guidance->by_keys.text : guidance->shown.text;
}

void guidance_label(Ui *ui, Rect rect, const char *name, Look look, Guidance guidance) {
    ui_widget(ui, &(Widget){name, rect, guidance.shown.text, .flags = WIDGET_DISABLED,
                            .spoken = guidance_spoken(&guidance)});
    draw_fitted(ui, rect, look, guidance.shown.text);
    ui_announce(ui, guidance_spoken(&guidance));
}
