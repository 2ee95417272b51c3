#include "games/puzzle/solver/patterns.h"

#include <stdlib.h>
#include <string.h>

// The tables are filled by a breadth-first search from the solved board. The gap moves freely among
// the cells that the group does not occupy, so only the region that it is in matters. One node is a
// set of cells with a region, and carries all the tile orders at once as a set of bits.
enum { ORDER_WORDS = (PATTERN_ORDERS + 63) / 64 };

typedef struct {
    uint64_t words[ORDER_WORDS];
} Orders;

typedef struct {
    uint16_t cells, region;
    Orders seen, frontier, next;
} Node;

typedef struct {
    Patterns *patterns;
    Pattern *pattern;
    Board solved;
    unsigned neighbours[PATTERN_CELLS];
    Node *nodes;
    int count;
    int *first_node; // by the rank of the cells
} Builder;

static int rank_of_order(const uint8_t *order, int size) {
    int rank = 0;
    for (int i = 0; i < size; i++) {
        rank *= size - i;
        for (int later = i + 1; later < size; later++)
            rank += order[later] < order[i];
    }
    return rank;
}

static void order_of_rank(int rank, int size, uint8_t *order) {
    for (int i = size - 1; i >= 0; i--) {
        order[i] = (uint8_t)(rank % (size - i));
        rank /= size - i;
        for (int later = i + 1; later < size; later++)
            order[later] = (uint8_t)(order[later] + (order[later] >= order[i]));
    }
}

static void fill_reorder(Pattern *pattern) {
    int size = pattern->size;
    for (int rank = 0; rank < pattern->orders; rank++) {
        for (int move = 0; move < size * size; move++) {
            int from = move / size;
            int to = move % size;
            uint8_t order[PATTERN_TILES] = {0};
            order_of_rank(rank, size, order);
            uint8_t moved = order[from];
            for (int i = from; i != to; i += to > from ? 1 : -1)
                order[i] = order[to > from ? i + 1 : i - 1];
            order[to] = moved;
            pattern->reorder[from][to][rank] = (uint16_t)rank_of_order(order, size);
        }
    }
}

Placing pattern_placing(const Pattern *pattern, const Board *board) {
    uint8_t order[PATTERN_TILES] = {0};
    unsigned cells = 0;
    int found = 0;
    for (int cell = 0; cell < board_cells(board); cell++) {
        if (memchr(pattern->tiles, board->tiles[cell], (size_t)pattern->size)) {
            order[found++] = board->tiles[cell];
            cells |= 1U << cell;
        }
    }
    return (Placing){(uint16_t)cells, (uint16_t)rank_of_order(order, pattern->size)};
}

static unsigned region_around(const Builder *builder, unsigned free_cells, int cell) {
    unsigned region = 0;
    for (unsigned edge = 1U << cell; edge; edge &= ~region) {
        int next = __builtin_ctz(edge);
        region |= 1U << next;
        edge |= builder->neighbours[next] & free_cells;
    }
    return region;
}

// Returns the number of sets of cells.
static int list_nodes(Builder *builder) {
    unsigned all = (1U << board_cells(&builder->solved)) - 1;
    int sets = 0;
    int capacity = 0;
    builder->first_node = memory_new(((size_t)all + 1) * sizeof(int));
    for (unsigned cells = 0; cells <= all; cells++) {
        if (__builtin_popcount(cells) != builder->pattern->size)
            continue;
        builder->first_node[sets++] = builder->count;
        for (unsigned rest = all & ~cells; rest;) {
            unsigned region = region_around(builder, rest, __builtin_ctz(rest));
            builder->nodes = memory_grow(builder->nodes, builder->count, &capacity, sizeof(Node));
            builder->nodes[builder->count++] =
                (Node){.cells = (uint16_t)cells, .region = (uint16_t)region};
            rest &= ~region;
        }
    }
    return sets;
}

static Node *find_node(const Builder *builder, unsigned cells, int gap) {
    Node *node = &builder->nodes[builder->first_node[builder->patterns->rank[cells]]];
    while (!(node->region >> gap & 1))
        node++;
    return node;
}

