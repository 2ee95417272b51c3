// Deals as text: those of art/cafe-levels.txt, art/cafe-deals.txt and art/cafe-week.txt, and those
// of the command line. A line is "CELLS ORDERS PAR".
#pragma once

#include "games/cafe/cafe.h"

// What a seed gives is promised to scripts, so these numbers stay as they are.
enum { CAFE_LEVEL_COUNT = 108, CAFE_LEAST_GUESTS = 2, CAFE_WEEKDAYS = 7, CAFE_WEEKS = 60 };
int cafe_deal_count(int guests);

bool cafe_read(Cafe *cafe, const char *cells, const char *orders, Error *error);
bool cafe_read_line(Cafe *cafe, const char *line); // the par is optional
void cafe_write_cells(const Cafe *cafe, Buffer *text);
void cafe_write_orders(const Cafe *cafe, Buffer *text);

Cafe cafe_level(int level); // levels count from 1
Cafe cafe_deal_at(int guests, int index);
Cafe cafe_deal(int guests, uint64_t seed); // consecutive dates give each deal in turn

// From this Monday on, each day of the week has its own kind of deal.
enum { CAFE_FIRST_WEEK = 20270104 };

// Returns a deal of the week's stock. `weekday` is 0 for Monday, and `week` is under CAFE_WEEKS.
Cafe cafe_week_deal(int weekday, int week);
Cafe cafe_daily_deal(uint64_t date);

// Returns one of the week's deals with these ideas and that many guests. No such deal has four
// guests, so asking for four takes any.
Cafe cafe_deal_with(CafeIdeas ideas, int guests, uint64_t seed);

// Which of the ideas a deal from the week's stock stands for; IDEAS_NONE for any other.
CafeIdeas cafe_ideas(const Cafe *cafe);
