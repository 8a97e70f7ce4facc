#include "harness/kinds/accuracy/job.h"

#include <stdlib.h>

#include "base/random.h"
#include "harness/kinds/accuracy/raw.h"
#include "harness/model/dice.h"
#include "harness/players/measure/proof.h"
#include "harness/run/job.h"

const char *const TRUTH_WORDS[] = {"known", "trivial", "timeout", NULL};
const Schema RAW_TRUTHS = SCHEMA("truths.csv", TRUTH_COLUMNS);
const Schema RAW_CHOICES = SCHEMA("choices.csv", CHOICE_COLUMNS);

typedef struct {
    Move moves[MAX_MOVES];
    int64_t scores[MAX_MOVES], best_score; /* UNKNOWN if the file only names the best moves */
    double shares[MAX_MOVES], best_share;  /* with dice, in place of the scores; else NaN */
    bool is_best[MAX_MOVES];
    int count;
    bool has_timed_out;
} Truth;

static Player *team_member(Job *job, const Variant *variant, int index, Error *error) {
    const AccuracyPlan *accuracy = job->plan->own;
    return job_player(job, accuracy->team, accuracy->grid.settings.count + 1, variant, index,
                      error);
}

/* As in chess, where the score is the moves to mate. */
static bool score_is_distance(const Position *position) {
    const Variant *variant = position->variant;
    const GameInfo *info = variant->game->info;
    return variant->game->scoring == SCORING_WINS &&
           info->score(variant->rules, position_state(position), score_win_in(1)) <
               info->score(variant->rules, position_state(position), score_win_in(3));
}

static bool is_better(const Position *position, int64_t score, int64_t other) {
    if (other == UNKNOWN) return true;
    if (scores_have_same_outcome(score, other) && score_is_distance(position)) return score < other;
    return score > other;
}

/* The solver keeps its table throughout, since that changes no score. With a depth, the score stays
 * unknown unless it is proved. */
static bool solve_move(Job *job, Position *position, int depth, Truth *truth, int index,
                       Error *error) {
    const AccuracyPlan *accuracy = job->plan->own;
    Player *solver = team_member(job, position->variant, accuracy->grid.settings.count, error);
    if (!solver) return false;
    const Turn turn = {.limits = {.depth = depth}, .timeout = accuracy->timeout};
    const SearchResult result =
        player_think_after(solver, position, truth->moves[index], turn).result;
    const Proof proof = proof_of(position, &result);
    truth->has_timed_out = result.timed_out;
    truth->shares[index] = proof.share;
    truth->scores[index] = known_if(proof.has_score && isnan(proof.share), proof.score);
    return true;
}

/* Moves that are as good may differ by the rounding of their means. */
static bool judge_by_shares(const Answers *answers, Truth *truth, Error *error) {
    static const double ROUNDING = 2e-6;
    for (int i = 0; i < truth->count; i++)
        truth->is_best[i] = truth->best_share - truth->shares[i] < ROUNDING;
    const Proof proof = {.share = truth->best_share};
    const Answers share = {.has_share = answers->has_share, .share = answers->share};
    if (truth->has_timed_out || proof_against(&proof, &share, MOVE_NONE) != ANSWER_WRONG)
        return true;
    return error_fail(error, "the file gives the share %g, but the solver finds %.6f",
                      answers->share, truth->best_share);
}

