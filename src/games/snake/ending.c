// The words and buttons with which a round of Snake ends: alone, against a rival, or on the trail.
#include "games/snake/view.h"

#include "base/language.h"
#include "base/numbers.h"
#include "games/levels.h"
#include "games/snake/snake.h"
#include "games/snake/trail.h"

static const char *what_happened(const Snake *snake) {
    static const char *const crashes[] = {
        [CRASH_NONE] = TRANSLATABLE("You filled the whole field and won!"),
        [CRASH_FRAME] = TRANSLATABLE("The snake hit the frame."),
        [CRASH_WALL] = TRANSLATABLE("The snake hit a wall."),
        [CRASH_BODY] = TRANSLATABLE("The snake hit its own body."),
        [CRASH_RIVAL] = TRANSLATABLE("The snake hit its rival."),
    };
    return tr(crashes[snake_crash(snake, 0)]);
}

static void end_alone(const Scene *scene, EndDialog *words) {
    const Snake *snake = scene->state;
    const Snake *ghost = scene->ghost_end;
    words->headline = phrase("%s", what_happened(snake));
    if (ghost && snake->runners[0].score > ghost->runners[0].score)
        words->headline = phrase("%s", tr("You beat the ghost!"));
    if (ghost)
        words->note = phrase(tr("The ghost ate %d."), ghost->runners[0].score);
}

static Phrase why_decided(const Snake *snake) {
    static const char *const crashes[] = {
        [CRASH_FRAME] = TRANSLATABLE("%s hit the frame."),
        [CRASH_WALL] = TRANSLATABLE("%s hit a wall."),
        [CRASH_BODY] = TRANSLATABLE("%s hit its own body."),
        [CRASH_RIVAL] = TRANSLATABLE("%s ran into the other snake."),
    };
    Crash green = snake_crash(snake, 0);
    Crash blue = snake_crash(snake, 1);
    if (green && blue)
        return phrase("%s", tr("Both crashed at once."));
    if (!green && !blue)
        return phrase("%s", tr("The field is full, so the fruit decides."));
    return phrase(tr(crashes[green ? green : blue]), green ? tr("Green") : tr("Blue"));
}

static void end_against_rival(const Scene *scene, EndDialog *words) {
    static const char *const winners[][2] = {
        [WINNER_PLAYER] = {TRANSLATABLE("The green snake wins!"),
                           TRANSLATABLE("The green snake wins the match!")},
        [WINNER_RIVAL] = {TRANSLATABLE("The blue snake wins!"),
                          TRANSLATABLE("The blue snake wins the match!")},
        [WINNER_DRAW] = {TRANSLATABLE("A draw."), TRANSLATABLE("A draw.")},
    };
    const Snake *snake = scene->state;
    bool over = match_is_over(scene->match);
    words->headline =
        over ? phrase("%s %s", tr(winners[snake_winner(snake)][over]), why_decided(snake).text)
             : phrase("%s %s", why_decided(snake).text, tr(winners[snake_winner(snake)][over]));
    words->detail = phrase(tr("Score: %d : %d"), snake->runners[0].score, snake->runners[1].score);
    if (!scene->match.opponent) // this is a single round, and its result is the fruit
        return;
    words->again = over ? tr("New match") : tr("Next round");
    words->again_asks.kind = ASK_NEXT_ROUND;
    words->figure = phrase("%d : %d", scene->match.won, scene->match.lost);
    words->caption = phrase("%s", tr("rounds · first to three"));
}

static void lose_level(const Snake *snake, EndDialog *words) {
    words->headline =
        phrase("%s", snake_is_starved(snake) ? tr("The rival has left too little fruit.")
                                             : what_happened(snake));
    words->caption = phrase(tr("of %d"), snake->target);
    words->again_asks.afresh = true;
    if (snake->runners[0].score == 0)
        return; // there is no fruit to go back to, and Play again costs no stars
    words->wide[words->wide_count++] = (EndButton){{.tooltip = tr("For one star, and no record")},
                                                   .ask = {.kind = ASK_REWIND},
                                                   &snake_commands[SNAKE_KEY_REWIND]};
}

static void win_level(const Scene *scene, EndDialog *words) {
    const Snake *snake = scene->state;
    const Snake *ghost = scene->ghost_end;
    int level = snake->options[SNAKE_LEVEL];
    const char *headline = level == TRAIL_LEVELS ? tr("The end of the trail!") : tr("Level done!");
    if (ghost && !snake->rewound && (ghost->phase != SNAKE_WON || snake->tick < ghost->tick))
        headline = tr("You beat the ghost!");
    words->headline = phrase("%s", headline);
    words->has_stars = true;
    words->stars = trail_stars(snake);
    words->figure = phrase("%d", snake->tick);
    words->caption = phrase("%s", tr_plural("step", "steps", snake->tick));
    if (snake->rewound)
        words->note = phrase("%s", tr("More stars need a run with no crash."));
    else if (words->stars < MOST_STARS)
        words->note = phrase(tr("The next star needs %d or fewer."),
                             trail_steps_for(snake, words->stars + 1));
    words->extras[words->extra_count++] =
        (EndButton){{"dialog.retry", tr("Retry"), .icon = "retry"}, .ask = words->again_asks};
    if (level < TRAIL_LEVELS) {
        words->again = tr("Next");
        words->again_asks.value = level + 1;
    }
}

static void end_on_trail(const Scene *scene, EndDialog *words) {
    const Snake *snake = scene->state;
    int level = snake->options[SNAKE_LEVEL];
    words->subject = trail_title(level);
    words->is_brief = true;
    words->again_asks = (Ask){ASK_DEAL, .option = SNAKE_LEVEL, .value = level};
    words->extras[1] = (EndButton){{"snake.levels", tr("The trail"), .icon = "album"},
                                   .ask = {.kind = ASK_OVERLAY}};
    if (snake->phase == SNAKE_WON)
        win_level(scene, words);
    else
        lose_level(snake, words);
}

EndDialog snake_end_dialog(const Scene *scene) {
    const Snake *snake = scene->state;
    EndDialog words = {
        .figure = phrase("%d", snake->runners[0].score),
        .caption = phrase("%s", phrase_duration(scene->elapsed).text),
        .detail = phrase(tr("Score: %d"), snake->runners[0].score),
        .extras =
            {
                {{"dialog.watch", tr("Watch"), .icon = "play"}, .ask = {.kind = ASK_WATCH}},
                {{"dialog.race", tr("Race"), "flag", .tooltip = tr("Race its ghost, not ranked")},
                 .ask = {.kind = ASK_RACE}},
            },
        .extra_count = snake->options[SNAKE_RIVAL] == RIVAL_HUMAN ? 1 : 2,
        .quit_key = &snake_commands[SNAKE_KEY_QUIT],
    };
    if (snake->options[SNAKE_LEVEL])
        end_on_trail(scene, &words);
    else if (snake->options[SNAKE_RIVAL])
        end_against_rival(scene, &words);
    else
        end_alone(scene, &words);
    return words;
}
