/* Hex's connections and inferior cells must never change who wins. */
#include "base/phrase.h"
#include "tests/unit/support.h"

static Score value_by(const char *engine, const Position *position) {
    return search_with(engine, position, (Limits){0}).value;
}

/* Random play that ends no game. False if every move would. */
static bool play_on(Position *position, Random *random) {
    Move moves[MAX_MOVES], replies[MAX_MOVES];
    for (int count = position_moves(position, moves); count;) {
        const int index = random_below(random, count);
        position_play(position, moves[index]);
        if (position_moves(position, replies)) return true;
        position_undo(position);
        moves[index] = moves[--count];
    }
    return false;
}

/* `pvs` knows nothing but the rules. */
static void check_against_pvs(Position *position) {
    static const char *const ENGINES[] = {"pns:hash=1", "solver:hash=1"};
    const Score truth = value_by("pvs:hash=1", position);
    for (int i = 0; i < LENGTH(ENGINES); i++) {
        const SearchResult result = search_with(ENGINES[i], position, (Limits){0});
        if (result.value != truth)
            fail_msg("%s in '%s': %d, not %d", ENGINES[i], position_label(position), result.value,
                     truth);
        position_play(position, result.move);
        Move moves[MAX_MOVES];
        if (truth > 0 && position_moves(position, moves))
            assert_int_equal(value_by("pvs:hash=1", position), -truth);
        position_undo(position);
    }
}

/* `pns` goes straight to the hooks, where `solver` would first try a short search without them. */
TEST(the_hooks_agree_with_a_search_that_has_none) {
    Random random = {21};
    for (int size = 2; size <= 11; size++) {
        Variant variant = open_variant(phrase("hex:size=%d", size).text);
        for (int i = 0; i < (IS_SANITIZED ? 2 : size <= 6 ? 100 : 15); i++) {
            Position position = open_position(&variant, "");
            const int plies = size * size - 2 - random_below(&random, IS_SANITIZED ? 7 : 12);
            for (bool is_open = true; is_open && position.plies < plies;)
                is_open = play_on(&position, &random);
            check_against_pvs(&position);
            position_close(&position);
        }
        variant_close(&variant);
    }
}

/* These are MoHex's answers. */
TEST(the_winning_first_moves_of_six_by_six_are_those_known) {
    static const char *const WINS[] = {".....X", ".XXXXX", "XXXXXX", "XXXXXX", "XXXXX.", "X....."};
    Variant variant = open_variant("hex:size=6");
    for (int cell = 0; cell < (IS_SANITIZED ? 1 : 36); cell++) {
        const int row = cell / 6, column = cell % 6;
        Position position =
            open_position(&variant, phrase("startpos moves %c%d", 'a' + column, row + 1).text);
        assert_int_equal(value_by("solver:hash=1", &position),
                         WINS[row][column] == 'X' ? -SCORE_WIN : SCORE_WIN);
        position_close(&position);
    }
    variant_close(&variant);
}

/* Each look at a position's connections counts, or a few nodes could take minutes. */
TEST(a_node_limit_stops_the_solver_between_two_children) {
    Variant variant = open_variant("hex");
    Position position = open_position(&variant, "startpos moves f6");
    const SearchResult result = search_with("pns:hash=1", &position, (Limits){.nodes = 50});
    assert_false(result.has_value);
    assert_true(position_is_legal(&position, result.move));
    const SearchResult solved = search_with("solver:hash=1", &position, (Limits){.nodes = 800});
    assert_in_range(counters_nodes(&solved.counters), 800, 1200);
    position_close(&position);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hooks_agree_with_a_search_that_has_none),
        cmocka_unit_test(the_winning_first_moves_of_six_by_six_are_those_known),
        cmocka_unit_test(a_node_limit_stops_the_solver_between_two_children),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
