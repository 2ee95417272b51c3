// The ground and the walls of Snake's field, drawn as stones, water, hedges, trees or fences.
#include "games/snake/view.h"

// A wall's `body` has a contrast of at least 3:1 with the ground, and its `rim` is darker still.
typedef struct {
    Color rim, body, detail;
} Paint;

typedef struct {
    Color ground, stripe, dot;
    Paint hedge, tree;
} Palette;

static const Palette palettes[SEASONS] = {
    [SEASON_SPRING] = {0xffcbe69c, 0x2a78b040, 0x50588a30,
                       .hedge = {0xff173616, 0xff2f6428, 0xff4f8c3a},
                       .tree = {0xff0f2c22, 0xff1f543c, 0xff377a52}},
    [SEASON_SUMMER] = {0xffeeeaa4, 0x28b8b848, 0x50868a30,
                       .hedge = {0xff203510, 0xff41621c, 0xff6a8c2c},
                       .tree = {0xff0f2c22, 0xff1f543c, 0xff377a52}},
    [SEASON_AUTUMN] = {0xfff0d9a6, 0x26cc9a48, 0x509a6a28,
                       .hedge = {0xff4c1a0a, 0xff983612, 0xffd4702a},
                       .tree = {0xff3c1414, 0xff762826, 0xffb0502c}},
    [SEASON_WINTER] = {0xfff0f5f7, 0x248cb0d0, 0x506c8cac,
                       .hedge = {0xff162e28, 0xff2e574a, 0xffb8d4d4},
                       .tree = {0xff0c242a, 0xff1c464c, 0xffd8e8ec}},
    [SEASON_BLOSSOM] = {0xfffae8e0, 0x26e898a8, 0x70d86890,
                        .hedge = {0xff173616, 0xff2f6428, 0xff4f8c3a},
                        .tree = {0xff4a1232, 0xff8e2c5e, 0xffffc4dc}},
};

static Paint paint_of(const Field *field, WallKind kind) {
    const Paint paints[WALL_KINDS] = {
        [WALL_STONE] = {0xff2f3238, 0xff5f646e, 0xff42464e},
        [WALL_WATER] = {0xff143a5c, 0xff22609a, 0xff9ccbec},
        [WALL_FENCE] = {0xff38210f, 0xff63391a, 0xff875429},
        [WALL_HEDGE] = palettes[field->season].hedge,
        [WALL_TREE] = palettes[field->season].tree,
    };
    return paints[kind];
}

Color landscape_ground_color(const Field *field) {
    return palettes[field->season].ground;
}

Color landscape_wall_color(const Field *field, WallKind kind) {
    return paint_of(field, kind).body;
}

// All the walls of one kind.
typedef struct {
    Ui *ui;
    const Grid *grid;
    const Field *field;
    WallKind kind;
    Paint paint;
    int side; // of a cell, in pixels
    int rim;  // the width of the dark edge
    Cell cells[FIELD_CELL_LIMIT];
    int count;
} Walls;

static bool is_wall(const Walls *walls, int x, int y) {
    const Field *field = walls->field;
    if (x < 0 || y < 0 || x >= field->columns || y >= field->rows)
        return false;
    int index = y * field->columns + x;
    return field->walls[index] && field->wall_kinds[index] == walls->kind;
}

// Whether every cell of `block` is a wall of this kind.
static bool is_all_wall(const Walls *walls, Rect block) {
    for (int i = 0; i < block.width * block.height; i++)
        if (!is_wall(walls, block.x + i % block.width, block.y + i / block.width))
            return false;
    return true;
}

// The straight run of wall that starts at `cell` and goes one `step` at a time, made as thick as
// it can be. It is empty if the run starts at an earlier cell.
static Rect block_from(const Walls *walls, Cell cell, Point step) {
    Rect run = {cell.x, cell.y, 1, 1};
    if (is_wall(walls, cell.x - step.x, cell.y - step.y))
        return (Rect){0};
    while (is_wall(walls, cell.x + step.x * run.width, cell.y + step.y * run.height))
        run = (Rect){run.x, run.y, run.width + step.x, run.height + step.y};
    Rect block = run;
    for (int way = -1; way <= 1; way += 2) {
        Rect next = rect_moved(run, way * step.y, way * step.x);
        for (; is_all_wall(walls, next); next = rect_moved(next, way * step.y, way * step.x))
            block = rect_union(block, next);
    }
    return block;
}

