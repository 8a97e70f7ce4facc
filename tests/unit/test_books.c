/* Reading PGN and opening books. */
#include <stdlib.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/formats/book.h"
#include "harness/formats/pgn_file.h"
#include "tests/unit/support.h"

#define BAD_TAG "a tag must be written as [Name \"value\"]\n"
#define CHESS_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* The text behind a path that can be read only once. */
typedef struct {
    int descriptor;
    char path[32];
} Pipe;

static Pipe pipe_of(const char *text) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], text, strlen(text)), strlen(text));
    close(ends[1]);
    Pipe source = {.descriptor = ends[0]};
    snprintf(source.path, sizeof source.path, "/dev/fd/%d", ends[0]);
    return source;
}

/* An error is expected as its beginning, from the colon after the file's name. */
static void assert_outcome(bool ok, const char *text, const Error *error, const char *expected) {
    if (ok) {
        assert_string_equal(text, expected);
        return;
    }
    assert_int_equal(error->kind, ERROR_INPUT);
    if (*expected != ':' || !strstr(error->message, expected))
        fail_msg("'%s' instead of '%s'", error->message, expected);
}

static bool print_game(void *out, const PgnGame *game, Error *error UNUSED) {
    if (game->damage.line)
        fprintf(out, "%ld: %s\n", game->damage.line, game->damage.cause.text);
    else
        fprintf(out, "%s|%s|%s|%s|%s\n", game->white, game->black, game->fen, game->result,
                game->moves);
    return true;
}

static void check_pgn(const char *text, const char *expected) {
    const Pipe source = pipe_of(text);
    Draft games;
    Error error;
    const bool ok = pgn_file_read(source.path, print_game, draft_begin(&games), &error);
    assert_outcome(ok, draft_text(&games), &error, expected);
    draft_discard(&games);
    close(source.descriptor);
}

static void check_book(const char *game, const char *text, int most, const char *expected) {
    const Pipe source = pipe_of(text);
    Variant variant = open_variant(game);
    Book book;
    Error error;
    const bool ok = book_read(&variant, source.path, (BookTerms){most, .plies = MAX_LISTED_MOVES},
                              &book, &error);
    assert_outcome(ok, book.text, &error, expected);

    Draft again;
    FILE *out = draft_begin(&again);
    for (int i = 0; i < book.count; i++) {
        Position position;
        book_get(&book, &variant, i, &position);
        position_print_history(&position, out);
        fputc('\n', out);
        position_close(&position);
    }
    assert_string_equal(draft_text(&again), book.text);
    draft_discard(&again);
    book_free(&book);
    variant_close(&variant);
    close(source.descriptor);
}

TEST(pgn_keeps_only_the_main_line) {
    check_pgn("% an escape\n[White \"A\"][Black \"B\"]\n\n"
              "1.e4!? {a (comment;\n[%clk 0:01] 1-0} 1... e5$1 (1... c5 {)} (1... e6 0-1) 2. c3)\n"
              "2. Nf3 +- ; to the end {\n2...Nc6?? 3 0-0# 1/2-1/2 {after it}\n",
              "A|B||1/2-1/2|e4 e5 Nf3 Nc6 0-0#\n");
}

TEST(pgn_tags_may_hold_escapes_and_stray_quotes) {
    check_pgn("\xef\xbb\xbf[White \"a \\\"b\\\"] \\\\\"]\r\n[ black \"O\"Neil\" ]\r\n*\r\n",
              "a \"b\"] \\|O\"Neil||*|\n");
}

TEST(pgn_games_need_no_blank_lines_results_or_moves) {
    check_pgn("[White \"A\"]\n1. e4\n[White \"B\"]\n[Result \"1-0\"]\n[White \"C\"]\n"
              "1. d4 0-1 1. c4 *",
              "A||||e4\nB|||1-0|\nC|||0-1|d4\n|||*|c4\n");
}

TEST(pgn_tokens_that_end_themselves_need_no_space) {
    check_pgn("1.e4$1e5!?2.Nf3\vNc6?+- 3.Bb5*1.d4*", "|||*|e4 e5 Nf3 Nc6 Bb5\n|||*|d4\n");
}

TEST(a_pgn_tag_may_span_lines) {
    check_pgn("[\nWhite\n\n\"A\"\n][Black\n\"B\"]\n1. e4 *\n", "A|B||*|e4\n");
    check_pgn("[White \"A\"\n[Black \"B\"]\n1. e4 *\n", "1: " BAD_TAG);
    check_pgn("[White \"A\"]\n[Black\n", "2: " BAD_TAG);
}

TEST(a_broken_game_of_pgn_has_its_line_and_cause) {
    check_pgn("[White \"A\"]\n[Black B]\n", "2: " BAD_TAG);
    check_pgn("[White \"A\"]\n[Black \"B\n", "2: " BAD_TAG);
    check_pgn("[Event \"A\"]\n1. e4 {oh\n[Event \"B\"]\n1. d4 {ah} *\n",
              "2: a comment's '{' is never closed\n|||*|d4\n");
    check_pgn("[Event \"A\"]\n\n1. e4 {oh\n", "3: a comment's '{' is never closed\n");
    check_pgn("*\n[Event \"A\"]\n1. e4 (1. d4 *\n[Event \"B\"]\n*\n",
              "|||*|\n2: a variation's '(' is never closed\n|||*|\n");
    check_pgn("[Event \"A\"]\n1. e4 )\n", "2: ')' closes nothing\n");
    check_pgn("1. e4 1-0\n1. d4 d", "|||1-0|e4\n2: the game is cut off before its result\n");
}

