#include "games/puzzle/notation.h"

#include "base/language.h"
#include "base/utf8.h"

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
    return *text && strchr(" \t\r\n,;/|[]\"", *text) ? 1 : prefix_among(text, wide, COUNT(wide));
}

static const char *skip_separators(const char *text) {
    while (separator_length(text))
        text += separator_length(text);
    return text;
}

bool notation_is_blank(const char *text) {
    return !*skip_separators(text);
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
        int tile = numbers[cell];
        if (tile < 0 || tile >= count)
            return error_set(error, tr("tile %d is out of range: this board has 0 to %d"), tile,
                             count - 1);
        if (seen[tile])
            return error_set(error, tr("tile %d appears twice"), tile);
        seen[tile] = true;
        board->tiles[cell] = (uint8_t)tile;
    }
    board->gap = board_find(board, 0);
    return board_is_solvable(board) ||
           error_set(error, "%s",
                     tr("the board is unsolvable; swapping any two tiles would make it solvable"));
}

bool notation_read_board(const char *text, Size size, Board *board, Error *error) {
    int numbers[BOARD_CELL_LIMIT] = {0};
    int count = 0;
    for (text = skip_separators(text); *text; text = skip_separators(text)) {
        int length = 0;
        while (text[length] && !separator_length(text + length) && length < 40)
            length++;
        Phrase word = phrase("%.*s", length, text);
        uint64_t number = 0;
        if (!text_to_number(word.text, &number) || number > INT32_MAX || length == 40)
            return error_set(error, tr("“%s” is not a tile number"), word.text);
        if (count == BOARD_CELL_LIMIT)
            return error_set(error, "%s", tr("there are more than 64 numbers; 8x8 is the largest"));
        numbers[count++] = (int)number;
        text += length;
    }
    return board_from_numbers(numbers, count, size, board, error);
}
