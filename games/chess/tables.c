/* Works out the tables of attacks, lines, castling rights and keys. */
#include "base/random.h"
#include "games/chess/attacks.h"

/* The square so many files and ranks away, or none off the board. */
static Bits offset(int square, int files, int ranks) {
    const int file = square % 8 + files, rank = square / 8 + ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? bit_at(8 * rank + file) : 0;
}

static Bits ray(int square, int files, int ranks) {
    Bits squares = 0;
    for (int distance = 1; distance < 8; distance++)
        squares |= offset(square, distance * files, distance * ranks);
    return squares;
}

static void fill_leapers(Rules *rules, int square) {
    for (int files = -2; files <= 2; files++) {
        for (int ranks = -2; ranks <= 2; ranks++) {
            const int distance_squared = files * files + ranks * ranks;
            const Bits target = offset(square, files, ranks);
            if (distance_squared == 5) rules->knight_attacks[square] |= target;
            if (distance_squared == 1 || distance_squared == 2)
                rules->king_attacks[square] |= target;
            if (distance_squared == 2) rules->pawn_attacks[ranks < 0][square] |= target;
        }
    }
}

static void fill_slider(Rules *rules, int way, int square) {
    static const struct {
        int files, ranks;
    } UPWARDS[2][2] = {[DIAGONAL] = {{1, 1}, {-1, 1}}, [STRAIGHT] = {{1, 0}, {0, 1}}};
    Slider *slider = &rules->sliders[way][square];
    for (int line = 0; line < 2; line++) {
        const int files = UPWARDS[way][line].files;
        const int ranks = UPWARDS[way][line].ranks;
        const Bits above = slider->above[line] = ray(square, files, ranks);
        const Bits below = slider->below[line] = ray(square, -files, -ranks);
        const Bits ends = (files ? FILE_A | FILE_H : 0) | (ranks ? RANK(1) | RANK(8) : 0);
        slider->reach |= above | below;
        slider->blockers |= (above | below) & ~ends;
        for (Bits rest = above | below; rest; rest &= rest - 1) {
            const int other = bits_first(rest);
            rules->line[square][other] = above | below | bit_at(square);
            rules->between[square][other] =
                other > square ? above & (bit_at(other) - 1) : below & -(2 * bit_at(other));
        }
    }
}

#ifdef BITS_USE_PEXT
/* Stepping through the subsets of the blockers this way visits them in PEXT's order. */
static void fill_slider_attacks(Rules *rules) {
    uint64_t next = 0;
    for (int i = 0; i < 2 * 64; i++) {
        Slider *slider = &rules->sliders[i / 64][i % 64];
        slider->table_start = next;
        Bits subset = 0;
        do {
            rules->slider_attacks[next++] = chess_slide_by_arithmetic(slider, subset);
            subset = (subset - slider->blockers) & slider->blockers;
        } while (subset);
    }
}
#endif

/* A king may step to a neighbour, or castle two squares along its rank. */
static void fill_menaces(Rules *rules, int king) {
    const Bits castled = king == 4 || king == 60 ? bit_at(king - 2) | bit_at(king + 2) : 0;
    for (Bits rest = rules->king_attacks[king] | castled; rest; rest &= rest - 1) {
        rules->knight_menace[king] |= rules->knight_attacks[bits_first(rest)];
        for (int way = DIAGONAL; way <= STRAIGHT; way++)
            rules->sliders[way][king].menace |= rules->sliders[way][bits_first(rest)].reach;
    }
}

static void fill_keys(Rules *rules) {
    Random random = {0};
    for (int i = 0; i < 2 * PIECE_KINDS * 64; i++)
        rules->piece_keys[i % 2][i / 2 % PIECE_KINDS][i / 2 / PIECE_KINDS] = random_next(&random);
    for (int square = 1; square < 64; square++)
        rules->en_passant_keys[square] = random_next(&random);
    /* Each right has a key, and a set has their XOR, so that one look-up removes several. */
    for (int rights = 1; rights < 16; rights++) {
        const int lowest = rights & -rights;
        rules->rights_keys[rights] =
            rights == lowest ? random_next(&random)
                             : rules->rights_keys[lowest] ^ rules->rights_keys[rights ^ lowest];
    }
    rules->black_key = random_next(&random);
}

void chess_fill_tables(Rules *rules) {
    for (int square = 0; square < 64; square++) {
        fill_leapers(rules, square);
        fill_slider(rules, DIAGONAL, square);
        fill_slider(rules, STRAIGHT, square);

        const int file = square % 8, side = square / 8 == 7;
        const bool is_home = square / 8 == 0 || side;
        const int lost = (file == 4 || file == 7 ? chess_right(side, false) : 0) |
                         (file == 4 || file == 0 ? chess_right(side, true) : 0);
        rules->rights_kept[square] = (uint8_t)(is_home ? 15 - lost : 15);
    }
    for (int square = 0; square < 64; square++)
        fill_menaces(rules, square);
#ifdef BITS_USE_PEXT
    fill_slider_attacks(rules);
#endif
    fill_keys(rules);
}
