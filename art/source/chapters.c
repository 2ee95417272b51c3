// Chooses one of the Café's levels from 61 on, given by its number, for `make deals`. It is the
// best of some random deals that have the par, and the need, that its place asks for.
#include "base/numbers.h"
#include "chooser.h"

#include <stdlib.h>

enum { FIRST_LEVEL = 61, CHAPTER_LEVELS = 12, FINALISTS = 4 };

static const Place chapters[][CHAPTER_LEVELS] = {
    {
        {.lesson = "plum:3,,cherry,apple,,,,, compote:l2.c/.a."},
        {.lesson = "cherry:2,,cherry,,,,,,cherry cherry-jam:c3/c"},
        {PORTIONS, 2, .par = 3, ADDING},
        {PORTIONS, 2, .par = 3, BITE},
        {PORTIONS, 2, .par = 4, LEFTOVER},
        {PORTIONS, 2, .par = 4, BOTH},
        {PORTIONS, 2, .par = 5, ADDING},
        {PORTIONS, 3, .par = 5, BITE},
        {PORTIONS, 2, .par = 6, ANY},
        {PORTIONS, 3, .par = 6, LEFTOVER},
        {PORTIONS, 3, .par = 6, ANY},
        {PORTIONS, 3, .par = 7, ANY, true},
    },
    {
        {.lesson = "strawberry:1:jar,,,,,pear,,,apple smoothie"},
        {.lesson = "pear,orange:1:jar,cherry,,plum:1:jar,,,apple, fruit-salad"},
        {JARS, 2, .par = 3, ANY},
        {JARS, 2, .par = 3, BITE},
        {JARS, 2, .par = 4, ANY},
        {JARS, 3, .par = 4, BITE},
        {JARS, 2, .par = 5, BITE},
        {JARS, 3, .par = 5, ANY},
        {JARS, 3, .par = 6, ANY},
        {JARS, 3, .par = 6, BITE},
        {JARS, 4, .par = 6, ANY},
        {JARS, 3, .par = 7, BITE},
    },
    {
        {.lesson = "pear,apple,,apple,plum,,,, toffee-apple:_a/a_"},
        {.lesson = "plum,pear:2,cherry,,apple,orange:2,pear:2,orange:2,strawberry:2 "
                   "compote:l_c/_a_"},
        {PLATES, 2, .par = 3, ANY},
        {PLATES, 2, .par = 3, ADDING},
        {PLATES, 2, .par = 4, ANY},
        {PLATES, 2, .par = 4, ADDING},
        {PLATES, 2, .par = 5, ADDING, true},
        {PLATES, 3, .par = 5, ANY},
        {PLATES, 2, .par = 6, ANY},
        {PLATES, 3, .par = 6, ANY},
        {PLATES, 4, .par = 6, ANY},
        {PLATES, 3, .par = 7, ANY, true},
    },
    {
        {JARS | PORTIONS, 1, .par = 3, ADDING},
        {PORTIONS | PLATES, 2, .par = 3, LEFTOVER},
        {JARS | PLATES, 2, .par = 4, BITE},
        {JARS | PORTIONS, 2, .par = 4, BITE},
        {PORTIONS | PLATES, 2, .par = 5, ADDING, true},
        {JARS | PORTIONS, 2, .par = 5, BOTH, true},
        {JARS | PLATES, 3, .par = 5, ANY},
        {PORTIONS | JARS | PLATES, 2, .par = 6, BITE, true},
        {JARS | PORTIONS, 3, .par = 6, ADDING, true},
        {PORTIONS | JARS | PLATES, 2, .par = 6, ADDING, true},
        {JARS | PLATES, 3, .par = 7, BITE, true},
        {PORTIONS | JARS | PLATES, 3, .par = 7, ANY, true},
    },
};

static Cafe level_for(Place place, Random random) {
    Cafe best = {0};
    if (place.lesson) {
        cafe_read_line(&best, place.lesson);
        best.par = par_of(&best, CAFE_PLAN_LIMIT, &(CafePlan){0});
        return best;
    }
    int least = INT32_MAX;
    int left = place.par < 6 ? 3 * FINALISTS : FINALISTS;
    if (place.is_rare)
        left /= FINALISTS;
    while (left > 0) {
        Cafe cafe;
        if (!deal(&cafe, place, &random) || !fits(&cafe, place))
            continue;
        left--;
        int dull = dullness(&cafe);
        best = dull < least ? cafe : best;
        least = int_min(least, dull);
    }
    return best;
}

int main(int argc, char **argv) {
    uint64_t level = 0;
    if (argc != 2 || !text_to_number(argv[1], &level) || level < FIRST_LEVEL ||
        level > CAFE_LEVEL_COUNT)
        return EXIT_FAILURE;
    uint64_t index = level - FIRST_LEVEL;
    Place place = chapters[index / CHAPTER_LEVELS][index % CHAPTER_LEVELS];
    print(level_for(place, (Random){index + CHAPTER_LEVELS}));
    return EXIT_SUCCESS;
}