/* A mate in N needs no search beyond it, but then tells only which moves are best. */
static bool find_truth(Job *job, Problem *problem, Truth *truth, Error *error) {
    const Answers *answers = &problem->answers;
    Position *position = &problem->position;
    const bool has_only_best = answers->best_move_count && !answers->move_count;
    const bool is_mate = answers->has_score && answers->score > 0 &&
                         answers->score < MAX_DEPTH / 2 && score_is_distance(position);
    const int depth = is_mate ? score_max(1, 2 * answers->score - 2) : 0;
    *truth = (Truth){.best_score = UNKNOWN, .best_share = NAN};
    if (position_awaits_roll(position))
        return error_set(error,
                         "it awaits a roll, so there is no move to choose; write one after it");
    truth->count = position_moves(position, truth->moves);
    int64_t best = UNKNOWN;
    for (int i = 0; i < truth->count && !truth->has_timed_out; i++) {
        const Answers given = answers_for_move(answers, truth->moves[i], false);
        truth->scores[i] = known_if(given.has_score, given.score);
        truth->shares[i] = NAN;
        const bool needs_solver = !given.has_score && !has_only_best;
        if (needs_solver && !solve_move(job, position, depth, truth, i, error)) return false;
        if (truth->scores[i] != UNKNOWN && is_better(position, truth->scores[i], best))
            best = truth->scores[i];
        truth->best_share = fmax(truth->best_share, truth->shares[i]);
    }
    if (!isnan(truth->best_share)) return judge_by_shares(answers, truth, error);
    for (int i = 0; i < truth->count; i++) {
        truth->is_best[i] = has_only_best ? answers_has_best_move(answers, truth->moves[i])
                                          : truth->scores[i] == best;
        if (is_mate) truth->scores[i] = UNKNOWN;
    }
    if (!is_mate) truth->best_score = best;

    /* Where both the file and the solver give a score, they must agree. */
    if (truth->has_timed_out || has_only_best || !truth->count) return true;
    if (!answers->has_score || answers->score == best) return true;
    return error_fail(error, "the file gives the score %d, but the solver finds %s", answers->score,
                      best == UNKNOWN ? "no such mate" : phrase("%lld", (long long)best).text);
}

static bool add_choice(Job *job, const Position *position, const char *label, const Truth *truth,
                       int setting, Error *error) {
    const AccuracyPlan *accuracy = job->plan->own;
    const Grid *grid = &accuracy->grid;
    Player *player = team_member(job, position->variant, setting, error);
    if (!player) return false;
    if (!player_check_position(player->entrant, position, error)) return false;
    if (!player_new_game(player, error)) return false;

    const uint64_t setting_seed = hash_pair(job->plan->setup.seed, (uint64_t)setting);
    const Turn turn = {.limits = accuracy->limits,
                       .seed = hash_pair(setting_seed, (uint64_t)job->number)};
    /* A withheld program's row is made only so that its position and truth can be compared. */
    Decision decision = {.result.move = truth->moves[0]};
    if (!player_is_withheld(player)) {
        if (!waits_ask(&job->cache->waits, player, position, turn, accuracy->timeout, &decision,
                       error))
            return false;
    }
    int chosen = 0;
    while (chosen < truth->count && truth->moves[chosen] != decision.result.move)
        chosen++;
    if (chosen == truth->count)
        return error_fail(error, "%s chose no legal move", player->entrant->label);

    const MoveName move = position_name_move(position, decision.result.move);
    const int64_t nodes = (int64_t)counters_nodes(&decision.result.counters);
    const RawChoice row = {.id = job->number,
                           .game = position->variant->label,
                           .engine = grid->engines.items[setting / grid->values.count],
                           .key = grid->key.text,
                           .value = grid->values.items[setting % grid->values.count],
                           .position = label,
                           .move = move.text,
                           .score = truth->scores[chosen],
                           .best_score = truth->best_score,
                           .nodes = known_if(!decision.lacks_nodes, nodes),
                           .seconds = decision.seconds,
                           .is_best = truth->is_best[chosen],
                           .expected = truth->shares[chosen],
                           .best_expected = truth->best_share,
                           .waited = decision.waited,
                           .reference_seconds = pace_measure(&job->cache->pace)};
    job_add(job, TABLE_CHOICES, &row);
    fputs(player_warnings(player), job->warnings);
    return true;
}

