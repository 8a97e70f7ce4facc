#include "harness/model/samples.h"

#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/model/dice.h"
#include "harness/model/key_set.h"

/* After this many random games in a row bring nothing new, the rest are found by enumeration. */
enum { MOST_MISSES = 2000 };

typedef struct {
    Samples samples;
    int wanted;
    bool may_repeat;
    Position position;
    KeySet taken;    /* the positions that are samples */
    KeySet expanded; /* the positions, each with its ply, that enumeration has visited */
} Sampler;

static size_t first_step(const Samples *samples, int index) {
    return index ? samples->ends[index - 1] : 0;
}

static bool mover_wins_in_one(Position *position, const Move *moves, int count) {
    if (position->variant->game->scoring == SCORING_RAW) return false;
    const int mover = position_mover(position);
    bool wins = false;
    for (int i = 0; i < count && !wins; i++) {
        position_play(position, moves[i]);
        Score score;
        if (position_finished(position, &score))
            wins = position_mover(position) == mover ? score > 0 : score < 0;
        position_undo(position);
    }
    return wins;
}

static bool take_if_suitable(Sampler *sampler) {
    Position *position = &sampler->position;
    Samples *samples = &sampler->samples;
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    if (!count) return false;
    /* The start is the last resort, so it is taken even with a win in one. */
    if (samples->plies && mover_wins_in_one(position, moves, count)) return false;
    const bool is_new = key_set_add(&sampler->taken, hash_mix(position_key(position)));
    if (!is_new && !sampler->may_repeat) return false;

    size_t end = first_step(samples, samples->count);
    for (int ply = 1; ply <= position->plies; ply++) {
        samples->steps = memory_grow(samples->steps, end, sizeof *samples->steps);
        samples->steps[end++] = (uint16_t)position->steps[ply].move;
    }
    samples->ends[samples->count++] = end;
    return true;
}

static void take_from_random_games(Sampler *sampler) {
    Position *position = &sampler->position;
    const Samples *samples = &sampler->samples;
    Random random = {hash_pair(samples->seed, hash_text(samples->variant->game->info->name))};
    int misses = 0;
    while (samples->count < sampler->wanted && misses < MOST_MISSES) {
        position_play_at_random(position, samples->plies, &random);
        if (take_if_suitable(sampler))
            misses = 0;
        else
            misses++;
        while (position->plies)
            position_undo(position);
    }
}

/* Searches depth first for the samples that random play missed. It gives up after `effort`
 * positions, which happens only when they are rare in a large game, as at the end of Othello. */
static void enumerate(Sampler *sampler, long *effort) {
    Position *position = &sampler->position;
    --*effort;
    const int made = position_moves_made(position);
    if (made == sampler->samples.plies && !position_awaits_roll(position)) {
        take_if_suitable(sampler);
        return;
    }
    const uint64_t key = hash_pair(position_key(position), (uint64_t)made);
    const bool is_new = key_set_add(&sampler->expanded, key);
    if (!is_new) return;

    Move *moves = memory_zeroed((size_t)position->variant->game->max_moves, sizeof *moves);
    const int count = position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        if (*effort <= 0 || sampler->samples.count >= sampler->wanted) break;
        position_play(position, moves[i]);
        enumerate(sampler, effort);
        position_undo(position);
    }
    free(moves);
}

static Samples sample(const Variant *variant, int wanted, int plies, uint64_t seed,
                      bool may_repeat) {
    Sampler sampler = {.samples = {.variant = variant, .plies = plies, .seed = seed},
                       .wanted = wanted,
                       .may_repeat = may_repeat};
    sampler.samples.ends = memory_zeroed((size_t)wanted, sizeof(size_t));
    position_start(variant, &sampler.position);

    take_from_random_games(&sampler);
    long effort = 200000 + 100L * sampler.samples.count;
    if (sampler.samples.count < wanted) enumerate(&sampler, &effort);

    position_close(&sampler.position);
    key_set_free(&sampler.taken);
    key_set_free(&sampler.expanded);
    return sampler.samples;
}

Samples samples_by_play(const Variant *variant, int wanted, int plies, uint64_t seed) {
    return sample(variant, wanted, plies, seed, false);
}

Samples samples_of_openings(const Variant *variant, int wanted, int plies, uint64_t seed) {
    return sample(variant, wanted, plies, seed, !plies && variant_has_chance(variant));
}

Samples samples_by_play_within(const Variant *variant, int wanted, int plies, uint64_t seed) {
    Samples samples = samples_by_play(variant, wanted, plies, seed);
    if (samples.count || !plies) return samples;
    samples_free(&samples);
    return samples_by_play_within(variant, wanted, plies - 1, seed);
}

Samples samples_typical(const Variant *variant, int wanted, uint64_t seed) {
    const GameInfo *info = variant->game->info;
    if (info->print_sample)
        return (Samples){
            .variant = variant, .count = wanted, .seed = seed, .print = info->print_sample};
    return samples_by_play_within(variant, wanted, variant->defaults.sample_plies, seed);
}

Samples samples_of_endings(const Variant *variant, int wanted, uint64_t seed) {
    return (Samples){.variant = variant,
                     .count = wanted,
                     .seed = seed,
                     .print = variant->game->info->print_ending};
}

static void generate(const Samples *samples, int index, Position *position) {
    const Variant *variant = samples->variant;
    Random random = {hash_pair(samples->seed, (uint64_t)index)};
    Draft text;
    samples->print(variant->rules, &random, draft_begin(&text));
    Error error;
    if (!position_parse(variant, draft_text(&text), position, NULL, &error))
        abort(); /* the game cannot read its own sample */
    draft_discard(&text);
}

void samples_get(const Samples *samples, int index, Position *position) {
    if (samples->print) {
        generate(samples, index, position);
        return;
    }
    position_start(samples->variant, position);
    for (size_t step = first_step(samples, index); step < samples->ends[index]; step++)
        position_play(position, samples->steps[step]);
}

void samples_free(Samples *samples) {
    free(samples->steps);
    free(samples->ends);
    *samples = (Samples){0};
}
