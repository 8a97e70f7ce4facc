#include "harness/players/evaluator.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/dice.h"
#include "harness/players/own/loading.h"

static Score evaluate_by_estimate(const Rules *rules, const State *state, Weights *weights) {
    return gauge_score(&weights->gauge, weights->estimate(rules, state, weights));
}

static bool read_settings(const Spec *settings, const Option *options, const char *owner,
                          int64_t *values, Error *error) {
    if (settings->count && !option_count(options))
        return error_set(error, "eval.%s: %s has no weights or parameters",
                         settings->settings[0].key, owner);
    if (spec_resolve(settings, options, NULL, values, error)) return true;
    return error_prefix(error, "the evaluation of %s", owner);
}

/* The weights are multiplied by the least power of ten that makes them whole, and so their sums. */
static void take_weights(const Game *game, const int64_t *values, Evaluation *evaluation) {
    int64_t unit = OPTION_UNIT;
    for (int i = 0; i < option_count(game->terms); i++)
        while (values[i] % unit)
            unit /= 10;
    Weights *weights = evaluation->weights;
    weights->has_whole = true;
    for (int i = 0; i < option_count(game->terms); i++) {
        const int64_t whole = values[i] / unit;
        weights->values[i] = (double)whole;
        weights->whole[i] = (int32_t)whole;
        weights->has_whole &= weights->whole[i] == whole;
    }
    weights->divisor = (double)OPTION_UNIT / (double)unit;
    weights->estimate = game->sum;
    evaluation->function = game->evaluate_sum;
}

/* With dice the sum is turned into a chance, so its scale must stay as it is. */
static void take_weights_unscaled(const Game *game, const int64_t *values, Weights *weights) {
    for (int i = 0; i < option_count(game->terms); i++)
        weights->values[i] = option_decimal(values[i]);
    weights->estimate = game->sum;
}

static Weights *add_weights(Evaluation *evaluation) {
    *evaluation = (Evaluation){.replaces_own = true,
                               .function = evaluate_by_estimate,
                               .weights = memory_zeroed(1, sizeof(Weights))};
    evaluation->weights->divisor = 1;
    return evaluation->weights;
}

static bool open_terms(Evaluation *evaluation, const Spec *settings, const Variant *variant,
                       Error *error) {
    const Option *terms = variant->game->terms;
    int64_t values[MAX_OPTIONS];
    if (!read_settings(settings, terms, variant->label, values, error)) return false;
    if (options_are_defaults(terms, values)) return true;
    add_weights(evaluation);
    if (variant_scores_chances(variant))
        take_weights_unscaled(variant->game, values, evaluation->weights);
    else
        take_weights(variant->game, values, evaluation);
    return true;
}

static bool open_own(Evaluator *evaluator, const Spec *settings, const Entrant *entrant,
                     const Variant *variant, Error *error) {
    Weights *weights = add_weights(&evaluator->evaluation);
    const Option *parameters;
    int64_t values[MAX_OPTIONS];
    const char *owner = entrant->evaluation.path ? entrant->evaluation.path : variant->label;
    if (!own_evaluation_open(entrant, variant, settings, weights, &parameters, error) ||
        !read_settings(settings, parameters, owner, values, error))
        return false;
    for (int i = 0; i < option_count(parameters); i++)
        weights->values[i] = option_number(&parameters[i], values[i]);
    own_evaluation_set(weights, settings, values);
    evaluator->parameters = parameters;
    return true;
}

