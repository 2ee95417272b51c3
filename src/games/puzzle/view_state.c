// The puzzle's commands, and which tile the hint, the coach or the review points at.
#include "games/puzzle/view.h"

#include "base/language.h"

const Command puzzle_commands[PUZZLE_COMMAND_COUNT] = {
    [PUZZLE_KEY_SLIDE] = {NULL, TRANSLATABLE("Slide a tile"), "Arrows", TRANSLATABLE("Click it"),
                          .flags = COMMAND_REPEATS | COMMAND_STEERS},
    [PUZZLE_KEY_PUSH] = {NULL, TRANSLATABLE("Push a row or column"), "Shift+Arrows",
                         TRANSLATABLE("Drag a tile"), .flags = COMMAND_STEERS},
    [PUZZLE_KEY_LETTERS] = {NULL, TRANSLATABLE("Slide a tile, with letter keys on"), "WASD, IJKL",
                            .flags = COMMAND_REPEATS},
    [PUZZLE_KEY_GAP] = {NULL, TRANSLATABLE("Lead the gap"), .mouse = TRANSLATABLE("Drag it")},
    [PUZZLE_KEY_COACH] = {"puzzle.coach", TRANSLATABLE("Teach me"), "T", .icon = "teach"},
    [PUZZLE_KEY_HINT] = {"puzzle.hint", TRANSLATABLE("Hint; twice to keep it on"), "H",
                         .icon = "hint"},
    [PUZZLE_KEY_SOLVE] = {"puzzle.solve", TRANSLATABLE("Solve"), "S", .icon = "wand"},
    [PUZZLE_KEY_NUMBERS] = {"puzzle.numbers", TRANSLATABLE("Tile numbers"), "N", .icon = "numbers"},
    [PUZZLE_KEY_PEEK] = {"puzzle.preview", TRANSLATABLE("Hold to see the whole picture"), "P",
                         .mouse = TRANSLATABLE("Press the small one")},
    [PUZZLE_KEY_ALBUM] = {"puzzle.album", TRANSLATABLE("Album"), "B", .icon = "album"},
};

int round_hinted_tile(const PuzzleView *view) {
    return view->round.hinting && !board_is_solved(&view->round.seen)
               ? advisor_next_tile(&view->advisor)
               : 0;
}

const Lesson *round_lesson(PuzzleView *view) {
    PuzzleRound *round = &view->round;
    if (!round->coaching || board_is_solved(&round->seen))
        return NULL;
    tutor_follow(&round->tutor, &round->seen);
    return &round->tutor.lesson;
}

int round_better_tile(const Scene *scene, int position) {
    const Transcript *transcript = scene->transcript;
    if (position >= transcript->count || transcript->entries[position].move.from == PUZZLE_LED)
        return 0;
    return review_better_tile(((const PuzzleView *)scene->view)->review, position);
}

int round_marked_tile(const Scene *scene) {
    PuzzleView *view = scene->view;
    const Lesson *lesson = round_lesson(view);
    if (view->review)
        return round_better_tile(scene, scene->made);
    return lesson && !view->round.tutor.trying ? lesson->tiles[0] : round_hinted_tile(view);
}
