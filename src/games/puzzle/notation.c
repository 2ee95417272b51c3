#include "games/puzzle/notation.h"

#include "base/language.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

// Returns the length of whichever of `options` starts `text`, or 0.
static size_t prefix_among(const char *text, const char *const *options, int count) {
    for (int i = 0; i < count; i++)
        if (strncmp(text, options[i], strlen(options[i])) == 0)
            return strlen(options[i]);
    return 0;
}

static size_t separator_length(const char *text) {
    // Pasted text brings a byte order mark, and no-break, thin and zero-width spaces.
    static const char *const wide[] = {"\ufeff", "\u00a0", "\u202f", "\u2009", "\u200b"};
    return *text && strchr(" \t\r\n,;/|[](){}\"", *text) ? 1
                                                         : prefix_among(text, wide, COUNT(wide));
}

static bool is_side(int side) {
    return side >= BOARD_LEAST_SIDE && side <= BOARD_SIDE_LIMIT;
}

bool notation_read_size(const char *text, Size *size, Error *error) {
    // The last two are the Cyrillic letter that looks like x.
    static const char *const times[] = {"x", "X", "\u00d7", "\u0445", "\u0425"};
    size_t sign = *text ? prefix_among(text + 1, times, COUNT(times)) : 0;
    if (sign && strlen(text) == sign + 2) {
        *size = (Size){text[0] - '0', text[sign + 1] - '0'};
        if (is_side(size->width) && is_side(size->height))
            return true;
    }
    return error_set(error, tr("“%s” is not a size from 2x2 to 8x8"), text);
}

static bool has_number(const int *numbers, int count, int number) {
    for (int i = 0; i < count; i++)
        if (numbers[i] == number)
            return true;
    return false;
}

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
        int tile = numbers[cell] == count && !has_number(numbers, count, 0) ? 0 : numbers[cell];
        if (tile < 0 || tile >= count)
            return error_set(error, tr("tile %d is out of range: this board has 0 to %d"), tile,
                             count - 1);
        if (seen[tile])
            return error_set(error, tr("tile %d appears twice"), tile);
        seen[tile] = true;
        board->tiles[cell] = (uint8_t)tile;
    }
    board->gap = board_find(board, 0);
    return true;
}

// One line's numbers, and how slashes, semicolons and brackets cut them into rows.
typedef struct {
    int numbers[BOARD_CELL_LIMIT + 1];
    int count;
    int rows[BOARD_CELL_LIMIT + 2], row_count; // their lengths
    Size size;                                 // for a line that says only "4x4"
} Line;

static bool read_word(const char *text, int length, Line *line, Error *error) {
    Phrase word = phrase("%.*s", length, text);
    uint64_t number = 0;
    if (line->count == 0 && notation_read_size(word.text, &line->size, error))
        return true;
    if (line->count == 0 && length > 1 && strchr(".:", text[length - 1]) &&
        text_to_number(phrase("%.*s", length - 1, text).text, &number))
        return true; // "7:" is surely a running number
    if (!(length == 1 && strchr("_xX", *text)) &&
        (!text_to_number(word.text, &number) || number > INT32_MAX || length == 40))
        return error_set(error, tr("“%s” is not a tile number; a title or note starts with #"),
                         word.text);
    if (line->count == COUNT(line->numbers))
        return error_set(error, "%s", tr("there are more than 64 numbers; 8x8 is the largest"));
    line->numbers[line->count++] = (int)number;
    line->rows[line->row_count]++;
    return true;
}

static bool read_line(const char *text, Line *line, Error *error) {
    while (*text && *text != '#') {
        int length = 0;
        while (text[length] && text[length] != '#' && !separator_length(text + length) &&
               length < 40)
            length++;
        if (length > 0 && !read_word(text, length, line, error))
            return false;
        if (length == 0 && strchr(";/|])}", *text) && line->rows[line->row_count] > 0)
            line->row_count++;
        text += length > 0 ? (size_t)length : separator_length(text);
    }
    line->row_count += line->rows[line->row_count] > 0;
    return true;
}

// The shape that the cuts give once `skipped` numbers are taken off the front; zero if none.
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
    if (shape.width && !(is_side(shape.width) && is_side(shape.height)))
        return error_set(error, tr("the rows make a board of %dx%d, which is not from 2x2 to 8x8"),
                         shape.width, shape.height);
    if (count > BOARD_CELL_LIMIT)
        return error_set(error, "%s", tr("there are more than 64 numbers; 8x8 is the largest"));
    return board_from_numbers(numbers, count, shape, board, error);
}

// The line as a whole board, or failing that as a running number and a board.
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

static void report(BoardReader *reader, int line, bool valid, const Board *board,
                   const Error *error) {
    reader->found(reader->context, line, valid ? board : NULL, error);
    reader->count = 0;
    reader->announced = (Size){0};
}

