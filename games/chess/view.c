/* Chess for a person: its board, and what can be made of a move that does not read. */
#include "base/text.h"
#include "base/wording.h"
#include "games/chess/notation.h"
#include "games/support/layouts.h"

/* A view starts at a8, and the squares at a1. */
static int cell_of(int square) { return square ^ 56; }

void chess_view(const Rules *rules UNUSED, const State *state, BoardView *view) {
    layout_chessboard(view, 8, 8);
    for (int square = 0; square < 64; square++)
        if (chess_occupied(state) & bit_at(square))
            view->cells[cell_of(square)].piece = layout_chessman(chess_letter_on(state, square));
    if (state->checkers) view->alert = TRANSLATABLE("in check");
}

void chess_touch(const Rules *rules UNUSED, const State *state UNUSED, Move move,
                 TouchedCells *touched) {
    view_touch(touched, cell_of(chess_from(move)));
    view_touch(touched, cell_of(chess_to(move)));
}

void chess_explain_refusal(const Rules *rules, const State *state, const char *word, Error *error) {
    BoardView view = {0};
    chess_view(rules, state, &view);
    layout_check_chessman(&view, state->mover, word, error);
}

/* In a file bc4 is a pawn's move, but a person may not have bothered with the bishop's capital. */
bool chess_guess_move(const Rules *rules, const State *state, const char *word, Move *move) {
    Error ignored;
    return word[0] == 'b' && is_letter(word[1]) &&
           chess_parse_move(rules, state, move_name("B%s", word + 1).text, move, &ignored);
}
