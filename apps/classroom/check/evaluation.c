#include "apps/classroom/check/evaluation.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#include "apps/classroom/check/isolation.h"
#include "base/memory.h"

enum { GAMES = 500, LONGEST_GAME = 300 };

/* In standard errors. Luck gives the first three times in 100,000. */
static const double SURELY = 4, PROBABLY = 2;

/* One position of each random game, with one side to move. */
typedef struct {
    double values[GAMES], results[GAMES], usual_values[GAMES];
    size_t count;
    char *example; /* the lost position that it likes best */
    double example_value;
} Sample;

typedef struct {
    Player *player;
    const CheckPlan *plan;
    CheckResult *result;
    Sample samples[2];
} Study;

static double number_of(const Study *study, const Position *position) {
    const Variant *variant = position->variant;
    Evaluator *evaluator = &study->player->evaluator;
    const Weights *weights = evaluator->evaluation.weights;
    isolation_step(study->plan, position, (Limits){0});
    if (!weights) return variant->game->evaluate(variant->rules, position_state(position));
    evaluator_begin(evaluator, position, false);
    return weights->estimate(variant->rules, position_state(position), weights);
}

static void add_position(Study *study, const Position *position, double value, int result) {
    Sample *sample = &study->samples[position_mover(position)];
    const Variant *variant = position->variant;
    sample->values[sample->count] = value;
    sample->results[sample->count] = result;
    sample->usual_values[sample->count] =
        variant->game->evaluate(variant->rules, position_state(position));
    sample->count++;
    if (result >= 0 || (sample->example && value <= sample->example_value)) return;
    free(sample->example);
    sample->example = position_label(position);
    sample->example_value = value;
}

/* Takes two neighbouring positions from the game's second half. False if a value does not repeat.
 */
static bool add_game(Study *study, const Position *game, Random *random) {
    Score score = 0;
    position_finished(game, &score);
    const int first = game->plies / 2 + random_below(random, (game->plies + 1) / 2) - 1;
    if (first < 0) return true;
    const Position pair[] = {position_at_ply(game, first), position_at_ply(game, first + 1)};
    const double values[] = {number_of(study, &pair[0]), number_of(study, &pair[1])};
    for (int i = 0; i < LENGTH(pair); i++) {
        const double again = number_of(study, &pair[i]);
        if (again != values[i]) {
            check_locate(study->result, &pair[i]);
            return check_fail(
                study->result,
                "its evaluation is not repeatable: it gave %.15g, and then %.15g, for "
                "the same position",
                values[i], again);
        }
        const int mover = position_mover(&pair[i]);
        if (i == 0 || mover != position_mover(&pair[0]))
            add_position(study, &pair[i], values[i],
                         score_sign(mover == position_mover(game) ? score : -score));
    }
    return true;
}

/* Their rank correlation, in standard errors. NaN if either is constant. */
static double agreement(const Sample *sample, const double *others) {
    double work[2 * GAMES];
    if (sample->count < 2) return NAN;
    return gsl_stats_spearman(sample->values, 1, others, 1, sample->count, work) *
           sqrt((double)sample->count - 1);
}

/* Random play may belie a sound idea, such as having few discs in Othello. So where the game has an
 * evaluation of its own to compare with, that must disagree too. */
static bool is_for_wrong_side(const Sample *sample, bool is_the_games) {
    const double with_results = agreement(sample, sample->results);
    const double with_usual = is_the_games ? NAN : agreement(sample, sample->usual_values);
    if (isnan(with_usual)) return with_results < -SURELY;
    return with_usual < -SURELY && with_results < -PROBABLY;
}

static void judge_sides(const Study *study, const Variant *variant) {
    const bool is_the_games = !study->player->entrant->evaluation.path;
    const bool is_wrong[] = {is_for_wrong_side(&study->samples[0], is_the_games),
                             is_for_wrong_side(&study->samples[1], is_the_games)};
    if (!is_wrong[0] && !is_wrong[1]) return;
    const int side = is_wrong[1];
    const char *example = study->samples[side].example;
    study->result->game = variant->label;
    study->result->position = memory_printf("%s", example ? example : "start");
    check_fail(
        study->result,
        "its evaluation seems to be from the wrong side%s: in %d random games, the higher it "
        "was, the more often the player to move lost. Every score is for the player to move",
        is_wrong[0] && is_wrong[1] ? ""
        : side                     ? " when player 1 is to move"
                                   : " when player 0 is to move",
        GAMES);
}

void evaluation_check(Player *player, const Variant *variant, const CheckPlan *plan,
                      CheckResult *result) {
    Study *study = memory_zeroed(1, sizeof *study);
    *study = (Study){.player = player, .plan = plan, .result = result};
    Random random = {plan->seed};
    bool ok = true;
    for (int i = 0; ok && i < GAMES; i++) {
        Position game;
        position_start(variant, &game);
        position_play_at_random(&game, LONGEST_GAME, &random);
        ok = add_game(study, &game, &random);
        position_close(&game);
        result->cases++;
    }
    if (ok) judge_sides(study, variant);
    free(study->samples[0].example);
    free(study->samples[1].example);
    free(study);
}
