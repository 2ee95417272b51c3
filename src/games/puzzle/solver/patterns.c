#include "games/puzzle/solver/patterns.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// The tables are filled by a breadth-first search from the solved board. The gap moves freely among
// the cells that the group does not occupy, so only the region that it is in matters. One node is a
// set of cells with a region, and carries all the tile orders at once as a set of bits.
//
// A move along a row keeps the order. A move along a column takes one tile past a few others, which
// a small table looks up.
enum { PATTERN_ORDERS = 720, ORDER_WORDS = (PATTERN_ORDERS + 63) / 64, HUGE_PAGE = 2 << 20 };

typedef struct {
    uint64_t words[ORDER_WORDS];
} Orders;

typedef struct {
    uint16_t cells, region;
    Orders seen, frontier, next;
} Node;

typedef struct {
    Board solved;
    int size, orders;
    uint8_t tiles[PATTERN_TILES];
    uint8_t order_at[PATTERN_ORDERS][PATTERN_TILES]; // the group's tiles, by their cells' order
    uint16_t reorder[PATTERN_TILES][PATTERN_TILES][PATTERN_ORDERS]; // from one place to another
    uint8_t *distances;                // by set of cells, then by order
    uint16_t rank[1 << PATTERN_CELLS]; // of a set of cells, among those of its size
    uint16_t sets[1 << PATTERN_CELLS]; // by rank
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

static void fill_reorder(Builder *builder) {
    int size = builder->size;
    for (int rank = 0; rank < builder->orders; rank++) {
        order_of_rank(rank, size, builder->order_at[rank]);
        for (int move = 0; move < size * size; move++) {
            int from = move / size;
            int to = move % size;
            uint8_t order[PATTERN_TILES] = {0};
            order_of_rank(rank, size, order);
            uint8_t moved = order[from];
            for (int i = from; i != to; i += to > from ? 1 : -1)
                order[i] = order[to > from ? i + 1 : i - 1];
            order[to] = moved;
            builder->reorder[from][to][rank] = (uint16_t)rank_of_order(order, size);
        }
    }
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

// Lists the nodes of the search, and returns the number of sets of cells.
static int list_nodes(Builder *builder) {
    unsigned all = (1U << board_cells(&builder->solved)) - 1;
    int sets = 0;
    int capacity = 0;
    builder->first_node = memory_new(((size_t)all + 1) * sizeof(int));
    for (unsigned cells = 0; cells <= all; cells++) {
        if (__builtin_popcount(cells) != builder->size)
            continue;
        builder->rank[cells] = (uint16_t)sets;
        builder->sets[sets] = (uint16_t)cells;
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
    Node *node = &builder->nodes[builder->first_node[builder->rank[cells]]];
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
            int was = __builtin_popcount(node->cells & ((1U << from) - 1));
            int becomes = __builtin_popcount(cells & ((1U << to) - 1));
            const uint16_t *reorder = builder->reorder[was][becomes];
            for (int i = 0; i < ORDER_WORDS && was == becomes; i++)
                next[i] |= node->frontier.words[i];
#pragma GCC unroll 4
            for (int i = was == becomes ? count : 0; i < count; i++)
                next[reorder[orders[i]] / 64] |= (uint64_t)1 << reorder[orders[i]] % 64;
        }
    }
}

// Writes down the node's frontier as being `distance` away, and expands it.
static void visit(const Builder *builder, const Node *node, uint8_t distance) {
    uint8_t *row = builder->distances + (ptrdiff_t)builder->rank[node->cells] * builder->orders;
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

// Rewrites one set of cells' distances in the form that the search reads.
static void write_set(const Builder *builder, int set, uint8_t *table) {
    // By place and tile: the plain distance in the top byte, and the placing below it.
    uint32_t parts[PATTERN_TILES][PATTERN_TILES] = {{0}};
    unsigned cells = builder->sets[set];
    for (int place = 0; place < builder->size; place++, cells &= cells - 1)
        for (int tile = 0, cell = __builtin_ctz(cells); tile < builder->size; tile++)
            parts[place][tile] =
                (uint32_t)board_distance(&builder->solved, cell, builder->tiles[tile] - 1) << 24 |
                (uint32_t)cell << 4 * tile;
    const uint8_t *distances = builder->distances + (ptrdiff_t)set * builder->orders;
    for (int order = 0, count = builder->orders; order < count; order++) {
        uint32_t sum = 0;
#pragma GCC unroll 6
        for (int place = 0; place < PATTERN_TILES; place++)
            sum += parts[place][builder->order_at[order][place]];
        int excess = int_min((int)((distances[order] - (sum >> 24)) / 2), 3);
        table[(sum & 0xffffff) >> 2] |= (uint8_t)(excess << (sum & 3) * 2);
    }
}

static void fill_table(Builder *builder, uint8_t *table) {
    for (int i = 0; i < 4 * board_cells(&builder->solved); i++) {
        int neighbour = board_neighbour(&builder->solved, i / 4, i % 4);
        builder->neighbours[i / 4] |= neighbour < 0 ? 0 : 1U << neighbour;
    }
    fill_reorder(builder);
    int sets = list_nodes(builder);
    size_t size = (size_t)sets * (size_t)builder->orders;
    builder->distances = memset(memory_new(size), UINT8_MAX, size);

    unsigned home = 0;
    for (int i = 0; i < builder->size; i++)
        home |= 1U << (builder->tiles[i] - 1);
    find_node(builder, home, builder->solved.gap)->next.words[0] = 1; // in rising order
    for (uint8_t distance = 0; advance_frontier(builder); distance++)
        for (int i = 0; i < builder->count; i++)
            visit(builder, &builder->nodes[i], distance);
    for (int set = 0; set < sets; set++)
        write_set(builder, set, table);
    free(builder->distances);
    free(builder->nodes);
    free(builder->first_node);
}

// The search reads all over a table, and in huge pages that takes far fewer address translations.
static uint8_t *new_table(size_t size) {
    uint8_t *table = size >= HUGE_PAGE ? aligned_alloc(HUGE_PAGE, size) : NULL;
    if (!table)
        return memory_new(size);
    madvise(table, size, MADV_HUGEPAGE);
    return memset(table, 0, size);
}

static Patterns *build(int columns, int rows) {
    // The groups for 4×4 are the split that has been found to prune best. Other boards take six
    // tiles at a time.
    static const uint8_t groups_of_4x4[PATTERN_CELLS] = {0, 0, 2, 2, 2, 0, 0, 1,
                                                         1, 0, 0, 1, 1, 0, 1, 1};
    Patterns *patterns = memory_new(sizeof *patterns);
    *patterns =
        (Patterns){columns, rows, .count = (columns * rows - 2) / PATTERN_TILES + 1, .holders = 1};
    for (int group = 0; group < patterns->count; group++) {
        Builder *builder = memory_new(sizeof *builder);
        builder->solved = board_solved(columns, rows);
        builder->orders = 1;
        for (int tile = 1; tile < columns * rows; tile++) {
            if (group != (columns * rows == PATTERN_CELLS ? groups_of_4x4[tile]
                                                          : (tile - 1) / PATTERN_TILES))
                continue;
            patterns->group_of[tile] = (uint8_t)group;
            patterns->shift_of[tile] = (uint8_t)(4 * builder->size);
            builder->tiles[builder->size++] = (uint8_t)tile;
            builder->orders *= builder->size;
        }
        size_t size = ((size_t)1 << 4 * builder->size) / 4;
        patterns->tables[group] = new_table(size);
        patterns->bytes += size;
        fill_table(builder, patterns->tables[group]);
        free(builder);
    }
    return patterns;
}

Patterns *patterns_borrow(int columns, int rows) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Patterns *last;
    pthread_mutex_lock(&lock);
    if (!last || last->columns != columns || last->rows != rows) {
        patterns_give_back(last);
        last = build(columns, rows);
    }
    Patterns *patterns = last;
    patterns->holders++;
    pthread_mutex_unlock(&lock);
    return patterns;
}

void patterns_give_back(Patterns *patterns) {
    if (!patterns || --patterns->holders > 0)
        return;
    for (int i = 0; i < patterns->count; i++)
        free(patterns->tables[i]);
    free(patterns);
}
