/* EinStein's notation. A position is its rows from the top, with 1-6 for X's cubes and a-f for O's,
 * then the side to move, and then its roll if it has one: 123../45.../6...f/...ed/..cba X 4. */
#include "games/einstein.h"

#include "base/text.h"
#include "base/wording.h"
#include "games/support/dice.h"

enum { SIDE = 5, SQUARES = SIDE * SIDE };
static const char *const LETTERS[2] = {"123456", "abcdef"};

static GameDefaults defaults(const Rules *rules UNUSED) {
    return (GameDefaults){.opening_plies = 4, .sample_plies = 6, .growth_depth = 6};
}

/* Places count row by row from the top left. */
static int square_at(int side, int place) {
    const int to_go = side ? place : SQUARES - 1 - place;
    return CUBE_IS_HERE + 8 * (to_go / SIDE) + to_go % SIDE;
}

static int place_of(int side, int square) {
    const int to_go = SIDE * (square >> 3 & 7) + (square & 7);
    return side ? to_go : SQUARES - 1 - to_go;
}

static void spell(const State *state, char letters[SQUARES]) {
    memset(letters, '.', SQUARES);
    for (int side = 0; side < 2; side++)
        for (int cube = 0; cube < CUBES; cube++) {
            const int square = cube_at(side == state->mover ? state->mine : state->theirs, cube);
            if (square) letters[place_of(side, square)] = LETTERS[side][cube];
        }
}

static bool put_cube(const char *text, int place, Bits cubes[2], Error *error) {
    const char letter = to_lower(*text);
    if (strchr(".-_", letter)) return true;
    const int side = is_letter(letter);
    const int cube = letter - *LETTERS[side];
    if (cube < 0 || cube >= CUBES)
        return error_set(error, "row %d: '%.*s' is not 1-6, a-f or '.'", place / SIDE + 1,
                         text_character_length(text), text);
    if (cube_at(cubes[side], cube))
        return error_set(error, "impossible position: the cube %c is there twice", letter);
    cubes[side] |= (Bits)square_at(side, place) << 8 * cube;
    return true;
}

static bool read_rows(const char **text, Bits cubes[2], Error *error) {
    for (int row = 0; row < SIDE; row++) {
        const size_t length = strcspn(*text, "/;, \t\r\n");
        if (length != SIDE || ((*text)[length] == '/') != (row < SIDE - 1))
            return error_set(error,
                             "row %d: the board has 5 rows of 5 squares, with '/' between "
                             "them, as in 123../45.../6...f/...ed/..cba X",
                             row + 1);
        for (int column = 0; column < SIDE; column++)
            if (!put_cube(*text + column, row * SIDE + column, cubes, error)) return false;
        *text += SIDE + (row < SIDE - 1);
    }
    return true;
}

static bool has_arrived(Bits cubes) { return cubes_without(cubes, CUBE_IS_HERE) != cubes; }

static bool parse(const Rules *rules UNUSED, const char *text, ParsedPosition *parsed,
                  Error *error) {
    if (!*text) text = "123../45.../6...f/...ed/..cba X";
    Bits cubes[2] = {0};
    if (!read_rows(&text, cubes, error)) return false;
    const uint8_t mover = dice_take_mover(&text);
    State *state = parsed->state;
    *state = (State){cubes[mover], cubes[!mover], NOT_ROLLED, mover,
                     !cubes[mover] || has_arrived(cubes[!mover])};
    if (!state->theirs || has_arrived(state->mine))
        return error_set(error, "impossible position: %c is to move, but has won already",
                         "XO"[mover]);
    int die;
    if (!dice_take_roll(&text, 1, &die, error)) return false;
    if (die) state->roll = (uint8_t)(die - 1);
    parsed->rest = text;
    return true;
}

static void print_rows(const State *state, char between, FILE *out) {
    char letters[SQUARES];
    spell(state, letters);
    for (int row = 0; row < SIDE; row++) {
        if (row) fputc(between, out);
        fwrite(letters + row * SIDE, 1, SIDE, out);
    }
}

static void print(const Rules *rules UNUSED, const State *state, FILE *out) {
    print_rows(state, '/', out);
    fprintf(out, " %c", "XO"[state->mover]);
    if (!game_awaits_roll(state)) fprintf(out, " %d", state->roll + 1);
}

static void print_board(const Rules *rules UNUSED, const State *state, FILE *out) {
    print_rows(state, '\n', out);
    fputc('\n', out);
}

/* Two or three cubes a side, none of them next to its goal or still in its own corner. */
static void print_ending(const Rules *rules, Random *random, FILE *out) {
    Bits cubes[2] = {0};
    Bits taken = 0;
    for (int side = 0; side < 2; side++)
        for (int left = 2 + random_below(random, 2); left;) {
            const int cube = random_below(random, CUBES), place = random_below(random, SQUARES);
            const int square = square_at(side, place);
            const int rows = square >> 3 & 7, columns = square & 7;
            const bool is_midway = score_max(rows, columns) >= 2 && rows + columns <= 5;
            if (!is_midway || cube_at(cubes[side], cube) || taken & bit_at(place)) continue;
            cubes[side] |= (Bits)square << 8 * cube;
            taken |= bit_at(place);
            left--;
        }
    print(rules, &(State){cubes[0], cubes[1], (uint8_t)random_below(random, CUBES)}, out);
}

static void fill_view(const Rules *rules UNUSED, const State *state, BoardView *view) {
    static const Colour COLOURS[2] = {COLOUR_RED, COLOUR_BLUE};
    char letters[SQUARES];
    spell(state, letters);
    view_add_grid(view, SIDE, SIDE, (Cell){.shape = CELL_SQUARE}, GRID_FROM_TOP);
    for (int place = 0; place < SQUARES; place++) {
        const int side = is_letter(letters[place]);
        if (letters[place] == '.') continue;
        view->cells[place].piece =
            dice_numbered(letters[place] - *LETTERS[side] + 1, COLOURS[side], letters[place]);
    }
    for (int side = 0; side < 2; side++)
        view->sides[side] = (Piece){PIECE_DISC, COLOURS[side], *LETTERS[side]};
    const int die = game_awaits_roll(state) ? 0 : state->roll + 1;
    dice_add_to_view(view, 2 * SIDE + 2, SIDE - 1, &die, 1, state->mover);
}

static void touch(const Rules *rules UNUSED, const State *state, Move move, TouchedCells *touched) {
    if (game_awaits_roll(state)) return;
    view_touch(touched, place_of(state->mover, cube_at(state->mine, move / 8)));
    view_touch(touched, place_of(state->mover, move_target(state, move)));
}

static MoveName name_move(const Rules *rules UNUSED, const State *state, Move move) {
    if (game_awaits_roll(state)) return move_name("%d", move + 1);
    const int from = place_of(state->mover, cube_at(state->mine, move / 8));
    const int to = place_of(state->mover, move_target(state, move));
    return move_name("%c%d%c%d", 'a' + from % SIDE, from / SIDE + 1, 'a' + to % SIDE,
                     to / SIDE + 1);
}

const GameInfo GAME_INFO = {
    .name = "einstein",
    .summary = "EinStein würfelt nicht!: a race of six cubes, in which a die says which moves",
    .notation = "position \"123../45.../6...f/...ed/..cba X 5\" (the roll is optional), move b2c3",
    .side_names = {"X", "O"},
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .print_board = print_board,
    .print_ending = print_ending,
    .name_move = name_move,
    .score = score_as_hundred,
    .view = fill_view,
    .touch = touch,
};
