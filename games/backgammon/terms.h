/* Backgammon's evaluation: the race, and while the sides can still meet, the usual marks of a good
 * position. games/backgammon.h includes it. */
#pragma once

/* The weights are fitted to the results of self-play, so the evaluation is a fair chance to win. */
#define GAME_TERMS(TERM)                                                                           \
    TERM(race, 14,                                                                                 \
         "a tenth of the lead in pips over the root of their sum, once no hit is possible")        \
    TERM(pips, 2, "the same before that")                                                          \
    TERM(turn, 3, "being the one to roll, before that")                                            \
    TERM(home_point, 16, "a point made at home, from the 3 point up")                              \
    TERM(outer_point, 5, "a point made from the bar point to the 11 point")                        \
    TERM(anchor, 5, "having a point on the other side's 4, 5 or bar point")                        \
    TERM(prime, 13, "two made points side by side, in front of a checker of the other side")       \
    TERM(shot, 7, "a blot that the side to roll can hit with one die")                             \
    TERM(blot, -1, "a blot of the side to roll that the other could hit so")                       \
    TERM(shut_out, -4, "a checker on the bar, times the other side's home points")                 \
    TERM(straggler, -5, "a checker that has yet to leave the other side's home")                   \
    TERM(buried, -4, "a checker on the 1 or 2 point")                                              \
    TERM(borne_off, 10, "a checker borne off, while a hit is possible")
#include "games/support/terms.h"

/* A checker costs pips beyond its own, since the last rolls waste some. Being on roll is worth half
 * a roll. */
static inline int race_lead(const Checkers *mine, const Checkers *theirs) {
    enum { WASTE = 2, HALF_A_ROLL = 4 };
    const int own = mine->pips + WASTE * (CHECKERS - mine->on[OFF]);
    const int other = theirs->pips + WASTE * (CHECKERS - theirs->on[OFF]);
    return (int)(10 * (other - own + HALF_A_ROLL) / __builtin_sqrt(own + other));
}

/* The blots of `side` that are within six pips of a checker of `other`. */
static inline int blots_exposed(const Checkers *side, const Checkers *other) {
    Points reach = other->occupied >> 1;
    reach |= reach >> 1;
    reach |= reach >> 2 | reach >> 4;
    return bits_count(side->occupied & ~side->made & points_opposite(reach));
}

static inline Terms terms_of_side(const Checkers *side, const Checkers *other) {
    const Points ahead = points_from(BAR + 1 - points_highest(other->occupied), BAR);
    const Points blocking = side->made & ahead & points_from(1, 12);
    int stragglers = 0;
    for (int point = BAR - HOME_POINTS; point <= BAR; point++)
        stragglers += side->on[point];
    return (Terms){.home_point = bits_count(side->made & points_from(3, HOME_POINTS)),
                   .outer_point = bits_count(side->made & points_from(7, 11)),
                   .anchor = (side->made & (point_at(18) | points_from(20, 21))) != 0,
                   .prime = bits_count(blocking & blocking >> 1),
                   .shut_out =
                       side->on[BAR] * bits_count(other->made & points_from(1, HOME_POINTS)),
                   .straggler = stragglers,
                   .buried = side->on[1] + side->on[2],
                   .borne_off = side->on[OFF]};
}

NEVER_INLINE Terms game_terms(const Rules *rules UNUSED, const State *state) {
    const Checkers *mine = &state->mine, *theirs = &state->theirs;
    const int lead = race_lead(mine, theirs);
    if (points_highest(mine->occupied | 1) + points_highest(theirs->occupied | 1) <= BAR)
        return (Terms){.race = lead};
    Terms terms = terms_less(terms_of_side(mine, theirs), terms_of_side(theirs, mine));
    terms.pips = lead;
    terms.turn = 1;
    terms.shot = blots_exposed(theirs, mine);
    terms.blot = blots_exposed(mine, theirs);
    return terms;
}
