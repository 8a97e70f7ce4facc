/* The game contract: all that an engine may know about a game.
 *
 * A game is games/NAME.h, with the hot code below, and games/NAME.c, with the cold code of
 * games/info.h. Whatever includes this file is compiled once per game, with GAME_HEADER naming
 * that game's header, so every call below is inlined.
 *
 * The header defines:
 *   struct Rules      what the options fix, such as the board's size
 *   struct State      a position; keep it small, since every move copies it
 *   MoveList          the moves still to try; games/support has three ready-made
 *   GAME_MAX_MOVES    the most moves that a position can have
 *   GAME_MOVE_RANGE   every Move is below this
 *   GAME_SCORING      a Scoring
 * and, if they apply:
 *   GAME_HAS_EXTRA_TURNS   a player may move twice running
 *   GAME_HAS_CHANCE        dice are rolled (see game_awaits_roll, and games/chance.h)
 *   GAME_OUTLASTS_SEARCH   lines run too long to follow to their end, so a search without a limit
 *                          deepens until it has proved a value
 *   GAME_HAS_FLAT_WINS     every win is SCORE_WIN, however far off. That makes solving far cheaper
 *   GAME_STANDARD_RULES    an initialiser for the Rules of the default options, which then get a
 *                          second build with those rules as constants
 *   GAME_STANDARD_HAS_NO_CHANCE
 *                          in place of that: all options without dice get the second build, in
 *                          which (GAME_STANDARD_BUILD) the header leaves out GAME_HAS_CHANCE
 *   GAME_TERMS             the evaluation is a sum, whose weights users may set (support/terms.h)
 */
#pragma once

#include "base/random.h"
#include "games/chance.h"
#include "games/gauge.h"

#include GAME_HEADER

/* What the header lacks is named here, and not by the linker. */
#if !defined(GAME_MAX_MOVES) || !defined(GAME_MOVE_RANGE) || !defined(GAME_SCORING)
#error "a game's header must define GAME_MAX_MOVES, GAME_MOVE_RANGE and GAME_SCORING"
#endif
_Static_assert(sizeof(Rules) > 0, "a game's header must define struct Rules");
_Static_assert(sizeof(State) > 0, "a game's header must define struct State");
_Static_assert(sizeof(MoveList) > 0, "a game's header must define MoveList");
_Static_assert(sizeof &game_moves, "a game's header must define game_moves");
_Static_assert(sizeof &moves_next, "a game's header must define moves_next");
_Static_assert(sizeof &game_play, "a game's header must define game_play");
_Static_assert(sizeof &game_over, "a game's header must define game_over");
_Static_assert(sizeof &game_result, "a game's header must define game_result");
_Static_assert(sizeof &game_evaluate, "a game's header must define game_evaluate");
_Static_assert(sizeof &game_mover, "a game's header must define game_mover");
#ifdef GAME_HAS_NOISY_MOVES
_Static_assert(sizeof &game_is_noisy, "with GAME_HAS_NOISY_MOVES it must define game_is_noisy");
#endif

/* The moves of an unfinished position, in natural order. A pass is a move, so there is one. */
static inline void game_moves(const Rules *rules, const State *state, MoveList *moves);
static inline bool moves_next(MoveList *moves, Move *move);

/* `next` may keep a pointer to `state`, for rules that look back: `state` must outlive it. */
static inline void game_play(const Rules *rules, const State *state, Move move, State *next);

/* True when no move is left to play. */
static inline bool game_over(const Rules *rules, const State *state);

/* The score of a position that is over, `ply` plies below the root of the search. */
static inline Score game_result(const Rules *rules, const State *state, int ply);

/* A guess at the score of an unfinished position, short of SCORE_DECIDED. */
static inline Score game_evaluate(const Rules *rules, const State *state);

/* 0 or 1. */
static inline int game_mover(const State *state);

/* Optional hooks. A game that has one defines the macro that guards its default.
 * games/solving.h has more. */