TEST(chess_books_may_be_move_lists_epd_or_pgn) {
    static const char *const FORMS[] = {
        "e2e4 e7e5",
        "# a note\r\n\r\n1. e4 {best; #1} 1... e5{!} * # open\r\n",
        "startpos moves e4, e5; id \"open\";\n",
        "{a note}\n[Event \"?\"]\n\n1. e4 (1. d4)\ne5 *\n",
    };
    for (int i = 0; i < LENGTH(FORMS); i++)
        check_book("chess", FORMS[i], 9, CHESS_START " moves e2e4 e7e5\n");
    check_book("chess", "[SetUp \"1\"]\n[FEN \"4k3/8/8/8/8/8/4P3/4K3 b - - 3 9\"]\n9... Kd8 *", 9,
               "4k3/8/8/8/8/8/4P3/4K3 b - - 3 9 moves e8d8\n");
}

TEST(a_four_field_epd_keeps_its_en_passant_square) {
    check_book("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 bm exd6; id \"x\";\n", 9,
               "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1\n");
}

TEST(transcripts_become_the_start_and_its_moves) {
    check_book("connect4", "4453\n4 4 5\n44 -2\n44 moves 1\nstart\n", 9,
               "start moves 4 4 5 3\nstart moves 4 4 5\nstart moves 4 4\nstart moves 4 4 1\n"
               "start\n");
    check_book("connect4:width=12,height=4", "12\n12 1\n", 9, "start moves 1 2\nstart moves c 1\n");
    check_book("othello:size=4", "B1a1 a2\n", 9, ".....OX..XO..... X moves b1 a1 a2\n");
    check_book("kalah", "3 1\n", 9, "4,4,4,4,4,4/0/4,4,4,4,4,4/0 S moves 3 1\n");
    check_book("nim", "1,2\nb2\n", 9, "1,2\n3,4,5 moves b2\n");
}

TEST(a_transcript_gets_back_the_passes_that_it_left_out) {
    Variant variant = open_variant("othello:size=4");
    Random random = {3};
    int passes = 0;
    for (int game = 0; game < 100; game++) {
        Position played = random_position(&variant, &random, 14);
        char transcript[64] = "", *end = transcript;
        for (int ply = 1; ply <= played.plies; ply++) {
            const MoveName name = position_name_move(&played, played.steps[ply].move);
            const bool is_left_out = strcmp(name.text, "pass") == 0 && ply < played.plies;
            if (!is_left_out) end = stpcpy(end, name.text);
            passes += is_left_out;
        }
        Position read = open_position(&variant, transcript);
        position_spell_out(&read, transcript);
        assert_int_equal(read.plies, played.plies);
        assert_int_equal(position_key(&read), position_key(&played));
        position_close(&read);
        position_close(&played);
    }
    assert_true(passes > 0);
    variant_close(&variant);
}

TEST(openings_beyond_those_kept_are_checked_too) {
    check_book("connect4", "1\n2\n3\n", 2, "start moves 1\nstart moves 2\n");
    check_book("connect4", "1\n2\n3\n4 4 8\n", 2, ":4: move 3: there is no column 8");
}

TEST(a_bad_opening_is_refused_as_what_it_looks_like) {
    check_book("connect4", "4483\n", 9, ":1: move 3: there is no column 8");
    check_book("connect4", "\n1212121\n", 9, ": no openings; left out 1 opening in which the game");
    check_book("connect4", "[Event \"?\"]\n", 9, ":1: this is PGN");
    check_book("chess", "e2e5 e7e5\n", 9, ":1: move 1: 'e2e5' is not a legal move");
    check_book("chess", "1. e4 e5\n2. d4 d5\n", 9, ":2: an opening starts at move 1");
    check_book("chess", "e4 {oh\n", 9, ":1: move 2: a comment's");
    check_book("chess", "8/8/8/8/8/8/8/8 w - -\n", 9, ":1: impossible position");
    check_book("chess", CHESS_START " e2e4 e7e5\n", 9, ":1: after the position");
    check_book("chess", "\n\n[Event \"?\"]\n1. e4 e4 *\n", 9, ":3: move 2");
    check_book("chess", "# nothing\n\n", 9, ": no openings");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pgn_keeps_only_the_main_line),
        cmocka_unit_test(pgn_tags_may_hold_escapes_and_stray_quotes),
        cmocka_unit_test(pgn_games_need_no_blank_lines_results_or_moves),
        cmocka_unit_test(pgn_tokens_that_end_themselves_need_no_space),
        cmocka_unit_test(a_pgn_tag_may_span_lines),
        cmocka_unit_test(a_broken_game_of_pgn_has_its_line_and_cause),
        cmocka_unit_test(chess_books_may_be_move_lists_epd_or_pgn),
        cmocka_unit_test(a_four_field_epd_keeps_its_en_passant_square),
        cmocka_unit_test(transcripts_become_the_start_and_its_moves),
        cmocka_unit_test(a_transcript_gets_back_the_passes_that_it_left_out),
        cmocka_unit_test(openings_beyond_those_kept_are_checked_too),
        cmocka_unit_test(a_bad_opening_is_refused_as_what_it_looks_like),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
