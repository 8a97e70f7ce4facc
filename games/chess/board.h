/* A chess position, a move, and the tables that the rules look things up in.
 *
 *    8 56 57 58 59 60 61 62 63
 *    ...                           White's pawns move towards higher squares.
 *    1  0  1  2  3  4  5  6  7
 *       a  b  c  d  e  f  g  h
 */
#pragma once

#include "games/support/bits.h"
#include "games/types.h"

enum { WHITE, BLACK };
enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_KINDS };

/* A move's kind is the piece that moves, or one of these. PROMOTION + n makes piece n. */
enum {
    DOUBLE_STEP = PIECE_KINDS,
    EN_PASSANT,
    CASTLING,
    PROMOTION = CASTLING,
    MOVE_KINDS = PROMOTION + KING
};

static inline Move chess_move(int kind, int from, int to) { return kind << 12 | from << 6 | to; }
static inline int chess_kind(Move move) { return move >> 12; }
static inline int chess_from(Move move) { return move >> 6 & 63; }
static inline int chess_to(Move move) { return move & 63; }

/* The piece that leaves, and the piece that arrives. */
static inline int chess_piece(Move move) {
    return chess_kind(move) < PIECE_KINDS ? chess_kind(move)
           : chess_kind(move) == CASTLING ? KING
                                          : PAWN;
}
static inline int chess_becomes(Move move) {
    return chess_kind(move) > PROMOTION ? chess_kind(move) - PROMOTION : chess_piece(move);
}

#define FILE_A ((Bits)0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define RANK(number) ((Bits)0xff << 8 * ((number)-1))

/* Castling rights are bits in FEN's order, KQkq. */
static inline int chess_right(int side, bool is_long) { return 1 << (2 * side + is_long); }

/* A worth in the middle game and one in the end game, in one integer, so that both add at once. */
typedef int32_t Worth;
static inline Worth worth_of(int middle, int end) { return end * 65536 + middle; }
static inline int worth_middle(Worth worth) { return (int16_t)worth; }
static inline int worth_end(Worth worth) { return (worth - worth_middle(worth)) / 65536; }

enum { DIAGONAL, STRAIGHT, SLIDER_TABLE_SIZE = 5248 + 102400 };

typedef struct {
    Bits below[2], above[2]; /* two lines through the square, each as two rays */
    Bits reach;              /* on an empty board */
    Bits menace;             /* the squares from which it could hinder a king on this one */
} Slider;

struct Rules {
    Bits pawn_attacks[2][64], knight_attacks[64], king_attacks[64];
    Bits knight_menace[64]; /* as a Slider's */
    Slider sliders[2][64];
    Bits between[64][64], line[64][64]; /* empty unless the two squares are in line */
    uint8_t rights_kept[64];            /* by a move from or to the square */
    Worth worth[2][PIECE_KINDS][64];    /* for the piece's owner */
    uint64_t piece_keys[2][PIECE_KINDS][64], rights_keys[16], en_passant_keys[64], black_key;
    Bits blockers[2][64]; /* the squares that can shorten a slider's reach */
#ifdef BITS_USE_PEXT
    uint64_t table_starts[2][64];
    Bits slider_attacks[SLIDER_TABLE_SIZE];
#endif
};

struct State {
    Bits sides[2], pieces[PIECE_KINDS];
    Bits checkers;
    uint64_t key;
    const State *previous; /* the history: up the search path, and on through the game */
    Worth worth;           /* the mover's pieces less the opponent's */
    uint16_t clock;        /* plies since a capture or a pawn move */
    uint16_t move_number;
    uint8_t mover, rights;
    uint8_t kings[2];   /* their squares, on which much else waits */
    uint8_t en_passant; /* the square, only if a capture there is legal; else 0 */
    uint8_t repeats;    /* earlier occurrences of this position */
};

static inline Bits chess_occupied(const State *state) {
    return state->sides[WHITE] | state->sides[BLACK];
}

static inline int chess_king(const State *state, int side) { return state->kings[side]; }

/* The kind of piece on an occupied square. */
static inline int chess_piece_on(const State *state, int square) {
    int piece = PAWN;
    for (int kind = KNIGHT; kind < PIECE_KINDS; kind++)
        piece += kind * (int)(state->pieces[kind] >> square & 1);
    return piece;
}

/* In tables.c and worth.c. */
void chess_fill_tables(Rules *rules);
void chess_fill_worth(Rules *rules);
