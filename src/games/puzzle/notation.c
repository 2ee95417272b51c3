#include "games/puzzle/notation.h"

#include "base/language.h"
#include "base/phrase.h"

#include <stdlib.h>
#include <string.h>

bool board_from_numbers(const int *numbers, int count, Size size, Board *board, Error *error) {
    for (int side = BOARD_LEAST_SIDE; side <= BOARD_SIDE_LIMIT && !size.width; side++)
        if (side * side == count)
            size = (Size){side, side};
    if (!size.width)
        return error_set(error,
                         tr("the count of numbers, %d, does not make a square board; give --size "
                            "for an oblong one"),
                         count);
    if (count != size.width * size.height)
        return error_set(error, tr("a %dx%d board needs %d numbers, not %d"), size.width,
                         size.height, size.width * size.height, count);
    *board = (Board){size.width, size.height, 0, {0}};
    bool seen[BOARD_CELL_LIMIT] = {false};
    for (int cell = 0; cell < count; cell++) {
        int tile = numbers[cell] == count && !numbers_hold(numbers, count, 0) ? 0 : numbers[cell];
        if (tile < 0 || tile >= count)
            return error_set(error, tr("tile %d is out of range: this board has 0 to %d"), tile,
                             count - 1);
        if (seen[tile] && tile == 0)
            return error_set(error, "%s", tr("there is more than one gap or empty cell"));
        if (seen[tile])
            return error_set(error, tr("tile %d appears twice"), tile);
        seen[tile] = true;
        board->tiles[cell] = (uint8_t)tile;
    }
    board->gap = board_find(board, 0);
    return true;
}

// Returns the shape that the line's cuts give once `skipped` numbers are taken off its front, or
// zero if they give none.
static Size shape_of(const Line *line, int skipped) {
    int first = line->rows[0] == skipped; // a running number may be cut off too
    int width = line->rows[first] - (first ? 0 : skipped);
    for (int i = first + 1; i < line->row_count; i++)
        if (line->rows[i] != width)
            return (Size){0};
    return width > 1 && line->row_count - first > 1 ? (Size){width, line->row_count - first}
                                                    : (Size){0};
}

static bool board_of_shape(const int *numbers, int count, Size shape, Board *board, Error *error) {
    if (shape.width && !(is_board_side(shape.width) && is_board_side(shape.height)))
        return error_set(error, tr("the rows make a board of %dx%d, which is not from 2x2 to 8x8"),
                         shape.width, shape.height);
    if (count > BOARD_CELL_LIMIT)
        return error_set(error, "%s", tr("there are more than 64 numbers; 8x8 is the largest"));
    return board_from_numbers(numbers, count, shape, board, error);
}

// Reads the line as a whole board or, failing that, as a running number and a board.
static bool board_of_line(const Line *line, Size size, Board *board, Error *error) {
    Error unnumbered;
    size = size.width ? size : line->size;
    Size whole = size.width ? size : shape_of(line, 0);
    Size rest = size.width ? size : shape_of(line, 1);
    if (board_of_shape(line->numbers, line->count, whole, board, error))
        return true;
    return (size.width || !whole.width) && line->count > 1 &&
           board_of_shape(line->numbers + 1, line->count - 1, rest, board, &unnumbered);
}

static Size expected_size(const BoardReader *reader) {
    return reader->announced.width ? reader->announced : reader->size;
}

static void report(BoardReader *reader, int line, const Board *board, const Error *error) {
    reader->found(reader->context, line, board, error);
    reader->count = reader->fault_line = reader->heading_line = 0;
    reader->empty_columns = 0;
    reader->announced = (Size){0};
    reader->numbered = false;
}

static bool has_gap(const int *numbers, int count) {
    return numbers_hold(numbers, count, 0);
}

// An empty cell at either end of a list may be its gap.
static bool board_of_list(const Line *line, Size size, Board *board, Error *error) {
    if (board_of_line(line, size, board, error))
        return true;
    if ((line->empty_before > 0) == (line->empty_after > 0) || has_gap(line->numbers, line->count))
        return false;
    Line filled = *line;
    line_add_gap(&filled, line->empty_before > 0);
    return board_of_line(&filled, size, board, &(Error){""});
}

static bool board_of_rows(const BoardReader *reader, Board *board, Error *error) {
    Size shape = expected_size(reader);
    if (reader->fault_line) {
        *error = reader->fault;
        return false;
    }
    if (reader->count == reader->width) // one row alone can only be a board by itself
        return board_of_list(&reader->first_row, shape, board, error);
    if (!shape.width)
        shape = (Size){reader->width, reader->count / reader->width};
    return board_of_shape(reader->numbers, reader->count, shape, board, error);
}

static bool rows_make_board(const BoardReader *reader) {
    return board_of_rows(reader, &(Board){0}, &(Error){""});
}

// Empty cells shift the numbers after them, so they are the likeliest cause of whatever is wrong.
static void name_holes(Error *error) {
    Error seen = *error;
    error_set(error, tr("an empty cell is read as the gap, so remove any empty column: %s"),
              seen.text);
}

