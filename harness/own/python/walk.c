#include "harness/own/python/api.h"

#include "base/memory.h"
#include "games/gauge.h"
#include "harness/model/dice.h"
#include "harness/own/python/walk.h"

static Position *line_of(const Walk *walk) { return &game_core(walk->game)->line; }

static bool is_finished(const Position *line, Score *score) {
    const Variant *variant = line->variant;
    return variant->game->finished(variant->rules, position_state(line),
                                   score_min(line->plies, MAX_DEPTH), score);
}

/* It keeps the room of its proof. */
static void clear_node(WalkedNode *node) {
    *node = (WalkedNode){.best = -SCORE_INFINITE, .proof = node->proof};
    node->proof.count = 0;
}

static void insist(PyObject *stop) {
    py.Py_DecRef(py.PyObject_CallMethod(python_loader(), "insist", "O", stop));
}

/* A script that asks again has swallowed the exception. */
static bool stop_script(Walk *walk) {
    if (walk->stops++) insist(python_stop());
    return false;
}

static bool enter(void *context, Move move) {
    Walk *walk = context;
    const int ply = line_of(walk)->plies;
    if (budget_is_spent(walk->meter.budget)) return stop_script(walk);
    if (ply && !walk->nodes[ply].children) {
        if (meter_must_stop(&walk->meter)) return stop_script(walk);
        walk->meter.counters.interior++;
    }
    walk->nodes[ply].children++;
    if (ply == walk->most_plies) {
        walk->most_plies++;
        walk->nodes = memory_grow(walk->nodes, (size_t)walk->most_plies, sizeof(WalkedNode));
        walk->nodes[walk->most_plies] = (WalkedNode){0};
    }
    clear_node(&walk->nodes[ply + 1]);
    walk->deepest = score_max(walk->deepest, ply + 1);
    const Observer *observer = walk->request->observer;
    if (observer) observer->enter(observer->context, move, false, -SCORE_INFINITE, SCORE_INFINITE);
    return true;
}

static bool has_turned(const Walk *walk, const Position *line) {
    return walk->game_rules->mover(line->steps[line->plies - 1].state) != position_mover(line);
}

static Bounds bounds_of(const Walk *walk, const Position *line) {
    const WalkedNode *node = &walk->nodes[line->plies];
    Move moves[MAX_MOVES];
    Score score;
    if (node->children && position_awaits_roll(line)) return proof_mean_bounds(&node->proof, line);
    if (node->children) return proof_bounds(&node->proof, position_moves(line, moves));
    if (is_finished(line, &score)) return (Bounds){score, score};
    return node->is_estimated ? BOUNDS_UNKNOWN : BOUNDS_TRUSTED;
}

static void tell_parent(Walk *walk, const Position *line) {
    const Bounds own = bounds_of(walk, line);
    proof_add(&walk->nodes[line->plies - 1].proof, line->steps[line->plies].move,
              has_turned(walk, line) ? (Bounds){-own.high, -own.low} : own);
}

/* The script's values are not seen, so a node is taken for the best of the children that it had, or
 * for their mean. */
static void tell_observer(Walk *walk, const Position *line) {
    const Observer *observer = walk->request->observer;
    const Game *game = walk->game_rules;
    const WalkedNode *node = &walk->nodes[line->plies];
    Score score = node->weight ? chance_mean(game->scoring, node->sum, node->weight) : node->best;
    Move moves[MAX_MOVES];
    if (node->children && node->children < position_moves(line, moves))
        observer->cut(observer->context);
    if (!node->children && !is_finished(line, &score))
        score = game_evaluate_with(game, walk->request->evaluation, line->variant->rules,
                                   position_state(line));
    observer->leave(observer->context, score);
    WalkedNode *parent = &walk->nodes[line->plies - 1];
    if (has_turned(walk, line)) score = -score;
    parent->best = score_max(parent->best, score);
    if (!position_has_rolled(line, line->plies - 1)) return;
    const Step *step = &line->steps[line->plies];
    const int64_t weight = game->roll_weight(line->variant->rules, step[-1].state, step->move);
    parent->sum += weight * chance_term(game->scoring, score);
    parent->weight += weight;
}

static void leave(void *context) {
    Walk *walk = context;
    const Position *line = line_of(walk);
    if (budget_is_spent(walk->meter.budget)) return;
    if (!walk->nodes[line->plies].children) {
        walk->meter.counters.leaves++;
        if (!position_is_over(line)) {
            walk->meter.counters.evaluations++;
            walk->has_guessed = true;
        }
    }
    tell_parent(walk, line);
    if (walk->request->observer) tell_observer(walk, line);
}

static void note_estimate(Walk *walk, const Position *line) {
    walk->has_guessed = true;
    walk->has_estimated = true;
    walk->nodes[line->plies].is_estimated = true;
}

static double estimate(const Walk *walk, const Position *line) {
    const Evaluation evaluation = walk->request->evaluation;
    const Rules *rules = line->variant->rules;
    const Weights *weights = evaluation.weights;
    if (weights) return weights->estimate(rules, position_state(line), weights) / weights->divisor;
    return game_evaluate_with(walk->game_rules, evaluation, rules, position_state(line));
}

/* With dice a win has the size that our engines give it, and so the script's means are theirs. */
static double evaluate_under_chance(Walk *walk, const Position *line) {
    const Evaluation *evaluation = &walk->request->evaluation;
    Score score;
    if (!is_finished(line, &score)) {
        score = game_evaluate_with(walk->game_rules, *evaluation, line->variant->rules,
                                   position_state(line));
        note_estimate(walk, line);
    }
    return chance_term(walk->game_rules->scoring, score) / position_score_unit(line, evaluation);
}