static void expand(const Builder *builder, const Node *node, const uint16_t *orders, int count) {
    for (unsigned tiles = node->cells; tiles; tiles &= tiles - 1) {
        int from = __builtin_ctz(tiles);
        for (unsigned open = builder->neighbours[from] & node->region; open; open &= open - 1) {
            int to = __builtin_ctz(open);
            unsigned cells = node->cells ^ (1U << from) ^ (1U << to);
            uint64_t *next = find_node(builder, cells, from)->next.words;
            int was = pattern_place(builder->patterns, node->cells, from);
            int becomes = pattern_place(builder->patterns, cells, to);
            const uint16_t *reorder = builder->pattern->reorder[was][becomes];
            for (int i = 0; i < ORDER_WORDS && was == becomes; i++)
                next[i] |= node->frontier.words[i];
            for (int i = 0; i < count && was != becomes; i++)
                next[reorder[orders[i]] / 64] |= (uint64_t)1 << reorder[orders[i]] % 64;
        }
    }
}

// Writes down the node's frontier as being `distance` away, and expands it.
static void visit(const Builder *builder, const Node *node, uint8_t distance) {
    const Pattern *pattern = builder->pattern;
    uint8_t *row =
        pattern->distances + (ptrdiff_t)builder->patterns->rank[node->cells] * pattern->orders;
    uint16_t orders[PATTERN_ORDERS];
    int count = 0;
    for (int i = 0; i < ORDER_WORDS; i++) {
        for (uint64_t word = node->frontier.words[i]; word; word &= word - 1) {
            int order = i * 64 + __builtin_ctzll(word);
            orders[count++] = (uint16_t)order;
            row[order] = row[order] < distance ? row[order] : distance;
        }
    }
    if (count > 0)
        expand(builder, node, orders, count);
}

static bool advance_frontier(const Builder *builder) {
    uint64_t any = 0;
    for (Node *node = builder->nodes; node < builder->nodes + builder->count; node++) {
        for (int i = 0; i < ORDER_WORDS; i++) {
            node->frontier.words[i] = node->next.words[i] & ~node->seen.words[i];
            node->seen.words[i] |= node->next.words[i];
            any |= node->frontier.words[i];
        }
    }
    return any != 0;
}

static void build_pattern(Patterns *patterns, Pattern *pattern) {
    Builder builder = {patterns, pattern,
                       .solved = board_solved(patterns->columns, patterns->rows)};
    for (int i = 0; i < 4 * board_cells(&builder.solved); i++) {
        int neighbour = board_neighbour(&builder.solved, i / 4, i % 4);
        builder.neighbours[i / 4] |= neighbour < 0 ? 0 : 1U << neighbour;
    }
    fill_reorder(pattern);
    size_t size = (size_t)list_nodes(&builder) * (size_t)pattern->orders;
    pattern->distances = memset(memory_new(size), UINT8_MAX, size);
    pattern->bytes = size;

    Placing home = pattern_placing(pattern, &builder.solved);
    find_node(&builder, home.cells, builder.solved.gap)->next.words[0] = 1; // in rising order
    for (uint8_t distance = 0; advance_frontier(&builder); distance++)
        for (int i = 0; i < builder.count; i++)
            visit(&builder, &builder.nodes[i], distance);
    free(builder.nodes);
    free(builder.first_node);
}

Patterns *patterns_build(int columns, int rows) {
    // For 4×4, the split that has been found to prune best. Elsewhere, six tiles at a time.
    static const uint8_t groups_of_4x4[PATTERN_CELLS] = {0, 0, 2, 2, 2, 0, 0, 1,
                                                         1, 0, 0, 1, 1, 0, 1, 1};
    Patterns *patterns = memory_new(sizeof *patterns);
    patterns->columns = columns;
    patterns->rows = rows;
    uint16_t of_size[PATTERN_CELLS + 1] = {0};
    for (unsigned cells = 0; cells < COUNT(patterns->rank); cells++) {
        patterns->rank[cells] = of_size[__builtin_popcount(cells)]++;
        if (cells < COUNT(patterns->bits_set))
            patterns->bits_set[cells] = (uint8_t)__builtin_popcount(cells);
    }
    for (int tile = 1; tile < columns * rows; tile++) {
        int group =
            columns * rows == PATTERN_CELLS ? groups_of_4x4[tile] : (tile - 1) / PATTERN_TILES;
        Pattern *pattern = &patterns->groups[group];
        patterns->group_of[tile] = (uint8_t)group;
        patterns->count = int_max(patterns->count, group + 1);
        pattern->tiles[pattern->size++] = (uint8_t)tile;
        pattern->orders = int_max(1, pattern->orders) * pattern->size;
    }
    for (int i = 0; i < patterns->count; i++)
        build_pattern(patterns, &patterns->groups[i]);
    return patterns;
}

void patterns_free(Patterns *patterns) {
    for (int i = 0; patterns && i < patterns->count; i++)
        free(patterns->groups[i].distances);
    free(patterns);
}