#ifdef GAME_HAS_CHANCE
enum { MAY_HAVE_CHANCE = true };

/* True when the dice decide what comes next. The position's moves are then its different rolls,
 * which game_play plays. A roll is no ply and takes no turn, and rolls in a row must soon end. */
static inline bool game_awaits_roll(const State *state);

/* How likely a roll is, against the position's others: 1 or more. */
static inline int game_roll_weight(const Rules *rules, const State *state, Move roll);

_Static_assert(GAME_SCORING != SCORING_MARGIN, "a game with dice is won or lost, by no margin");
#ifdef GAME_HAS_NOISY_MOVES
#error "a game with dice has no noisy moves: a roll would come between them"
#endif
#else
enum { MAY_HAVE_CHANCE = false };
ALWAYS_INLINE bool game_awaits_roll(const State *state UNUSED) { return false; }
ALWAYS_INLINE int game_roll_weight(const Rules *rules UNUSED, const State *state UNUSED,
                                   Move roll UNUSED) {
    return 1;
}
#endif

/* The most different rolls of a position. */
#ifndef GAME_MAX_ROLLS
#define GAME_MAX_ROLLS ((int)GAME_MAX_MOVES < (int)MAX_ROLLS ? (int)GAME_MAX_MOVES : (int)MAX_ROLLS)
#endif

#ifndef GAME_CHANCE_IS_OPTIONAL
/* Whether dice are in play from this state on. NULL stands for the game's start and its samples. */
ALWAYS_INLINE bool game_has_chance(const Rules *rules UNUSED, const State *state UNUSED) {
    return MAY_HAVE_CHANCE;
}
#endif

#ifndef GAME_HAS_RANGE
/* What every score below a position lies within, for its mover. Pruning under chance needs it. */
ALWAYS_INLINE Bounds game_range(const Rules *rules UNUSED, const State *state UNUSED) {
    const Scoring scoring = GAME_SCORING;
    const Score most = scoring == SCORING_RAW ? SCORE_INFINITE - 1 : SCORE_SURE;
    return (Bounds){-most, most};
}
#endif

#ifndef GAME_HAS_DRAW_RULES
/* True when a rule such as repetition ends the game although moves are left. Perft ignores it. */
static inline bool game_drawn(const Rules *rules UNUSED, const State *state UNUSED) {
    return false;
}
#endif

#ifndef GAME_HAS_HINT
/* Higher for a move that looks better, on the scale of HINT_SURE. `depth` plies remain to be
 * searched, which tells how much work a good guess is worth. */
static inline int game_hint(const Rules *rules UNUSED, const State *state UNUSED, Move move UNUSED,
                            int depth UNUSED) {
    return 0;
}
#endif

#ifndef GAME_HAS_URGENT_MOVES
/* Lists, in natural order, moves whose hints are above all the others' by more than HINT_SURE, and
 * returns their number, or 0. Their children must be leaves, or searching them could change the
 * order of the rest: so above depth 1, only moves that end the game will do. */
static inline int game_urgent_moves(const Rules *rules UNUSED, const State *state UNUSED,
                                    int depth UNUSED, MoveList *moves UNUSED) {
    return 0;
}
#endif

#ifdef GAME_HAS_NOISY_MOVES
/* True for a move, such as a capture, after which the evaluation may be far off.
 * Lines of noisy moves must soon end. */
static inline bool game_is_noisy(const Rules *rules, const State *state, Move move);
#endif

ALWAYS_INLINE bool game_is_quiet(const Rules *rules UNUSED, const State *state UNUSED,
                                 Move move UNUSED) {
#ifdef GAME_HAS_NOISY_MOVES
    return !game_is_noisy(rules, state, move);
#else
    return true;
#endif
}

#ifndef GAME_CLEAR_LEAD
/* An evaluation that wins about three games in four. */
#if defined(GAME_HAS_CHANCE) && !defined(GAME_CHANCE_IS_OPTIONAL)
#define GAME_CLEAR_LEAD (SCORE_SURE / 2)
#else
#define GAME_CLEAR_LEAD 100
#endif
#endif

