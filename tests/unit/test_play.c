/* Playing against a person, through the lines that the person types. */
#include <stdlib.h>

#include "apps/classroom/play/play.h"
#include "base/draft.h"
#include "tests/unit/support.h"

typedef struct {
    Variant variant;
    Position position;
    Entrant entrant;
    Play play;
    Draft said;
} Sitting;

typedef struct {
    int wins, draws, losses, missed_wins; /* the engine's */
} Tally;

static void sit_down(Sitting *sitting, const char *engine, int side, Limits limits) {
    Error error;
    position_start(&sitting->variant, &sitting->position);
    const PlayTerms terms = {&sitting->position, &sitting->entrant, limits, .side = side,
                             .out = draft_begin(&sitting->said)};
    assert_true(entrant_parse(engine, &sitting->entrant, &error));
    assert_true(play_open(&terms, &sitting->play, &error));
}

static void get_up(Sitting *sitting) {
    play_close(&sitting->play);
    draft_discard(&sitting->said);
    entrant_close(&sitting->entrant);
    position_close(&sitting->position);
}

/* Gives the reply. */
static const char *type(Sitting *sitting, const char *line) {
    Error error;
    draft_cut(&sitting->said, 0);
    assert_true(play_answer(&sitting->play, line, &error));
    return draft_text(&sitting->said);
}

static bool is_lost_for_mover(const Position *position) {
    Score score;
    return position_finished(position, &score) && score < 0;
}

/* Whether the opponent could win at once after the move. */
static bool allows_win(Position *position, Move move) {
    Move replies[MAX_MOVES];
    bool allows = false;
    position_play(position, move);
    for (int i = position_moves(position, replies) - 1; i >= 0; i--) {
        position_play(position, replies[i]);
        allows |= is_lost_for_mover(position);
        position_undo(position);
    }
    position_undo(position);
    return allows;
}

static void try_every_line(Sitting *sitting, Tally *tally) {
    Position *position = &sitting->position;
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves), plies = position->plies;
    for (int i = 0; i < count; i++) {
        const bool can_win = allows_win(position, moves[i]);
        const char *reply = type(sitting, position_name_move(position, moves[i]).text);
        assert_true(position->plies > plies);
        const bool is_lost = is_lost_for_mover(position);
        const bool has_won = is_lost && position_mover(position) == sitting->play.terms.side;
        assert_int_equal(strstr(reply, "The engine wins") != NULL, has_won);
        tally->wins += has_won;
        tally->losses += is_lost && !has_won;
        tally->draws += strstr(reply, "draw") != NULL;
        tally->missed_wins += can_win && !has_won;
        try_every_line(sitting, tally);
        type(sitting, "undo");
        assert_int_equal(position->plies, plies);
    }
}

static Tally walk_tictactoe(const char *engine, int side) {
    Sitting sitting = {.variant = open_variant("tictactoe")};
    Tally tally = {0};
    sit_down(&sitting, engine, side, (Limits){0});
    try_every_line(&sitting, &tally);
    get_up(&sitting);
    variant_close(&sitting.variant);
    print_message("%s against side %d: %d wins, %d draws, %d losses, %d wins missed\n", engine,
                  side, tally.wins, tally.draws, tally.losses, tally.missed_wins);
    return tally;
}

TEST(the_default_engine_never_loses_tictactoe_and_takes_every_immediate_win) {
    for (int side = 0; side < 2; side++) {
        const Tally tally = walk_tictactoe(PLAY_ENGINE, side);
        assert_true(tally.wins > 0 && tally.draws > 0);
        assert_int_equal(tally.losses, 0);
        assert_int_equal(tally.missed_wins, 0);
    }
}

TEST(the_same_walk_catches_a_weak_engine) {
    const Tally tally = walk_tictactoe("random", 1);
    assert_true(tally.losses > 0 && tally.missed_wins > 0);
}

static void play_out_and_take_back(const Variant *variant) {
    enum { MOST_TURNS = 40 };
    if (variant->game->info->is_endless) return;
    Sitting sitting = {.variant = *variant};
    Random random = {1};
    sit_down(&sitting, "random", 1, (Limits){0});
    Position *position = &sitting.position;
    int plies[MOST_TURNS], turns = 0;
    Move moves[MAX_MOVES];
    for (int count; turns < MOST_TURNS && (count = position_moves(position, moves)); turns++) {
        plies[turns] = position->plies;
        assert_non_null(strstr(type(&sitting, "z99"), "You can play:"));
        const MoveName name = position_name_move(position, moves[random_below(&random, count)]);
        assert_non_null(strstr(type(&sitting, name.text), "You play"));
    }
    while (turns--) {
        type(&sitting, "undo");
        assert_int_equal(position->plies, plies[turns]);
    }
    assert_non_null(strstr(type(&sitting, "undo"), "no move to take back"));
    get_up(&sitting);
}

TEST(undo_retraces_the_persons_turns_in_every_game) { for_each_variant(play_out_and_take_back); }

TEST(a_game_without_labels_or_a_board_can_be_played) {
    Variant variant = open_variant("connect4");
    const Game *original = variant.game;
    Game game = *original;
    GameInfo info = *game.info;
    info.view = NULL;
    info.touch = NULL;
    info.side_names[0] = info.side_names[1] = NULL;
    info.parse_move = NULL;
    game.info = &info;
    variant.game = &game;
    play_out_and_take_back(&variant);
    info.print_board = NULL;
    play_out_and_take_back(&variant);
    variant.game = original;
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_engine_never_loses_tictactoe_and_takes_every_immediate_win),
        cmocka_unit_test(the_same_walk_catches_a_weak_engine),
        cmocka_unit_test(undo_retraces_the_persons_turns_in_every_game),
        cmocka_unit_test(a_game_without_labels_or_a_board_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
