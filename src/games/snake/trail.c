#include "games/snake/trail.h"

#include "base/language.h"
#include "model/assets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// The levels' names, in the order of art/snake-trail.txt.
static const char *const names[TRAIL_LEVELS] = {
    TRANSLATABLE("First bite"),      TRANSLATABLE("Flower beds"),
    TRANSLATABLE("Heart"),           TRANSLATABLE("Fir tree"),
    TRANSLATABLE("Apple"),           TRANSLATABLE("Cottage"),
    TRANSLATABLE("Butterfly"),       TRANSLATABLE("Labyrinth"),
    TRANSLATABLE("The hedge"),       TRANSLATABLE("Four fields"),
    TRANSLATABLE("Ribbons"),         TRANSLATABLE("Kite"),
    TRANSLATABLE("Waves"),           TRANSLATABLE("Hideaway"),
    TRANSLATABLE("Two ponds"),       TRANSLATABLE("Greenhouse"),
    TRANSLATABLE("Hourglass"),       TRANSLATABLE("Owl"),
    TRANSLATABLE("Three floors"),    TRANSLATABLE("A guest"),
    TRANSLATABLE("Picnic"),          TRANSLATABLE("Crown"),
    TRANSLATABLE("Sunflower"),       TRANSLATABLE("Islands"),
    TRANSLATABLE("Windmill"),        TRANSLATABLE("Treasury"),
    TRANSLATABLE("Terraces"),        TRANSLATABLE("Duel"),
    TRANSLATABLE("Moon gate"),       TRANSLATABLE("The orchard"),
    TRANSLATABLE("Windfall"),        TRANSLATABLE("Snail shell"),
    TRANSLATABLE("Rabbit holes"),    TRANSLATABLE("Corner posts"),
    TRANSLATABLE("Long lawn"),       TRANSLATABLE("No fence"),
    TRANSLATABLE("Round the pond"),  TRANSLATABLE("Pairs"),
    TRANSLATABLE("Four trees"),      TRANSLATABLE("Tight squeeze"),
    TRANSLATABLE("Figure of eight"), TRANSLATABLE("Chessboard"),
    TRANSLATABLE("Stepping stones"), TRANSLATABLE("The keep"),
    TRANSLATABLE("Switchback"),      TRANSLATABLE("Two gardens"),
    TRANSLATABLE("Crossroads"),      TRANSLATABLE("The comb"),
    TRANSLATABLE("Turnstiles"),      TRANSLATABLE("Four rooms"),
};

// How a map spells each WallKind, and a heading each Season.
static const char wall_marks[] = "#~+%T";
static const char *const season_words[SEASONS] = {"spring", "summer", "autumn", "winter",
                                                  "blossom"};

const char *trail_name(int level) {
    return names[level - 1];
}

Phrase trail_title(int level) {
    return phrase("%d. %s", level, tr(trail_name(level)));
}

// Reads a level's heading into `snake`, and returns the first line of its map.
static const char *read_heading(Snake *snake, int level) {
    const char *text = (const char *)asset_find("snake-trail.txt").data;
    text = strstr(text, phrase("= %s:", trail_name(level)).text);
    assert(text);
    text += strcspn(text, ":") + 1;
    int length = (int)strcspn(text, "\n");
    Phrase heading = phrase("%.*s", length, text);

    char *rest = NULL;
    snake->target = (int)strtol(heading.text, &rest, 10);
    snake->par = (int)strtol(rest, &rest, 10);
    snake->field.wraps = strstr(rest, "wrap") != NULL;
    for (int season = 0; season < SEASONS; season++)
        if (strstr(rest, season_words[season]))
            snake->field.season = (Season)season;
    const char *grow = strstr(rest, "grow=");
    if (grow)
        snake->growth = grow[strlen("grow=")] - '0';
    const char *rival = strstr(rest, "rival=");
    if (rival) {
        snake->options[SNAKE_RIVAL] = RIVAL_COMPUTER;
        snake->options[SNAKE_SKILL] = rival[strlen("rival=")] - '0';
    }
    return text + length + 1;
}

static void read_cell(Snake *snake, char mark, Cell cell) {
    Field *field = &snake->field;
    const char *wall = strchr(wall_marks, mark);
    if (wall) {
        field->walls[field_index(field, cell)] = true;
        field->wall_kinds[field_index(field, cell)] = (uint8_t)(wall - wall_marks);
    } else if (mark == '*') {
        snake->bonuses[snake->bonus_count] = (Bonus){cell, snake->bonus_count};
        snake->bonus_count++;
    } else if (mark >= 'a' && mark < 'a' + SNAKE_WAVE_LIMIT) {
        Wave *wave = &snake->waves[mark - 'a'];
        assert(wave->count < SNAKE_WAVE_SIZE);
        wave->cells[wave->count++] = cell;
        snake->wave_count = int_max(snake->wave_count, mark - 'a' + 1);
    } else if (mark == '>') {
        runner_lay_out(&snake->runners[0], cell, SNAKE_RIGHT);
    } else if (mark == '<') {
        runner_lay_out(&snake->runners[1], cell, SNAKE_LEFT);
    }
}

void trail_lay_out(Snake *snake, int level) {
    const char *map = read_heading(snake, level);
    Field *field = &snake->field;
    int width = field->columns = (int)strcspn(map, "\n");
    int cells = 0;
    for (; map[cells + field->rows] > ' '; cells += width)
        field->rows++;
    for (int i = 0; i < cells; i++)
        read_cell(snake, map[i + i / width], field_cell(field, i));
    for (int pair = '1'; pair <= '2'; pair++)
        for (int i = 0; i < cells; i++)
            if (map[i + i / width] == pair)
                field->portals[field->portal_count++] = field_cell(field, i);
    if (snake->wave_count)
        snake->bonus_count = trail_next_wave(snake, snake->bonuses);
}

int trail_next_wave(const Snake *snake, Bonus *wave) {
    if (!snake->wave_count)
        return 0;
    int come = snake->runners[0].score + snake->bonus_count;
    int next = 0;
    for (int counted = 0; counted < come; next = (next + 1) % snake->wave_count)
        counted += snake->waves[next].count;
    int size = int_clamp(snake->target - come, 0, snake->waves[next].count);
    for (int i = 0; i < size; i++)
        wave[i] = (Bonus){snake->waves[next].cells[i], come + i};
    return size;
}

int trail_steps_for(const Snake *snake, int stars) {
    return stars == 3 ? snake->par : snake->par * 3 / 2;
}

int trail_stars_in_reach(const Snake *snake) {
    if (snake->rewound)
        return 1;
    return 1 + (snake->tick <= trail_steps_for(snake, 2)) +
           (snake->tick <= trail_steps_for(snake, 3));
}

int trail_stars(const Snake *snake) {
    bool won = snake->options[SNAKE_LEVEL] && snake->phase == SNAKE_WON;
    return won ? trail_stars_in_reach(snake) : 0;
}
