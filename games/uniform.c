/* The uniform tree's options. */
#include "games/uniform.h"

#include "games/support/tree_paths.h"

enum { BRANCHING, ORDER, SEED, CHANCE };
static const Option OPTIONS[] = {
    [BRANCHING] = {"branching", 4, 1, GAME_MAX_MOVES, "children of every node", NULL},
    [ORDER] = {"order", ORDER_RANDOM, 0, ORDER_WORST,
               "of the children: random, best or worst first",
               (const char *const[]){"random", "best", "worst"}},
    [SEED] = {"seed", 0, 0, INT64_MAX - 1, "makes other trees", NULL},
    [CHANCE] = {"chance", 0, 0, MAX_ROLLS, "equally likely rolls after every move; 0 for none",
                NULL},
    {0},
};

static bool configure(Rules *rules, const int64_t *options, Error *error UNUSED) {
    *rules = (Rules){(uint64_t)options[SEED], (int)options[BRANCHING], (UniformOrder)options[ORDER],
                     (int)options[CHANCE]};
    return true;
}

static GameDefaults defaults(const Rules *rules) {
    int depth = 2;
    const int64_t per_ply = (int64_t)rules->branching * score_max(1, rules->rolls);
    for (int64_t leaves = rules->branching * per_ply; depth < 20 && leaves * per_ply <= 2000000;
         depth++)
        leaves *= per_ply;
    return (GameDefaults){.opening_plies = 1, .sample_plies = 0, .growth_depth = depth};
}

const GameInfo GAME_INFO = {
    .name = "uniform",
    .summary = "A made-up endless tree, whose `order` puts the best move first, last or at random",
    .options = OPTIONS,
    .in_default_runs = true,
    .is_endless = true,
    .is_uniform = true,
    .configure = configure,
    .defaults = defaults,
    .score = score_as_is,
    TREE_PATH_NOTATION,
};
