// The model test's own account of what a player has done in one game, and what must follow from it
// by docs/playing.md. It is told of each deed, and looks at nothing but the game's own state.
#pragma once

#include "../check.h"
#include "base/phrase.h"
#include "model/rules.h"

enum { MOST_TRIES = 256, MOST_MODES = 16, MOST_LEVELS = 128 };

typedef struct {
    int level, date; // both are 0 for a free board
    uint64_t deal;   // what a free board looks like
    bool tried, helped, forgiven, prized, finished;
} KnownBoard;

typedef struct {
    KnownBoard *board; // NULL if there is no such try
    uint64_t look;     // how it stood when it was last seen
    bool is_chosen, is_for_two, is_repeat, was_helped;
    bool has_moved, is_empty, is_over, can_go_on;
    int most_eaten, paid_for;
    int rewound_to; // the score at the last rewind, or 0
} Try;

typedef struct {
    Phrase name;
    KnownBoard *counting; // the board of the ranked puzzle that is not yet a DNF
    int dnfs, best_merit;
    bool has_best;
} Mode;

typedef struct {
    Try screen, kept[MOST_TRIES]; // the newest kept try comes first
    KnownBoard boards[MOST_TRIES];
    Mode modes[MOST_MODES];
    KnownBoard *put_aside; // by New game, and offered back
    int kept_count, board_count, mode_count;
    int stars[MOST_LEVELS];
    bool ranks_repeats, has_averages, pays_each_fruit;
} Account;

static int fruit_due, golden_apples_due;

static KnownBoard *account_board(Account *account, int level, int date, uint64_t deal) {
    KnownBoard wanted = {level, date, .deal = level || date ? 0 : deal};
    for (KnownBoard *board = account->boards; board < account->boards + account->board_count;
         board++)
        if (board->level == level && board->date == date && board->deal == wanted.deal)
            return board;
    assert_true(account->board_count < MOST_TRIES);
    account->boards[account->board_count] = wanted;
    return &account->boards[account->board_count++];
}

static Mode *account_mode(Account *account, Phrase name) {
    for (int i = 0; i < account->mode_count; i++)
        if (strcmp(account->modes[i].name.text, name.text) == 0)
            return &account->modes[i];
    assert_true(account->mode_count < MOST_MODES);
    account->modes[account->mode_count].name = name;
    return &account->modes[account->mode_count++];
}

// The manual's table of what is ranked.
static bool account_is_ranked(const Account *account, const Try *try) {
    if (try->board->level)
        return !try->was_helped;
    return !try->board->helped && !try->is_chosen && !try->is_for_two &&
           (!try->is_repeat || account->ranks_repeats);
}

static bool is_unfinished(const Try *try) {
    return try->board && !try->is_empty && (!try->is_over || try->can_go_on);
}

// Returns the index of the kept try at that board, or -1.
static int account_kept_at(const Account *account, const KnownBoard *board) {
    for (int i = 0; i < account->kept_count; i++)
        if (account->kept[i].board == board)
            return i;
    return -1;
}

static Try account_drop(Account *account, int at) {
    Try dropped = account->kept[at];
    memmove(&account->kept[at], &account->kept[at + 1],
            (size_t)(--account->kept_count - at) * sizeof(Try));
    return dropped;
}

static void account_pay_for_eaten(Account *account) {
    Try *try = &account->screen;
    if (account->pays_each_fruit && account_is_ranked(account, try))
        fruit_due += try->most_eaten - try->paid_for;
    try->paid_for = try->most_eaten;
}

// Another try comes to the screen.
static void account_change_to(Account *account, Try next) {
    if (is_unfinished(&account->screen)) {
        account_pay_for_eaten(account);
        memmove(&account->kept[1], &account->kept[0], (size_t)account->kept_count++ * sizeof(Try));
        account->kept[0] = account->screen;
    }
    account->screen = next;
    account->put_aside = NULL;
}

static void account_give_up(Mode *mode) {
    mode->dnfs += mode->counting != NULL;
    mode->counting = NULL;
}

static bool is_averaged(const Account *account) {
    return account->has_averages && !account->screen.board->date;
}

static void account_move(Account *account, Mode *mode) {
    Try *try = &account->screen;
    bool is_ranked = account_is_ranked(account, try);
    bool is_its_retry = mode->counting == try->board && !try->has_moved;
    if (is_averaged(account) && (is_its_retry || (is_ranked && mode->counting != try->board)))
        account_give_up(mode);
    if (is_averaged(account) && is_ranked && !try->has_moved)
        mode->counting = try->board;
    if (!try->has_moved && account_kept_at(account, try->board) >= 0)
        account_drop(account, account_kept_at(account, try->board));
    try->has_moved = try->board->tried = true;
    account->put_aside = NULL;
}

static void account_help(Account *account, Mode *mode) {
    account->screen.was_helped = account->screen.board->helped = true;
    if (mode->counting == account->screen.board)
        account_give_up(mode);
}

// The manual's first place pays once for a board. `merit` is higher for a better result.
static void account_finish(Account *account, Mode *mode, int merit, bool is_recorded) {
    KnownBoard *board = account->screen.board;
    account_pay_for_eaten(account);
    board->finished = true;
    if (mode->counting == board)
        mode->counting = NULL;
    if (!is_recorded || !account_is_ranked(account, &account->screen) ||
        (mode->has_best && merit <= mode->best_merit))
        return;
    mode->has_best = true;
    mode->best_merit = merit;
    golden_apples_due += !board->level && !board->prized;
    board->prized = true;
}
