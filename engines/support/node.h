/* Entering a node: playing the move, counting, testing for a leaf, and obeying the limits. Every
 * engine goes through here, so all of them count alike.
 *
 * A child that awaits a roll is averaged here, so an engine's recursion meets only positions in
 * which a player moves. That makes minimax expectiminimax, and alpha-beta Star1. An engine that
 * defines ENGINE_SEARCHES_ROLLS is handed those children too. */
#pragma once

#include "engines/support/budget.h"
#include "engines/support/expectation.h"
#include "engines/support/observe.h"
#include "engines/support/quiescence.h"
#include "games/game.h"

#define ENGINE GAME_SYMBOL(ENGINE_NAME)

/* Each ply keeps its moves on the stack, and backgammon's lists are very long. */
enum { DEEPEST_PLY = GAME_MAX_MOVES > 2000 ? MAX_DEPTH / 5 : MAX_DEPTH };

typedef struct Ordering Ordering;
typedef struct HashTable HashTable;

/* One thread's part of a search. */
typedef struct {
    Meter meter;
    const SearchRequest *request;
    const Rules *rules;
    int horizon;        /* the depth of this iteration */
    int ply;            /* of the node that the search is in; its depth may have been reduced */
    Ordering *ordering; /* for engines that order their moves */
    HashTable *table;   /* for engines that have one */
    Evaluation evaluation;
} Search;

/* An engine's recursion. It is given an unfinished position and a depth of 1 or more. A short
 * one is declared inline, so that the compiler unrolls the recursion a level or two. */
typedef Score FullSearch(Search *s, const State *state, int depth);
typedef Score WindowSearch(Search *s, const State *state, int depth, Score alpha, Score beta);

ALWAYS_INLINE const Rules *search_rules(const Search *s) { return game_rules(s->rules); }

ALWAYS_INLINE Score search_evaluate(const Search *s, const State *state) {
    return game_evaluate_by(&s->evaluation, search_rules(s), state);
}

/* Once true, scores mean nothing, and the search only unwinds. */
ALWAYS_INLINE bool search_is_stopped(const Search *s) { return s->meter.is_stopped; }

/* A copy for another thread, with counts of its own. */
static inline Search search_fork(const Search *s) {
    Search helper = *s;
    helper.meter = (Meter){.budget = s->meter.budget};
    return helper;
}

/* True if the opponent would avoid a position that is worth `best`. */
ALWAYS_INLINE bool is_cutoff(const Search *s UNUSED, Score best, Score beta) {
    return CUTS_STRICTLY(s->request) ? best > beta : best >= beta;
}

/* Records a cut by the move that came after `tried` others. */
ALWAYS_INLINE void count_cut(Search *s, int tried) {
    s->meter.counters.cuts[tried != 0]++;
    OBSERVE_CUT(s->request);
}

/* True, with the score, if the node needs no search. Limits are polled at interior nodes only:
 * most nodes are leaves, and a test in each of them would cost a large part of their time. */
ALWAYS_INLINE bool enter_node(Search *s, const State *state, int ply, int depth, Score alpha UNUSED,
                              Score beta UNUSED, Score *score) {
    Counters *counters = &s->meter.counters;
    if (game_finished(search_rules(s), state, ply, score)) {
        counters->leaves++;
        return true;
    }
    if (depth <= 0 || UNLIKELY(ply >= DEEPEST_PLY)) {
#ifdef GAME_HAS_NOISY_MOVES
        if (s->request->quiesces) {
            *score = quiesce(&s->meter, &s->request->evaluation, s->rules, state, ply,
                             LONGEST_QUIESCENCE, alpha, beta);
            return true;
        }
#endif
        counters->leaves++;
        counters->evaluations++;
        *score = search_evaluate(s, state);
        return true;
    }
    if (meter_must_stop(&s->meter)) return true;
    counters->interior++;
    return false;
}

NEVER_INLINE Score average_rolls(Search *s, FullSearch *search, const State *state, int depth);
NEVER_INLINE Score star1(Search *s, WindowSearch *search, const State *state, int depth,
                         Score alpha, Score beta);

ALWAYS_INLINE bool needs_averaging(const State *state UNUSED) {
#ifdef ENGINE_SEARCHES_ROLLS
    return false;
#else
    return game_awaits_roll(state);
#endif
}

/* Below a node that has been entered. */
ALWAYS_INLINE Score visit_node(Search *s, FullSearch *search, const State *state, int depth) {
    return needs_averaging(state) ? average_rolls(s, search, state, depth)
                                  : search(s, state, depth);
}

ALWAYS_INLINE Score search_node(Search *s, WindowSearch *search, const State *state, int depth,
                                Score alpha, Score beta) {
    if (needs_averaging(state)) return star1(s, search, state, depth, alpha, beta);
    return search(s, state, depth, alpha, beta);
}