// Lists rectangles of cells that overlap wherever two walls are neighbours. Drawn with round
// corners, they make one shape that is round only at its outer corners. Returns how many there are.
static int find_blocks(const Walls *walls, Rect *blocks) {
    int count = 0;
    for (int i = 0; i < 2 * walls->count; i++) {
        Rect block = block_from(walls, walls->cells[i / 2], (Point){i % 2, 1 - i % 2});
        bool is_new = !rect_is_empty(block);
        for (int earlier = 0; earlier < count && is_new; earlier++)
            is_new = rect_area(rect_intersection(block, blocks[earlier])) < rect_area(block);
        if (is_new)
            blocks[count++] = block;
    }
    return count;
}

static Rect pixels_of(const Walls *walls, Rect block) {
    return rect_union(
        grid_cell(walls->grid, block.x, block.y),
        grid_cell(walls->grid, block.x + block.width - 1, block.y + block.height - 1));
}

// Whether a wall touches another only by its corner, which is the one `way` from it: a step of -1
// or 1 on each axis.
static bool touches_at_corner(const Walls *walls, Cell cell, Point way) {
    return is_wall(walls, cell.x + way.x, cell.y + way.y) &&
           !is_wall(walls, cell.x + way.x, cell.y) && !is_wall(walls, cell.x, cell.y + way.y);
}

// Walls that touch only by their corners leave no way between them, so a shape joins them there. It
// reaches `reach` pixels from the corner. There is one for a wall that falls to the right, and one
// for a wall that rises.
static void join_corners(const Walls *walls, const char *falling, const char *rising, int reach,
                         Color color) {
    for (const Cell *cell = walls->cells; cell < walls->cells + walls->count; cell++) {
        Rect place = grid_cell(walls->grid, cell->x, cell->y);
        for (int way = -1; way <= 1; way += 2) {
            Point corner = {place.x + (way > 0) * walls->side, place.y + walls->side};
            if (touches_at_corner(walls, *cell, (Point){way, 1}))
                draw_silhouette(walls->ui, rect_around(corner, 2 * reach, 2 * reach),
                                way > 0 ? falling : rising, color);
        }
    }
}

// Draws one shape with a rim, of which `foot` more pixels show at its lower edge.
static void draw_joined(const Walls *walls, int inset, int radius, int foot) {
    Rect blocks[2 * FIELD_CELL_LIMIT];
    int count = find_blocks(walls, blocks);
    const char *diamond = "land/diamond.png";
    int joint = walls->side * 68 / 100 - inset; // a free cell's middle is a whole side away
    for (int i = 0; i < count; i++)
        draw_box(walls->ui, rect_inset(pixels_of(walls, blocks[i]), inset), radius,
                 walls->paint.rim);
    join_corners(walls, diamond, diamond, joint, walls->paint.rim);
    for (int i = 0; i < count; i++) {
        Rect body = rect_inset(pixels_of(walls, blocks[i]), inset + walls->rim);
        body.height -= foot;
        draw_box(walls->ui, body, int_max(0, radius - walls->rim), walls->paint.body);
    }
    join_corners(walls, diamond, diamond, joint - walls->rim * 3 / 2, walls->paint.body);
}

// Presses a shape on every cell, `inset` pixels inside it and `raised` pixels higher.
static void draw_on_each(const Walls *walls, const char *shape, int inset, int raised,
                         Color color) {
    for (const Cell *cell = walls->cells; cell < walls->cells + walls->count; cell++)
        draw_silhouette(
            walls->ui,
            rect_moved(rect_inset(grid_cell(walls->grid, cell->x, cell->y), inset), 0, -raised),
            shape, color);
}

static void draw_stone(const Walls *walls) {
    draw_joined(walls, 0, walls->side / 5, walls->side / 10);
    draw_on_each(walls, "land/bricks.png", 0, 0, walls->paint.detail);
}

static void draw_water(const Walls *walls) {
    draw_joined(walls, 0, walls->side * 2 / 5, 0);
    for (const Cell *cell = walls->cells; cell < walls->cells + walls->count; cell++)
        if (walls->count < 20 || (cell->x + 2 * cell->y) % 3 == 0)
            draw_silhouette(walls->ui, grid_cell(walls->grid, cell->x, cell->y), "land/ripple.png",
                            walls->paint.detail);
}

