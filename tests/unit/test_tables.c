/* Engines with a table stay exact where tables go wrong: deep, with entries from earlier searches,
 * with distances to mate, and with draws that depend on the path. */
#include "tests/unit/support.h"

static const char *const ENGINES[] = {"tt:hash=1", "pvs:hash=1", "mtdf:hash=1",
                                      "ybwc:hash=1,threads=3", "pvs:hash=0"};

/* Searches along a game at changing depths, and never empties the tables. Half of the moves are
 * the best and half random, and `ordered`, which has no table, is the witness. */
static void check_along_game(Position *position, Random *random, uint64_t nodes, int plies) {
    Entrant entrants[LENGTH(ENGINES)];
    Player players[LENGTH(ENGINES)];
    Error error;
    for (int i = 0; i < LENGTH(ENGINES); i++)
        assert_true(entrant_parse(ENGINES[i], &entrants[i], &error) &&
                    player_open(&entrants[i], position->variant, &players[i], &error));

    Move moves[MAX_MOVES];
    for (int count; plies-- && (count = position_moves(position, moves));) {
        const int deepest =
            search_with("ordered", position, (Limits){.nodes = IS_SANITIZED ? nodes / 10 : nodes})
                .depth;
        const Limits limits = {.depth =
                                   deepest + 1 - random_below(random, deepest < 3 ? deepest : 3)};
        const SearchResult truth = search_with("ordered", position, limits);
        for (int i = 0; i < LENGTH(ENGINES); i++) {
            const SearchResult result =
                player_think(&players[i], position, (Turn){.limits = limits}).result;
            assert_same_choice(ENGINES[i], position, limits.depth, &result, &truth);
        }
        const bool plays_best = random_below(random, 2) && truth.move != MOVE_NONE;
        position_play(position, plays_best ? truth.move : moves[random_below(random, count)]);
    }
    for (int i = 0; i < LENGTH(ENGINES); i++) {
        player_close(&players[i]);
        entrant_close(&entrants[i]);
    }
}

static void check_variant(const Variant *variant) {
    Random random = {8};
    Position position = random_position(variant, &random, 20);
    check_along_game(&position, &random, 10000, 16);
    position_close(&position);
}

TEST(entries_from_earlier_searches_change_nothing) { for_each_variant(check_variant); }

TEST(repetitions_and_the_fiftieth_move_change_nothing) {
    static const char *const POSITIONS[] = {
        "k7/8/8/p1p1p1p1/P1P1P1P1/7P/8/K7 w - - 0 1",
        "k7/p7/P7/8/8/7P/7P/K7 b - - 0 1 moves Kb8 Kb1 Ka8 Ka1 Kb8",
        "6k1/6p1/8/7Q/8/8/qr4PP/q4BBK w - - 0 1",
        "k7/8/2K5/8/8/8/8/7R b - - 92 90",
        "8/8/8/3k4/8/8/1p6/1K6 w - - 88 90",
        "7k/5K2/7P/8/8/8/8/1B6 b - - 0 1",
    };
    Variant chess = open_variant("chess");
    Random random = {9};
    for (int i = 0; i < 4 * LENGTH(POSITIONS); i++) {
        Position position = open_position(&chess, POSITIONS[i % LENGTH(POSITIONS)]);
        check_along_game(&position, &random, 20000, 14);
        position_close(&position);
    }
    variant_close(&chess);
}

TEST(a_value_from_the_table_is_proved_only_if_its_search_proved_it) {
    Variant variant = open_variant("tictactoe");
    Position position = open_position(&variant, "");
    Entrant entrant;
    Player player;
    Error error;
    assert_true(entrant_parse("tt:hash=1", &entrant, &error) &&
                player_open(&entrant, &variant, &player, &error));
    const Turn turn = {.limits = {.depth = 6}};
    player_think(&player, &position, turn);
    assert_false(player_think(&player, &position, turn).result.is_complete);
    assert_true(player_think(&player, &position, (Turn){0}).result.is_complete);

    /* Emptying is only a new generation, which must hide every old entry, also when it wraps. */
    const SearchResult fresh = search_with("tt:hash=1", &position, turn.limits);
    for (int i = 0; i < UINT16_MAX; i++)
        player_forget(&player);
    for (int i = 0; i < 2; i++, player_forget(&player)) {
        const SearchResult again = player_think(&player, &position, turn).result;
        assert_memory_equal(&again.counters, &fresh.counters, sizeof(Counters));
    }
    player_close(&player);
    entrant_close(&entrant);
    position_close(&position);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_from_earlier_searches_change_nothing),
        cmocka_unit_test(repetitions_and_the_fiftieth_move_change_nothing),
        cmocka_unit_test(a_value_from_the_table_is_proved_only_if_its_search_proved_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