static int rising(const void *left, const void *right) {
    const double *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

/* The median size of those that are not 0; or 0. */
static double usual_size(const double *numbers, int count) {
    double sizes[EVALUATOR_SAMPLES];
    size_t kept = 0;
    for (int i = 0; i < count; i++)
        if (numbers[i] != 0) sizes[kept++] = fabs(numbers[i]);
    qsort(sizes, kept, sizeof *sizes, rising);
    return kept ? sizes[kept / 2] : 0;
}

/* The next position of seeded random games. False if the game has none. */
static bool walk_on(Position *position, int count, Random *random) {
    position_play_at_random(position, 1 + count % 2, random);
    if (position_is_over(position))
        while (position->plies)
            position_undo(position);
    return !position_is_over(position);
}

/* With dice, estimates are averaged with wins, so a win needs a size: the least of 1, 10, 100 and
 * so on that no sample exceeds. But a rare huge number must not round the usual ones to nothing. */
static double size_of_win(Weights *weights, const Variant *variant) {
    enum { SAMPLES = 1000, WIDEST_SPAN = 10000 };
    double sizes[SAMPLES];
    size_t count = 0;
    Random random = {1};
    Position position;
    position_start(variant, &position);
    for (int i = 0; i < SAMPLES && walk_on(&position, i, &random); i++) {
        Position horizon = position;
        while (horizon.plies && position_has_rolled(&horizon, horizon.plies - 1))
            horizon.plies--;
        own_evaluation_begin(weights, &horizon);
        sizes[count] = fabs(weights->estimate(variant->rules, position_state(&horizon), weights));
        count += sizes[count] > 0;
    }
    position_close(&position);
    qsort(sizes, count, sizeof *sizes, rising);
    double size = 1;
    while (count && size < sizes[count - 1] && 10 * size <= WIDEST_SPAN * sizes[count / 10])
        size *= 10;
    return size;
}

/* Along seeded random games. `usual` gets the numbers of the game's own evaluation. */
static void take_samples(Evaluator *evaluator, const Variant *variant, double *usual) {
    Weights *weights = evaluator->evaluation.weights;
    Random random = {1};
    Position position;
    position_start(variant, &position);
    evaluator->samples = memory_zeroed(EVALUATOR_SAMPLES, sizeof(double));
    for (int i = 0; i < EVALUATOR_SAMPLES && walk_on(&position, i, &random); i++) {
        own_evaluation_begin(weights, &position);
        usual[i] = variant->game->evaluate(variant->rules, position_state(&position));
        evaluator->samples[i] =
            weights->estimate(variant->rules, position_state(&position), weights);
        evaluator->sample_count++;
    }
    position_close(&position);
}

/* A file's numbers may have any scale, so a clear lead is in proportion to the game's own. */
static double clear_lead_of(const Evaluator *evaluator, const Variant *variant,
                            const double *usual) {
    const Weights *weights = evaluator->evaluation.weights;
    const double games_lead = variant->game->clear_lead;
    if (weights->estimate == variant->game->sum) return games_lead * weights->divisor;
    const double size = usual_size(evaluator->samples, evaluator->sample_count);
    const double games_size = usual_size(usual, evaluator->sample_count);
    if (size == 0) return games_lead;
    return games_size == 0 || own_game_is_python(variant) ? 2 * size
                                                          : games_lead * (size / games_size);
}

static void set_clear_lead(Evaluator *evaluator) {
    const Gauge *gauge = &evaluator->evaluation.weights->gauge;
    const double unit = gauge->kind == GAUGE_ROUNDED ? gauge->unit : 1;
    evaluator->evaluation.clear_lead = score_nearest(evaluator->clear_lead * unit);
}

static void fit(Evaluator *evaluator) {
    gauge_fit(&evaluator->evaluation.weights->gauge, evaluator->samples, evaluator->sample_count);
    set_clear_lead(evaluator);
    evaluator->is_refitted = false;
}

/* `win` is the size of one under chance, or 0 if that is still to be found. */
static bool open_with_win(Evaluator *evaluator, const Entrant *entrant, const Variant *variant,
                          double win, Error *error) {
    *evaluator = (Evaluator){0};
    Evaluation *evaluation = &evaluator->evaluation;
    const int64_t word = entrant_option(entrant, OPTION_IS_EVALUATION, EVAL_DEFAULT);
    if (word == EVAL_NONE) evaluation->replaces_own = true;
    if (word == EVAL_PATTERNS) *evaluation = variant->game->patterns;
    if (word != EVAL_DEFAULT) return true;

    Spec settings;
    const char *text = entrant->evaluation.settings;
    if (!spec_split(text ? text : "", &settings, error)) return false;
    evaluator->parameters = variant->game->terms;
    const bool is_own = entrant->evaluation.path || own_game_has_estimate(variant);
    if (is_own ? !open_own(evaluator, &settings, entrant, variant, error)
               : !open_terms(evaluation, &settings, variant, error))
        return false;
    if (!evaluation->weights) return true;
    if (variant_scores_chances(variant)) {
        evaluation->weights->gauge.kind = GAUGE_CHANCE;
        if (win == 0) win = is_own ? size_of_win(evaluation->weights, variant) : 1;
        evaluation->weights->gauge.unit = win;
        return true;
    }

    double usual[EVALUATOR_SAMPLES] = {0};
    take_samples(evaluator, variant, usual);
    evaluator->clear_lead = clear_lead_of(evaluator, variant, usual);
    evaluation->weights->gauge.keeps_ratios = entrant_promise(entrant).answer < ANSWER_VALUE;
    fit(evaluator);
    return true;
}

bool evaluator_open(Evaluator *evaluator, const Entrant *entrant, const Variant *variant,
                    Error *error) {
    return open_with_win(evaluator, entrant, variant, 0, error);
}

bool evaluator_restart(Evaluator *evaluator, const Entrant *entrant, const Variant *variant,
                       Error *error) {
    const Weights *weights = evaluator->evaluation.weights;
    if (!weights || !weights->script || !entrant->evaluation.path) return true;
    const double win = weights->gauge.unit;
    evaluator_close(evaluator);
    return open_with_win(evaluator, entrant, variant, win, error);
}

void evaluator_close(Evaluator *evaluator) {
    Weights *weights = evaluator->evaluation.weights;
    if (weights) {
        own_evaluation_close(weights);
        gauge_free(&weights->gauge);
    }
    free(weights);
    free(evaluator->samples);
    *evaluator = (Evaluator){0};
}

void evaluator_reset(Evaluator *evaluator) {
    if (evaluator->is_refitted) fit(evaluator);
}

void evaluator_begin(Evaluator *evaluator, const Position *position, bool watches_ties) {
    Weights *weights = evaluator->evaluation.weights;
    if (!weights) return;
    own_evaluation_begin(weights, position);
    gauge_watch(&weights->gauge, watches_ties);
}

bool evaluator_refit(Evaluator *evaluator) {
    Weights *weights = evaluator->evaluation.weights;
    if (!weights || !gauge_refit(&weights->gauge)) return false;
    set_clear_lead(evaluator);
    evaluator->is_refitted = true;
    return true;
}

double evaluator_number(const Evaluator *evaluator, Score score) {
    const Weights *weights = evaluator->evaluation.weights;
    return weights ? gauge_number(&weights->gauge, score) / weights->divisor : score;
}

void evaluator_read_chance(const Evaluator *evaluator, const Position *position,
                           SearchResult *result) {
    const double unit = position_score_unit(position, &evaluator->evaluation);
    result->number = result->value / unit;
    if (position->variant->game->scoring == SCORING_RAW) return;
    /* Six decimals of a win keep all Scores apart. */
    const double steps = round(1e6 * result->value / SCORE_SURE);
    const Weights *weights = evaluator->evaluation.weights;
    result->number =
        score_is_decided(result->value) ? 0 : steps * (weights ? weights->gauge.unit : 1) / 1e6;
}

double evaluator_exceeded_win(const Evaluator *evaluator) {
    const Weights *weights = evaluator->evaluation.weights;
    return weights && weights->gauge.exceeds_win ? weights->gauge.unit : 0;
}

void evaluator_read(const Evaluator *evaluator, SearchResult *result) {
    if (!evaluator->evaluation.weights || !result->has_value || score_is_decided(result->value))
        return;
    const double number = evaluator_number(evaluator, result->value);
    result->value = score_nearest(number);
    result->number = number == result->value ? 0 : number;
}