static bool add_rows(Job *job, const Position *position, const char *label, const Truth *truth,
                     Error *error) {
    const AccuracyPlan *accuracy = job->plan->own;
    int best = 0, keeping = 0;
    Move first_best = MOVE_NONE;
    for (int i = truth->count - 1; i >= 0 && !truth->has_timed_out; i--) {
        best += truth->is_best[i];
        keeping += scores_have_same_outcome(truth->scores[i], truth->best_score);
        if (truth->is_best[i]) first_best = truth->moves[i];
    }
    const bool is_trivial = !truth->count || (accuracy->wanted && best == truth->count);
    int status = TRUTH_KNOWN;
    if (truth->has_timed_out)
        status = TRUTH_TIMEOUT;
    else if (is_trivial)
        status = TRUTH_TRIVIAL;
    const int choices = status == TRUTH_KNOWN ? accuracy->grid.settings.count : 0;
    for (int setting = 0; setting < choices; setting++)
        if (!add_choice(job, position, label, truth, setting, error)) return false;

    const bool has_scores = !truth->has_timed_out && truth->best_score != UNKNOWN;
    const MoveName best_move = position_name_move(position, first_best);
    const RawTruth row = {.id = job->number,
                          .game = position->variant->label,
                          .position = label,
                          .status = status,
                          .moves = truth->count,
                          .best_moves = known_if(!truth->has_timed_out, best),
                          .keeping_moves = known_if(has_scores, keeping),
                          .best_move = best_move.text,
                          .choices = choices};
    job_add(job, TABLE_TRUTHS, &row);
    return true;
}

static Place place_of(const Plan *plan, long job) {
    return plan_place(plan, ((const AccuracyPlan *)plan->own)->per_position, job);
}

bool accuracy_judge(Job *job, Error *error) {
    const Place place = place_of(job->plan, job->number);
    Problem *problem = &job->plan->setup.problems[place.game].items[place.position];
    char *label = position_label(&problem->position);
    Truth truth;
    bool ok = find_truth(job, problem, &truth, error);
    if (ok) ok = add_rows(job, &problem->position, label, &truth, error);
    if (!ok) error_write_before(error, "position %d (%.200s)", place.position + 1, label);
    free(label);
    return ok;
}

bool accuracy_see(RunState *state, const void *row, Error *error) {
    enum { MOST_FIRST_TIMEOUTS = 4 };
    const RawTruth *truth = row;
    AccuracyState *own = state->own;
    const int game = place_of(state->plan, state->job).game;
    if (game != own->game) *own = (AccuracyState){.game = game};
    own->known += truth->status == TRUTH_KNOWN;
    own->timeouts += truth->status == TRUTH_TIMEOUT;

    const AccuracyPlan *accuracy = state->plan->own;
    if (!accuracy->wanted || own->known || own->timeouts != MOST_FIRST_TIMEOUTS) return true;
    return error_fail(error,
                      "the solver cannot finish these samples of %s; take later ones with --plies, "
                      "or raise --timeout",
                      truth->game);
}

JobDecision accuracy_decide(const RunState *state, long job, void *inputs UNUSED) {
    const AccuracyState *own = state->own;
    const AccuracyPlan *accuracy = state->plan->own;
    if (!accuracy->wanted || job > state->plan->job_count) return JOB_NEEDED;
    const bool is_same_game = place_of(state->plan, job).game == own->game;
    return is_same_game && own->known >= accuracy->wanted ? JOB_DROPPED : JOB_NEEDED;
}

/* After a timeout in one run only, its samples end elsewhere. */
Tolerance accuracy_truth_tolerance(const RowPair *pair) {
    const RawTruth *stored = pair->stored, *fresh = pair->fresh;
    const bool varies = stored && fresh
                            ? (stored->status == TRUTH_TIMEOUT) != (fresh->status == TRUTH_TIMEOUT)
                            : pair->has_timeouts;
    return (Tolerance){.results = varies ? VARIES_BY_TIMEOUT : REPEATS};
}

Tolerance accuracy_choice_tolerance(const RowPair *pair) {
    const AccuracyPlan *accuracy = pair->plan->own;
    const RawChoice *fresh = pair->fresh;
    if (!fresh) return (Tolerance){0};
    const Grid *grid = &accuracy->grid;
    const int engine = names_find(&grid->engines, fresh->engine);
    const int value = names_find(&grid->values, fresh->value);
    if (engine < 0 || value < 0) return (Tolerance){0};
    const Entrant *entrant = &accuracy->team[engine * grid->values.count + value];
    if (entrant->protocol) return (Tolerance){.work = VARIES_AS_EXTERNAL};
    if (entrant_limits(entrant, accuracy->limits).seconds > 0)
        return (Tolerance){.work = VARIES_BY_TIME_LIMIT};
    return (Tolerance){.work = variation_of_work(pair->plan, fresh->game, entrant)};
}
