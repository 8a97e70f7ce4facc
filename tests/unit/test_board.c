/* The games' views, grids made from text, and the drawing of boards that no game has yet. */
#include <stdlib.h>

#include "base/draft.h"
#include "games/support/views.h"
#include "harness/formats/board/board_json.h"
#include "harness/formats/board/dot_board.h"
#include "harness/formats/board/terminal.h"
#include "harness/formats/json.h"
#include "harness/os/tool.h"
#include "tests/unit/support.h"

static const Look PLAIN = {0}, SYMBOLS = {.has_symbols = true};

/* A copy of a game, whose description a test may change. It must not be moved. */
typedef struct {
    Variant variant;
    Game game;
    GameInfo info;
} Copy;

static void copy_game(const Variant *original, Copy *copy) {
    *copy = (Copy){*original, *original->game, *original->game->info};
    copy->game.info = &copy->info;
    copy->variant.game = &copy->game;
}

static void assert_drawn(const Board *board, int side, Look look, const char *expected) {
    Draft drawn;
    terminal_print_board(board, side, look, draft_begin(&drawn));
    fflush(drawn.out);
    assert_string_equal(drawn.text, expected);
    draft_discard(&drawn);
}

static void assert_game_drawn(const char *game, const char *text, int side, const char *expected) {
    Variant variant = open_variant(game);
    Position position = open_position(&variant, text);
    Board *board = board_open(&position);
    board_mark_playable(board, &position);
    if (side) board_turn_round(board);
    assert_drawn(board, side, PLAIN, expected);
    board_close(board);
    position_close(&position);
    variant_close(&variant);
}

TEST(a_finished_kalah_game_shows_its_seeds_collected_and_its_score) {
    assert_game_drawn("kalah:pits=2", "0,1/6/2,3/4 S moves 2", 0,
                      "\n"
                      "        store  2    1\n"
                      "  North ( 9 )( 0 )( 0 )(   )\n"
                      "        (   )( 0 )[ 0 ]( 7 ) South\n"
                      "               1    2  store\n"
                      "         South 7, North 9\n\n");
}

TEST(the_second_player_sees_a_facing_board_turned_round) {
    assert_game_drawn("kalah:pits=2", "1,2/6/3,4/0 N", 1,
                      "\n"
                      "        store  2    1\n"
                      "  South ( 6 )( 2 )( 1 )(   )\n"
                      "        (   )( 3 )( 4 )( 0 ) North\n"
                      "               1    2  store\n"
                      "         South 6, North 0\n\n");
}

TEST(othello_shows_the_last_move_the_legal_ones_and_the_disc_count) {
    assert_game_drawn("othello:size=4", "moves b1", 1,
                      "\n"
                      "      a  b  c  d\n"
                      "   1  * [X] *  . \n"
                      "   2  .  X  X  . \n"
                      "   3  *  X  O  . \n"
                      "   4  .  .  .  . \n"
                      "      X  Black    O  White (you)    *  your moves\n"
                      "      Black 4, White 1\n\n");
}

TEST(a_heap_shows_what_the_last_move_took) {
    assert_game_drawn("nim", "1,3 moves b2", 0, "\n   a   1   X \n   b [ 1]  X . . \n\n");
}

static void assert_same_refusals(const Position *viewed, const Position *printed) {
    static const char *const WORDS[] = {"a1", "b2", "d4", "z9", "a0", "a99", "1", "x", "pass"};
    for (int i = 0; i < LENGTH(WORDS); i++) {
        Move move;
        Error errors[2];
        if (position_parse_move(viewed, WORDS[i], &move, &errors[0])) continue;
        errors[1] = errors[0];
        board_explain_refusal(viewed, WORDS[i], LANGUAGE_ENGLISH, &errors[0]);
        board_explain_refusal(printed, WORDS[i], LANGUAGE_ENGLISH, &errors[1]);
        assert_string_equal(errors[0].message, errors[1].message);
    }
}

static void assert_same_board(const Position *viewed, const Position *printed) {
    Board *boards[] = {board_open(viewed), board_open(printed)};
    Draft expected;
    const Look look = {.has_colour = true, .has_symbols = true};
    terminal_print_board(boards[0], 0, look, draft_begin(&expected));
    fflush(expected.out);
    assert_drawn(boards[1], 0, look, expected.text);
    draft_discard(&expected);
    board_close(boards[0]);
    board_close(boards[1]);
}

TEST(a_grid_of_text_gets_the_view_and_refusals_of_a_game_of_squares) {
    Variant variant = open_variant("mnk");
    Copy copy;
    copy_game(&variant, &copy);
    copy.info.board_kind = BOARD_SQUARES;
    copy.info.view = NULL;
    copy.info.touch = NULL;
    copy.info.explain_refusal = NULL;
    Position position = open_position(&variant, "");
    Random random = {1};
    Move moves[MAX_MOVES];
    for (int count; (count = position_moves(&position, moves));) {
        Position twin = position;
        twin.variant = &copy.variant;
        assert_same_board(&position, &twin);
        assert_same_refusals(&position, &twin);
        position_play(&position, moves[random_below(&random, count)]);
    }
    position_close(&position);
    variant_close(&variant);
}

static void print_wide_board(const Rules *rules UNUSED, const State *state UNUSED, FILE *out) {
    fprintf(out, "%0500d\n", 0);
}

