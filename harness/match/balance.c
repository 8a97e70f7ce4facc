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
    int64_t max_imbalance;
    int64_t *imbalances;      /* by candidate */
    int judged, kept, wanted; /* `judged` has no gaps */
    Progress *progress;
} Selection;

/* How far it leans to either side. Values swing between odd and even depths, so two are added. */
static int64_t imbalance_of(Selection *selection, const Position *position) {
    const Scoring scoring = position->variant->game->scoring;
    const int depth = position->variant->defaults.growth_depth * 3 / 2;
    int64_t sum = 0;
    player_forget(&selection->reference);
    for (int less = 1; less >= 0; less--) {
        const Turn turn = {.limits = {.depth = depth > less ? depth - less : 1}};
        const SearchResult result = player_think(&selection->reference, position, turn).result;
        if (search_has_proved(scoring, &result)) return NOT_OPEN;
        sum += result.value;
    }
    if (llabs(sum) > selection->max_imbalance) return llabs(sum);
    /* A small game may look level at that depth, and be solved a little deeper. */
    const SearchResult deeper =
        player_think(&selection->reference, position, (Turn){.limits = {.nodes = PROOF_NODES}})
            .result;
    return search_has_proved(scoring, &deeper) ? NOT_OPEN : llabs(sum);
}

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

static void leave(void *selection) { player_close(&((Selection *)selection)->reference); }

static bool has_enough(void *context) {
    const Selection *selection = context;
    return selection->kept == selection->wanted;
}

static bool collect(void *context, JobOutput *output, Error *error UNUSED) {
    Selection *selection = context;
    memcpy(&selection->imbalances[output->job - 1], output->bytes, sizeof *selection->imbalances);
    free(output);
    while (!has_enough(selection) && selection->judged < selection->openings->count &&
           selection->imbalances[selection->judged] != NOT_JUDGED) {
        if (selection->imbalances[selection->judged++] > selection->max_imbalance) continue;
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
    return pool_run(&(Queue){selection, collect, selection->openings->count, .is_over = has_enough},
                    &(Work){selection, .run = judge, .leave = leave}, workers, error) &&
           (!interrupt_is_raised() || error_fail(error, "interrupted"));
}

static int by_size(const void *left, const void *right) {
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* Each game has its own scale of values, so near level is what the most level third of its usual
 * random openings are. */
static bool find_max_imbalance(const Variant *variant, int workers, int64_t *max_imbalance,
                               Error *error) {
    Openings usual = {variant, .samples = samples_by_play_within(variant, YARDSTICK_OPENINGS,
                                                                 variant->defaults.opening_plies,
                                                                 YARDSTICK_SEED)};
    usual.count = usual.samples.count;
    Selection selection = {&usual, .max_imbalance = NOT_OPEN - 1, .wanted = YARDSTICK_OPENINGS};
    const bool ok = select_balanced(&selection, workers, error);
    qsort(selection.imbalances, (size_t)selection.judged, sizeof *selection.imbalances, by_size);
    *max_imbalance = selection.kept ? selection.imbalances[selection.kept / LEVEL_PART] : 0;
    free(selection.imbalances);
    samples_free(&usual.samples);
    return ok;
}

bool balance_openings(Openings *openings, int wanted, int workers, Error *error) {
    Progress progress = progress_begin(openings->variant->label, wanted, "balanced openings");
    Selection selection = {openings, .wanted = wanted, .progress = &progress};
    const bool ok =
        find_max_imbalance(openings->variant, workers, &selection.max_imbalance, error) &&
        select_balanced(&selection, workers, error);
    progress_clear(&progress);
    openings->chosen = memory_zeroed((size_t)selection.kept + 1, sizeof *openings->chosen);
    for (int i = 0; i < selection.judged; i++)
        if (selection.imbalances[i] <= selection.max_imbalance)
            openings->chosen[openings->chosen_count++] = i;
    openings->count = openings->chosen_count;
    free(selection.imbalances);
    return ok;
}
