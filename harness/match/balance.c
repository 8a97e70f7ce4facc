#include "harness/match/balance.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/os/console.h"
#include "harness/os/interrupt.h"
#include "harness/players/player.h"
#include "harness/run/workers/pool.h"

/* The openings of stored runs rest on all of these. */
static const char REFERENCE[] = "pvs:hash=2";
enum { YARDSTICK_OPENINGS = 48, YARDSTICK_SEED = 0, LEVEL_PART = 3, PROOF_NODES = 30000 };

static const int64_t NOT_OPEN = INT64_MAX, NOT_JUDGED = -1;

typedef struct {
    const Openings *openings;
    Player reference;
    int64_t most_tilt;
    int64_t *tilts;           /* by candidate */
    int judged, kept, wanted; /* `judged` has no gaps */
    Progress *progress;
} Sieve;

/* How far it leans to either side. Values swing between odd and even depths, so two are added. */
static int64_t tilt_of(Sieve *sieve, const Position *position) {
    const Scoring scoring = position->variant->game->scoring;
    const int depth = position->variant->defaults.growth_depth * 3 / 2;
    int64_t sum = 0;
    player_forget(&sieve->reference);
    for (int less = 1; less >= 0; less--) {
        const Turn turn = {.limits = {.depth = depth > less ? depth - less : 1}};
        const SearchResult result = player_think(&sieve->reference, position, turn).result;
        if (search_has_proved(scoring, &result)) return NOT_OPEN;
        sum += result.value;
    }
    if (llabs(sum) > sieve->most_tilt) return llabs(sum);
    /* A small game may look level at that depth, and be solved a little deeper. */
    const SearchResult deeper =
        player_think(&sieve->reference, position, (Turn){.limits = {.nodes = PROOF_NODES}}).result;
    return search_has_proved(scoring, &deeper) ? NOT_OPEN : llabs(sum);
}

static bool judge(void *context, long job, Scratchpad *scratchpad UNUSED, JobParts *parts,
                  Error *error) {
    Sieve *sieve = context;
    if (!sieve->reference.engine &&
        !player_open_named(REFERENCE, sieve->openings->variant, &sieve->reference, error))
        return error_prefix(error, "--balance");
    Position position;
    openings_get(sieve->openings, (int)job - 1, &position);
    const int64_t tilt = tilt_of(sieve, &position);
    position_close(&position);
    fwrite(&tilt, sizeof tilt, 1, parts->drafts[0].out);
    return true;
}

static void leave(void *sieve) { player_close(&((Sieve *)sieve)->reference); }

static bool has_enough(void *context) {
    const Sieve *sieve = context;
    return sieve->kept == sieve->wanted;
}

static bool collect(void *context, JobOutput *output, Error *error UNUSED) {
    Sieve *sieve = context;
    memcpy(&sieve->tilts[output->job - 1], output->bytes, sizeof *sieve->tilts);
    free(output);
    while (!has_enough(sieve) && sieve->judged < sieve->openings->count &&
           sieve->tilts[sieve->judged] != NOT_JUDGED) {
        if (sieve->tilts[sieve->judged++] > sieve->most_tilt) continue;
        sieve->kept++;
        if (sieve->progress) progress_advance(sieve->progress);
    }
    return true;
}

/* The caller frees the tilts. */
static bool sift(Sieve *sieve, int workers, Error *error) {
    sieve->tilts = memory_zeroed((size_t)sieve->openings->count + 1, sizeof *sieve->tilts);
    for (int i = 0; i < sieve->openings->count; i++)
        sieve->tilts[i] = NOT_JUDGED;
    if (has_enough(sieve)) return true;
    return pool_run(&(Queue){sieve, collect, sieve->openings->count, .is_over = has_enough},
                    &(Work){sieve, .run = judge, .leave = leave}, workers, error) &&
           (!interrupt_is_raised() || error_fail(error, "interrupted"));
}

static int by_size(const void *left, const void *right) {
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Each game has its own scale of values, so near level is what the most level third of its usual
 * random openings are. */
static bool find_most_tilt(const Variant *variant, int workers, int64_t *most_tilt, Error *error) {
    Openings usual = {variant, .samples = samples_by_play_within(variant, YARDSTICK_OPENINGS,
                                                                 variant->defaults.opening_plies,
                                                                 YARDSTICK_SEED)};
    usual.count = usual.samples.count;
    Sieve sieve = {&usual, .most_tilt = NOT_OPEN - 1, .wanted = YARDSTICK_OPENINGS};
    const bool ok = sift(&sieve, workers, error);
    qsort(sieve.tilts, (size_t)sieve.judged, sizeof *sieve.tilts, by_size);
    *most_tilt = sieve.kept ? sieve.tilts[sieve.kept / LEVEL_PART] : 0;
    free(sieve.tilts);
    samples_free(&usual.samples);
    return ok;
}

bool balance_openings(Openings *openings, int wanted, int workers, Error *error) {
    Progress progress = progress_begin(openings->variant->label, wanted, "balanced openings");
    Sieve sieve = {openings, .wanted = wanted, .progress = &progress};
    const bool ok = find_most_tilt(openings->variant, workers, &sieve.most_tilt, error) &&
                    sift(&sieve, workers, error);
    progress_clear(&progress);
    openings->chosen = memory_zeroed((size_t)sieve.kept + 1, sizeof *openings->chosen);
    for (int i = 0; i < sieve.judged; i++)
        if (sieve.tilts[i] <= sieve.most_tilt) openings->chosen[openings->chosen_count++] = i;
    openings->count = openings->chosen_count;
    free(sieve.tilts);
    return ok;
}
