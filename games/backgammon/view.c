#include "games/backgammon/view.h"

#include "base/wording.h"
#include "games/backgammon.h"
#include "games/support/dice.h"

/* A stack of cells for each of X's points, then one for each side's bar and for its checkers that
 * are off. The last cell of a stack that overflows shows how many there are. */
enum { HEIGHT = 5, BOTTOM = 4 * HEIGHT, BAR_COLUMN = 6, TRAY_COLUMN = 14, POINT_STACKS = 24 };

static const Piece CHECKER[2] = {{PIECE_DISC, COLOUR_WHITE, 'X'}, {PIECE_DISC, COLOUR_BLACK, 'O'}};

/* `point` is as that side counts. */
static int stack_of(int side, int point) {
    if (point == BAR) return POINT_STACKS + side;
    if (point == OFF) return POINT_STACKS + 2 + side;
    return (side ? BAR - point : point) - 1;
}

static void add_stack(BoardView *view, int column, bool is_on_top, Cell model, const char *name) {
    for (int height = 0; height < HEIGHT; height++) {
        model.x = 2 * column;
        model.y = is_on_top ? 2 * height : BOTTOM - 2 * height;
        view_add_cell(view, model, "%s", name);
    }
}

static void add_point(BoardView *view, int point) {
    const bool is_on_top = point > 12;
    const int place = is_on_top ? point - 13 : 12 - point;
    const int column = place + (place >= BAR_COLUMN);
    const Cell model = {.shape = CELL_SQUARE,
                        .colour = point % 2 ? COLOUR_DARK_WOOD : COLOUR_LIGHT_WOOD};
    add_stack(view, column, is_on_top, model, move_name("%d", point).text);
    view_add_label(view, 2 * column, is_on_top ? -2 : BOTTOM + 2, "%d", point);
    view_add_label(view, 2 * column, is_on_top ? -4 : BOTTOM + 4, "%d", BAR - point);
}

static void add_board(BoardView *view) {
    for (int point = 1; point < BAR; point++)
        add_point(view, point);
    const Cell felt = {.shape = CELL_SQUARE, .colour = COLOUR_GREEN};
    for (int side = 0; side < 2; side++)
        add_stack(view, BAR_COLUMN, !side, felt, "bar");
    for (int side = 0; side < 2; side++)
        add_stack(view, TRAY_COLUMN, side, felt, "off");
    for (int side = 0; side < 2; side++) {
        view_add_label(view, -2, -2 - 2 * side, "%c", CHECKER[side].letter);
        view_add_label(view, -2, BOTTOM + 2 + 2 * side, "%c", CHECKER[side].letter);
    }
    view_add_label(view, 2 * BAR_COLUMN, BOTTOM / 2, "bar");
    view_add_label(view, 2 * TRAY_COLUMN, BOTTOM / 2, "off");
}

static const Checkers *checkers_of(const State *state, int side) {
    return side == state->mover ? &state->mine : &state->theirs;
}

static void put_stack(BoardView *view, int side, int point, int count) {
    Cell *stack = &view->cells[HEIGHT * stack_of(side, point)];
    for (int height = 0; height < count && height < HEIGHT; height++)
        stack[height].piece = CHECKER[side];
    if (count > HEIGHT) stack[HEIGHT - 1].piece = dice_numbered(count, CHECKER[side].colour, '\0');
}

void backgammon_view(const Rules *rules UNUSED, const State *state, BoardView *view) {
    add_board(view);
    for (int side = 0; side < 2; side++) {
        view->sides[side] = CHECKER[side];
        for (int point = 0; point < PLACES; point++)
            put_stack(view, side, point, checkers_of(state, side)->on[point]);
    }
    const int dice[] = {state->high, state->low};
    dice_add_to_view(view, 2 * (BAR_COLUMN + 3), BOTTOM / 2, dice, LENGTH(dice), state->mover);
    const size_t length = strlen(view->caption);
    snprintf(view->caption + length, sizeof view->caption - length, wording("%sPips: X %d, O %d"),
             length ? ". " : "", checkers_of(state, 0)->pips, checkers_of(state, 1)->pips);
}

static int top_cell(const Checkers *checkers, int side, int point) {
    return HEIGHT * stack_of(side, point) + score_min(checkers->on[point], HEIGHT) - 1;
}

void backgammon_touch(const Rules *rules UNUSED, const State *state, Move move,
                      TouchedCells *touched) {
    if (game_awaits_roll(state)) return;
    const Steps steps = steps_of(move, state->high, state->low);
    Checkers mine = state->mine;
    for (int i = 0; i < steps.count; i++) {
        view_touch(touched, top_cell(&mine, state->mover, steps.from[i]));
        checkers_move(&mine, steps.from[i], steps.to[i]);
        view_touch(touched, top_cell(&mine, state->mover, steps.to[i]));
    }
}
