// A session with a real save, for the tests that play through one.
#pragma once

#include "../check.h"
#include "games/snake/snake.h"
#include "session/session.h"
#include "session/starts.h"

#include <unistd.h>

static Session session;
static Phrase folder, path;

static int open_save(void **fixture) {
    (void)fixture;
    folder = phrase("/tmp/orchard-test-XXXXXX");
    path = phrase("%s/save.db", mkdtemp(folder.text));
    session_open(&session, path.text, STORE_PLAY);
    return 0;
}

static int remove_save(void **fixture) {
    (void)fixture;
    return !session_close(&session, &(Error){""}) || unlink(path.text) || rmdir(folder.text);
}

#define WITH_SAVE(test) cmocka_unit_test_setup_teardown(test, open_save, remove_save)

static void restart(void) {
    Error report = {""};
    assert_true(session_close(&session, &report));
    session_open(&session, path.text, STORE_PLAY);
    assert_false(store_report(session.store, &(Buffer){0}));
}

static GameSlot *slot_of(const char *name) {
    return &session.slots[game_named(name)];
}

static bool make(GameSlot *slot, Move move) {
    Outcome outcome = play_move(&slot->play, move);
    session_follow(&session, slot, outcome);
    return outcome.changed;
}

// Heads for the bonus whatever is in the way, so it eats a few and then loses.
static void run_snake(int until_score) {
    GameSlot *slot = slot_of("snake");
    const Snake *snake = slot->play.state;
    const Runner *own = snake->runners;
    make(slot, (Move){.verb = SNAKE_GO});
    while (snake->phase == SNAKE_RUNNING && own->score < until_score) {
        Cell bonus = snake->bonuses[0].cell;
        Point to = {bonus.x - own->body[0].x, bonus.y - own->body[0].y};
        if (own->heading % 2 ? to.y : to.x)
            make(slot, (Move){.verb = "LRUD"[own->heading % 2 ? 2 + (to.y > 0) : to.x > 0]});
        make(slot, (Move){.verb = SNAKE_TICK});
    }
}