// Draws the rails from a post to the left (-1) or the right (1) edge of its cell, unless the fence
// goes on aslant there.
static void draw_level_rails(const Walls *walls, Cell cell, int way) {
    if (touches_at_corner(walls, cell, (Point){way, -1}) ||
        touches_at_corner(walls, cell, (Point){way, 1}))
        return;
    int side = walls->side;
    Rect place = grid_cell(walls->grid, cell.x, cell.y);
    Rect rail = {place.x + (way > 0) * (side / 2), place.y, (side + 1) / 2, (side + 3) / 6};
    draw_box(walls->ui, rect_moved(rail, 0, side * 30 / 100), 0, walls->paint.body);
    draw_box(walls->ui, rect_moved(rail, 0, side * 68 / 100), 0, walls->paint.body);
}

// A pointed post stands on every cell. Two rails run through it, and one leads to the post below.
static void draw_fence(const Walls *walls) {
    int side = walls->side;
    for (const Cell *cell = walls->cells; cell < walls->cells + walls->count; cell++) {
        Rect between = rect_moved(grid_cell(walls->grid, cell->x, cell->y), 0, side / 2);
        draw_level_rails(walls, *cell, -1);
        draw_level_rails(walls, *cell, 1);
        if (is_wall(walls, cell->x, cell->y + 1))
            draw_box(walls->ui, rect_centered(between, (side + 3) / 6, side), 0, walls->paint.rim);
    }
    join_corners(walls, "land/rails-down.png", "land/rails-up.png", side, walls->paint.body);
    draw_on_each(walls, "land/picket.png", 0, 0, walls->paint.rim);
    draw_on_each(walls, "land/picket.png", walls->rim * 3 / 2, 0, walls->paint.detail);
}

// The shapes reach a little past their cells, so that neighbours grow together.
static void draw_plants(const Walls *walls, const char *shape, const char *detail) {
    int reach = walls->side / 10;
    draw_on_each(walls, shape, -reach, 0, walls->paint.rim);
    draw_joined(walls, walls->side / 6, walls->side / 4, 0);
    draw_on_each(walls, shape, walls->rim - reach, walls->rim / 2, walls->paint.body);
    draw_on_each(walls, detail, 0, 0, walls->paint.detail);
}

static void draw_walls(Ui *ui, const Grid *grid, const Field *field, WallKind kind) {
    int side = grid->cell.width;
    Walls walls = {
        ui, grid, field, kind, paint_of(field, kind), side, .rim = int_max(1, side / 14)};
    for (int i = 0; i < field->columns * field->rows; i++)
        if (field->walls[i] && field->wall_kinds[i] == kind)
            walls.cells[walls.count++] = field_cell(field, i);
    if (kind == WALL_STONE)
        draw_stone(&walls);
    else if (kind == WALL_WATER)
        draw_water(&walls);
    else if (kind == WALL_FENCE)
        draw_fence(&walls);
    else if (kind == WALL_HEDGE)
        draw_plants(&walls, "land/bush.png", "land/leaves.png");
    else
        draw_plants(&walls, "land/crown.png",
                    field->season == SEASON_BLOSSOM ? "land/blossom.png" : "land/boughs.png");
}

// The ground is striped both ways, so that every cell differs from its neighbours.
static void draw_ground(Ui *ui, const Grid *grid, const Field *field) {
    const Palette *palette = &palettes[field->season];
    Rect all = grid->rect;
    int side = grid->cell.width;
    for (int i = 1; i < field->columns; i += 2)
        draw_box(ui, (Rect){all.x + i * side, all.y, side, all.height}, 0, palette->stripe);
    for (int i = 1; i < field->rows; i += 2)
        draw_box(ui, (Rect){all.x, all.y + i * side, all.width, side}, 0, palette->stripe);
    draw_dots(ui, all, side, side / 14, 0, palette->dot);
}

void landscape_draw(Ui *ui, const Grid *grid, const Field *field) {
    draw_ground(ui, grid, field);
    for (int kind = 0; kind < WALL_KINDS; kind++)
        draw_walls(ui, grid, field, (WallKind)kind);
}
