#include "harness/match/balance.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/dice.h"
#include "harness/os/console.h"
#include "harness/os/interrupt.h"
#include "harness/players/player.h"
#include "harness/run/workers/pool.h"

/* Changing any of these would change the openings of stored runs. */
static const char REFERENCE[] = "pvs:hash=2";
enum {
    CALIBRATION_OPENINGS = 48, /* how many random openings set the limit on imbalance */
    CALIBRATION_SEED = 0,
    LEVEL_ONE_IN = 3,    /* the limit admits one in so many of those */
    PROOF_NODES = 30000, /* for the search that tries to solve an opening */
};

/* In place of an imbalance: the search proved the result, or has not yet been made. */
static const int64_t SOLVED = INT64_MAX;
static const int64_t NOT_JUDGED = -1;

typedef struct {
    const Openings *openings;
    Player reference;
    int64_t max_imbalance;
    int64_t *imbalances; /* by candidate */
    int judged; /* the leading candidates, up to the first whose imbalance is still to come */
    int kept;   /* those of them that are within max_imbalance */
    int wanted;
    Progress *progress;
} Selection;

/* How far the position favours either side. Values swing between odd and even depths, so this adds
 * those of two consecutive depths. */
static int64_t imbalance_of(Selection *selection, const Position *position) {
    const Scoring scoring = position->variant->game->scoring;
    const int usual = position->variant->defaults.growth_depth;
    const int depth =
        position_has_chance(position) ? usual - 1 : usual * 3 / 2; /* dice prune little */
    int64_t sum = 0;
    player_forget(&selection->reference);
    for (int plies = depth - 1; plies <= depth; plies++) {
        const Turn turn = {.limits = {.depth = plies > 0 ? plies : 1}};
        const SearchResult result = player_think(&selection->reference, position, turn).result;
        if (search_has_proved(scoring, &result)) return SOLVED;
        sum += result.value;
    }
    const int64_t imbalance = llabs(sum);
    if (imbalance > selection->max_imbalance) return imbalance;

    /* A small game may look level at that depth, and be solved a little deeper. */
    const Turn proof = {.limits = {.nodes = PROOF_NODES}};
    const SearchResult deeper = player_think(&selection->reference, position, proof).result;
    return search_has_proved(scoring, &deeper) ? SOLVED : imbalance;
}

/* In a worker: job n gives the imbalance of candidate n - 1. The first opens the engine. */
static bool judge(void *context, long job, Scratchpad *scratchpad UNUSED, JobParts *parts,
                  Error *error) {
    Selection *selection = context;
    if (!selection->reference.engine &&
        !player_open_named(REFERENCE, selection->openings->variant, &selection->reference, error))
        return error_prefix(error, "--balance");
    Position position;
    openings_get(selection->openings, (int)job - 1, &position);
    const int64_t imbalance = imbalance_of(selection, &position);
    position_close(&position);
    fwrite(&imbalance, sizeof imbalance, 1, parts->drafts[0].out);
    return true;
}

static void close_reference(void *context) {
    Selection *selection = context;
    player_close(&selection->reference);
}

static bool has_enough(void *context) {
    const Selection *selection = context;
    return selection->kept == selection->wanted;
}

/* In the parent. Jobs finish in any order, but candidates are kept in their own, so the choice does
 * not depend on timing. */
static bool collect(void *context, JobOutput *output, Error *error UNUSED) {
    Selection *selection = context;
    memcpy(&selection->imbalances[output->job - 1], output->bytes, sizeof *selection->imbalances);
    free(output);
    while (!has_enough(selection) && selection->judged < selection->openings->count) {
        const int64_t imbalance = selection->imbalances[selection->judged];
        if (imbalance == NOT_JUDGED) break;
        selection->judged++;
        if (imbalance > selection->max_imbalance) continue;
        selection->kept++;
        if (selection->progress) progress_advance(selection->progress);
    }
    return true;
}

/* The caller frees the imbalances. */
static bool select_balanced(Selection *selection, int workers, Error *error) {
    selection->imbalances =
        memory_zeroed((size_t)selection->openings->count + 1, sizeof *selection->imbalances);
    for (int i = 0; i < selection->openings->count; i++)
        selection->imbalances[i] = NOT_JUDGED;
    if (has_enough(selection)) return true;

    const Queue queue = {.context = selection,
                         .collect = collect,
                         .count = selection->openings->count,
                         .is_over = has_enough};
    const Work work = {.context = selection, .run = judge, .leave = close_reference};
    if (!pool_run(&queue, &work, workers, error)) return false;
    if (interrupt_is_raised()) return error_fail(error, "interrupted");
    return true;
}

static int by_size(const void *left, const void *right) {
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Each game has its own scale of values, so the limit is calibrated: it admits the most level third
 * of the game's usual random openings, not counting those that are solved. */
static bool find_max_imbalance(const Variant *variant, int workers, int64_t *max_imbalance,
                               Error *error) {
    const Samples samples = samples_by_play_within(
        variant, CALIBRATION_OPENINGS, variant->defaults.opening_plies, CALIBRATION_SEED);
    Openings usual = {.variant = variant, .samples = samples, .count = samples.count};
    /* This keeps all but the solved ones, which sort last. */
    Selection selection = {
        .openings = &usual, .max_imbalance = SOLVED - 1, .wanted = CALIBRATION_OPENINGS};
    const bool ok = select_balanced(&selection, workers, error);
    qsort(selection.imbalances, (size_t)selection.judged, sizeof *selection.imbalances, by_size);
    *max_imbalance = selection.kept ? selection.imbalances[selection.kept / LEVEL_ONE_IN] : 0;
    free(selection.imbalances);
    samples_free(&usual.samples);
    return ok;
}

bool balance_openings(Openings *openings, int wanted, int workers, Error *error) {
    Progress progress = progress_begin(openings->variant->label, wanted, "balanced openings");
    Selection selection = {.openings = openings, .wanted = wanted, .progress = &progress};
    bool ok = find_max_imbalance(openings->variant, workers, &selection.max_imbalance, error);
    if (ok) ok = select_balanced(&selection, workers, error);
    progress_clear(&progress);
    openings->chosen = memory_zeroed((size_t)selection.kept + 1, sizeof *openings->chosen);
    for (int i = 0; i < selection.judged; i++)
        if (selection.imbalances[i] <= selection.max_imbalance)
            openings->chosen[openings->chosen_count++] = i;
    openings->count = openings->chosen_count;
    free(selection.imbalances);
    return ok;
}
