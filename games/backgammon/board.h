/* One side's checkers, and the steps that a die allows them. Each side counts the points in its own
 * way, so that its point p is the other's 25 - p:
 *
 *      25      24 ... 7    6 ... 1      0
 *    the bar                home     borne off
 */
#pragma once

#include "games/support/bits.h"

enum { CHECKERS = 15, OFF = 0, HOME_POINTS = 6, BAR = 25 };

/* Bit p stands for point p. */
typedef uint32_t Points;

typedef struct {
    Points occupied, made; /* by one checker or more, and by two or more; never OFF */
    uint16_t pips;
    uint8_t on[BAR + 1];
} Checkers;

static inline Points point_at(int point) { return (Points)1 << (point & 31); }
static inline Points points_from(int low, int high) { return point_at(high + 1) - point_at(low); }
static inline int points_highest(Points points) { return 31 - __builtin_clz(points); }

/* The points of the board among them, as the other side counts. */
static inline Points points_opposite(Points points) {
    points = __builtin_bswap32(points);
    points = (points & 0x0f0f0f0f) << 4 | (points >> 4 & 0x0f0f0f0f);
    points = (points & 0x33333333) << 2 | (points >> 2 & 0x33333333);
    points = (points & 0x55555555) << 1 | (points >> 1 & 0x55555555);
    return points >> (31 - BAR) & points_from(1, BAR - 1);
}

static inline void checkers_put(Checkers *side, int point) {
    const Points bit = point_at(point) & ~point_at(OFF);
    side->made |= side->occupied & bit;
    side->occupied |= bit;
    side->on[point]++;
    side->pips = (uint16_t)(side->pips + point);
}

static inline void checkers_lift(Checkers *side, int point) {
    side->on[point]--;
    side->occupied &= ~((Points)(side->on[point] < 1) << point);
    side->made &= ~((Points)(side->on[point] < 2) << point);
    side->pips = (uint16_t)(side->pips - point);
}

static inline int step_target(int from, int die) { return from > die ? from - die : OFF; }

static inline void checkers_move(Checkers *side, int from, int to) {
    checkers_lift(side, from);
    checkers_put(side, to);
}

/* Sends a lone checker on the mover's point `to` to the bar. False if there is none. */
static inline bool checkers_hit(Checkers *other, int to) {
    if (to == OFF || other->on[BAR - to] != 1) return false;
    checkers_move(other, BAR - to, BAR);
    return true;
}

/* The points from which the die can be played. `open` are those that the other side has not made.
 */
static inline Points step_sources(Points occupied, Points open, int die) {
    if (occupied & point_at(BAR)) return point_at(BAR) & open << die;
    const Points inside = occupied & open << die;
    if (!occupied || occupied >= point_at(HOME_POINTS + 1)) return inside;
    const int highest = points_highest(occupied);
    return inside | (occupied & point_at(highest < die ? highest : die));
}
