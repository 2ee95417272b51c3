#include "games/cafe/deals.h"

#include "base/calendar.h"
#include "base/language.h"
#include "base/numbers.h"
#include "model/assets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Seeds in this range are taken for dates.
enum { FIRST_DATE = 20000101, LAST_DATE = 29991231 };

int cafe_deal_count(int guests) {
    return 100 * guests;
}

static bool read_cells(Cafe *cafe, const char *text, Error *error) {
    NamedStack stacks[GRID_CELLS];
    if (!stacks_read(text, stacks, error))
        return false;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        int fruit = fruit_named(stacks[cell].item.text);
        if (!fruit && stacks[cell].count > 0)
            return error_set(error, tr("--cells: the Café has no fruit “%s”"),
                             stacks[cell].item.text);
        cafe->cells[cell] = (Stack){fruit, stacks[cell].count};
        cafe->jars[cell] = stacks[cell].jar;
    }
    return true;
}

// Reads a guest such as "compote" or, with its rows, "compote:l2.c/_a.". Spaces and capitals do not
// matter.
static bool read_guest(Guest *guest, const char *entry, Error *error) {
    int length = (int)strcspn(entry, ":");
    Phrase dish = list_next_entry(&(const char *){phrase("%.*s", length, entry).text});
    for (char *space = strpbrk(dish.text, " _"); space; space = strpbrk(space, " _"))
        *space = '-';
    const Recipe *recipe = recipe_named(dish.text);
    if (!recipe)
        return error_set(error, tr("--orders: there is no dish “%s”"), dish.text);
    Order plain = order_plain(recipe);
    *guest = (Guest){.recipe = (int)(recipe - recipe_at(0)), .order = plain};
    if (!entry[length])
        return true;
    Phrase rows = {""};
    for (size_t from = (size_t)length + 1, to = 0; entry[from]; from++)
        if (entry[from] != ' ')
            rows.text[to++] = entry[from];
    return order_read(&guest->order, recipe, rows.text) ||
           error_set(error,
                     tr("--orders: “%s” is not the dish “%s”, whose rows are %s; a fruit may be "
                        "followed by a portion from 1 to 9, and a dot may be a plate, _"),
                     rows.text, dish.text, order_rows(&plain, recipe).text);
}

static bool read_orders(Cafe *cafe, const char *text, Error *error) {
    while (*text) {
        Phrase entry = list_next_entry(&text);
        if (!entry.text[0])
            continue;
        if (cafe->guest_count == GUEST_LIMIT)
            return error_set(error, "%s", tr("--orders: give from one to four dishes"));
        if (!read_guest(&cafe->guests[cafe->guest_count++], entry.text, error))
            return false;
    }
    return cafe->guest_count > 0 ||
           error_set(error, "%s", tr("--orders: give from one to four dishes"));
}

bool cafe_read(Cafe *cafe, const char *cells, const char *orders, Error *error) {
    memset(cafe, 0, sizeof *cafe);
    return read_cells(cafe, cells, error) && read_orders(cafe, orders, error);
}

static Phrase next_word(const char **line) {
    size_t length = strcspn(*line, " \n");
    Phrase word = phrase("%.*s", (int)length, *line);
    *line += length + ((*line)[length] == ' ');
    return word;
}

bool cafe_read_line(Cafe *cafe, const char *line) {
    Phrase cells = next_word(&line);
    Phrase orders = next_word(&line);
    uint64_t par = 0;
    bool valid = cafe_read(cafe, cells.text, orders.text, &(Error){""});
    if (text_to_number(next_word(&line).text, &par))
        cafe->par = (int)(par % 100);
    return valid;
}

void cafe_write_cells(const Cafe *cafe, Buffer *text) {
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Stack stack = cafe->cells[cell];
        buffer_print(text, "%s%s", cell ? "," : "", stack.count ? fruit_name(stack.item) : "");
        if (stack.count > 1)
            buffer_print(text, ":%d", stack.count);
        if (cafe->jars[cell])
            buffer_add_text(text, stack.count > 1 ? ":jar" : ":1:jar");
    }
}

void cafe_write_orders(const Cafe *cafe, Buffer *text) {
    for (int i = 0; i < cafe->guest_count; i++) {
        const Recipe *recipe = recipe_at(cafe->guests[i].recipe);
        buffer_print(text, "%s%s", i ? "," : "", recipe->dish);
        if (!order_is_plain(&cafe->guests[i].order))
            buffer_print(text, ":%s", order_rows(&cafe->guests[i].order, recipe).text);
    }
}

static Cafe line_of(const char *file, int index) {
    const char *line = (const char *)asset_find(file).data;
    while (*line == '#' || index-- > 0) {
        line = strchr(line, '\n');
        assert(line);
        line++;
    }
    Cafe cafe;
    cafe_read_line(&cafe, line);
    return cafe;
}

Cafe cafe_level(int level) {
    Cafe cafe = line_of("cafe-levels.txt", level - 1);
    cafe.level = level;
    return cafe;
}

Cafe cafe_deal_at(int guests, int index) {
    for (int fewer = CAFE_LEAST_GUESTS; fewer < guests; fewer++)
        index += cafe_deal_count(fewer);
    return line_of("cafe-deals.txt", index);
}

Cafe cafe_deal(int guests, uint64_t seed) {
    if (seed >= FIRST_DATE && seed <= LAST_DATE)
        seed = (uint64_t)calendar_day_number((int)seed);
    return cafe_deal_at(guests, (int)(seed % (uint64_t)cafe_deal_count(guests)));
}

static const CafeIdeas ideas_by_weekday[CAFE_WEEKDAYS] = {
    IDEAS_NONE, IDEAS_PORTIONS, IDEAS_JARS, IDEAS_PLATES, IDEAS_NONE, IDEAS_SEVERAL, IDEAS_SEVERAL};

Cafe cafe_week_deal(int weekday, int week) {
    Cafe cafe = line_of("cafe-week.txt", weekday * CAFE_WEEKS + week);
    cafe.weekday = weekday + 1;
    return cafe;
}

Cafe cafe_daily_deal(uint64_t date) {
    int days = date >= CAFE_FIRST_WEEK && date <= LAST_DATE
                   ? calendar_day_number((int)date) - calendar_day_number(CAFE_FIRST_WEEK)
                   : -1;
    if (days < 0)
        return cafe_deal(GUEST_LIMIT, date);
    return cafe_week_deal(days % CAFE_WEEKDAYS, days / CAFE_WEEKDAYS % CAFE_WEEKS);
}

// The seed gives a place in the stock, and the first deal from there on that has so many guests.
Cafe cafe_deal_with(CafeIdeas ideas, int guests, uint64_t seed) {
    int weekday = 0;
    while (ideas_by_weekday[weekday] != ideas)
        weekday++;
    int count = ideas == IDEAS_SEVERAL ? 2 * CAFE_WEEKS : CAFE_WEEKS;
    for (int at = (int)(seed % (uint64_t)count);; at = (at + 1) % count) {
        Cafe cafe = cafe_week_deal(weekday + at / CAFE_WEEKS, at % CAFE_WEEKS);
        if (guests == GUEST_LIMIT || cafe.guest_count == guests)
            return cafe;
    }
}

CafeIdeas cafe_ideas(const Cafe *cafe) {
    return cafe->weekday ? ideas_by_weekday[cafe->weekday - 1] : IDEAS_NONE;
}
