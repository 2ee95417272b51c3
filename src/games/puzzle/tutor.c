#include "games/puzzle/tutor.h"

#include "base/language.h"

enum { STRAYS_BEFORE_OFFER = 12, PRAISE_MOVES = 4 };

static int count_bits(uint64_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

// Counts the finished rows. The board's last two are finished by columns, so they never count.
static int finished_rows(const Tutor *tutor) {
    return int_min(count_bits(tutor->lesson.finished) / tutor->board.columns,
                   tutor->board.rows - 2);
}

static bool has_broken_row(const Tutor *tutor) {
    return finished_rows(tutor) < tutor->most_rows;
}

void tutor_follow(Tutor *tutor, const Board *board) {
    Lesson before = tutor->lesson;
    if (before.length > 0 && board_equals(board, &tutor->board))
        return;
    tutor->board = *board;
    tutor->lesson = coach_lesson(board);

    tutor->most_rows = int_max(tutor->most_rows, finished_rows(tutor));
    const Lesson *now = &tutor->lesson;
    int done = count_bits(now->finished);
    bool same_aim = now->kind == before.kind && now->finished == before.finished;
    tutor->strays += done < tutor->most_done || (same_aim && now->length >= before.length);
    tutor->praise_left = done < tutor->most_done ? 0 : int_max(0, tutor->praise_left - 1);
    if (done > tutor->most_done) {
        tutor->most_done = done;
        tutor->strays = 0;
        tutor->praise_left = PRAISE_MOVES;
    }
}

void tutor_set_trying(Tutor *tutor, bool trying) {
    tutor->trying = trying;
    tutor->most_done = count_bits(tutor->lesson.finished);
    tutor->most_rows = finished_rows(tutor);
    tutor->strays = tutor->praise_left = 0;
}

bool tutor_offers_arrows(const Tutor *tutor) {
    return tutor->trying && (tutor->strays >= STRAYS_BEFORE_OFFER || has_broken_row(tutor));
}

static const char *aim_of(const Lesson *lesson) {
    switch (lesson->kind) {
    case LESSON_BRING:
        return tr("Bring tile %d home.");
    case LESSON_PARK:
        return tr("Park tile %d in the home of %d: the two go in together.");
    case LESSON_FREE:
        return lesson->trapped
                   ? tr("Tile %d must come out again: it has trapped %d.")
                   : tr("Before you park tile %d, move %d away, or it will be trapped.");
    case LESSON_CLEAR:
        return tr("Move tile %d out of the way, so that %d can be parked.");
    case LESSON_JOIN:
        return lesson->by_columns ? tr("Bring tile %d beside the parked %d.")
                                  : tr("Bring tile %d under the parked %d.");
    case LESSON_TURN:
        return lesson->by_columns ? tr("Turn tiles %d and %d in, to finish the column.")
                                  : tr("Turn tiles %d and %d in, to finish the row.");
    default:
        return tr("Circle the last three tiles until %d and the others are home.");
    }
}

static bool leads_gap(const Lesson *lesson) {
    return lesson->mover != lesson->tiles[0];
}

Marks tutor_marks(const Tutor *tutor) {
    const Lesson *lesson = &tutor->lesson;
    bool would_trap = lesson->kind == LESSON_FREE && !lesson->trapped;
    Marks marks = {.tile = would_trap ? lesson->partner : lesson->tile, .destination = -1};
    if (!tutor->trying)
        marks.tile = lesson->mover;
    if (marks.tile == lesson->tile && lesson->kind != LESSON_FREE)
        marks.destination = lesson->cell;
    if (!tutor->trying && leads_gap(lesson)) {
        marks.fixed[0] = lesson->mover;
        marks.fixed[1] = lesson->mover == lesson->tile ? lesson->partner : lesson->tile;
    } else if (lesson->kind == LESSON_JOIN) {
        marks.fixed[0] = lesson->partner;
    }
    return marks;
}

static int direction_to(const Board *board, int from, int to) {
    int direction = 0;
    while (board_neighbour(board, from, direction) != to)
        direction++;
    return direction;
}

// The words name all that must stay, so that any route of the gap that they allow will do.
static Passage word_lead(const Tutor *tutor, const Board *after) {
    static const char *const leads[] = {
        TRANSLATABLE("Lead the gap above %d."), TRANSLATABLE("Lead the gap to the right of %d."),
        TRANSLATABLE("Lead the gap below %d."), TRANSLATABLE("Lead the gap to the left of %d.")};
    Marks marks = tutor_marks(tutor);
    int mover = marks.fixed[0];
    int other = marks.fixed[1];
    Phrase lead =
        phrase(tr(leads[direction_to(after, board_find(after, mover), after->gap)]), mover);
    Phrase stays = other ? phrase(tr("Do not move %d or %d."), mover, other)
                         : phrase(tr("Do not move %d."), mover);
    if (tutor->lesson.finished)
        stays = other ? phrase(tr("Do not move %d, %d or the finished tiles."), mover, other)
                      : phrase(tr("Do not move %d or the finished tiles."), mover);
    return passage("%s %s", lead.text, stays.text);
}

static Passage word_slide(const Tutor *tutor, const Board *after) {
    static const char *const ways[] = {TRANSLATABLE("up"), TRANSLATABLE("right"),
                                       TRANSLATABLE("down"), TRANSLATABLE("left")};
    const Lesson *lesson = &tutor->lesson;
    const Board *board = &tutor->board;
    int tile = lesson->mover;
    int from = after->gap;
    int to = board->gap;
    bool stays = lesson->kind == LESSON_BRING || lesson->kind == LESSON_TURN ||
                 lesson->kind == LESSON_LAST_THREE;
    bool is_led = tile == lesson->tile && lesson->kind != LESSON_FREE;
    const char *words = tr("Slide %d %s.");
    if (board_is_solved(after))
        words = tr("Slide %d %s, into its home: the last move!");
    else if (to == tile - 1)
        words =
            stays ? tr("Slide %d %s, into its home.") : tr("Slide %d %s, into its home for now.");
    else if (is_led && to == lesson->cell)
        words = tr("Slide %d %s, onto the flag.");
    else if (is_led &&
             board_distance(board, to, lesson->cell) < board_distance(board, from, lesson->cell))
        words = tr("Slide %d %s, a step on its way.");
    return passage(words, tile, tr(ways[direction_to(board, from, to)]));
}

static Passage next_step(const Tutor *tutor) {
    Board after = tutor->board;
    for (int i = 0; i < tutor->lesson.route_length; i++)
        board_slide(&after, tutor->lesson.route[i]);
    return leads_gap(&tutor->lesson) ? word_lead(tutor, &after) : word_slide(tutor, &after);
}

Passage tutor_text(const Tutor *tutor) {
    const Lesson *lesson = &tutor->lesson;
    Phrase aim = phrase(aim_of(lesson), lesson->tile, lesson->partner);
    if (lesson->kind == LESSON_TURN)
        aim = phrase(aim_of(lesson), int_min(lesson->tile, lesson->partner),
                     int_max(lesson->tile, lesson->partner));
    if (!tutor->trying)
        return passage("%s %s", aim.text, next_step(tutor).text);
    if (has_broken_row(tutor))
        return passage(
            "%s %s", tr("A finished row has come apart. Put it together again, or see the arrows."),
            aim.text);
    if (tutor_offers_arrows(tutor))
        return passage("%s %s", aim.text, tr("Lost? The arrows can show the way."));
    if (tutor->praise_left > 0)
        return passage("%s %s", tr("Well done!"), aim.text);
    return passage("%s", aim.text);
}
