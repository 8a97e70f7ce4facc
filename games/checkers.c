/* The notation of checkers: PDN's FEN, and moves such as 11-15 and 9x18x27. */
#include "games/checkers.h"

#include <string.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/support/layouts.h"

enum { SQUARES = 32, MOST_PIECES = 12 };

static bool configure(Rules *rules UNUSED, const int64_t *options UNUSED, Error *error UNUSED) {
    return true;
}

static GameDefaults defaults(const Rules *rules UNUSED) {
    return (GameDefaults){.opening_plies = 4,
                          .sample_plies = 16,
                          .growth_depth = 7,
                          .solvable_plies = NEVER_SOLVABLE};
}

static Bits pieces_of(const State *state, int side) {
    return side == state->mover ? state->mine : state->theirs;
}

static bool take_square(const char **text, int *square, Error *error) {
    int64_t number = 0;
    if (!is_digit(**text) || !text_take_integer(text, &number) || number < 1 || number > SQUARES)
        return error_set(error, "squares are numbered from 1 to %d", SQUARES);
    *square = (int)number;
    return true;
}

/* As in 1-4,K9. There may be none, and spaces after a comma. */
static bool take_pieces(const char **text, Bits *own, Bits *all, Bits *kings, Error *error) {
    while (is_digit(**text) || to_lower(**text) == 'k') {
        const bool is_king = !is_digit(**text);
        if (is_king) ++*text;
        int first;
        if (!take_square(text, &first, error)) return false;
        int last = first;
        if (**text == '-') {
            ++*text;
            if (!take_square(text, &last, error)) return false;
        }
        if (last < first) return error_set(error, "the range %d-%d is empty", first, last);
        for (int square = first; square <= last; square++) {
            const Bits bit = bit_at(checkers_bit(square));
            if (*all & bit) return error_set(error, "square %d is listed twice", square);
            *all |= bit;
            *own |= bit;
            if (is_king) *kings |= bit;
        }
        if (**text != ',') break;
        *text = text_skip_space(*text + 1);
    }
    return true;
}

/* 0 for B, 1 for W, and else -1. */
static int colour_of(char letter) {
    return to_lower(letter) == 'b' ? 0 : to_lower(letter) == 'w' ? 1 : -1;
}

static bool parse(const Rules *rules UNUSED, const char *given, ParsedPosition *parsed,
                  Error *error) {
    const char *text = *given ? given : "B:W21-32:B1-12";
    const int mover = colour_of(*text++);
    Bits pieces[2] = {0}, all = 0, kings = 0;
    for (int lists = 0, before = -1; lists < 2; lists++) {
        const int side = mover >= 0 && *text == ':' ? colour_of(text[1]) : -1;
        if (side < 0 || side == before)
            return error_set(
                error,
                "write the side to move and both sides' squares, as in B:W21,22,K30:B1,2,K9");
        text += 2;
        before = side;
        if (!take_pieces(&text, &pieces[side], &all, &kings, error)) return false;
        if (bits_count(pieces[side]) > MOST_PIECES)
            return error_set(error, "impossible position: a side has more than %d pieces",
                             MOST_PIECES);
        if (pieces[side] & ~kings & CHECKERS_HOMES[!side])
            return error_set(error, "impossible position: a man on the far row must be a king");
    }
    /* Some programs add counts of moves, as in :H0:F1, or a full stop. */
    while (*text == ':' && is_letter(text[1]) && is_digit(text[2]))
        text += 2 + strspn(text + 2, "0123456789");
    *parsed->state = (State){pieces[mover], pieces[!mover], kings, .mover = (uint8_t)mover};
    parsed->rest = *given ? text + (*text == '.') : given;
    return true;
}

static void print(const Rules *rules UNUSED, const State *state, FILE *out) {
    fputc("BW"[state->mover], out);
    for (int side = 1; side >= 0; side--) {
        fprintf(out, ":%c", "BW"[side]);
        for (Bits all = pieces_of(state, side), rest = all; rest; rest &= rest - 1)
            fprintf(out, "%s%s%d", rest == all ? "" : ",", state->kings & rest & -rest ? "K" : "",
                    checkers_square(bits_first(rest)));
    }
}

/* Its place in reading order, with Black at the bottom. */
static int place_of(int square) { return 63 - (2 * (square - 1) + !((square - 1) / 4 % 2)); }