static void end_rows(BoardReader *reader) {
    Board board;
    Error error = {""};
    if (reader->count == 0)
        return;
    bool valid = board_of_rows(reader, &board, &error);
    if (!valid && reader->first_row.has_holes)
        name_holes(&error);
    report(reader, reader->fault_line ? reader->fault_line : reader->first_line,
           valid ? &board : NULL, &error);
}

static void end_heading(BoardReader *reader) {
    Error error;
    error_set(&error, "%s",
              reader->announced.width ? tr("a size is given, but no board follows")
                                      : tr("a number stands alone, and no board follows"));
    if (reader->heading_line)
        report(reader, reader->heading_line, NULL, &error);
}

void board_reader_finish(BoardReader *reader) {
    end_rows(reader);
    end_heading(reader);
}

// Whether a number of the line is among `numbers`, or is in the line twice.
static bool repeats(const int *numbers, int count, const Line *line) {
    for (int i = 0; i < line->count; i++) {
        int number = line->numbers[i];
        if (number != BAD_CELL &&
            (numbers_hold(numbers, count, number) || numbers_hold(line->numbers, i, number)))
            return true;
    }
    return false;
}

// A board of no stated size ends when it is square and whole, or else where a line cannot be its
// next row. A bad row keeps its place, so that the rows around it are not taken for boards.
static void add_row(BoardReader *reader, const Line *line) {
    if (reader->count == 0) {
        reader->first_line = reader->line;
        reader->first_row = *line;
        reader->width = line->count;
    }
    if (!reader->fault_line && (line->bad_cells || line->count != reader->width)) {
        reader->fault_line = reader->line;
        reader->fault = line->error;
        if (!line->bad_cells)
            error_set(&reader->fault, tr("the rows above are %d long, and this one %d"),
                      reader->width, line->count);
    }
    for (int i = 0; i < reader->width; i++)
        reader->numbers[reader->count++] = i < line->count ? line->numbers[i] : BAD_CELL;
    reader->last_row_line = reader->line;

    int rows = reader->count / reader->width;
    bool square = rows == reader->width && !expected_size(reader).width;
    if (rows == expected_size(reader).height || rows == BOARD_SIDE_LIMIT ||
        (square && rows_make_board(reader)))
        end_rows(reader);
}

// A board may have one running number above it, and one size.
static void note_heading(BoardReader *reader, int line, Size size) {
    if (reader->numbered && (!size.width || reader->announced.width))
        end_heading(reader);
    reader->numbered |= !size.width || reader->announced.width;
    reader->heading_line = reader->heading_line ? reader->heading_line : line;
    if (size.width)
        reader->announced = size;
}

// "4", "4x3" and "4 4" give a size. A number that is no size is a running number.
static bool take_heading(BoardReader *reader, const Line *line) {
    int first = line->numbers[0];
    bool twice =
        line->count == 2 && first == line->numbers[1] && !line->packed && is_board_side(first);
    if (line->count == 0)
        note_heading(reader, reader->line, line->size);
    else if (line->count == 1 || twice)
        note_heading(reader, reader->line, is_board_side(first) ? (Size){first, first} : (Size){0});
    else
        return false;
    return true;
}

static void replace_first_row(BoardReader *reader, const Line *row) {
    memcpy(reader->numbers, row->numbers, (size_t)row->count * sizeof(int));
    reader->count = reader->width = row->count;
    reader->first_row = *row;
}

// An empty cell in the same column of the first two rows is no gap: the whole column is empty.
static void notice_empty_column(BoardReader *reader, const char *text) {
    if (reader->count == 0 || reader->count != reader->width)
        return;
    uint64_t columns = reader->first_row.empty_columns & line_read(text, 0).empty_columns;
    Line first = line_read(reader->first_text.text, columns);
    Line next = line_read(text, columns);
    if (columns && is_board_side(first.count) && !repeats(first.numbers, first.count, &next)) {
        reader->empty_columns = columns;
        replace_first_row(reader, &first);
    }
}

// What a single row was becomes clear only with the next line.
static void reconsider_first_row(BoardReader *reader, const Line *next) {
    Line first = reader->first_row;
    const int *pair = first.numbers;
    bool goes_on = !repeats(first.numbers, first.count, next);
    if (reader->count == 0 || reader->count != reader->width || reader->fault_line)
        return;
    if (first.packed &&
        (!next->packed || ((!goes_on || next->count != first.count) && !rows_make_board(reader)))) {
        reader->count = 0; // the first row was a running number
        note_heading(reader, reader->first_line, (Size){0});
    } else if (goes_on && next->count == first.count + 1 && next->count <= BOARD_SIDE_LIMIT &&
               !has_gap(first.numbers, first.count) &&
               (next->gap_column || !has_gap(next->numbers, next->count)) &&
               (first.empty_before > next->empty_before || first.empty_after > next->empty_after)) {
        line_add_gap(&first, first.empty_before > next->empty_before);
        replace_first_row(reader, &first);
    } else if (first.count == 2 && next->count > 2 && !expected_size(reader).width &&
               is_board_side(pair[0]) && is_board_side(pair[1]) &&
               numbers_hold(pair, 2, next->count)) {
        reader->count = 0; // the first row was a size, in either order
        note_heading(reader, reader->first_line,
                     (Size){next->count, pair[0] + pair[1] - next->count});
    }
}