#ifndef GAME_HAS_PATTERNS
/* A second, trained evaluation, and whether these rules have it. It guesses the final margin, times
 * PATTERN_POINT; where there is none, a sure win is 100 points. Engines take it with eval=patterns,
 * and the solver looks ahead with it if the game has a game_plies_left. */
static inline bool game_has_patterns(const Rules *rules UNUSED) { return false; }
static inline Score game_evaluate_patterns(const Rules *rules UNUSED, const State *state UNUSED) {
    return 0;
}
#endif

#ifndef GAME_HAS_FORCED
/* True if the mover must answer a threat, such as a check, so that the evaluation means little. */
static inline bool game_is_forced(const Rules *rules UNUSED, const State *state UNUSED) {
    return false;
}
#endif

#ifndef GAME_HAS_PASS
/* For null moves: the position with the other side to move. False where passing might be better
 * than any move, or follows a pass. It is not asked where the move is forced. */
static inline bool game_pass(const Rules *rules UNUSED, const State *state UNUSED,
                             State *next UNUSED) {
    return false;
}
#endif

#ifndef GAME_HAS_KEY
/* Equal for positions whose trees are equal down to `depth` plies, and all but never otherwise.
 * The default suits a State without padding or pointers. */
static inline uint64_t game_key(const Rules *rules UNUSED, const State *state, int depth UNUSED) {
    return hash_bytes(state, sizeof *state);
}
#endif

#ifndef GAME_HAS_MOVE_COUNT
/* The number of moves, which is 0 when the game is over. */
static inline int game_move_count(const Rules *rules, const State *state) {
    if (game_over(rules, state)) return 0;
    MoveList moves;
    game_moves(rules, state, &moves);
    int count = 0;
    for (Move move; moves_next(&moves, &move);)
        count++;
    return count;
}
#endif

#ifdef GAME_HAS_RANDOM_MOVE
/* A move for a playout. It may leave out moves that make no sense, such as filling one's own eye.
 */
static inline Move game_random_move(const Rules *rules, const State *state, Random *random);
#endif

/* What follows from the above. */

_Static_assert(GAME_MOVE_RANGE <= UINT16_MAX, "a Move must fit in 16 bits");

/* Tables that have a slot for each move fold a larger range into this. */
#ifndef GAME_MOVE_SLOTS
#define GAME_MOVE_SLOTS (GAME_MOVE_RANGE < 4096 ? GAME_MOVE_RANGE : 4096)
#endif

/* A name that differs between builds, for what one file of a build offers to another. */
#define GAME_SYMBOL(name) GAME_SYMBOL_JOIN(GAME_BUILD, name)
#define GAME_SYMBOL_JOIN(build, name) GAME_SYMBOL_PASTE(build, name)
#define GAME_SYMBOL_PASTE(build, name) plymeter_##build##_##name

/* The same rules, but as constants in a standard build. */
ALWAYS_INLINE const Rules *game_rules(const Rules *rules UNUSED) {
#if defined(GAME_STANDARD_BUILD) && defined(GAME_STANDARD_RULES)
    static const Rules standard = GAME_STANDARD_RULES;
    return &standard;
#else
    return rules;
#endif
}

#ifdef HAS_EVALUATION_FILE
/* The engine is compiled with a user's evaluation, which is then inlined like the game's own. */
ALWAYS_INLINE double evaluation_file_estimate(const Rules *rules, const State *state,
                                              const Weights *weights);
#endif

/* A state of two words comes in registers, so that the search need not keep its own in memory. To
 * copy a larger one would stall on the stores that have just made it. */
NEVER_INLINE Score evaluate_copy(const Evaluation *evaluation, const Rules *rules, State copy) {
    return evaluation->function(rules, &copy, evaluation->weights);
}

