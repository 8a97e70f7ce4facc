#include "harness/own/python/proof.h"

#include "base/memory.h"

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