TEST(rows_that_no_view_can_hold_are_shown_as_text) {
    Variant variant = open_variant("nim");
    Copy copy;
    copy_game(&variant, &copy);
    copy.info.view = NULL;
    copy.info.print_board = print_wide_board;
    Position position = open_position(&copy.variant, "");
    static const BoardKind KINDS[] = {BOARD_TEXT, BOARD_SQUARES};
    for (int i = 0; i < LENGTH(KINDS); i++) {
        copy.info.board_kind = KINDS[i];
        Board *board = board_open(&position);
        assert_int_equal(strlen(board->text), 501);
        board_close(board);
    }
    position_close(&position);
    variant_close(&variant);
}

/* A black stone in the first cell, and a white one just played on the diagonal. */
static Board made_up_board(CellShape shape, int size, GridNaming naming) {
    Board board = {.side_names = {"Black", "White"}};
    BoardView *view = &board.view;
    view_add_grid(view, size, size, (Cell){.shape = shape, .colour = COLOUR_LIGHT_WOOD}, naming);
    view->cells[0].piece = (Piece){PIECE_DISC, COLOUR_BLACK, .letter = 'X'};
    view->cells[size + 1].piece = (Piece){PIECE_DISC, COLOUR_WHITE, .letter = 'O'};
    board.marks[size + 1] = (CellMarks){.is_touched = true, .is_changed = true};
    return board;
}

TEST(rows_of_hexagons_are_offset_by_half_a_cell) {
    const Board board = made_up_board(CELL_HEXAGON, 3, GRID_FROM_TOP);
    assert_drawn(&board, 0, PLAIN,
                 "\n"
                 "    a   b   c\n"
                 "  1   X   .   . \n"
                 "    2   .  [O]  . \n"
                 "      3   .   .   . \n\n");
}

TEST(lines_join_points_and_stop_at_the_edge) {
    const Board board = made_up_board(CELL_POINT, 4, GRID_FROM_BOTTOM);
    assert_drawn(&board, 0, SYMBOLS,
                 "\n"
                 "   4  ●──┬──┬──┐ \n"
                 "   3  ├─[●]─┼──┤ \n"
                 "   2  ├──┼──┼──┤ \n"
                 "   1  └──┴──┴──┘ \n"
                 "      a  b  c  d\n\n");
}

TEST(graphviz_draws_a_large_board_of_every_shape) {
    for (CellShape shape = CELL_SQUARE; shape <= CELL_BARE; shape++) {
        const Board board = made_up_board(shape, 11, GRID_FROM_TOP);
        Draft source, picture;
        fputs("digraph { n [label=<<table><tr><td>", draft_begin(&source));
        dot_print_board(&board, true, source.out);
        fputs("</td></tr></table>>] }", source.out);
        fflush(source.out);
        draft_begin(&picture);
        int status;
        assert_int_equal(tool_filter((char *[]){"dot", "-Tsvg", NULL}, &source, &picture, &status),
                         0);
        assert_int_equal(status, 0);
        assert_non_null(strstr(picture.text, ">○<"));
        assert_non_null(strstr(picture.text, ">11<"));
        draft_discard(&source);
        draft_discard(&picture);
    }
}

TEST(a_step_holds_only_what_changed_and_the_pool_holds_each_thing_once) {
    const Board board = made_up_board(CELL_HEXAGON, 11, GRID_FROM_TOP);
    BoardPool pool;
    board_pool_open(&pool);
    Draft steps;
    board_json_step(&pool, NULL, &board, draft_begin(&steps));
    board_json_step(&pool, &board, &board, steps.out);
    board_json_step(&pool, NULL, &board, steps.out);
    assert_string_equal(draft_text(&steps),
                        "[[12],[0,0,12,1],2,3][[12],[12,1]][[12],[0,0,12,1],2,3]");
    assert_non_null(strstr(draft_text(&pool.items), "[3,2,1,\"hexagon\",\"light-wood\",\"b2\"]"));
    draft_discard(&steps);
    board_pool_close(&pool);
}

TEST(no_text_can_end_the_script_that_holds_it) {
    Draft written;
    json_quote(draft_begin(&written), "</script>\"\\\n");
    json_quote(written.out, "caf\xe9");
    assert_string_equal(draft_text(&written), "\"\\u003c/script>\\u0022\\u005c\\u000a\"\"caf?\"");
    draft_discard(&written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_kalah_game_shows_its_seeds_collected_and_its_score),
        cmocka_unit_test(the_second_player_sees_a_facing_board_turned_round),
        cmocka_unit_test(othello_shows_the_last_move_the_legal_ones_and_the_disc_count),
        cmocka_unit_test(a_heap_shows_what_the_last_move_took),
        cmocka_unit_test(a_grid_of_text_gets_the_view_and_refusals_of_a_game_of_squares),
        cmocka_unit_test(rows_that_no_view_can_hold_are_shown_as_text),
        cmocka_unit_test(rows_of_hexagons_are_offset_by_half_a_cell),
        cmocka_unit_test(lines_join_points_and_stop_at_the_edge),
        cmocka_unit_test(graphviz_draws_a_large_board_of_every_shape),
        cmocka_unit_test(a_step_holds_only_what_changed_and_the_pool_holds_each_thing_once),
        cmocka_unit_test(no_text_can_end_the_script_that_holds_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