static bool board_of_rows(const BoardReader *reader, Board *board, Error *error) {
    Size shape = expected_size(reader);
    if (reader->count == reader->width) { // one row alone can only be a board by itself
        Line line = {.count = reader->count};
        memcpy(line.numbers, reader->numbers, sizeof reader->numbers);
        return board_of_line(&line, shape, board, error);
    }
    return board_of_shape(
        reader->numbers, reader->count,
        shape.width ? shape : (Size){reader->width, reader->count / reader->width}, board, error);
}

static void end_rows(BoardReader *reader) {
    Board board;
    Error error = {""};
    if (reader->count > 0)
        report(reader, reader->first_line, board_of_rows(reader, &board, &error), &board, &error);
}

void board_reader_finish(BoardReader *reader) {
    Error error;
    end_rows(reader);
    if (reader->announced.width)
        report(reader, reader->first_line,
               error_set(&error, "%s", tr("a size is given, but no board follows")), NULL, &error);
}

static bool repeats(const int *numbers, int count, const Line *line) {
    for (int i = 0; i < line->count; i++)
        if (has_number(numbers, count, line->numbers[i]) ||
            has_number(line->numbers, i, line->numbers[i]))
            return true;
    return false;
}

// A board of no stated size ends when it is square and whole, or else where a line cannot be its
// next row.
static void add_row(BoardReader *reader, const Line *line) {
    if (reader->count == 0) {
        reader->first_line = reader->line;
        reader->width = line->count;
    }
    memcpy(reader->numbers + reader->count, line->numbers, (size_t)line->count * sizeof(int));
    reader->count += line->count;
    int rows = reader->count / reader->width;
    if (rows == expected_size(reader).height || rows == BOARD_SIDE_LIMIT ||
        (rows == reader->width && board_of_rows(reader, &(Board){0}, &(Error){""})))
        end_rows(reader);
}

// "4", "4x3" and "4 4" give a size. A number that is no size is a running number.
static bool take_size(BoardReader *reader, const Line *line) {
    bool square = line->count == 1 || (line->count == 2 && line->numbers[0] == line->numbers[1]);
    if (!square && (line->count > 0 || !line->size.width))
        return false;
    reader->first_line = reader->line;
    if (!square || is_side(line->numbers[0]))
        reader->announced = square ? (Size){line->numbers[0], line->numbers[0]} : line->size;
    return true;
}

// Two numbers before rows of another length were a size, in either order.
static void reconsider_first_row(BoardReader *reader, int width) {
    const int *pair = reader->numbers;
    if (reader->count == 2 && width > 2 && !expected_size(reader).width && is_side(pair[0]) &&
        is_side(pair[1]) && has_number(pair, 2, width)) {
        reader->announced = (Size){width, pair[0] + pair[1] - width};
        reader->count = 0;
    }
}

void board_reader_add_line(BoardReader *reader, const char *text) {
    Line line = {0};
    Board board;
    Error error = {""};
    reader->line++;
    if (!read_line(text, &line, &error)) {
        // Rows that make no board were cut short by this line, which is then the one fault.
        if (reader->count > 0 && board_of_rows(reader, &board, &(Error){""}))
            end_rows(reader);
        report(reader, reader->line, false, NULL, &error);
        return;
    }
    if (line.count == 0 && !line.size.width)
        return;
    reconsider_first_row(reader, line.count);
    bool may_be_row = is_side(line.count) && !shape_of(&line, 0).width && !line.size.width;
    if (!may_be_row || line.count != reader->width ||
        (!expected_size(reader).width && repeats(reader->numbers, reader->count, &line)))
        end_rows(reader);
    if (reader->count == 0 && take_size(reader, &line))
        return;
    Size size = expected_size(reader);
    bool whole = reader->count == 0 && board_of_line(&line, size, &board, &error);
    // "1 2 3 4" and "9 1 2 3 0" could be small boards, but are more likely first rows.
    bool surely_whole =
        whole && (repeats(NULL, 0, &line) ||
                  (line.count == board_cells(&board) && has_number(line.numbers, line.count, 0)));
    if (size.width ? may_be_row && line.count == size.width
                   : may_be_row && !surely_whole && !repeats(NULL, 0, &line))
        add_row(reader, &line);
    else
        report(reader, reader->line, whole, &board, &error);
}

typedef struct {
    Board *board;
    Error *error;
    int count;
    bool failed;
} Only;

static void keep_only(void *context, int line, const Board *board, const Error *error) {
    Only *only = context;
    if (board && only->count++ > 0 && !only->failed)
        only->failed = !error_set(only->error, tr("a second board starts on line %d"), line);
    else if (board)
        *only->board = *board;
    else if (!only->failed)
        only->failed = !error_set(only->error, "%s", error->text);
}

static bool read_only_board(const char *text, const char *line_ends, Size size, Board *board,
                            Error *error) {
    Only only = {board, error, 0, false};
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
