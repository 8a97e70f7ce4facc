/* What one player's searches evaluate with: the game's own evaluation, its terms with other
 * weights, or a user's file. The last two give numbers, which a gauge turns into Scores and back.
 */
#pragma once

#include "games/gauge.h"
#include "harness/model/position.h"
#include "harness/players/entrant.h"

enum { EVALUATOR_SAMPLES = 128 };

/* A zeroed Evaluator is the game's own. */
typedef struct {
    Evaluation evaluation;
    const Option *parameters; /* what eval.NAME may set; or NULL */
    double *samples; /* the numbers of some positions, which the gauge is fitted to at first */
    int sample_count;
    double clear_lead; /* as a number */
    bool is_refitted;
} Evaluator;

/* Close it even if this fails. */
bool evaluator_open(Evaluator *evaluator, const Entrant *entrant, const Variant *variant,
                    Error *error);
void evaluator_close(Evaluator *evaluator);

/* Runs a file in Python afresh, so that it remembers nothing. */
bool evaluator_restart(Evaluator *evaluator, const Entrant *entrant, const Variant *variant,
                       Error *error);

/* Forgets what searches have taught the gauge. */
void evaluator_reset(Evaluator *evaluator);

/* Before a search of the position, which must last until its end. */
void evaluator_begin(Evaluator *evaluator, const Position *position, bool watches_ties);

/* After one. True if its Scores lost something of the numbers. The gauge has then changed, and all
 * that an engine remembers is void. */
bool evaluator_refit(Evaluator *evaluator);

/* What a Score that is not decided stands for. */
double evaluator_number(const Evaluator *evaluator, Score score);

/* Under chance: adds the number that users see for a search's value. */
void evaluator_read_chance(const Evaluator *evaluator, const Position *position,
                           SearchResult *result);

/* Under chance: the size that a sure win has, if an estimate has gone beyond it; else 0. */
double evaluator_exceeded_win(const Evaluator *evaluator);

/* Turns a search's value into the evaluation's number, and the Score nearest to that. */
void evaluator_read(const Evaluator *evaluator, SearchResult *result);
