// Finds out whether a picture, once cut up, has tiles that cannot be told apart.
#pragma once

#include "base/image.h"

// Below this difference two tiles look the same.
enum { LIKENESS_THRESHOLD = 14 };

// For the two most similar tiles, the most that any colour channel differs anywhere, from 0 to 255.
// The last piece, which is not on the board, is left out.
int likeness_least_difference(const Image *image, int columns, int rows);
