// The Café's chapters and days of the week, and the sentence with which a level or a day teaches
// its idea.
#include "games/cafe/view.h"

#include "base/language.h"
#include "games/cafe/deals.h"
#include "games/cells.h"

// The sentences of the teaching levels. The programs of art/source choose those levels' deals to
// fit them.
static const char *const lessons[CAFE_LEVEL_COUNT + 1] = {
    [1] = TRANSLATABLE("Drag the cherries to make the guest’s pattern, anywhere in the grid."),
    [2] = TRANSLATABLE("Apples never run out: drag one from here into the grid."),
    [3] = TRANSLATABLE("Drop a fruit on another kind, and the two swap in one move."),
    [4] = TRANSLATABLE("A pattern also counts in its mirror image."),
    [5] = TRANSLATABLE("A dish takes one from each stack, and the rest stays for the next guest."),
    [6] = TRANSLATABLE("Guests are served only after a move. One move can serve both."),
    [7] = TRANSLATABLE("Stacks do not split: a stack always moves whole."),
    [8] = TRANSLATABLE("Guests are served from the left, so the leftmost takes first."),
    [9] = TRANSLATABLE("Hold a stack over a cell to see who would be served."),
    [61] = TRANSLATABLE("A number asks for exactly that many. Right-click a stack to eat one."),
    [62] = TRANSLATABLE("Too few for the portion? Drop a stack on its own kind to add them up."),
    [73] = TRANSLATABLE("A jar cannot be moved, so make the pattern where it stands."),
    [74] = TRANSLATABLE("A jar in the way goes with its last fruit. Right-click to eat it."),
    [85] = TRANSLATABLE("A plate asks for an empty cell. Clear whatever lies there."),
    [86] = TRANSLATABLE("No room for a plate? Adding up two stacks frees a cell."),
    [97] = TRANSLATABLE("A jar cannot move, but its own kind can be added to it."),
    [98] = TRANSLATABLE("What one guest leaves of a stack can be just the next one’s portion."),
};

// What a screen reader says in the place of the lessons that speak of the mouse.
static const char *const lessons_by_keys[CAFE_LEVEL_COUNT + 1] = {
    [1] = (TRANSLATABLE("Make the guest’s pattern anywhere in the grid. The arrows go to a stack, "
                        "and a digit from 1 to 9 sends it to that cell.")),
    [2] = TRANSLATABLE("Apples never run out: go right to them, and press the digit of a cell."),
    [3] = TRANSLATABLE("Send a fruit onto another kind, and the two swap in one move."),
    [9] = (TRANSLATABLE("Lift a stack with Enter and carry it with the arrows, to hear where it "
                        "would serve a guest.")),
    [61] = TRANSLATABLE("A number asks for exactly that many. Press E on a stack to eat one."),
    [62] = TRANSLATABLE("Too few for the portion? Send a stack onto its own kind to add them up."),
    [74] = TRANSLATABLE("A jar in the way goes with its last fruit. Press E to eat it."),
};

static const Chapter chapters[] = {
    {TRANSLATABLE("Counter"), TRANSLATABLE("Make each guest’s pattern in the fewest moves."),
     "items/apple-pie.png", 60},
    {TRANSLATABLE("Portions"), TRANSLATABLE("A number on a fruit asks for exactly that many."),
     "items/compote.png", 72},
    {TRANSLATABLE("Jars"), TRANSLATABLE("A stack in a jar cannot be moved."),
     "items/cherry-jam.png", 84},
    {TRANSLATABLE("Plates"), TRANSLATABLE("A plate asks for an empty cell."), "items/pancakes.png",
     96},
    {TRANSLATABLE("Feast"), TRANSLATABLE("Portions, jars and plates, together."),
     "items/berry-cake.png", CAFE_LEVEL_COUNT},
};

static int day_stars(Day day) {
    return day.best_helped ? DONE_WITH_HELP : cafe_stars(day.best, day.par);
}

const Week cafe_week = {
    .stars = day_stars,
    .since = CAFE_FIRST_WEEK,
    .days =
        {
            {TRANSLATABLE("Warm-up"), .picture = "items/toffee-apple.png"},
            {TRANSLATABLE("Portions"), .picture = "items/compote.png"},
            {TRANSLATABLE("Jars"), .picture = "items/cherry-jam.png"},
            {TRANSLATABLE("Plates"), .picture = "items/pancakes.png"},
            {TRANSLATABLE("Rush"), .picture = "items/apple-pie.png"},
            {TRANSLATABLE("Two ideas"), .picture = "items/jelly.png"},
            {TRANSLATABLE("Feast"), .picture = "items/berry-cake.png"},
        },
};

// A daily player may never have opened a chapter, so this names each idea that the deal has.
static Phrase ideas_in_words(const Cafe *first) {
    bool portions = false;
    bool jars = false;
    bool plates = false;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        jars |= first->jars[cell];
        for (int i = 0; i < first->guest_count; i++) {
            portions |= first->guests[i].order.portions[cell] != 0;
            plates |= first->guests[i].order.plates[cell];
        }
    }
    const char *parts[] = {portions ? tr("a number is an exact count") : NULL,
                           jars ? tr("jars stay put but can be eaten from") : NULL,
                           plates ? tr("plates stay empty") : NULL};
    Phrase words = {""};
    for (int i = 0; i < COUNT(parts); i++)
        if (parts[i])
            words = phrase("%s%s%s", words.text, words.text[0] ? ", " : "", parts[i]);
    return words;
}

static Phrase lesson_of_day(const Cafe *first) {
    CafeIdeas ideas = cafe_ideas(first);
    const char *title = tr(cafe_week.days[first->weekday - 1].title);
    if (ideas == IDEAS_SEVERAL)
        return phrase("%s: %s.", title, ideas_in_words(first).text);
    if (ideas == IDEAS_JARS)
        return phrase("%s. %s", title, tr("A jar stays put, but you can eat from it."));
    bool is_rush = !ideas && first->guest_count == GUEST_LIMIT;
    return phrase("%s. %s", title,
                  is_rush ? tr("The order in which you serve the four is the puzzle.")
                          : tr(chapters[ideas].idea));
}

Guidance cafe_lesson(const Cafe *cafe) {
    if (cafe->weekday)
        return guidance(lesson_of_day(cafe).text, NULL);
    const char *shown = lessons[cafe->level];
    const char *by_keys = lessons_by_keys[cafe->level];
    return guidance(shown ? tr(shown) : "", by_keys ? tr(by_keys) : NULL);
}

static void draw_first_dish(Ui *ui, Rect square, int level) {
    draw_picture(ui, square, picture_of(recipe_at(cafe_level(level).guests[0].recipe)->dish).text,
                 1);
}

const Levels cafe_levels = {
    .option = CAFE_LEVEL,
    .count = CAFE_LEVEL_COUNT,
    .chapters = chapters,
    .chapter_count = COUNT(chapters),
    .come_first = true,
    .sketch = draw_first_dish,
};
