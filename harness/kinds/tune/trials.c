#include "harness/kinds/tune/trials.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/kinds/tune/raw.h"
#include "harness/match/games.h"

const Schema RAW_VALUES = SCHEMA("values.csv", VALUE_COLUMNS);

static Spsa open_spsa(const Plan *plan) {
    const TunePlan *tune = plan->own;
    const Parameters *parameters = &tune->parameters;
    double places[MOST_PARAMETERS];
    for (int i = 0; i < parameters->count; i++)
        places[i] = parameter_place(&parameters->items[i], parameters->items[i].start);
    return spsa_open(parameters->count, places, tune->schedule.trials / 2, plan->setup.seed);
}

bool trials_see(RunState *state, const void *row, Error *error) {
    const Schedule *schedule = state->plan->own;
    const RawGame *game = row;
    Tuner *tuner = state->own;
    if (game->id != ++tuner->games) return error_set(error, "the games are out of order");
    if (game->id > schedule->trials) {
        running_score_add(&tuner->match, game);
        return true;
    }
    if (!tuner->spsa.course) tuner->spsa = open_spsa(state->plan);
    const int lead_of_first = (int)game->result - 1;
    if (game->id % 2)
        tuner->lead = lead_of_first;
    else
        spsa_add(&tuner->spsa, tuner->lead - lead_of_first);
    return true;
}

/* False until enough results are in. */
static bool find_centre(const Spsa *spsa, long job, Centre *centre) {
    const long pair = (job - 1) / 2;
    double places[MOST_PARAMETERS], shifts[MOST_PARAMETERS] = {0};
    if (pair < spsa->pairs) {
        if (!spsa_trial(spsa, pair, places, shifts)) return false;
    } else {
        if (spsa->pairs_seen < spsa->pairs) return false;
        spsa_result(spsa, places);
    }
    for (int i = 0; i < spsa->count; i++) {
        centre->places[i] = (float)places[i];
        centre->shifts[i] = (float)shifts[i];
    }
    return true;
}

JobDecision trials_decide(const RunState *state, long job, void *inputs) {
    const Tuner *tuner = state->own;
    Spsa unbegun = tuner->spsa.course ? (Spsa){0} : open_spsa(state->plan);
    const bool is_known = find_centre(tuner->spsa.course ? &tuner->spsa : &unbegun, job, inputs);
    spsa_close(&unbegun);
    return is_known ? JOB_NEEDED : JOB_NOT_YET;
}

Phrase trials_remark(const RunState *state) {
    const Tuner *tuner = state->own;
    if (!running_score_games(&tuner->match)) return phrase("tuning");
    return phrase("tuned against start: %s", running_score_describe(&tuner->match).text);
}

void trials_free(void *own) {
    Tuner *tuner = own;
    spsa_close(&tuner->spsa);
    sequence_free(&tuner->match.sequence);
}

/* Both sides of a trial round alike, at random, so that a whole number is as right on average as
 * a fraction would be. They are at least a step apart. */
static int64_t value_in_trial(const Plan *plan, long pair, int index, const Centre *centre,
                              int role) {
    enum { DITHERS = 1 << 20 };
    const Parameter *parameter = &((const TunePlan *)plan->own)->parameters.items[index];
    const double half_step =
        parameter_place(parameter, parameter->low + parameter_step(parameter)) / 2;
    const double asked = role == PLUS ? centre->shifts[index] : -centre->shifts[index];
    const double shift = copysign(fmax(fabs(asked), half_step), asked);
    Random random = {hash_pair(hash_pair(~plan->setup.seed, (uint64_t)pair), (uint64_t)index)};
    const double dither = (double)random_below(&random, DITHERS) / DITHERS;
    return parameter_at(parameter, centre->places[index] + shift, dither);
}

static void values_of(const Plan *plan, long job, const Centre *centre, int seat, int64_t *values) {
    const TunePlan *tune = plan->own;
    const int role = schedule_fixture(&tune->schedule, job).seats[seat];
    for (int i = 0; i < tune->parameters.count; i++) {
        const Parameter *parameter = &tune->parameters.items[i];
        if (role == START)
            values[i] = parameter->start;
        else if (role == TUNED)
            values[i] = parameter_at(parameter, centre->places[i], 0.5);
        else
            values[i] = value_in_trial(plan, (job - 1) / 2, i, centre, role);
    }
}

/* The caller frees it. */
static char *print_values(const Plan *plan, long job, const Centre *centre, int seat) {
    int64_t values[MOST_PARAMETERS];
    values_of(plan, job, centre, seat, values);
    return parameters_print(&((const TunePlan *)plan->own)->parameters, values);
}

static void add_values(Job *job) {
    char *first = print_values(job->plan, job->number, job->inputs, 0);
    char *second = print_values(job->plan, job->number, job->inputs, 1);
    job_add(job, TABLE_VALUES, &(RawValues){job->number, first, second});
    free(first);
    free(second);
}

bool trials_play(Job *job, Error *error) {
    const TunePlan *tune = job->plan->own;
    const Fixture fixture = schedule_fixture(&tune->schedule, job->number);
    Player *players[2];
    bool ok = games_seat(job, players, error);
    for (int seat = 0; ok && seat < 2; seat++) {
        int64_t values[MOST_PARAMETERS];
        values_of(job->plan, job->number, job->inputs, seat, values);
        char *text = parameters_apply(&tune->parameters, tune->engine.items[0], values,
                                      ROLE_NAMES[fixture.seats[seat]]);
        ok = player_change_values(players[seat], text, &job->plan->setup.variants[fixture.game],
                                  error);
        free(text);
    }
    if (!ok || !games_play_seated(job, players, error)) return false;
    add_values(job);
    return true;
}

void trials_salvage(Job *job, const int *wait_status) {
    games_salvage(job, wait_status);
    add_values(job);
}

static bool check_values(void *context, const void *row, Error *error) {
    const RunState *state = context;
    const RawValues *stored = row;
    Centre centre = {0};
    if (stored->id < 1 || stored->id > state->plan->job_count ||
        trials_decide(state, stored->id, &centre) != JOB_NEEDED)
        return error_fail(error, "id is '%lld', which games.csv does not reach",
                          (long long)stored->id);
    bool ok = true;
    for (int seat = 0; ok && seat < 2; seat++) {
        char *due = print_values(state->plan, stored->id, &centre, seat);
        if (strcmp(due, seat ? stored->second : stored->first) != 0)
            ok = error_fail(error, "%s is not what the results in games.csv give: %.300s",
                            seat ? "second" : "first", due);
        free(due);
    }
    return ok;
}

bool trials_audit(const Plan *plan, const char *folder, Error *error) {
    Tuner tuner = {0};
    RunState state = {.plan = plan, .own = &tuner};
    const bool ok = audit_games(plan, folder, error) && steering_replay(&state, folder, error) &&
                    schema_read(&RAW_VALUES, folder, check_values, &state, error);
    trials_free(state.own);
    return ok;
}