ALWAYS_INLINE Score game_evaluate_by(const Evaluation *evaluation, const Rules *rules,
                                     const State *state) {
#ifdef HAS_EVALUATION_FILE
    Weights *weights = evaluation->weights;
    return gauge_score(&weights->gauge, evaluation_file_estimate(rules, state, weights));
#endif
    if (!evaluation->replaces_own) return game_evaluate(rules, state);
    if (!evaluation->function) return 0;
    if (sizeof(State) <= 2 * sizeof(uint64_t)) return evaluate_copy(evaluation, rules, *state);
    return evaluation->function(rules, state, evaluation->weights);
}

ALWAYS_INLINE Score game_clear_lead(const Evaluation *evaluation) {
    return evaluation->clear_lead ? evaluation->clear_lead : GAME_CLEAR_LEAD;
}

/* Lists the moves of a position that is not over, in natural order, and returns their number. */
static inline int game_list_moves(const Rules *rules, const State *state, Move *moves) {
    MoveList list;
    game_moves(rules, state, &list);
    int count = 0;
    for (Move move; moves_next(&list, &move);)
        moves[count++] = move;
    ASSUME(count > 0);
    return count;
}

#ifndef GAME_HAS_RANDOM_MOVE
static inline Move game_random_move(const Rules *rules, const State *state, Random *random) {
#ifdef GAME_MOVES_ARE_CELLS
    MoveList cells;
    game_moves(rules, state, &cells);
    return bits_nth(cells, random_below(random, bits_count(cells)));
#else
    Move moves[GAME_MAX_MOVES];
    return moves[random_below(random, game_list_moves(rules, state, moves))];
#endif
}
#endif

/* A playout's move as a sensible player might choose it, quickly. It takes wins and avoids losses
 * itself. */
#ifdef GAME_HAS_PLAYOUT_MOVE
enum { PLAYOUTS_ARE_KNOWN = true };
#else
enum { PLAYOUTS_ARE_KNOWN = false };
#define game_playout_move game_random_move
#endif

#ifdef GAME_HAS_URGENT_MOVES
enum { HAS_URGENT_MOVES = true };
#else
enum { HAS_URGENT_MOVES = false };
#endif

#ifdef GAME_HAS_FLAT_WINS
enum { WINS_ARE_FLAT = true };
#else
enum { WINS_ARE_FLAT = false };
#endif

ALWAYS_INLINE bool game_turn_passed(const State *state UNUSED, const State *next UNUSED) {
#ifdef GAME_HAS_EXTRA_TURNS
    return game_mover(state) != game_mover(next);
#else
    return true;
#endif
}

/* The same for a step that may be a roll. */
ALWAYS_INLINE bool game_side_changed(const State *state, const State *next) {
    if (game_awaits_roll(state)) return game_mover(state) != game_mover(next);
    return game_turn_passed(state, next);
}

/* True where scores are chances to win, as games/chance.h has them. */
ALWAYS_INLINE bool game_scores_chances(const Rules *rules) {
    const Scoring scoring = GAME_SCORING;
    return scoring != SCORING_RAW && game_has_chance(rules, NULL);
}

/* Rolls the dice of a position that awaits them. */
static inline Move game_random_roll(const Rules *rules, const State *state, Random *random) {
    MoveList rolls;
    Move roll = 0;
    int total = 0;
    for (game_moves(rules, state, &rolls); moves_next(&rolls, &roll);)
        total += game_roll_weight(rules, state, roll);
    int lot = random_below(random, total);
    for (game_moves(rules, state, &rolls); lot >= 0 && moves_next(&rolls, &roll);)
        lot -= game_roll_weight(rules, state, roll);
    return roll;
}

/* True, with the score, if the game has ended for any reason. A win on the last move counts
 * before a draw by rule. */
ALWAYS_INLINE bool game_finished(const Rules *rules, const State *state, int ply, Score *score) {
    if (game_over(rules, state)) {
        *score = game_result(rules, state, ply);
        if (game_scores_chances(rules)) *score = score_sign(*score) * SCORE_WIN;
        return true;
    }
    *score = 0;
    return game_drawn(rules, state);
}
