#include "harness/match/running_score.h"

#include <math.h>

#include "base/random.h"

void running_score_add(RunningScore *score, const RawGame *game) {
    const bool is_first = game->id % 2;
    score->games[is_first ? game->result : 2 - game->result]++;
    sequence_add(&score->sequence, &(SequenceGame){.opening = hash_pair(hash_text(game->game),
                                                                        hash_text(game->opening)),
                                                   .moves = hash_text(game->moves),
                                                   .tested_is_first = is_first,
                                                   .half_points = (int)game->result});
}

Phrase running_score_describe(const RunningScore *score) {
    const Sequence *sequence = &score->sequence;
    const Sprt *test = &sequence->test;
    Phrase text = phrase("+%ld =%ld -%ld", score->games[2], score->games[1], score->games[0]);
    if (outcomes_pairs(&sequence->outcomes) == 0) return text;
    const EloEstimate gap = elo_estimate(&sequence->outcomes);
    if (isfinite(gap.low) && isfinite(gap.high))
        text = phrase("%s, Elo %s (%s to %s)", text.text, show_elo(gap.elo).text,
                      show_elo(gap.low).text, show_elo(gap.high).text);
    if (!test->is_set) return text;
    return phrase("%s, LLR %+.2f (%.2f, %.2f)", text.text, sequence->llr, sprt_lower_limit(test),
                  sprt_upper_limit(test));
}
