#include "harness/own/python/proof.h"

#include "base/memory.h"
#include "harness/model/dice.h"

void proof_add(Proof *proof, Move move, Bounds bounds) {
    int index = 0;
    while (index < proof->count && proof->tried[index].move != move)
        index++;
    if (index == proof->capacity)
        proof->tried = memory_grow(proof->tried, (size_t)proof->capacity++, sizeof(TriedMove));
    if (index == proof->count) proof->tried[proof->count++] = (TriedMove){move, BOUNDS_UNKNOWN};

    Bounds *known = &proof->tried[index].bounds;
    known->low = score_max(known->low, bounds.low);
    known->high = score_min(known->high, bounds.high);
}

Bounds proof_bounds(const Proof *proof, int legal_moves) {
    Bounds best = {-SCORE_INFINITE, proof->count < legal_moves ? SCORE_INFINITE : -SCORE_INFINITE};
    for (int i = 0; i < proof->count; i++) {
        best.low = score_max(best.low, proof->tried[i].bounds.low);
        best.high = score_max(best.high, proof->tried[i].bounds.high);
    }
    return best;
}

Bounds proof_mean_bounds(const Proof *proof, const Position *position) {
    const Variant *variant = position->variant;
    const Bounds range = variant->game->range(variant->rules, position_state(position));
    Rolls rolls;
    rolls_of(variant, position_state(position), &rolls);
    int64_t low = 0, high = 0;
    for (int i = 0; i < rolls.count; i++) {
        Bounds known = range;
        for (const TriedMove *tried = proof->tried; tried < proof->tried + proof->count; tried++)
            if (tried->move == rolls.moves[i]) known = tried->bounds;
        low += (int64_t)rolls.weights[i] * score_max(range.low, score_min(known.low, range.high));
        high += (int64_t)rolls.weights[i] * score_max(range.low, score_min(known.high, range.high));
    }
    return (Bounds){chance_mean(variant->game->scoring, low, rolls.total_weight),
                    chance_mean(variant->game->scoring, high, rolls.total_weight)};
}
