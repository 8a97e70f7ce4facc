/* Tells positions that no game could reach. The move generator relies on these checks. */
#include "games/chess/attacks.h"
#include "games/chess/notation.h"

static const char *const SIDE_NAMES[] = {"White", "Black"};

static bool check_army(const State *state, int side, Error *error) {
    static const int AT_START[] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    const Bits own = state->sides[side];
    const int kings = bits_count(own & state->pieces[KING]);
    const int pawns = bits_count(own & state->pieces[PAWN]);
    if (kings != 1) return error_set(error, "%s has %d kings", SIDE_NAMES[side], kings);
    if (pawns > 8) return error_set(error, "%s has %d pawns", SIDE_NAMES[side], pawns);
    int promoted = 0;
    for (int piece = KNIGHT; piece <= QUEEN; piece++) {
        const int extra = bits_count(own & state->pieces[piece]) - AT_START[piece];
        promoted += extra > 0 ? extra : 0;
    }
    if (pawns + promoted > 8)
        return error_set(error, "%s has more pieces than its missing pawns could have become",
                         SIDE_NAMES[side]);
    return true;
}

/* True if the king is on its first rank, with a rook on that wing. */
static bool may_castle_in_chess960(const State *state, int side, bool is_long) {
    const int corner = side == WHITE ? 0 : 56;
    const int king = chess_king(state, side);
    if (king / 8 != corner / 8) return false;
    const Bits rooks = state->pieces[ROOK] & state->sides[side] & (Bits)0xff << corner;
    const Bits long_wing = bit_at(king) - 1;
    return rooks & (is_long ? long_wing : ~long_wing);
}

static bool check_rights(const State *state, int side, Error *error) {
    const int corner = side == WHITE ? 0 : 56;
    for (int is_long = 0; is_long < 2; is_long++) {
        const Bits rook =
            state->pieces[ROOK] & state->sides[side] & bit_at(corner + (is_long ? 0 : 7));
        if (state->rights & chess_right(side, is_long) &&
            (!rook || chess_king(state, side) != corner + 4))
            return error_set(error, "%s may castle %s, but the king or that rook has moved%s",
                             SIDE_NAMES[side], is_long ? "long" : "short",
                             may_castle_in_chess960(state, side, is_long)
                                 ? "; if this is Chess960, plymeter does not play it"
                                 : "");
    }
    return true;
}

static bool check_en_passant(const State *state, int target, Error *error) {
    const int pawn = target ^ 8, origin = 2 * target - pawn;
    const bool has_just_stepped =
        target / 8 == (state->mover == WHITE ? 5 : 2) &&
        state->pieces[PAWN] & state->sides[!state->mover] & bit_at(pawn) &&
        !(chess_occupied(state) & (bit_at(target) | bit_at(origin)));
    if (has_just_stepped) return true;
    return error_set(error, "no pawn can just have passed the en passant square %c%d",
                     'a' + target % 8, target / 8 + 1);
}

static bool check_checks(const Rules *rules, const State *state, int en_passant, Error *error) {
    const int me = state->mover;
    if (chess_attackers(rules, state, me, chess_king(state, !me), chess_occupied(state)))
        return error_set(error, "%s is in check, but %s is to move", SIDE_NAMES[!me],
                         SIDE_NAMES[me]);
    const Bits checkers =
        chess_attackers(rules, state, !me, chess_king(state, me), chess_occupied(state));
    const Bits leapers = checkers & (state->pieces[PAWN] | state->pieces[KNIGHT]);
    const int king = chess_king(state, me);
    for (Bits rest = en_passant ? checkers & ~bit_at(en_passant ^ 8) : 0; rest; rest &= rest - 1)
        if (!(rules->between[king][bits_first(rest)] & bit_at(2 * en_passant - (en_passant ^ 8))))
            return error_set(error, "the pawn's double step cannot have given this check");
    /* Two checks along one line cannot arise either, but published perft suites have them. */
    if (bits_count(checkers) <= 2 && bits_count(leapers) <= 1) return true;
    return error_set(error, "no one move could give all %d checks to %s", bits_count(checkers),
                     SIDE_NAMES[me]);
}

bool chess_check_possible(const Rules *rules, const State *state, int en_passant, Error *error) {
    if (state->pieces[PAWN] & (RANK(1) | RANK(8)))
        return error_set(error, "a pawn stands on the first or last rank");
    for (int side = WHITE; side <= BLACK; side++)
        if (!check_army(state, side, error)) return false;
    for (int side = WHITE; side <= BLACK; side++)
        if (!check_rights(state, side, error)) return false;
    if (en_passant && !check_en_passant(state, en_passant, error)) return false;
    return check_checks(rules, state, en_passant, error);
}
