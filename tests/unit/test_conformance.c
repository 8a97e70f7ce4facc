/* The game contract, checked along random games of every game. */
#include <stdlib.h>

#include "apps/classroom/check/conformance.h"
#include "base/memory.h"
#include "games/view.h"
#include "harness/formats/board/board.h"
#include "harness/model/samples.h"
#include "tests/unit/support.h"

static const CheckPlan PLAN = {.seed = 1, .samples = 24};

static void check_contract(const Variant *variant) {
    CheckResult result = {0};
    conformance_check(variant, &PLAN, &result);
    if (check_has_failed(&result))
        fail_msg("%s at '%s': %s", variant->label, result.position, result.problem);
    assert_true(result.cases > PLAN.samples);
}

TEST(every_game_meets_the_contract) { for_each_variant(check_contract); }

static const Game *tictactoe(void) { return registry_find_game("tictactoe", NULL)->game; }

static int a_move_twice(const Rules *rules, const State *state, Move *moves) {
    const int count = tictactoe()->moves(rules, state, moves);
    if (count == 5) moves[0] = moves[4];
    return count;
}

static int no_first_move(const Rules *rules, const State *state, Move *moves) {
    const int count = tictactoe()->moves(rules, state, moves);
    return count == 9 ? 0 : count;
}

static bool won_by_100(const Rules *rules, const State *state, int ply, Score *score) {
    const bool is_finished = tictactoe()->finished(rules, state, ply, score);
    if (*score) *score = -100;
    return is_finished;
}

static int always_first(const State *state UNUSED) { return 0; }
static int third_player(const State *state UNUSED) { return 2; }
static uint64_t one_key(const Rules *rules UNUSED, const State *state UNUSED) { return 1; }
static Score huge(const Rules *rules UNUSED, const State *state UNUSED) { return SCORE_WIN; }

static int no_hint(const Rules *rules UNUSED, const State *state UNUSED, Move move UNUSED,
                   int depth UNUSED) {
    return 0;
}

static int all_urgent(const Rules *rules, const State *state, int depth UNUSED, Move *moves) {
    return tictactoe()->moves(rules, state, moves);
}

static uint64_t one_too_many(const Rules *rules, const State *state, int depth) {
    return tictactoe()->perft(rules, state, depth) + 1;
}

static MoveName one_name(const Rules *rules UNUSED, const State *state UNUSED, Move move UNUSED) {
    return (MoveName){"a1"};
}

static void print_dots(const Rules *rules UNUSED, const State *state UNUSED, FILE *out) {
    fputs(".../.../...\n", out);
}

static void view_of_empty_cells(const Rules *rules, const State *state, BoardView *view) {
    Move moves[MAX_MOVES];
    tictactoe()->info->view(rules, state, view);
    view->cell_count = tictactoe()->moves(rules, state, moves);
}

static void view_in_one_place(const Rules *rules, const State *state, BoardView *view) {
    tictactoe()->info->view(rules, state, view);
    view->cells[1].x = 1;
}

static void touch_the_next(const Rules *rules UNUSED, const State *state UNUSED, Move move,
                           TouchedCells *touched) {
    *touched = (TouchedCells){{move + 1}, 1};
}

/* Runs the check on a copy of a game in which the statement `fault` has changed something. */
#define assert_caught(name, fault, words)                                                          \
    do {                                                                                           \
        Variant variant = open_variant(name);                                                      \
        Game game = *variant.game;                                                                 \
        GameInfo info = *game.info;                                                                \
        game.info = &info;                                                                         \
        variant.game = &game;                                                                      \
        fault;                                                                                     \
        assert_fault(&variant, words);                                                             \
        variant_close(&variant);                                                                   \
    } while (false)

static void assert_fault(const Variant *variant, const char *words) {
    CheckResult result = {0};
    conformance_check(variant, &PLAN, &result);
    assert_true(check_has_failed(&result));
    if (!strstr(result.problem, words)) fail_msg("'%s' lacks '%s'", result.problem, words);
    check_result_free(&result);
}

TEST(a_game_with_faulty_moves_is_caught) {
    assert_caught("tictactoe", game.moves = a_move_twice, "is listed twice");
    assert_caught("tictactoe", game.moves = no_first_move, "there is no move");
    assert_caught("tictactoe", game.max_moves = 8, "GAME_MAX_MOVES is 8");
    assert_caught("tictactoe", game.move_range = 8, "GAME_MOVE_RANGE is 8");
    assert_caught("tictactoe", game.perft = one_too_many, "game_move_count");
    assert_caught("tictactoe", game.urgent_moves = all_urgent, "does not end the game");
    assert_caught("connect4", game.hint = no_hint, "HINT_SURE");
}

TEST(a_game_with_faulty_turns_keys_or_scores_is_caught) {
    assert_caught("tictactoe", game.mover = always_first, "GAME_HAS_EXTRA_TURNS");
    assert_caught("tictactoe", game.mover = third_player, "must be 0 or 1");
    assert_caught("tictactoe", game.key = one_key, "does not change the key");
    assert_caught("tictactoe", game.evaluate = huge, "as large as a win");
    assert_caught("tictactoe", game.finished = won_by_100, "the result -100");
    assert_caught("tictactoe", game.scoring = SCORING_MARGIN, "is no margin");
    assert_caught("kalah", game.scoring = SCORING_WINS, "without SCORING_MARGIN");
}

TEST(a_game_with_faulty_notation_is_caught) {
    assert_caught("tictactoe", info.name_move = one_name, "reads back as another move");
    assert_caught("tictactoe", info.print_board = print_dots, "does not change the board");
    assert_caught("tictactoe", info.print = print_dots, "reads back as another one");
}

