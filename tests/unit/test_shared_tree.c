/* The Monte Carlo engines on several threads, which share one tree. */
#include "base/phrase.h"
#include "tests/unit/support.h"

static const char *const ENGINES[] = {"mcts", "rave", "puct"};

static SearchResult search_on_threads(const char *engine, const char *options,
                                      const Position *position, Limits limits) {
    return search_with(phrase("%s:threads=3,memory=1%s", engine, options).text, position, limits);
}

static void check_playouts(const Variant *variant) {
    Random random = {22};
    Position position = random_position(variant, &random, 4);
    for (int i = 0; i < LENGTH(ENGINES); i++) {
        const SearchResult result =
            search_on_threads(ENGINES[i], ",playouts=101", &position, (Limits){0});
        assert_true(position_is_legal(&position, result.move));
        /* `puct` also counts the leaves of its quiescence search, and a proof ends a search. */
        if (!result.is_complete && strcmp(ENGINES[i], "puct") != 0)
            assert_int_equal(result.counters.leaves, 101);
    }
    position_close(&position);
}

TEST(threads_share_the_playouts_and_lose_none) { for_each_variant(check_playouts); }

/* The larger budget fills the tree. */
TEST(threads_obey_a_node_limit_and_block_a_threat) {
    static const uint64_t BUDGETS[] = {20000, IS_SANITIZED ? 400000 : 4000000};
    Variant variant = open_variant("connect4");
    Position position = open_position(&variant, "17171");
    const Move block = search_with("ordered", &position, (Limits){.depth = 2}).move;
    for (int i = 0; i < LENGTH(ENGINES); i++) {
        for (int j = 0; j < LENGTH(BUDGETS); j++) {
            const SearchResult result =
                search_on_threads(ENGINES[i], "", &position, (Limits){.nodes = BUDGETS[j]});
            assert_int_equal(result.move, block);
            assert_in_range(counters_nodes(&result.counters), BUDGETS[j], BUDGETS[j] + 6000);
        }
        assert_true(position_is_legal(
            &position, search_on_threads(ENGINES[i], "", &position, (Limits){.nodes = 1}).move));
    }
    position_close(&position);
    variant_close(&variant);
}

/* Each player goes through whole games, so that its tree is kept from move to move. */
static void check_proofs(const char *engine, const char *game, int first_ply) {
    Variant variant = open_variant(game);
    Player player;
    Error error;
    assert_true(player_open_named(engine, &variant, &player, &error));
    Random random = {23};
    int proofs = 0;
    for (int i = 0; i < (IS_SANITIZED ? 4 : 40); i++) {
        Position position = open_position(&variant, "");
        position_play_at_random(&position, first_ply, &random);
        for (Move moves[MAX_MOVES]; position_moves(&position, moves);) {
            const SearchResult result =
                player_think(&player, &position, (Turn){.limits = {.nodes = 20000}}).result;
            if (result.is_complete) {
                const Score truth = search_with("solver:hash=1", &position, (Limits){0}).value;
                assert_int_equal(score_sign(result.value), score_sign(truth));
                proofs++;
            }
            position_play(&position, result.move);
        }
        position_close(&position);
    }
    assert_true(proofs > 0);
    player_close(&player);
    variant_close(&variant);
}

TEST(threads_prove_nothing_false) {
    check_proofs("rave:threads=3,memory=1", "tictactoe", 2);
    check_proofs("puct:threads=3,memory=1", "tictactoe", 2);
    check_proofs("rave:threads=2,memory=1", "othello:size=4", 3);
    check_proofs("puct:threads=4,memory=1,lookahead=2", "connect4:width=4,height=4", 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_share_the_playouts_and_lose_none),
        cmocka_unit_test(threads_obey_a_node_limit_and_block_a_threat),
        cmocka_unit_test(threads_prove_nothing_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
