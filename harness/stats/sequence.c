#include "harness/stats/sequence.h"

void sequence_free(Sequence *sequence) {
    key_set_free(&sequence->seen);
    pairing_free(&sequence->pairing);
}

void sequence_add(Sequence *sequence, const SequenceGame *game) {
    const PlayedGame played = {.opening = game->opening,
                               .moves = game->moves,
                               .first = !game->tested_is_first,
                               .second = game->tested_is_first,
                               .half_points = game->half_points};
    if (sprt_decide(&sequence->test, sequence->llr) != SPRT_UNDECIDED) return;
    const bool is_new = key_set_add(&sequence->seen, played_game_key(&played));
    if (!is_new) return;
    PlayedGame partner;
    const bool ends_pair = pairing_add(&sequence->pairing, &played, &partner);
    if (!ends_pair) return;
    const int bin = played.half_points + 2 - partner.half_points;
    sequence->outcomes.pairs[game->tested_is_first ? bin : PAIR_BINS - 1 - bin]++;
    if (sequence->test.is_set) sequence->llr = sprt_llr(&sequence->test, &sequence->outcomes);
}
