/* Reads and writes FEN. */
#include <string.h>

#include "base/text.h"
#include "games/chess/notation.h"
#include "games/chess/play.h"

static const char START[] = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
static const char PIECE_LETTERS[] = "PNBRQKpnbrqk", RIGHT_LETTERS[] = "KQkq";
enum { LONGEST_CLOCK = 9999, LAST_MOVE_NUMBER = 50000 };

static bool parse_pieces(const Rules *rules, const char **text, State *state, Error *error) {
    const char *at = *text;
    for (int rank = 7; rank >= 0; rank--) {
        if (rank < 7 && *at++ != '/')
            return error_set(error, "the board has %d of its 8 ranks", 7 - rank);
        int file = 0;
        for (; *at != '/' && !ends_word(*at) && file <= 8; at++) {
            const char *letter = strchr(PIECE_LETTERS, *at);
            if (!letter && (*at < '1' || *at > '8'))
                return error_set(error, "rank %d: '%.*s' is not a piece or a count of squares",
                                 rank + 1, text_character_length(at), at);
            const int index = letter ? (int)(letter - PIECE_LETTERS) : 0;
            if (letter && file < 8)
                chess_place(rules, state, index / PIECE_KINDS, index % PIECE_KINDS, 8 * rank + file,
                            1);
            file += letter ? 1 : *at - '0';
        }
        if (file != 8)
            return error_set(error, "rank %d has %s than 8 squares", rank + 1,
                             file < 8 ? "fewer" : "more");
    }
    *text = at;
    if (*at == '/') return error_set(error, "the board has more than 8 ranks");
    return true;
}

static bool parse_mover(const Rules *rules, const char **text, State *state, Error *error) {
    if (text_take_word(text, "w")) return true;
    if (!text_take_word(text, "b"))
        return error_set(error, "the side to move, w or b, must follow the board");
    state->mover = BLACK;
    state->worth = -state->worth;
    state->key ^= rules->black_key;
    return true;
}

static bool names_files(const char *rights) {
    const size_t length = strspn(rights, "ABCDEFGHabcdefghKQkq");
    return length && ends_word(rights[length]);
}

static bool parse_rights(const Rules *rules, const char **text, State *state, Error *error) {
    if (text_take_word(text, "-")) return true;
    *text = text_skip_space(*text);
    do {
        const char *letter = **text ? strchr(RIGHT_LETTERS, **text) : NULL;
        if (!letter && names_files(*text))
            return error_set(error, "castling rights that name files are those of Chess960, which "
                                    "plymeter does not play");
        if (!letter) return error_set(error, "the castling rights must be '-' or letters of KQkq");
        state->rights |= (uint8_t)(1 << (letter - RIGHT_LETTERS));
        ++*text;
    } while (!ends_word(**text));
    state->key ^= rules->rights_keys[state->rights];
    return true;
}

static bool parse_en_passant(const char **text, int *square, Error *error) {
    if (text_take_word(text, "-")) return true;
    const char *at = text_skip_space(*text);
    const int file = to_lower(*at) - 'a';
    if (file < 0 || file > 7 || (at[1] != '3' && at[1] != '6') || !ends_word(at[2]))
        return error_set(error, "the en passant square must be '-' or a square on rank 3 or 6");
    *square = 8 * (at[1] - '1') + file;
    *text = at + 2;
    return true;
}

/* The operands of an EPD operation, or NULL. */
static const char *find_operation(const char *text, const char *name) {
    while (!text_take_word(&text, name)) {
        for (bool quoted = false; *text && (quoted || *text != ';'); text++) {
            if (!quoted && *text == '#' && is_space(text[-1])) return NULL;
            quoted ^= *text == '"';
        }
        if (!*text++) return NULL;
    }
    return text;
}

/* FEN has the counter next. EPD may have it later, as the operation `name`. */
static bool parse_counter(const char **text, const char *name, int64_t most, uint16_t *counter,
                          Error *error) {
    int64_t value;
    const char *operation = find_operation(*text, name);
    if (!text_take_integer(text, &value) && !(operation && text_take_integer(&operation, &value)))
        return true;
    if (value < 0 || value > most)
        return error_set(error, "a move counter must be from 0 to %d", (int)most);
    *counter = (uint16_t)value;
    return true;
}

bool chess_parse_fen(const Rules *rules, const char *text, ParsedPosition *parsed, Error *error) {
    State *state = parsed->state;
    int en_passant = 0;
    if (!*text) text = START;
    text_take_word(&text, "fen");
    text = text_skip_space(text);
    if (*text == '[') return error_set(error, "this looks like PGN; positions are FEN or EPD");
    if (!parse_pieces(rules, &text, state, error)) return false;
    if (!parse_mover(rules, &text, state, error)) return false;
    if (!parse_rights(rules, &text, state, error)) return false;
    if (!parse_en_passant(&text, &en_passant, error)) return false;
    if (!parse_counter(&text, "hmvc", LONGEST_CLOCK, &state->clock, error)) return false;
    if (!parse_counter(&text, "fmvn", LAST_MOVE_NUMBER, &state->move_number, error)) return false;
    if (!chess_check_possible(rules, state, en_passant, error))
        return error_prefix(error, "impossible position");

    if (!state->move_number) state->move_number = 1;
    if (en_passant) chess_offer_en_passant(rules, state, en_passant);
    state->checkers = chess_attackers(rules, state, !state->mover, chess_king(state, state->mover),
                                      chess_occupied(state));
    parsed->rest = text;
    return true;
}

char chess_letter_on(const State *state, int square) {
    const bool is_black = state->sides[BLACK] & bit_at(square);
    return PIECE_LETTERS[is_black * PIECE_KINDS + chess_piece_on(state, square)];
}

void chess_print_board(const Rules *rules UNUSED, const State *state, FILE *out) {
    for (int rank = 7; rank >= 0; rank--) {
        for (int square = 8 * rank; square < 8 * rank + 8; square++)
            fputc(chess_occupied(state) & bit_at(square) ? chess_letter_on(state, square) : '.',
                  out);
        fputc('\n', out);
    }
}

static void print_rank(const State *state, int rank, FILE *out) {
    int empty = 0;
    for (int square = 8 * rank; square < 8 * rank + 8; square++) {
        if (!(chess_occupied(state) & bit_at(square))) {
            empty++;
            continue;
        }
        if (empty) fprintf(out, "%d", empty);
        empty = 0;
        fputc(chess_letter_on(state, square), out);
    }
    if (empty) fprintf(out, "%d", empty);
}

void chess_print_fen(const Rules *rules UNUSED, const State *state, FILE *out) {
    for (int rank = 7; rank >= 0; rank--) {
        print_rank(state, rank, out);
        fputc(rank ? '/' : ' ', out);
    }
    fputs(state->mover == WHITE ? "w " : "b ", out);
    if (!state->rights) fputc('-', out);
    for (int right = 0; right < 4; right++)
        if (state->rights >> right & 1) fputc(RIGHT_LETTERS[right], out);
    if (state->en_passant)
        fprintf(out, " %c%d", 'a' + state->en_passant % 8, state->en_passant / 8 + 1);
    else
        fputs(" -", out);
    fprintf(out, " %d %d", state->clock, state->move_number);
}
