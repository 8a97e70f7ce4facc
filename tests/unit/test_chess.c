/* Chess's draws by rule, and its notations. */
#include <stdlib.h>

#include "tests/unit/support.h"

static Variant chess;

static bool is_drawn(const char *text) {
    Position position = open_position(&chess, text);
    Score score;
    const bool drawn = position_finished(&position, &score) && score == 0;
    position_close(&position);
    return drawn;
}

TEST(the_third_occurrence_draws) {
    assert_false(is_drawn("moves Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"));
    assert_true(is_drawn("moves Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"));
    /* The first time, the kings could still castle. */
    assert_false(is_drawn("moves e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8"));
    /* The first time, White could capture en passant. */
    assert_false(is_drawn("moves e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"));
}

TEST(a_search_joins_its_path_to_the_games_history) {
    /* White is lost, but for a perpetual check that has gone round once. */
    Position position =
        open_position(&chess, "6k1/6p1/8/7Q/8/8/qr4PP/q4BBK w - - 0 1 moves Qe8+ Kh7 Qh5+ Kg8");
    assert_true(search_with("ordered", &position, (Limits){.depth = 3}).value < 0);
    assert_int_equal(search_with("ordered", &position, (Limits){.depth = 4}).value, 0);
    position_close(&position);
}

TEST(stalemate_fifty_moves_and_bare_material_draw) {
    assert_true(is_drawn("7k/5Q2/8/8/8/8/8/K7 b - -"));
    assert_false(is_drawn("7k/8/8/8/8/8/8/KR6 w - - 99 80"));
    assert_true(is_drawn("7k/8/8/8/8/8/8/KR6 w - - 99 80 moves Rb2"));
    assert_true(is_drawn("7k/8/8/8/8/8/8/KN6 w - -"));
    assert_true(is_drawn("6bk/8/8/8/8/8/8/KB6 w - -"));
    assert_false(is_drawn("5b1k/8/8/8/8/8/8/KB6 w - -"));
    assert_false(is_drawn("7k/8/8/8/8/8/8/KNN5 w - -"));
}

TEST(en_passant_may_not_uncover_the_king) {
    Position position = open_position(&chess, "8/8/3p4/KPp4r/1R3pPk/8/4P3/8 w - c6 0 1");
    Move moves[MAX_MOVES];
    Error error;
    assert_int_equal(position_moves(&position, moves), 16);
    assert_false(position_parse_move(&position, "b5c6", moves, &error));
    position_close(&position);
}

TEST(moves_are_read_as_people_write_them) {
    static const struct {
        const char *written, *squares, *san;
    } CASES[] = {{"O-O", "e1g1", "O-O"},        {"0-0-0", "e1c1", "O-O-O"},
                 {"e1g1", "e1g1", "O-O"},       {"bxc4", "b3c4", "bxc4"},
                 {"Bxc4!?", "d3c4", "Bxc4"},    {"b1c4", NULL, "not a legal"},
                 {"b3c2", NULL, "not a legal"}, {"Exd6", NULL, "the pieces are"},
                 {"B3c2", "d3c2", "Bc2"},       {"Nc3-e4", "c3e4", "Nce4"},
                 {"nge4", "g3e4", "Nge4"},      {"exd6", "e5d6", "exd6"},
                 {"a8=Q+", "a7a8q", "a8=Q+"},   {"A7A8N", "a7a8n", "a8=N"},
                 {"a8b", "a7a8b", "a8=B"},      {"R1h2", "h1h2", "Rh2"},
                 {"B3B4", "b3b4", "b4"},        {"Ne4", NULL, "ambiguous"},
                 {"a8", NULL, "to promote to"}, {"d6", NULL, "not a legal"},
                 {"", NULL, "not a legal"}};
    Position position = open_position(&chess, "6k1/P7/8/3pP3/2p5/1PNB2N1/8/R3K2R w KQ d6");
    for (int i = 0; i < LENGTH(CASES); i++) {
        Move move = MOVE_NONE;
        Error error;
        assert_int_equal(position_parse_move(&position, CASES[i].written, &move, &error),
                         CASES[i].squares != NULL);
        if (!CASES[i].squares) {
            assert_non_null(strstr(error.message, CASES[i].san));
            continue;
        }
        assert_string_equal(position_name_move(&position, move).text, CASES[i].squares);
        assert_string_equal(
            chess.game->info->name_in_pgn(chess.rules, position_state(&position), move).text,
            CASES[i].san);
    }
    position_close(&position);
}

TEST(san_reads_back_and_the_key_equals_a_fresh_one) {
    Random random = {7};
    for (int game = 0; game < 200; game++) {
        Position position = random_position(&chess, &random, 200);
        Move moves[MAX_MOVES], move = MOVE_NONE;
        Error error;
        for (int i = position_moves(&position, moves) - 1; i >= 0; i--) {
            const MoveName san =
                chess.game->info->name_in_pgn(chess.rules, position_state(&position), moves[i]);
            assert_true(position_parse_move(&position, san.text, &move, &error));
            assert_int_equal(move, moves[i]);
        }
        char *fen = position_label(&position);
        Position fresh = open_position(&chess, fen);
        assert_int_equal(position_key(&position), position_key(&fresh));
        free(fen);
        position_close(&fresh);
        position_close(&position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_third_occurrence_draws),
        cmocka_unit_test(a_search_joins_its_path_to_the_games_history),
        cmocka_unit_test(stalemate_fifty_moves_and_bare_material_draw),
        cmocka_unit_test(en_passant_may_not_uncover_the_king),
        cmocka_unit_test(moves_are_read_as_people_write_them),
        cmocka_unit_test(san_reads_back_and_the_key_equals_a_fresh_one),
    };
    chess = open_variant("chess");
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    variant_close(&chess);
    return failures;
}
