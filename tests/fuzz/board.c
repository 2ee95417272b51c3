#include "fuzz.h"
#include "games/puzzle/notation.h"

#include <string.h>

static void found(void *context, int line, const Board *board, const Error *error) {
    (void)context;
    assert(line > 0 && (board ? board->tiles[board->gap] == 0 : error->text[0] != 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Size shape;
    Board board;
    Error error;
    buffer_add(&text, data, size);
    notation_read_size(text.data, &shape, &error);
    if (notation_read_board(text.data, size % 2 ? (Size){3, 2} : (Size){0}, &board, &error))
        assert(board_is_solvable(&board) && board.tiles[board.gap] == 0);
    BoardReader reader = {.found = found};
    for (char *rest = text.data; rest;)
        board_reader_add_line(&reader, strsep(&rest, "\n"));
    board_reader_finish(&reader);
    buffer_free(&text);
    return 0;
}
