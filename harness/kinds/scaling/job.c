#include "harness/kinds/scaling/job.h"

#include <math.h>
#include <stdlib.h>

#include "engines/support/fallbacks.h"
#include "harness/kinds/scaling/raw.h"
#include "harness/players/measure/timed_search.h"
#include "harness/run/job.h"

const Schema RAW_TIMINGS = SCHEMA("searches.csv", TIMING_COLUMNS);

typedef struct {
    const Problems *problems;
    const Entrant *team;
    int sample;
} Task;

static Task task_of(const Plan *plan, long job) {
    const ScalingPlan *scaling = plan->own;
    const Place place = plan_place(plan, scaling->per_position, job);
    const Problems *problems = &plan->setup.problems[place.game];
    const long index = (long)place.position * plan->setup.entrant_count + place.step;
    return (Task){.problems = problems,
                  .team = scaling->teams[index / problems->count],
                  .sample = (int)(index % problems->count)};
}

static Decision search(const ScalingPlan *scaling, const Engine *engine, Player *player,
                       const Position *position) {
    int depth = scaling->depth;
    if (!depth && promise_of(engine).goes != GOES_TO_END)
        depth = position->variant->defaults.growth_depth * 3 / 2;
    return timed_search(player, position, (Turn){.limits = {.depth = depth}});
}

static int64_t playouts_of(const Entrant *entrant) {
    const int64_t playouts = entrant_option(entrant, OPTION_IS_PLAYOUTS, -1);
    return known_if(playouts >= 0, playouts ? playouts : FALLBACK_PLAYOUTS);
}

bool scaling_time(Job *job, Error *error) {
    const Plan *plan = job->plan;
    const Task task = task_of(plan, job->number);
    const Position *position = &task.problems->items[task.sample].position;
    Player *players = job_players(job, task.team, 1 + plan->rows_per_job, position->variant, error);
    if (!players) return false;

    const Decision base = search(plan->own, players[1].engine, &players[0], position);
    char *label = position_label(position);
    const bool has_depth = promise_has_depth(promise_of(players[1].engine));
    bool ok = true;
    for (int i = 1; ok && i <= plan->rows_per_job; i++) {
        const Decision decision = search(plan->own, players[i].engine, &players[i], position);
        const SearchResult *result = &decision.result;
        const RawTiming row = {.game = position->variant->label,
                               .engine = task.team[i].label,
                               .baseline = task.team[0].label,
                               .threads = entrant_threads(&task.team[i]),
                               .sample = task.sample + 1,
                               .position = label,
                               .depth = known_if(has_depth && result->depth > 0, result->depth),
                               .value = has_depth ? decision_value(&decision) : NAN,
                               .nodes = (int64_t)counters_nodes(&result->counters),
                               .seconds = decision.seconds,
                               .baseline_nodes = (int64_t)counters_nodes(&base.result.counters),
                               .baseline_seconds = base.seconds,
                               .waited = decision.waited,
                               .reference_seconds = pace_measure(&job->cache->pace),
                               .playouts = playouts_of(&task.team[i])};
        job_add(job, 0, &row);
        waits_add(&job->cache->waits, &base);
        if (has_depth && result_number(result) != result_number(&base.result))
            ok = error_fail(
                error,
                "engines disagree, which is a bug: '%.200s' is worth %.17g to %s, but %.17g to "
                "%s on %d threads",
                label, result_number(&base.result), row.baseline, result_number(result), row.engine,
                entrant_threads(&task.team[i]));
    }
    free(label);
    return ok;
}

bool scaling_see(RunState *state, const void *row, Error *error) {
    const RawTiming *timing = row;
    const Task task = task_of(state->plan, state->job);
    if (timing->sample != task.sample + 1 || !names_are_same(timing->engine, task.team[1].label))
        return error_set(error, "the searches are out of order");
    return true;
}

Tolerance scaling_tolerance(const RowPair *pair) {
    const RawTiming *stored = pair->stored, *fresh = pair->fresh;
    const Entrant *entrant = fresh ? plan_entrant(pair->plan, fresh->engine) : NULL;
    /* The solver is its own baseline, whose nodes count as a result. Its value must still repeat.
     */
    if (entrant && stored && stored->value == fresh->value &&
        variation_of_work(pair->plan, fresh->game, entrant) == VARIES_BY_RELEASE)
        return (Tolerance){.results = VARIES_BY_RELEASE, .work = VARIES_BY_RELEASE};
    return (Tolerance){.results = REPEATS,
                       .work = fresh && fresh->threads > 1 ? VARIES_BY_THREADS : REPEATS};
}