static void fill_view(const Rules *rules UNUSED, const State *state, BoardView *view) {
    layout_chessboard(view, 8, 8);
    view->label_count = 0;
    for (int place = 0; place < view->cell_count; place++)
        *view->cells[place].name = '\0';
    view->sides[0] = (Piece){PIECE_DISC, COLOUR_BLACK, .letter = 'b'};
    view->sides[1] = (Piece){PIECE_DISC, COLOUR_WHITE, .letter = 'w'};
    for (int square = 1; square <= SQUARES; square++) {
        Cell *cell = &view->cells[place_of(square)];
        const Bits bit = bit_at(checkers_bit(square));
        const int side = !(pieces_of(state, 0) & bit);
        snprintf(cell->name, sizeof cell->name, "%d", square);
        if (square % 4 < 2) view_add_label(view, square % 4 ? 16 : -2, cell->y, "%d", square);
        if (pieces_of(state, side) & bit) cell->piece = view->sides[side];
        if (state->kings & bit) {
            cell->piece = layout_chessman(side ? 'K' : 'k');
            cell->piece.letter = "BW"[side];
        }
    }
    if (checkers_must_jump(state)) view->alert = TRANSLATABLE("bound to capture");
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    BoardView view = {0};
    fill_view(rules, state, &view);
    for (int place = 0; place < view.cell_count; place++)
        fprintf(out, "%c%s", view.cells[place].piece.letter ? view.cells[place].piece.letter : '.',
                place % 8 == 7 ? "\n" : "");
}

typedef struct {
    int count, squares[MOST_JUMPS + 1];
} Path;

static Path path_of(const State *state, Move move) {
    const int from = checkers_from(move);
    if (move < CHECKERS_CAPTURE)
        return (Path){
            2,
            {checkers_square(from), checkers_square(from + CHECKERS_STEPS[move % CHECKERS_WAYS])}};
    const Jumping capture = checkers_capture(state, move);
    Path path = {.count = capture.length + 1};
    for (int i = 0; i < path.count; i++)
        path.squares[i] = checkers_square(capture.path[i]);
    return path;
}

static MoveName name_move(const Rules *rules UNUSED, const State *state, Move move) {
    const Path path = path_of(state, move);
    MoveName name = move_name("%d", path.squares[0]);
    for (int i = 1; i < path.count; i++)
        name = move_name("%s%c%d", name.text, move < CHECKERS_CAPTURE ? '-' : 'x', path.squares[i]);
    return name;
}

static void touch(const Rules *rules UNUSED, const State *state, Move move, TouchedCells *touched) {
    const Path path = path_of(state, move);
    for (int i = 0; i < path.count; i++)
        view_touch(touched, place_of(path.squares[i]));
}

/* Books write - or x for either kind of move. */
static bool read_path(const char *word, Path *path, Error *error) {
    *path = (Path){0};
    for (;;) {
        if (!take_square(&word, &path->squares[path->count++], error)) return false;
        const bool goes_on = *word && strchr("-xX:", *word);
        if (!goes_on || path->count > MOST_JUMPS) break;
        word++;
    }
    if (*word || path->count < 2)
        return error_set(error, "write a move as 11-15, and a capture as 9x18x27");
    return true;
}

static bool parse_move(const Rules *rules, const State *state, const char *word, Move *move,
                       Error *error) {
    Path given;
    if (!read_path(word, &given, error)) return error_prefix(error, "'%.40s'", word);
    MoveList moves;
    game_moves(rules, state, &moves);
    int matches = 0;
    for (Move each; moves_next(&moves, &each);) {
        const Path path = path_of(state, each);
        if (memcmp(&path, &given, sizeof path) == 0) {
            *move = each;
            return true;
        }
        const bool gives_its_ends = given.count == 2 && given.squares[0] == path.squares[0] &&
                                    given.squares[1] == path.squares[path.count - 1];
        if (gives_its_ends) {
            *move = each;
            matches++;
        }
    }
    if (matches == 1) return true;
    if (matches > 1)
        return error_set(error, wording("%s could be %d captures; give the whole path, as in %s"),
                         word, matches, name_move(rules, state, *move).text);
    if (!(state->mine & bit_at(checkers_bit(given.squares[0]))))
        return error_set(error, wording("%s has no piece on %d"),
                         state->mover ? wording("White") : wording("Black"), given.squares[0]);
    if (checkers_must_jump(state))
        return error_set(error, wording("%s is not a whole capture, such as %s"), word,
                         name_move(rules, state, moves.items[0]).text);
    return error_set(error, wording("the piece on %d cannot go to %d"), given.squares[0],
                     given.squares[1]);
}

static const char *name_ending(const Rules *rules, const State *state) {
    if (game_over(rules, state))
        return state->mine ? TRANSLATABLE("blocking") : TRANSLATABLE("the last capture");
    return state->repeats >= 2 ? TRANSLATABLE("threefold repetition")
                               : TRANSLATABLE("the forty-move rule");
}

const GameInfo GAME_INFO = {
    .name = "checkers",
    .alias = "draughts",
    .summary = "English checkers",
    .notation = "position B:W21,22,K30:B1,2,K9 (PDN's FEN), move 11-15 or 9x18x27",
    .side_names = {TRANSLATABLE("Black"), TRANSLATABLE("White")},
    .configure = configure,
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .print_board = print_board,
    .name_move = name_move,
    .score = score_as_hundred,
    .parse_move = parse_move,
    .name_ending = name_ending,
    .view = fill_view,
    .touch = touch,
    .formats = GAME_FORMAT_PGN_BOOK | GAME_FORMAT_PDN,
};
