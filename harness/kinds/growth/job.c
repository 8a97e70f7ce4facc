#include "harness/kinds/growth/job.h"

#include <math.h>
#include <stdlib.h>

#include "harness/kinds/growth/raw.h"
#include "harness/model/dice.h"
#include "harness/players/measure/timed_search.h"
#include "harness/run/job.h"

const char *const STATUS_WORDS[] = {"done", "timeout", NULL};
const Schema RAW_SEARCHES = SCHEMA("growth.csv", SEARCH_COLUMNS);

static GrowthStep step_by_depth(const Plan *plan, int game, long index) {
    const GrowthPlan *growth = plan->own;
    for (int depth = growth->first_depth;; depth++) {
        int engines[MAX_ENGINES];
        int count = 0;
        for (int i = 0; i < plan->setup.entrant_count; i++)
            if (entrant_reaches(&plan->setup.entrants[i], depth)) engines[count++] = i;
        const long searches = (long)count * plan->setup.problems[game].count;
        if (count && index < searches)
            return (GrowthStep){.game = game,
                                .position = (int)(index / count),
                                .depth = depth,
                                .engine = engines[index % count]};
        index -= searches;
    }
}

static GrowthStep step_of(const Plan *plan, long job) {
    const GrowthPlan *growth = plan->own;
    Place place = plan_place(plan, growth->per_position, job);
    if (growth->budget)
        return step_by_depth(plan, place.game,
                             place.position * growth->per_position[place.game] + place.step);
    for (int depth = growth->first_depth;; depth++) {
        for (int i = 0; i < plan->setup.entrant_count; i++) {
            if (!entrant_reaches(&plan->setup.entrants[i], depth)) continue;
            if (place.step == 0)
                return (GrowthStep){
                    .game = place.game, .position = place.position, .depth = depth, .engine = i};
            place.step--;
        }
    }
}

/* Over two plies, so that both sides count. */
static double moves_per_ply(const Position *position) {
    const Variant *variant = position->variant;
    return sqrt((double)variant->game->perft(variant->rules, position_state(position), 2));
}

static void add_row(Job *job, GrowthStep step, const Position *position, const Decision *decision) {
    const SearchResult *result = &decision->result;
    const Counters *counters = &result->counters;
    const bool done = !result->timed_out;
    const bool has_cuts = done && !result->lacks_cuts;
    char *label = position_label(position);
    const MoveName move = position_name_move(position, result->move);
    const RawSearch row = {
        .game = position->variant->label,
        .engine = job->plan->setup.entrants[step.engine].label,
        .position = label,
        .depth = step.depth,
        .value = decision_value(decision),
        .best_move = move.text,
        .nodes = known_if(done, (int64_t)counters_nodes(counters)),
        .leaves = known_if(done, (int64_t)counters->leaves),
        .seconds = decision->seconds,
        .status = done ? STATUS_DONE : STATUS_TIMEOUT,
        .sample = step.position + 1,
        .cuts = known_if(has_cuts, (int64_t)(counters->cuts[0] + counters->cuts[1])),
        .first_move_cuts = known_if(has_cuts, (int64_t)counters->cuts[0]),
        .complete = known_if(done, result->is_complete),
        .moves_per_ply = moves_per_ply(position),
        .table_hits = known_if(done, (int64_t)counters->table_hits),
        .researches = known_if(done, (int64_t)counters->researches),
        .waited = job->is_skipped ? NAN : decision->waited,
        .reference_seconds = job->is_skipped ? NAN : pace_measure(&job->cache->pace),
        .proved = known_if(done, search_has_proved(position->variant->game->scoring, result)),
        .dice = position_has_chance(position)};
    job_add(job, 0, &row);
    free(label);
}

bool growth_search(Job *job, Error *error) {
    const Setup *setup = &job->plan->setup;
    const GrowthPlan *growth = job->plan->own;
    const GrowthStep step = step_of(job->plan, job->number);
    const Position *position = &setup->problems[step.game].items[step.position].position;
    Decision decision = {.result = {.move = MOVE_NONE, .timed_out = true}, .seconds = NAN};
    if (!job->is_skipped) {
        Player *player = job_player(job, growth->unlimited, setup->entrant_count, position->variant,
                                    step.engine, error);
        if (!player) return false;
        const Turn turn = {
            .limits = {.depth = step.depth}, .timeout = growth->timeout, .seed = setup->seed};
        decision = timed_search(player, position, turn);
        waits_add(&job->cache->waits, &decision);
    }
    add_row(job, step, position, &decision);
    return true;
}

/* The searches that share a GrowthState. */
static bool are_one_series(const GrowthPlan *growth, GrowthStep a, GrowthStep b) {
    return a.game == b.game && (growth->budget || a.position == b.position);
}

static void add_spending(const Plan *plan, GrowthStep step, const RawSearch *search,
                         Spending *spent) {
    spent->nodes += search->nodes;
    spent->decided += search_is_decided(search, plan->setup.variants[step.game].game->scoring);
}

/* Whether an engine is over the budget, or has proved every result. The first depth is searched
 * whole in any case, so that every engine has a row to show. */
