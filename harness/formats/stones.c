#include "harness/formats/stones.h"

#include <string.h>

#include "base/draft.h"

static const char COLOURS[] = "BW";

static void fill_view(const Position *position, BoardView *view) {
    const Variant *variant = position->variant;
    *view = (BoardView){0};
    variant->game->info->view(variant->rules, position_state(position), view);
}

Stones stones_of(const Position *position) {
    BoardView view;
    fill_view(position, &view);
    Stones stones = {.mover = position_mover(position)};
    for (int cell = 0; cell < view.cell_count; cell++)
        for (int side = 0; side < 2; side++)
            if (view.cells[cell].piece.letter == view.sides[side].letter)
                stones.colours[cell] = COLOURS[side];
    return stones;
}

static bool play_named(Position *position, const char *name) {
    Move move;
    if (position_is_over(position) || !position_parse_move(position, name, &move, &(Error){0}))
        return false;
    position_play(position, move);
    return true;
}

/* The passes come first: after one at the end, a single pass would end the game. */
static bool play_in_turn(const Stones *stones, Position *position) {
    BoardView view;
    fill_view(position, &view);
    int cells[2][VIEW_MOST_CELLS] = {0}; /* where each side's stones are */
    int counts[2] = {0};
    for (int cell = 0; cell < view.cell_count; cell++)
        for (int side = 0; side < 2; side++)
            if (stones->colours[cell] == COLOURS[side]) cells[side][counts[side]++] = cell;
    const int answered = counts[0] - stones->mover; /* Black's stones that White moves after */
    const int rounds = counts[1] > answered ? counts[1] : answered;
    const int turns[2] = {rounds + stones->mover, rounds};
    for (int ply = 0; ply < turns[0] + turns[1]; ply++) {
        const int side = ply % 2;
        const int passes = turns[side] - counts[side];
        const int stone = ply / 2 - passes;
        const char *name = stone < 0 ? "pass" : view.cells[cells[side][stone]].name;
        if (!play_named(position, name)) return false;
    }
    const Stones reached = stones_of(position);
    return memcmp(reached.colours, stones->colours, sizeof reached.colours) == 0;
}

bool stones_play(const Variant *variant, const Stones *stones, Position *position) {
    position_start(variant, position);
    if (play_in_turn(stones, position)) return true;
    position_close(position);
    return false;
}

bool stones_set_up(const Variant *variant, const Stones *stones, Position *position, Error *error) {
    if (stones_play(variant, stones, position)) return true;
    if (!variant->game->info->print)
        return error_set(error, "no legal moves lead to the stones that are set up");
    const int size = (int)variant_option(variant, "size");
    Draft board;
    FILE *out = draft_begin(&board);
    for (int cell = 0; cell < size * size; cell++) {
        const char colour = stones->colours[cell];
        if (cell && cell % size == 0) fputc('/', out);
        if (colour)
            fputc(colour == 'W' ? 'O' : 'X', out);
        else
            fputc('.', out);
    }
    fprintf(out, " %c", "XO"[stones->mover]);
    const bool ok = position_parse(variant, draft_text(&board), position, NULL, error);
    draft_discard(&board);
    return ok;
}
