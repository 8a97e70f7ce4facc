/* The options of Pearl's game. */
#include "games/pearl.h"

#include "games/support/tree_paths.h"

enum { BRANCHING, HEIGHT, SEED };
static const Option OPTIONS[] = {
    [BRANCHING] = {"branching", 3, 2, GAME_MAX_MOVES, "children of every node", NULL},
    [HEIGHT] = {"height", 6, 1, 19, "plies in a game", NULL},
    [SEED] = {"seed", 0, 0, INT64_MAX - 1, "makes other trees", NULL},
    {0},
};

/* The chance q = 1 - q^b, with which a node is won as often at any height. */
static uint32_t steady_chance(int branching) {
    uint32_t chance = 0;
    for (uint32_t bit = 1U << 31; bit; bit >>= 1) {
        const uint64_t tried = chance | bit;
        uint64_t power = tried;
        for (int i = 1; i < branching; i++)
            power = power * tried >> 32;
        if (tried + power <= UINT32_MAX) chance |= bit;
    }
    return chance;
}

static bool configure(Rules *rules, const int64_t *options, Error *error) {
    enum { MOST_LEAVES = 600000 }; /* an evaluation counts them, and stays below a win */
    *rules = (Rules){(uint64_t)options[SEED], (int)options[BRANCHING], (int)options[HEIGHT],
                     steady_chance((int)options[BRANCHING])};
    int leaves = 1;
    for (int ply = 0; ply < rules->height; ply++) {
        leaves *= rules->branching;
        if (leaves > MOST_LEAVES)
            return error_set(error, "branching to the power of height must be at most %d",
                             MOST_LEAVES);
    }
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    return (GameDefaults){.growth_depth = rules->height};
}

const GameInfo GAME_INFO = {
    .name = "pearl",
    .summary = "A made-up tree of random wins and losses, in which looking deeper can harm",
    .options = OPTIONS,
    .configure = configure,
    .defaults = defaults,
    .score = score_as_hundred,
    TREE_PATH_NOTATION,
};
