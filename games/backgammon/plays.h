/* The plays of a roll, each a whole turn in one Move.
 *
 * A double's steps can always be made from the highest point down, so it is the set of the points
 * that they start from, by its rank among such sets. Any other play is its two points, and which
 * die comes first. A step that cannot be made starts from OFF, so a pass is 0. */
#pragma once

#include "games/backgammon/board.h"
#include "games/support/listed_moves.h"

enum { PASS = 0, PLACES = BAR + 1, DOUBLE_PLAYS = 23751 };
enum { PLAY_RANGE = DOUBLE_PLAYS + 2 * PLACES * PLACES };

typedef struct {
    int count;
    int from[4], to[4];
} Steps;

/* The sets of `size` points that are all below this one. */
ALWAYS_INLINE int sets_below(int point, int size) {
    if (size == 1) return point;
    if (size == 2) return point * (point + 1) / 2;
    if (size == 3) return point * (point + 1) * (point + 2) / 6;
    return point * (point + 1) * (point + 2) * (point + 3) / 24;
}

static inline Move play_of_two(int first, int second, bool is_low_first) {
    return DOUBLE_PLAYS + 2 * (first * PLACES + second) + is_low_first;
}

static inline void steps_add(Steps *steps, int from, int die) {
    if (from == OFF) return;
    steps->from[steps->count] = from;
    steps->to[steps->count++] = step_target(from, die);
}

static inline Steps steps_of(Move play, int high, int low) {
    Steps steps = {0};
    if (play >= DOUBLE_PLAYS) {
        const int points = (play - DOUBLE_PLAYS) / 2;
        const bool is_low_first = (play - DOUBLE_PLAYS) % 2;
        steps_add(&steps, points / PLACES, is_low_first ? low : high);
        steps_add(&steps, points % PLACES, is_low_first ? high : low);
        return steps;
    }
#pragma GCC unroll 4
    for (int size = 4; size; size--) {
        int from = 0;
        for (int stride = 16; stride; stride /= 2)
            from += sets_below(from + stride, size) <= play ? stride : 0;
        play -= sets_below(from, size);
        steps_add(&steps, from, high);
    }
    return steps;
}

typedef struct {
    Checkers mine;
    Points open, blots; /* where the other side has fewer than two checkers, and just one */
    MoveList *plays;
    int most_steps; /* of any play so far: as many dice as possible must be played */
} PlayFinder;

/* False if a longer play is known. If this one is the longest yet, the others are dropped. */
static inline bool finder_admits(PlayFinder *finder, int steps) {
    if (steps > finder->most_steps) {
        finder->most_steps = steps;
        moves_clear(finder->plays);
    }
    return steps == finder->most_steps;
}

/* `play` has the steps so far, and `allowed` are the points that the next may start from. */
static inline void find_doubles(PlayFinder *finder, int die, int steps, Move play, Points allowed) {
    Points sources =
        steps < 4 ? step_sources(finder->mine.occupied, finder->open, die) & allowed : 0;
    if (!sources && finder_admits(finder, steps)) moves_add(finder->plays, play);
    while (sources) {
        const int from = points_highest(sources);
        sources ^= point_at(from);
        const Checkers before = finder->mine;
        checkers_move(&finder->mine, from, step_target(from, die));
        find_doubles(finder, die, steps + 1, play + sets_below(from, 4 - steps),
                     points_from(1, from));
        finder->mine = before;
    }
}

/* Equal for plays of two steps that reach one position: the points that lose a checker, those that
 * gain one, and the blots that are hit. */
static inline uint64_t effect_of(const PlayFinder *finder, int from, int to, int second_from,
                                 int second_to) {
    const uint64_t hits = (point_at(to) | point_at(second_to)) & finder->blots;
    Points losses = point_at(from) | point_at(second_from);
    Points gains = point_at(to) | point_at(second_to);
    const Points passed = losses & gains;
    losses ^= passed;
    gains ^= passed;
    const uint64_t ends = (uint64_t)bits_first(gains) | (uint64_t)points_highest(gains) << 5;
    return hits << 36 | ends << 26 | losses;
}

static inline bool effects_have(const uint64_t *effects, int count, uint64_t effect) {
    for (int i = 0; i < count; i++)
        if (effects[i] == effect) return true;
    return false;
}

static inline void find_both_dice(PlayFinder *finder, int high, int low) {
    uint64_t effects[2 * CHECKERS * CHECKERS];
    MoveList *plays = finder->plays;
    for (int is_low_first = 0; is_low_first < 2; is_low_first++) {
        const int die = is_low_first ? low : high, second_die = high + low - die;
        for (Points firsts = step_sources(finder->mine.occupied, finder->open, die); firsts;) {
            const int from = points_highest(firsts), to = step_target(from, die);
            firsts ^= point_at(from);
            const Points emptied = point_at(from) & ~finder->mine.made;
            const Points occupied =
                ((finder->mine.occupied ^ emptied) | point_at(to)) & ~point_at(OFF);
            for (Points seconds = step_sources(occupied, finder->open, second_die); seconds;) {
                const int second = points_highest(seconds);
                seconds ^= point_at(second);
                const uint64_t effect =
                    effect_of(finder, from, to, second, step_target(second, second_die));
                if (effects_have(effects, plays->count, effect)) continue;
                effects[plays->count] = effect;
                moves_add(plays, play_of_two(from, second, is_low_first));
            }
        }
    }
}

/* Where the dice cannot both be played: the higher if that can be, and else the lower. */
static inline void find_one_die(PlayFinder *finder, int high, int low) {
    Points sources = step_sources(finder->mine.occupied, finder->open, high);
    const bool is_low = !sources;
    if (is_low) sources = step_sources(finder->mine.occupied, finder->open, low);
    if (!sources) moves_add(finder->plays, PASS);
    while (sources) {
        const int from = points_highest(sources);
        sources ^= point_at(from);
        moves_add(finder->plays, play_of_two(from, OFF, is_low));
    }
}

/* Those from the highest points come first. */
NEVER_INLINE void plays_find(const Checkers *mine, const Checkers *theirs, int high, int low,
                             MoveList *plays) {
    PlayFinder finder = {.mine = *mine,
                         .open = points_from(1, BAR - 1) & ~points_opposite(theirs->made),
                         .blots = points_opposite(theirs->occupied & ~theirs->made),
                         .plays = plays};
    moves_clear(plays);
    if (high == low) {
        find_doubles(&finder, high, 0, PASS, points_from(1, BAR));
        return;
    }
    find_both_dice(&finder, high, low);
    if (!plays->count) find_one_die(&finder, high, low);
}
