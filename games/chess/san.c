/* Names moves, and reads them: as coordinates (e7e8q) or in standard algebraic notation (e8=Q). */
#include <string.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/chess/generate.h"
#include "games/chess/notation.h"
#include "games/chess/play.h"

static char file_of(int square) { return (char)('a' + square % 8); }
static char rank_of(int square) { return (char)('1' + square / 8); }
static bool promotes(Move move) { return chess_kind(move) > PROMOTION; }

MoveName chess_name_by_squares(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    const int from = chess_from(move), to = chess_to(move);
    MoveName name = {{file_of(from), rank_of(from), file_of(to), rank_of(to)}};
    if (promotes(move)) name.text[4] = to_lower(CHESS_LETTERS[chess_becomes(move)]);
    return name;
}

/* Writes as little of the square left as tells the move from those of like pieces. */
static char *add_origin(const Rules *rules, const State *state, Move move, char *end) {
    const int from = chess_from(move);
    Bits rivals = 0;
    MoveList moves;
    chess_list_moves(rules, state, &moves);
    for (Move other; moves_next(&moves, &other);)
        if (other != move && chess_to(other) == chess_to(move) &&
            chess_piece(other) == chess_piece(move))
            rivals |= bit_at(chess_from(other));
    const bool shares_file = rivals & FILE_A << from % 8;
    const bool shares_rank = rivals & RANK(from / 8 + 1);
    if (rivals && (!shares_file || shares_rank)) *end++ = file_of(from);
    if (shares_file) *end++ = rank_of(from);
    return end;
}

MoveName chess_name_in_san(const Rules *rules, const State *state, Move move) {
    const int from = chess_from(move);
    const int to = chess_to(move);
    const int piece = chess_piece(move);
    const bool captures = chess_occupied(state) & bit_at(to) || chess_kind(move) == EN_PASSANT;
    MoveName name = {""};
    char *end = name.text;
    if (chess_kind(move) == CASTLING) {
        end = stpcpy(end, to > from ? "O-O" : "O-O-O");
    } else {
        if (piece != PAWN) {
            *end++ = CHESS_LETTERS[piece];
            end = add_origin(rules, state, move, end);
        }
        if (piece == PAWN && captures) *end++ = file_of(from);
        if (captures) *end++ = 'x';
        *end++ = file_of(to);
        *end++ = rank_of(to);
        if (promotes(move)) {
            *end++ = '=';
            *end++ = CHESS_LETTERS[chess_becomes(move)];
        }
    }
    State next;
    chess_play(rules, state, move, &next);
    if (next.checkers) *end = chess_has_move(rules, &next) ? '+' : '#';
    return name;
}

/* True if `text` is the move, once its piece's letter is taken off: any part of the square left,
 * the square reached, and the promotion, which may be missing. */
static bool describes(const char *text, Move move) {
    if (!strchr(text, '1' + chess_to(move) / 8)) return false; /* a quick no for most moves */
    const MoveName full = chess_name_by_squares(NULL, NULL, move);
    const size_t length = strlen(text) - (promotes(move) && text[strlen(text) - 1] == full.text[4]);
    if (length < 2 || length > 4 || strncmp(text + length - 2, full.text + 2, 2) != 0) return false;
    if (length == 2) return chess_piece(move) != PAWN || full.text[0] == full.text[2];
    return length == 3 ? text[0] == full.text[0] || text[0] == full.text[1]
                       : strncmp(text, full.text, 2) == 0;
}

/* Lichess and Polyglot have the king take its own rook: e1h1. */
static bool describes_castling(const char *text, Move move) {
    const int from = chess_from(move);
    const bool is_short = chess_to(move) > from;
    const char onto_rook[] = {file_of(from), rank_of(from), is_short ? 'h' : 'a', rank_of(from),
                              '\0'};
    return strcmp(text, is_short ? "oo" : "ooo") == 0 || strcmp(text, onto_rook) == 0;
}

/* `piece` is PIECE_KINDS for any. Returns how many legal moves fit. */
static int find_moves(MoveList moves, int piece, const char *text, Move *found) {
    int count = 0;
    for (Move move; *text && moves_next(&moves, &move);) {
        if (piece != PIECE_KINDS && piece != chess_piece(move)) continue;
        const bool castles = chess_kind(move) == CASTLING;
        if (describes(text, move) || (castles && describes_castling(text, move))) {
            *found = move;
            count++;
        }
    }
    return count;
}

bool chess_parse_move(const Rules *rules, const State *state, const char *word, Move *move,
                      Error *error) {
    char text[16] = "";
    size_t length = 0;
    for (const char *at = word; *at && length < sizeof text - 1; at++)
        if (!strchr("xX-=+#!?", *at)) text[length++] = (char)(*at == '0' ? 'o' : to_lower(*at));
    MoveList moves;
    chess_list_moves(rules, state, &moves);

    /* Only its case tells the bishop from the b-file, and a French knight, C, from the c-file. */
    const char *letters = "pnbrqk";
    const char *letter = length && *word != 'b' ? strchr(letters, text[0]) : NULL;
    const bool names_squares =
        text[0] == 'o' || (text[0] <= 'h' && is_digit(text[1]) && is_digit(text[3]));
    const bool is_capital = *word != to_lower(*word);
    const bool names_pawn_move = length == 2 && !letter;
    int count = 0;
    /* B3c4 is a bishop's move, but b3c4 and B3C4 are two squares. */
    if (names_squares && !(*word == 'B' && !strpbrk(word + 1, "ABCDEFGH")))
        count = find_moves(moves, PIECE_KINDS, text, move);
    else if (letter)
        count = find_moves(moves, (int)(letter - letters), text + 1, move);
    else if (!is_capital || names_pawn_move)
        count = find_moves(moves, PAWN, text, move);

    if (count == 1) return true;
    if (!count)
        return error_set(error, wording("'%.40s' is not a legal move here%s"), word,
                         is_capital && !letter && !names_squares
                             ? wording(" (the pieces are K, Q, R, B and N)")
                             : "");
    return error_set(error,
                     promotes(*move)
                         ? wording("'%.40s' is ambiguous: name the piece to promote to")
                         : wording("'%.40s' is ambiguous: name the square that the piece leaves"),
                     word);
}
