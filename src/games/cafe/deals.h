// Deals as text: those of art/cafe-levels.txt and art/cafe-deals.txt, and those of the command
// line. A line is "CELLS ORDERS PAR".
#pragma once

#include "games/cafe/cafe.h"

// What a seed gives is public, so these numbers stay as they are.
enum { CAFE_LEVEL_COUNT = 108, CAFE_LEAST_GUESTS = 2 };
int cafe_deal_count(int guests);

bool cafe_read(Cafe *cafe, const char *cells, const char *orders, Error *error);
bool cafe_read_line(Cafe *cafe, const char *line); // the par is optional
void cafe_write_cells(const Cafe *cafe, Buffer *text);
void cafe_write_orders(const Cafe *cafe, Buffer *text);

Cafe cafe_level(int level); // from 1
Cafe cafe_deal_at(int guests, int index);
Cafe cafe_deal(int guests, uint64_t seed); // dates give each deal in turn
