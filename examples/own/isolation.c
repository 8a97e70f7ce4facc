/* Isolation: each player has a knight, which may never return to a visited square. Whoever cannot
 * move loses. A move is the number of its square, MAX_SIZE * row + column. */
enum { MAX_SIZE = 8 };

#define GAME_MAX_MOVES 8                      /* in any position */
#define GAME_MOVE_RANGE (MAX_SIZE * MAX_SIZE) /* every move's number is below this */
#define GAME_SCORING SCORING_WINS

#include "games/support/listed_moves.h"
#include "games/support/notation.h"

/* What the options fix. */
struct Rules {
    int size;
};

/* Its bytes are its key, so members of one type, with no gaps between them, are best. */
struct State {
    uint8_t is_visited[MAX_SIZE][MAX_SIZE];
    uint8_t row[2], column[2]; /* of each player's knight */
    uint8_t mover;
};

static inline void list_jumps(const Rules *rules, const State *state, int player, MoveList *moves) {
    static const int JUMPS[][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                   {1, -2},  {1, 2},  {2, -1},  {2, 1}};
    moves_clear(moves);
    for (int i = 0; i < LENGTH(JUMPS); i++) {
        const int row = state->row[player] + JUMPS[i][0];
        const int column = state->column[player] + JUMPS[i][1];
        const bool is_on_board =
            row >= 0 && row < rules->size && column >= 0 && column < rules->size;
        if (is_on_board && !state->is_visited[row][column])
            moves_add(moves, MAX_SIZE * row + column);
    }
}

static inline int count_jumps(const Rules *rules, const State *state, int player) {
    MoveList moves;
    list_jumps(rules, state, player, &moves);
    return moves.count;
}

static inline void put_knight(State *state, int player, int row, int column) {
    state->row[player] = (uint8_t)row;
    state->column[player] = (uint8_t)column;
    state->is_visited[row][column] = true;
}

/* ---- What engines call. Scores are for the player to move ---- */

static inline int game_mover(const State *state) { return state->mover; }

static inline void game_moves(const Rules *rules, const State *state, MoveList *moves) {
    list_jumps(rules, state, state->mover, moves);
}

static inline void game_play(const Rules *rules UNUSED, const State *state, Move move,
                             State *next) {
    *next = *state;
    put_knight(next, state->mover, move / MAX_SIZE, move % MAX_SIZE);
    next->mover = !state->mover;
}

static inline bool game_over(const Rules *rules, const State *state) {
    return count_jumps(rules, state, state->mover) == 0;
}

/* score_win_in(ply) for a win, its negative for a loss, and 0 for a draw. */
static inline Score game_result(const Rules *rules UNUSED, const State *state UNUSED, int ply) {
    return -score_win_in(ply);
}

static inline Score game_evaluate(const Rules *rules, const State *state) {
    return count_jumps(rules, state, state->mover) - count_jumps(rules, state, !state->mover);
}

/* ---- What people see. Each part is optional ---- */

/* Its name, default, least and greatest value, and help: isolation.c:size=5. */
static const Option OPTIONS[] = {{"size", 6, 4, MAX_SIZE, "squares along each side"}, {0}};

static bool configure(Rules *rules, const int64_t *options, Error *error UNUSED) {
    rules->size = (int)options[0];
    return true;
}

/* The state comes zeroed. */
static void start(const Rules *rules, State *state) {
    put_knight(state, 0, 0, 0);
    put_knight(state, 1, rules->size - 1, rules->size - 1);
}

static MoveName name_move(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    return move_name("%c%d", 'a' + move % MAX_SIZE, 1 + move / MAX_SIZE);
}

static char mark_of(const State *state, int row, int column) {
    for (int player = 0; player < 2; player++)
        if (state->row[player] == row && state->column[player] == column) return "XO"[player];
    return state->is_visited[row][column] ? '#' : '.';
}

static void print_board(const Rules *rules, const State *state, FILE *out) {
    for (int row = 0; row < rules->size; row++) {
        for (int column = 0; column < rules->size; column++)
            fputc(mark_of(state, row, column), out);
        fputc('\n', out);
    }
}

const GameInfo GAME_INFO = {
    .options = OPTIONS,
    .configure = configure,
    .start = start,
    .name_move = name_move,
    .print_board = print_board,
    .board_kind = BOARD_SQUARES,
};