static double evaluate(void *context) {
    static const double LARGEST_FACTOR = 0x1p1000;
    Walk *walk = context;
    const Position *line = line_of(walk);
    if (position_has_chance(line)) return evaluate_under_chance(walk, line);
    const bool has_wins = walk->game_rules->scoring != SCORING_RAW;
    Score score;
    if (is_finished(line, &score)) {
        key_set_add(&walk->results, hash_mix((uint64_t)abs(score)));
        return score * walk->win_factor;
    }
    const double number = estimate(walk, line);
    note_estimate(walk, line);
    while (has_wins && fabs(number) >= SCORE_DECIDED * walk->win_factor &&
           walk->win_factor < LARGEST_FACTOR) {
        walk->win_factor *= 1024;
        walk->wins_were_too_small = true;
    }
    return number;
}

static void count(void *context, const Counters *more) {
    Walk *walk = context;
    counters_add(&walk->meter.counters, more);
    walk->has_guessed = true;
    walk->deepest = MAX_DEPTH;
    meter_poll(&walk->meter);
}

void walk_create(Walk *walk, const Variant *variant) {
    walk->watch = (GameWatch){
        .enter = enter, .leave = leave, .evaluate = evaluate, .count = count, .context = walk};
    walk->game = game_lend(variant, &walk->watch);
    walk->game_rules = variant->game;
    walk->nodes = memory_grow(NULL, 0, sizeof(WalkedNode));
    walk->nodes[0] = (WalkedNode){0};
}

void walk_free(Walk *walk) {
    game_take_back(walk->game);
    key_set_free(&walk->results);
    for (int ply = 0; ply <= walk->most_plies; ply++)
        free(walk->nodes[ply].proof.tried);
    free(walk->nodes);
}

void walk_open(Walk *walk, const SearchRequest *request, Budget *budget) {
    walk->request = request;
    walk->meter = (Meter){.budget = budget};
    walk->win_factor = 1;
    game_move_to_root(walk->game, request->position);
}

bool walk_begin(Walk *walk) {
    if (meter_poll(&walk->meter)) return false;
    walk->earlier = walk->meter.counters;
    walk->meter.counters.interior++;
    clear_node(&walk->nodes[0]);
    walk->wins_were_too_small = false;
    walk->has_guessed = false;
    walk->has_estimated = false;
    walk->deepest = 0;
    walk->stops = 0;
    key_set_free(&walk->results);
    walk->results = (KeySet){0};
    return true;
}

void walk_end(Walk *walk) {
    Position *line = line_of(walk);
    if (walk->stops > 1) insist(PYTHON_NONE);
    while (line->plies) {
        leave(walk);
        position_undo(line);
    }
    if (!walk->nodes[0].children) walk->has_guessed = true;
    walk->root = bounds_of(walk, line);
    if (!walk->wins_were_too_small) return;
    walk->meter.counters = walk->earlier;
    walk->meter.nodes_charged = 0;
    atomic_store(&walk->meter.budget->nodes_spent, 0);
}

bool walk_has_solved(const Walk *walk) {
    return !walk->has_guessed && walk->root.low >= walk->root.high;
}

static bool can_force(const Walk *walk, Score score) {
    if (!score_is_decided(score)) return true;
    return score > 0 ? walk->root.low > 0 : walk->root.high < 0;
}

/* The script averages floats, so its number stands for the exact value if it is near that. */
static void take_mean(const Walk *walk, double number, SearchResult *result) {
    const Scoring scoring = walk->game_rules->scoring;
    const double scaled = number * position_score_unit(line_of(walk), &walk->request->evaluation);
    const Bounds known = walk->root;
    const bool is_known =
        chance_term(scoring, known.low) == chance_term(scoring, known.high) ||
        (scoring != SCORING_RAW && (known.low == SCORE_WIN || known.high == -SCORE_WIN));
    const Score exact = known.high == -SCORE_WIN ? known.high : known.low;
    const bool is_exact = is_known && fabs(scaled - chance_term(scoring, exact)) <= MEAN_TOLERANCE;
    result->has_value = isfinite(number);
    if (is_exact)
        result->value = exact;
    else if (scoring == SCORING_RAW)
        result->value = (Score)fmax(-SCORE_INFINITE, fmin(round(scaled), SCORE_INFINITE));
    else
        result->value = chance_score(scaled / SCORE_SURE);
    result->is_complete = is_exact && walk_has_solved(walk) && !walk->request->hides_guesses;
}

void walk_take_value(const Walk *walk, double number, SearchResult *result) {
    if (position_has_chance(line_of(walk))) {
        take_mean(walk, number, result);
        return;
    }
    const double score = number / walk->win_factor;
    const bool is_score = score == trunc(score) && fabs(score) < SCORE_INFINITE;
    const bool was_given = is_score && key_set_has(&walk->results, hash_mix((uint64_t)fabs(score)));
    const bool is_result = was_given && can_force(walk, (Score)score);
    const bool is_raw = is_score && walk->game_rules->scoring == SCORING_RAW;
    result->has_value = isfinite(number);
    result->value = is_result || is_raw ? (Score)score : score_nearest(number);
    result->number = is_result || is_raw || number == result->value ? 0 : number;
    result->is_complete = is_result && walk_has_solved(walk) && !walk->request->hides_guesses;
}
