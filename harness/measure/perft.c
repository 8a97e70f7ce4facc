#include "harness/measure/perft.h"

#include "base/clock.h"
#include "harness/console/console.h"

void perft_count(Position *position, int depth, Perft *perft) {
    const Game *game = position->variant->game;
    const Rules *rules = position->variant->rules;
    perft->move_count = depth ? game->moves(rules, position_state(position), perft->moves) : 0;
    perft->leaves = depth == 0;
    perft->seconds = 0;

    Progress progress = progress_begin("perft", perft->move_count, "first moves");
    for (int i = 0; i < perft->move_count; i++) {
        position_play(position, perft->moves[i]);
        const double start = clock_seconds();
        perft->leaves_after[i] = game->perft(rules, position_state(position), depth - 1);
        perft->seconds += clock_seconds() - start;
        perft->leaves += perft->leaves_after[i];
        position_undo(position);
        progress_advance(&progress);
    }
    progress_clear(&progress);
}