// A row that is one short, and has an empty cell at one end, has its gap there.
static void fill_gap(const BoardReader *reader, Line *line) {
    int width = reader->count > 0 ? reader->width : expected_size(reader).width;
    int margin = reader->count > 0 ? reader->first_row.empty_before : 0;
    if (line->count == width - 1 && !has_gap(line->numbers, line->count) &&
        !has_gap(reader->numbers, reader->count) &&
        (line->empty_before > margin || line->empty_after > 0))
        line_add_gap(line, line->empty_before > margin);
}

static bool may_be_row(const Line *line) {
    return is_board_side(line->count) && !shape_of(line, 0).width && !line->size.width;
}

// A row of the wrong length right under good ones is a fault of their board, unless that is whole
// and the row could hardly have been meant for it.
static bool is_ragged_row(const BoardReader *reader, const Line *line, bool seems_whole) {
    int most = 0;
    for (int i = 0; i < line->count; i++)
        most = int_max(most, line->numbers[i]);
    if (reader->line > reader->last_row_line + 1 || line->size.width ||
        line->bad_cells == line->count || repeats(reader->numbers, reader->count, line))
        return false;
    return !seems_whole || (line->count > 1 && !line->bad_cells &&
                            most < reader->count + int_max(reader->width, line->count));
}

// Whether the line belongs to the board under way, be it a good row or a bad one.
static bool continues(const BoardReader *reader, const Line *line) {
    bool seems_whole = rows_make_board(reader) && has_gap(reader->numbers, reader->count);
    if (line->count != reader->width || !may_be_row(line))
        return is_ragged_row(reader, line, seems_whole);
    if (line->bad_cells)
        return !seems_whole || 2 * line->bad_cells < line->count;
    bool second_gap = line->gap_column && !seems_whole;
    return second_gap || expected_size(reader).width ||
           !repeats(reader->numbers, reader->count, line);
}

static void begin_board(BoardReader *reader, const Line *line) {
    Size size = expected_size(reader);
    Board board;
    Error error = line->error;
    bool whole = !line->bad_cells && board_of_list(line, size, &board, &error);
    bool distinct = !repeats(NULL, 0, line);
    bool is_row = may_be_row(line) && 2 * line->bad_cells < line->count;
    if (line->packed && line->count <= 4) // it may yet turn out to be a running number
        is_row = true;
    else if (size.width)
        is_row &= line->count == size.width;
    else // "1 2 3 4" and "9 1 2 3 0" could be small boards, but are more likely first rows
        is_row &= distinct && !(whole && !line->gap_column && line->count == board_cells(&board) &&
                                has_gap(line->numbers, line->count));
    if (is_row)
        add_row(reader, line);
    else
        report(reader, reader->line, whole ? &board : NULL, &error);
}

void board_reader_add_line(BoardReader *reader, const char *text) {
    notice_empty_column(reader, text);
    Line line = line_read(text, reader->empty_columns);
    reader->line++;
    if (line.count == 0 && !line.size.width)
        return;
    reconsider_first_row(reader, &line);
    fill_gap(reader, &line);
    if (reader->count > 0 && continues(reader, &line)) {
        add_row(reader, &line);
        return;
    }
    end_rows(reader);
    reader->first_text = phrase("%s", text);
    if (line.bad_cells || !take_heading(reader, &line))
        begin_board(reader, &line);
}

typedef struct {
    Board *board;
    Error *error;
    int count;
    bool failed;
} SoleBoard;

static void keep_only(void *context, int line, const Board *board, const Error *error) {
    SoleBoard *only = context;
    if (board && only->count++ > 0 && !only->failed)
        only->failed = !error_set(only->error, tr("a second board starts on line %d"), line);
    else if (board)
        *only->board = *board;
    else if (!only->failed)
        only->failed = !error_set(only->error, "%s", error->text);
}

static bool read_only_board(const char *text, const char *line_ends, Size size, Board *board,
                            Error *error) {
    SoleBoard only = {board, error, 0, false};
    BoardReader reader = {size, keep_only, &only, .line = 0};
    char *copy = memory_copy_text(text);
    for (char *rest = copy; rest;)
        board_reader_add_line(&reader, strsep(&rest, line_ends));
    board_reader_finish(&reader);
    free(copy);
    return !only.failed && (only.count == 1 || board_from_numbers(NULL, 0, size, board, error));
}

bool notation_read_any_board(const char *text, Size size, Board *board, Error *error) {
    // Here there is only one board, so a first row that looks like a whole one is not.
    return read_only_board(text, "\n", size, board, error) ||
           (!strchr(text, '#') && read_only_board(text, "", size, board, &(Error){""}));
}

bool notation_read_board(const char *text, Size size, Board *board, Error *error) {
    return notation_read_any_board(text, size, board, error) &&
           (board_is_solvable(board) ||
            error_set(
                error, "%s",
                tr("the board is unsolvable; swapping any two tiles would make it solvable")));
}
