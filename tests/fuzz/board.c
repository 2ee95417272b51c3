#include "fuzz.h"
#include "games/puzzle/notation.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    Size shape;
    Board board;
    Error error;
    buffer_add(&text, data, size);
    notation_read_size(text.data, &shape, &error);
    if (notation_read_board(text.data, size % 2 ? (Size){3, 2} : (Size){0}, &board, &error))
        assert(board_is_solvable(&board) && board.tiles[board.gap] == 0);
    buffer_free(&text);
    return 0;
}