TEST(a_game_with_a_faulty_view_is_caught) {
    assert_caught("tictactoe", info.view = view_of_empty_cells, "gives the view other cells");
    assert_caught("tictactoe", info.view = view_in_one_place, "'a1' and 'b1' overlap");
    assert_caught("tictactoe", info.touch = touch_the_next, "touches cell 9, but the view has 9");
}

static void claim_standard(Game *game, Variant *variant, const Variant *standard) {
    game->is_standard = true;
    variant->engines = standard->engines;
}

TEST(standard_rules_that_differ_from_the_defaults_are_caught) {
    if (IS_SANITIZED) skip(); /* which has no standard builds */
    Variant standard = open_variant("connect4");
    assert_true(standard.game->is_standard);
    assert_caught("connect4:width=6", claim_standard(&game, &variant, &standard),
                  "GAME_STANDARD_RULES");
    variant_close(&standard);
}

TEST(boards_are_drawn_as_documented) {
    static const char *const CASES[][3] = {
        {"tictactoe", "XO./.O./...", "XO.\n.O.\n...\n"},
        {"mnk:width=3,height=2,k=3", "moves a1 c2", "O..\n..X\n"},
        {"connect4:width=4,height=3", "221", "....\n.O..\nXX..\n"},
        {"othello:size=4", "b1", ".X..\n.XX.\n.XO.\n....\n"},
        {"chess", "r3k3/8/8/8/8/8/P7/7K b - -",
         "r...k...\n........\n........\n........\n........\n........\nP.......\n.......K\n"},
        {"nim", "2,0,3", "XX\n\nXXX\n"},
        {"kalah", "moves 4", "4 4 4 0 5 5 1\n5 4 4 4 4 4 0\n"},
    };
    for (int i = 0; i < LENGTH(CASES); i++) {
        Variant variant = open_variant(CASES[i][0]);
        Position position = open_position(&variant, CASES[i][1]);
        char *board = board_text(position.variant, position_state(&position));
        assert_string_equal(board, CASES[i][2]);
        free(board);
        position_close(&position);
        variant_close(&variant);
    }
}

static bool has_four_by_cells(char grid[32][64], int width, int height) {
    static const int ACROSS[] = {1, 0, 1, 1}, UP[] = {0, 1, 1, -1};
    for (int start = 0; start < width * height * 4; start++) {
        const int way = start % 4, x = start / 4 % width, y = start / 4 / width;
        const int last_x = x + 3 * ACROSS[way], last_y = y + 3 * UP[way];
        int run = grid[x][y] && last_x < width && last_y >= 0 && last_y < height;
        while (run && run < 4 && grid[x + run * ACROSS[way]][y + run * UP[way]] == grid[x][y])
            run++;
        if (run == 4) return true;
    }
    return false;
}

static void check_connect4_size(int width, int height, Random *random) {
    char text[64], grid[32][64] = {{0}};
    snprintf(text, sizeof text, "connect4:width=%d,height=%d", width, height);
    Variant variant = open_variant(text);
    Position position = open_position(&variant, "");
    Move moves[MAX_MOVES];
    Score score = 0;
    for (int count; (count = position_moves(&position, moves));) {
        const Move move = moves[random_below(random, count)];
        grid[move / (height + 1)][move % (height + 1)] = (char)(1 + position.plies % 2);
        position_play(&position, move);
        const bool is_won = position_finished(&position, &score) && score < 0;
        assert_int_equal(is_won, has_four_by_cells(grid, width, height));
    }
    assert_true(score < 0 || position.plies == width * height);
    position_close(&position);
    variant_close(&variant);
}

TEST(connect4_of_every_size_ends_when_a_plain_grid_shows_four) {
    Random random = {2};
    for (int width = 1; width <= 32; width++)
        for (int height = 1; width * (height + 1) <= 64; height++)
            for (int game = 0; game < 10; game++)
                check_connect4_size(width, height, &random);
}

static void check_samples(const Variant *variant) {
    Samples few = samples_by_play(variant, 10, variant->defaults.opening_plies, 5);
    Samples many = samples_by_play(variant, 60, few.plies, 5);
    assert_true(few.count > 0);
    uint64_t keys[60];
    for (int i = 0; i < many.count; i++) {
        Position position;
        Score score;
        samples_get(&many, i, &position);
        assert_false(position_finished(&position, &score));
        keys[i] = position_key(&position);
        for (int j = 0; j < i; j++)
            assert_true(keys[i] != keys[j]);
        position_close(&position);
        if (i >= few.count) continue;
        samples_get(&few, i, &position);
        assert_int_equal(position_key(&position), keys[i]);
        position_close(&position);
    }
    samples_free(&few);
    samples_free(&many);
}

TEST(openings_are_seeded_distinct_and_unfinished) { for_each_variant(check_samples); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_meets_the_contract),
        cmocka_unit_test(a_game_with_faulty_moves_is_caught),
        cmocka_unit_test(a_game_with_faulty_turns_keys_or_scores_is_caught),
        cmocka_unit_test(a_game_with_faulty_notation_is_caught),
        cmocka_unit_test(a_game_with_a_faulty_view_is_caught),
        cmocka_unit_test(standard_rules_that_differ_from_the_defaults_are_caught),
        cmocka_unit_test(boards_are_drawn_as_documented),
        cmocka_unit_test(connect4_of_every_size_ends_when_a_plain_grid_shows_four),
        cmocka_unit_test(openings_are_seeded_distinct_and_unfinished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