static bool must_stop(const Plan *plan, GrowthStep step, const Spending *spent) {
    const GrowthPlan *growth = plan->own;
    const int positions = plan->setup.problems[step.game].count;
    const bool may_end = step.depth > growth->first_depth || step.position == positions - 1;
    return (may_end && spent->nodes > growth->budget * positions) || spent->decided == positions;
}

static bool check_agreement(GrowthState *state, const Entrant *entrant, const RawSearch *search,
                            Error *error) {
    ExactAnswer *agreed = &state->answers[entrant_quiesces(entrant)];
    if (agreed->entrant &&
        (search->value != agreed->value || strcmp(search->best_move, agreed->move.text) != 0))
        return error_fail(error,
                          "exact engines disagree, which is a bug: in %s '%.200s' at depth %d, "
                          "%s plays %s for %.17g, but %s plays %.40s for %.17g",
                          search->game, search->position, (int)search->depth,
                          agreed->entrant->label, agreed->move.text, agreed->value, entrant->label,
                          search->best_move, search->value);
    *agreed = (ExactAnswer){.entrant = entrant, .value = search->value};
    snprintf(agreed->move.text, sizeof agreed->move.text, "%s", search->best_move);
    return true;
}

bool growth_see(RunState *state, const void *row, Error *error) {
    const Setup *setup = &state->plan->setup;
    const RawSearch *search = row;
    const GrowthStep step = step_of(state->plan, state->job);
    const Entrant *entrant = &setup->entrants[step.engine];
    if (!names_are_same(search->game, setup->variants[step.game].label) ||
        !names_are_same(search->engine, entrant->label) || search->depth != step.depth ||
        search->sample != step.position + 1)
        return error_set(error, "the searches are out of order");

    GrowthState *own = state->own;
    const GrowthPlan *growth = state->plan->own;
    if (!are_one_series(growth, own->last, step)) *own = (GrowthState){0};
    if (own->last.depth != step.depth) memset(own->spent, 0, sizeof own->spent);
    if (own->last.depth != step.depth || own->last.position != step.position)
        memset(own->answers, 0, sizeof own->answers);
    own->last = step;

    bool has_stopped = search->status == STATUS_TIMEOUT || search->nodes == UNKNOWN;
    if (!has_stopped && growth->budget) {
        add_spending(state->plan, step, search, &own->spent[step.engine]);
        has_stopped = must_stop(state->plan, step, &own->spent[step.engine]);
    }
    own->has_stopped[step.engine] = has_stopped;

    if (search->status == STATUS_TIMEOUT) return true;
    if (entrant_promise(entrant).answer != ANSWER_EXACT) return true;
    if (!entrant_has_default_evaluation(entrant)) return true;
    return check_agreement(own, entrant, search, error);
}

JobDecision growth_decide(const RunState *state, long job, void *inputs UNUSED) {
    const GrowthState *own = state->own;
    const GrowthStep step = step_of(state->plan, job);
    const GrowthPlan *growth = state->plan->own;
    const bool is_same_series = are_one_series(growth, own->last, step);
    if (is_same_series && own->has_stopped[step.engine])
        return growth->budget ? JOB_DROPPED : JOB_SKIPPED;
    const bool is_due =
        step.depth == growth->first_depth || (is_same_series && step.depth == own->last.depth);
    return !growth->budget || is_due ? JOB_NEEDED : JOB_NOT_YET;
}

/* The status alone is not enough: a row that has any figure does not count as a timeout. */
static bool has_timed_out(const RawSearch *search) {
    const int64_t figures[] = {search->proved,     search->nodes,           search->leaves,
                               search->cuts,       search->first_move_cuts, search->complete,
                               search->table_hits, search->researches};
    for (int i = 0; i < LENGTH(figures); i++)
        if (figures[i] != UNKNOWN) return false;
    return search->status == STATUS_TIMEOUT && isnan(search->value) && !*search->best_move;
}

Tolerance growth_tolerance(const RowPair *pair) {
    const RawSearch *stored = pair->stored, *fresh = pair->fresh;
    const RawSearch *either = fresh ? fresh : stored;
    const bool has_budget = ((const GrowthPlan *)pair->plan->own)->budget;
    if (!either || (!has_budget && !(stored && fresh)))
        return (Tolerance){.results = REPEATS, .work = REPEATS};
    const Entrant *entrant = plan_entrant(pair->plan, either->engine);
    if (variation_of_work(pair->plan, either->game, entrant) == VARIES_AS_EXTERNAL)
        return (Tolerance){.results = VARIES_AS_EXTERNAL, .work = VARIES_AS_EXTERNAL};
    if (!stored || !fresh) {
        if (pair->has_timeouts || has_timed_out(either))
            return (Tolerance){.results = VARIES_BY_TIMEOUT, .work = REPEATS};
        /* The depth at which an engine stops depends on its counts. */
        return (Tolerance){.results = variation_of_work(pair->plan, either->game, entrant),
                           .work = REPEATS};
    }
    if (has_timed_out(stored) != has_timed_out(fresh))
        return (Tolerance){.results = VARIES_BY_TIMEOUT, .work = REPEATS};
    const Variation work =
        has_timed_out(fresh) ? REPEATS : variation_of_work(pair->plan, either->game, entrant);
    const bool is_exact = entrant && entrant_promise(entrant).answer == ANSWER_EXACT;
    return (Tolerance){.results = is_exact ? REPEATS : work, .work = work};
}
