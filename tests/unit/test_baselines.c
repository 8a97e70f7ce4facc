/* The engines that are not exact: their proofs must be true, and their games must repeat. */
#include <stdlib.h>

#include "harness/model/dice.h"
#include "tests/unit/support.h"

static const char *const PROVERS[] = {
    "rave:memory=1", "puct:memory=1",     "puct:memory=1,lookahead=2", "selective:hash=1,quiesce=1",
    "pns:hash=1",    "pns:hash=0,hooks=0"};
static int positions, proofs[LENGTH(PROVERS)];

static Player open_player(const char *engine, const Variant *variant) {
    Player player;
    Error error;
    if (!player_open_named(engine, variant, &player, &error)) fail_msg("%s", error.message);
    return player;
}

static SearchResult think(Player *player, const Position *position, uint64_t nodes) {
    return player_think(player, position, (Turn){.limits = {.nodes = nodes}}).result;
}

static void check_proofs_of(Player *provers, Player *solver, Position *position, Score truth) {
    const Scoring scoring = position->variant->game->scoring;
    for (int i = 0; i < LENGTH(PROVERS); i++) {
        const SearchResult result = think(&provers[i], position, 1000);
        assert_true(position_is_legal(position, result.move));
        if (!search_has_proved(scoring, &result)) continue;
        proofs[i]++;
        const SearchResult after =
            player_think_after(solver, position, result.move, (Turn){.limits = {.nodes = 20000}})
                .result;
        if (score_sign(result.value) != score_sign(truth) ||
            (search_has_proved(scoring, &after) && score_sign(after.value) != score_sign(truth)))
            fail_msg("%s in %s '%s': %d, but the truth is %d", PROVERS[i], position->variant->label,
                     position_label(position), result.value, truth);
        /* No win is quicker than the quickest. */
        if (scoring == SCORING_WINS && abs(result.value) < SCORE_WIN)
            assert_true(abs(result.value) <= abs(truth));
    }
}

/* Goes back from the ends of random games for as long as the solver can follow. Tables and trees
 * are kept. */
static void check_proofs(const Variant *variant) {
    if (variant->game->scoring == SCORING_RAW || variant_has_chance(variant)) return;
    Player solver = open_player("solver:hash=1", variant), provers[LENGTH(PROVERS)];
    for (int i = 0; i < LENGTH(PROVERS); i++)
        provers[i] = open_player(PROVERS[i], variant);
    Random random = {17};
    /* In Go a key costs as much as the game's whole history. */
    const int last = positions + (IS_SANITIZED                              ? 8
                                  : strcmp(variant->game->info->name, "go") ? 500
                                                                            : 25);
    for (int game = 0; positions < last && game < (IS_SANITIZED ? 2 : 80); game++) {
        Position position = random_position(variant, &random, 0);
        Move moves[MAX_MOVES];
        for (int count; position.plies < 150 && (count = position_moves(&position, moves));)
            position_play(&position, moves[random_below(&random, count)]);
        const bool has_ended = position.plies < 150;
        while (has_ended && position.plies && positions < last) {
            position_undo(&position);
            const SearchResult truth = think(&solver, &position, 4000);
            if (!search_has_proved(variant->game->scoring, &truth)) break;
            check_proofs_of(provers, &solver, &position, truth.value);
            positions++;
        }
        position_close(&position);
    }
    for (int i = 0; i < LENGTH(PROVERS); i++)
        player_close(&provers[i]);
    player_close(&solver);
}

TEST(no_proof_contradicts_the_solver) {
    for_each_variant(check_proofs);
    assert_true(IS_SANITIZED || positions >= 10000);
    for (int i = 0; i < LENGTH(PROVERS); i++) {
        print_message("%s proved %d of %d\n", PROVERS[i], proofs[i], positions);
        assert_true(proofs[i] > positions / 3);
    }
}

static uint64_t digest_of_game(Player *player, const Variant *variant) {
    Error error;
    assert_true(player_new_game(player, &error));
    Position position = open_position(variant, "");
    uint64_t digest = 0;
    for (Move moves[MAX_MOVES]; position.plies < 8 && position_moves(&position, moves);) {
        position_roll_at_random(&position, &(Random){digest});
        const SearchResult result = think(player, &position, 2000);
        digest =
            hash_pair(hash_pair(digest, (uint64_t)result.value), counters_nodes(&result.counters));
        position_play(&position, result.move);
    }
    position_close(&position);
    return digest;
}

static void check_repeats(const Variant *variant) {
    for (int i = 0; i < LENGTH(PROVERS); i++) {
        if (variant_has_chance(variant) && strncmp(PROVERS[i], "pns", 3) == 0) continue;
        Player player = open_player(PROVERS[i], variant);
        const uint64_t first = digest_of_game(&player, variant);
        assert_int_equal(digest_of_game(&player, variant), first);
        player_close(&player);
    }
}

TEST(a_new_game_forgets_the_last) { for_each_variant(check_repeats); }

/* With one playout a move, only a kept tree is deeper than one ply. */
static int depth_after_a_move(const char *engine) {
    Variant variant = open_variant("connect4");
    Position position = open_position(&variant, "");
    Player player = open_player(engine, &variant);
    position_play(&position, think(&player, &position, 200000).move);
    const int depth = think(&player, &position, 1).depth;
    player_close(&player);
    position_close(&position);
    variant_close(&variant);
    return depth;
}

TEST(the_tree_is_kept_between_moves) {
    assert_true(depth_after_a_move("rave") > 3);
    assert_true(depth_after_a_move("puct") > 3);
    assert_int_equal(depth_after_a_move("rave:reuse=0"), 1);
}

static void check_plain_selective(const Variant *variant) {
    Random random = {18};
    for (int i = 0; i < 5; i++) {
        Position position = random_position(variant, &random, 30);
        const Score exact = search_with("alphabeta", &position, (Limits){.depth = 3}).value;
        const bool is_won = variant->game->scoring != SCORING_RAW && score_is_decided(exact);
        assert_int_equal(
            search_with("selective:hash=1,null_move=0,reductions=0,futility=0,deeper_entries=0",
                        &position, (Limits){.depth = 3})
                .value,
            is_won ? score_sign(exact) * SCORE_WIN : exact);
        const Score blind = search_with("ordered:eval=none", &position, (Limits){.depth = 2}).value;
        const bool has_own_values =
            variant->game->scoring == SCORING_RAW || variant_has_chance(variant);
        assert_true(!blind || score_is_decided(blind) || has_own_values);
        position_close(&position);
    }
}

TEST(options_take_selectivity_and_the_evaluation_away) { for_each_variant(check_plain_selective); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_proof_contradicts_the_solver),
        cmocka_unit_test(a_new_game_forgets_the_last),
        cmocka_unit_test(the_tree_is_kept_between_moves),
        cmocka_unit_test(options_take_selectivity_and_the_evaluation_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
