// Finds out whether a picture, once cut up, has tiles that cannot be told apart.
#pragma once

#include "base/image.h"

// Below this difference two tiles look the same.
enum { LIKENESS_THRESHOLD = 14 };

// Returns how much the two most similar tiles differ: the most that any colour channel does
// anywhere, from 0 to 255. The last piece, which is not on the board, is left out.
int likeness_least_difference(const Image *image, int columns, int rows);
