/* Entering a node: playing the move, counting, testing for a leaf, and obeying the limits. Every
 * engine goes through here, so all of them count alike. */
#pragma once

#include "engines/support/budget.h"
#include "engines/support/observe.h"
#include "engines/support/quiescence.h"
#include "games/game.h"

#define ENGINE GAME_SYMBOL(ENGINE_NAME)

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
    if (depth <= 0 || UNLIKELY(ply >= MAX_DEPTH)) {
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
        score = search(s, &child, depth - 1);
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
        score = search(s, child, depth - 1, low, high);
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
