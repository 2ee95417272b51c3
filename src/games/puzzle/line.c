#include "games/puzzle/line.h"

#include "base/language.h"
#include "base/numbers.h"
#include "model/prefix.h"

#include <string.h>

enum { WORD_LIMIT = 40, DIGITS = 10 };

static size_t separator_length(const char *text) {
    // Pasted text brings a byte order mark, and no-break, thin and zero-width spaces.
    static const char *const wide[] = {"\ufeff", "\u00a0", "\u202f", "\u2009", "\u200b"};
    return *text && strchr(" \t\r\n,;/|[](){}\"", *text) ? 1
                                                         : prefix_among(text, wide, COUNT(wide));
}

bool is_board_side(int side) {
    return side >= BOARD_LEAST_SIDE && side <= BOARD_SIDE_LIMIT;
}

bool notation_read_size(const char *text, Size *size, Error *error) {
    // The last two are the Cyrillic letter that looks like x.
    static const char *const times[] = {"x", "X", "\u00d7", "\u0445", "\u0425"};
    size_t sign = *text ? prefix_among(text + 1, times, COUNT(times)) : 0;
    if (sign && strlen(text) == sign + 2) {
        *size = (Size){text[0] - '0', text[sign + 1] - '0'};
        if (is_board_side(size->width) && is_board_side(size->height))
            return true;
    }
    return error_set(error, tr("“%s” is not a size from 2x2 to 8x8"), text);
}

bool numbers_hold(const int *numbers, int count, int number) {
    for (int i = 0; i < count; i++)
        if (numbers[i] == number)
            return true;
    return false;
}

static int word_length(const char *text) {
    static const char *const no_value[] = {"N/A",   "n/a",     "#N/A",   "#DIV/0!",
                                           "#REF!", "#VALUE!", "#NAME?", "#NUM!"};
    int length = (int)prefix_among(text, no_value, COUNT(no_value));
    while (text[length] && text[length] != '#' && !separator_length(text + length) &&
           length < WORD_LIMIT)
        length++;
    return length;
}

static void add_cell(Line *line, int number) {
    if (line->count > BOARD_CELL_LIMIT + 1) // too many, even if the first is a running number
        return;
    line->numbers[line->count++] = number;
    line->rows[line->row_count]++;
}

// A spreadsheet may write 7 as 7.0.
static bool read_tile(Phrase word, int *tile) {
    char *point = strchr(word.text, '.');
    uint64_t number = 0;
    if (strlen(word.text) >= WORD_LIMIT)
        return false;
    if (point && point[1] && point[1 + strspn(point + 1, "0")] == '\0')
        *point = '\0';
    bool is_gap = strlen(word.text) == 1 && strchr("_xX", *word.text);
    *tile = 0;
    if (is_gap)
        return true;
    if (!text_to_number(word.text, &number) || number > INT32_MAX)
        return false;
    *tile = (int)number;
    return true;
}

static void read_word(const char *text, int length, Line *line) {
    Phrase word = phrase("%.*s", length, text);
    int tile = 0;
    if (line->count == 0 && notation_read_size(word.text, &line->size, &(Error){""}))
        return;
    if (line->count == 0 && length > 1 && strchr(".:", text[length - 1]) &&
        text_to_number(phrase("%.*s", length - 1, text).text, &(uint64_t){0}))
        return; // "7:" is surely a running number
    if (!read_tile(word, &tile)) {
        tile = BAD_CELL;
        if (line->bad_cells++ == 0)
            error_set(&line->error, tr("“%s” is not a tile number; a title or note starts with #"),
                      word.text);
    }
    add_cell(line, tile);
}

// Returns how many empty cells lie between the words. With `fills`, each is taken as the gap.
static int read_cells(const char *text, uint64_t skipped_columns, bool fills, Line *line) {
    int empties = 0;
    int column = 0;
    int delimiters = 0; // how many have come since the last word
    while (*text && (*text != '#' || word_length(text))) {
        int length = word_length(text);
        if (length == 0) {
            bool delimits = strchr(",;\t", *text) != NULL;
            delimiters += delimits;
            column += delimits;
            if (strchr(";/|])}", *text) && line->rows[line->row_count] > 0)
                line->row_count++;
            text += separator_length(text);
            continue;
        }
        if (line->count == 0)
            line->empty_before = delimiters;
        for (int empty = column - delimiters + (line->count > 0); empty < column; empty++) {
            uint64_t bit = empty < 64 ? (uint64_t)1 << empty : 0;
            line->empty_columns |= bit;
            if (line->count == 0 || skipped_columns & bit)
                continue;
            empties++;
            if (fills) {
                add_cell(line, 0);
                line->gap_column = empty;
            }
        }
        delimiters = 0;
        read_word(text, length, line);
        text += length;
    }
    line->empty_after = delimiters;
    line->has_holes = empties > 0;
    line->row_count += line->rows[line->row_count] > 0;
    return empties;
}

// Reads a board such as "123405786" or "123/405/786": words of one length, in which each digit is a
// cell.
static bool read_packed(const char *text, Line *line) {
    int width = 0;
    for (; *text && *text != '#'; text += separator_length(text)) {
        int length = word_length(text);
        if (length == 0)
            continue;
        if (length < BOARD_LEAST_SIDE || (width && length != width) ||
            (int)strspn(text, "0123456789_") != length || line->count + length > DIGITS)
            return false;
        for (int i = 0; i < length; i++)
            add_cell(line, text[i] == '_' ? 0 : text[i] - '0');
        line->row_count++;
        width = length;
        text += length;
    }
    line->packed = line->row_count == 1;
    // Several words are packed rows only if no digit repeats, or "10 11 12" would be six cells.
    for (int i = 0; i < line->count && !line->packed; i++)
        if (numbers_hold(line->numbers, i, line->numbers[i]))
            return false;
    return line->count > 0;
}

Line line_read(const char *text, uint64_t skipped_columns) {
    Line line = {0};
    if (read_packed(text, &line))
        return line;
    line = (Line){0};
    if (read_cells(text, skipped_columns, false, &line) == 1 &&
        !numbers_hold(line.numbers, line.count, 0)) {
        line = (Line){0};
        read_cells(text, skipped_columns, true, &line);
    }
    return line;
}

void line_add_gap(Line *line, bool first) {
    int at = first ? 0 : line->count;
    memmove(line->numbers + at + 1, line->numbers + at, (size_t)(line->count - at) * sizeof(int));
    line->numbers[at] = 0;
    line->count++;
    line->rows[first ? 0 : int_max(0, line->row_count - 1)]++;
    line->empty_before -= first;
    line->empty_after -= !first;
}
