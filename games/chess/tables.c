/* Works out the tables of attacks, lines, castling rights and keys. */
#include "base/random.h"
#include "games/chess/attacks.h"

/* The square so many files and ranks away, or none off the board. */
static Bits offset(int square, int files, int ranks) {
    const int file = square % 8 + files;
    const int rank = square / 8 + ranks;
    if (file < 0 || file >= 8 || rank < 0 || rank >= 8) return 0;
    return bit_at(8 * rank + file);
}

static Bits ray(int square, int files, int ranks) {
    Bits squares = 0;
    for (int distance = 1; distance < 8; distance++)
        squares |= offset(square, distance * files, distance * ranks);
    return squares;
}

/* The squared distance tells the steps apart: 1 is straight, 2 diagonal, and 5 a knight's. */
static void fill_leapers(Rules *rules, int square) {
    for (int files = -2; files <= 2; files++) {
        for (int ranks = -2; ranks <= 2; ranks++) {
            const int distance_squared = files * files + ranks * ranks;
            const Bits target = offset(square, files, ranks);
            if (distance_squared == 5) rules->knight_attacks[square] |= target;
            if (distance_squared == 1 || distance_squared == 2)
                rules->king_attacks[square] |= target;
            const int pawn_side = ranks < 0 ? BLACK : WHITE;
            if (distance_squared == 2) rules->pawn_attacks[pawn_side][square] |= target;
        }
    }
}

/* `way` is DIAGONAL or STRAIGHT. Each has two lines through the square, and each line has a ray
 * above it, of higher-numbered squares, and one below. */
static void fill_slider(Rules *rules, int way, int square) {
    static const struct {
        int files, ranks;
    } UPWARDS[2][2] = {[DIAGONAL] = {{1, 1}, {-1, 1}}, [STRAIGHT] = {{1, 0}, {0, 1}}};
    Slider *slider = &rules->sliders[way][square];
    for (int line = 0; line < 2; line++) {
        const int files = UPWARDS[way][line].files;
        const int ranks = UPWARDS[way][line].ranks;
        const Bits above = ray(square, files, ranks);
        const Bits below = ray(square, -files, -ranks);
        slider->above[line] = above;
        slider->below[line] = below;
        slider->reach |= above | below;

        /* A piece at the end of a ray has nothing behind it to block. */
        Bits ends = 0;
        if (files) ends |= FILE_A | FILE_H;
        if (ranks) ends |= RANK(1) | RANK(8);
        rules->blockers[way][square] |= (above | below) & ~ends;

        for (Bits rest = above | below; rest; rest &= rest - 1) {
            const int other = bits_first(rest);
            rules->line[square][other] = above | below | bit_at(square);
            const Bits below_other = bit_at(other) - 1;
            const Bits above_other = ~(below_other | bit_at(other));
            rules->between[square][other] =
                other > square ? above & below_other : below & above_other;
        }
    }
}

#ifdef BITS_USE_PEXT
/* Stepping through the subsets of the blockers this way visits them in PEXT's order. */
static void fill_slider_attacks(Rules *rules) {
    uint64_t next = 0;
    for (int way = DIAGONAL; way <= STRAIGHT; way++) {
        for (int square = 0; square < 64; square++) {
            Slider *slider = &rules->sliders[way][square];
            const Bits blockers = rules->blockers[way][square];
            rules->table_starts[way][square] = next;
            Bits subset = 0;
            do {
                rules->slider_attacks[next++] = chess_slide_by_arithmetic(slider, subset);
                subset = (subset - blockers) & blockers;
            } while (subset);
        }
    }
}
#endif

/* A menace is the set of squares from which a piece could attack somewhere that the king may go:
 * a neighbour, or by castling two squares along its rank. */
static void fill_menaces(Rules *rules, int king) {
    enum { E1 = 4, E8 = 60 };
    Bits targets = rules->king_attacks[king];
    if (king == E1 || king == E8) targets |= bit_at(king - 2) | bit_at(king + 2);
    for (Bits rest = targets; rest; rest &= rest - 1) {
        const int target = bits_first(rest);
        rules->knight_menace[king] |= rules->knight_attacks[target];
        for (int way = DIAGONAL; way <= STRAIGHT; way++)
            rules->sliders[way][king].menace |= rules->sliders[way][target].reach;
    }
}

/* A move from or to the home of a king or a rook ends the castling that needs that piece. */
static uint8_t rights_kept_at(int square) {
    enum { ALL_RIGHTS = 15 };
    const char file = (char)('a' + square % 8);
    const int rank = 1 + square / 8;
    if (rank != 1 && rank != 8) return ALL_RIGHTS;
    const int side = rank == 1 ? WHITE : BLACK;
    int kept = ALL_RIGHTS;
    if (file == 'e' || file == 'h') kept &= ~chess_right(side, false);
    if (file == 'e' || file == 'a') kept &= ~chess_right(side, true);
    return (uint8_t)kept;
}

/* Zobrist keys. */
static void fill_keys(Rules *rules) {
    Random random = {0};
    for (int square = 0; square < 64; square++)
        for (int piece = 0; piece < PIECE_KINDS; piece++)
            for (int side = WHITE; side <= BLACK; side++)
                rules->piece_keys[side][piece][square] = random_next(&random);
    /* Square 0 stands for no en passant, so its key stays 0. */
    for (int square = 1; square < 64; square++)
        rules->en_passant_keys[square] = random_next(&random);
    /* Each right has a key, and a set has their XOR, so that one look-up removes several. */
    for (int rights = 1; rights < 16; rights++) {
        const int lowest = rights & -rights;
        const int others = rights ^ lowest;
        if (others)
            rules->rights_keys[rights] = rules->rights_keys[lowest] ^ rules->rights_keys[others];
        else
            rules->rights_keys[rights] = random_next(&random);
    }
    rules->black_key = random_next(&random);
}

void chess_fill_tables(Rules *rules) {
    for (int square = 0; square < 64; square++) {
        fill_leapers(rules, square);
        fill_slider(rules, DIAGONAL, square);
        fill_slider(rules, STRAIGHT, square);
        rules->rights_kept[square] = rights_kept_at(square);
    }
    for (int square = 0; square < 64; square++)
        fill_menaces(rules, square);
#ifdef BITS_USE_PEXT
    fill_slider_attacks(rules);
#endif
    fill_keys(rules);
}
