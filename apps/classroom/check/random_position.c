#include "apps/classroom/check/random_position.h"

#include "harness/model/samples.h"

Position random_position(const Variant *variant, Random *random, int most_plies) {
    Position position;
    if (variant->game->info->print_sample) {
        Samples samples = samples_typical(variant, 1, random_next(random));
        samples_get(&samples, 0, &position);
        samples_free(&samples);
    } else {
        position_start(variant, &position);
    }
    position_play_at_random(&position, random_below(random, most_plies + 1), random);
    Move moves[MAX_MOVES];
    if (position_moves(&position, moves) || !position_moves_made(&position)) return position;

    /* The game has ended, so go back to a random earlier position. */
    for (int back = 1 + random_below(random, position_moves_made(&position)); back; back--)
        position_take_back(&position);
    return position;
}