/* The score of a move, for the player who makes it. `depth` includes the move. To reduce or extend
 * the move, give another depth than the node's own. */
ALWAYS_INLINE Score visit_child(Search *s, FullSearch *search, const State *state, Move move,
                                int depth) {
    State child;
    game_play(search_rules(s), state, move, &child);
    OBSERVE_ENTER(s->request, move, false, -SCORE_INFINITE, SCORE_INFINITE);
    Score score;
    if (!enter_node(s, &child, s->ply + 1, depth - 1, -SCORE_INFINITE, SCORE_INFINITE, &score)) {
        s->ply++;
        score = visit_node(s, search, &child, depth - 1);
        s->ply--;
    }
    OBSERVE_LEAVE(s->request, score);
    return game_turn_passed(state, &child) ? -score : score;
}

/* For a child that is made already, such as the one after a null move. */
ALWAYS_INLINE Score search_state(Search *s, WindowSearch *search, const State *state,
                                 const State *child, Move move UNUSED, int depth, Score alpha,
                                 Score beta) {
    const bool turned = game_turn_passed(state, child);
    const Score low = turned ? -beta : alpha, high = turned ? -alpha : beta;
    OBSERVE_ENTER(s->request, move, true, low, high);
    Score score;
    if (!enter_node(s, child, s->ply + 1, depth - 1, low, high, &score)) {
        s->ply++;
        score = search_node(s, search, child, depth - 1, low, high);
        s->ply--;
    }
    OBSERVE_LEAVE(s->request, score);
    return turned ? -score : score;
}

/* As visit_child, within a window, which turns over with the score when the turn passes. */
ALWAYS_INLINE Score search_child(Search *s, WindowSearch *search, const State *state, Move move,
                                 int depth, Score alpha, Score beta) {
    State child;
    game_play(search_rules(s), state, move, &child);
    return search_state(s, search, state, &child, move, depth, alpha, beta);
}

/* As search_child, for a roll, which is no ply. */
ALWAYS_INLINE Score search_roll(Search *s, WindowSearch *search, const State *state, Move roll,
                                int depth, Bounds window) {
    State rolled;
    game_play(search_rules(s), state, roll, &rolled);
    const bool turned = game_mover(state) != game_mover(&rolled);
    const Score low = turned ? -window.high : window.low, high = turned ? -window.low : window.high;
    OBSERVE_ENTER(s->request, roll, true, low, high);
    Score score;
    if (!enter_node(s, &rolled, s->ply, depth, low, high, &score))
        score = search_node(s, search, &rolled, depth, low, high);
    OBSERVE_LEAVE(s->request, score);
    return turned ? -score : score;
}

/* Expectiminimax: a chance node is worth the mean of its rolls. */
NEVER_INLINE Score average_rolls(Search *s, FullSearch *search, const State *state, int depth) {
    const Rules *rules = search_rules(s);
    MoveList rolls;
    game_moves(rules, state, &rolls);
    int64_t sum = 0, total_weight = 0;
    for (Move roll; moves_next(&rolls, &roll);) {
        State rolled;
        game_play(rules, state, roll, &rolled);
        OBSERVE_ENTER(s->request, roll, false, -SCORE_INFINITE, SCORE_INFINITE);
        Score score;
        if (!enter_node(s, &rolled, s->ply, depth, -SCORE_INFINITE, SCORE_INFINITE, &score))
            score = visit_node(s, search, &rolled, depth);
        OBSERVE_LEAVE(s->request, score);
        if (game_mover(state) != game_mover(&rolled)) score = -score;
        const int64_t weight = game_roll_weight(rules, state, roll);
        sum += weight * chance_term(GAME_SCORING, score);
        total_weight += weight;
    }
    ASSUME(total_weight > 0);
    return chance_mean(GAME_SCORING, sum, total_weight);
}

/* Star1: the same mean, but it stops once the rolls so far put that outside the window. */
NEVER_INLINE Score star1(Search *s, WindowSearch *search, const State *state, int depth,
                         Score alpha, Score beta) {
    const int margin = CUTS_STRICTLY(s->request);
    Expectation e;
    expectation_open(&e, search_rules(s), state, (int64_t)alpha - margin, (int64_t)beta + margin);
    for (Roll *roll = e.rolls; roll < e.rolls + e.count && !expectation_is_cut(&e); roll++) {
        const Bounds window = expectation_window(&e, roll, margin);
        expectation_settle(&e, roll, search_roll(s, search, state, roll->move, depth, window));
    }
    if (expectation_is_cut(&e)) OBSERVE_CUT(s->request);
    return expectation_value(&e);
}
