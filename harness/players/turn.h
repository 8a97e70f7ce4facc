/* What a player is asked, and what it answers. */
#pragma once

#include <math.h>

#include "engines/engine.h"
#include "harness/players/game_clock.h"

typedef struct {
    Limits limits;  /* the command's; the entrant's own replace them, and the clock too */
    double timeout; /* as in SearchRequest */
    uint64_t seed;
    const Listener *listener; /* for built-in engines; or NULL */
    const Observer *observer; /* for a traceable engine; or NULL */
    GameClock clock, other_clock;
    bool plays_on;   /* from a position that is drawn by rule; it must have a move */
    double patience; /* seconds to wait for an external engine; 0 for ever */
} Turn;

/* The time to spend, by the limit or by the clock; 0 if neither is set. */
static inline double turn_seconds(const Turn *turn) {
    const double limit = turn->limits.seconds;
    const double allowance = turn->clock.left > 0 ? game_clock_allowance(turn->clock) : limit;
    return limit > 0 && limit < allowance ? limit : allowance;
}

static inline bool turn_is_timed(const Turn *turn) {
    return turn->limits.seconds > 0 || turn->clock.left > 0;
}

/* Why a game ended, as in the column `reason`. */
typedef enum {
    REASON_NORMAL,
    REASON_TIME,
    REASON_TIMEOUT,
    REASON_CRASH,
    REASON_ILLEGAL,
    REASON_RESIGN,
    REASON_MOVE_CAP,
    REASON_ADJUDICATION,
} Reason;

typedef struct {
    SearchResult result;
    double seconds;   /* around the search alone */
    double waited;    /* the part of those that was lost in waiting for a processor */
    Reason forfeit;   /* if not REASON_NORMAL, there is no move */
    bool is_external; /* so its value is on a scale of its own */
    bool lacks_nodes; /* an external engine need not count them, and never counts leaves */
    bool is_timed;    /* the turn had a time, and so all of the wait was measured */
} Decision;

/* For logs. NaN if there is none. */
static inline double decision_value(const Decision *decision) {
    return decision->result.has_value ? result_number(&decision->result) : NAN;
}

/* The time that the player answers for. */
static inline double decision_own_seconds(const Decision *decision) {
    return decision->seconds - decision->waited;
}

/* The value is the game's own: no deeper search could change who wins. */
static inline bool search_has_proved(Scoring scoring, const SearchResult *result) {
    return result->has_value &&
           (result->is_complete || (scoring != SCORING_RAW && score_is_decided(result->value)));
}

/* What went wrong in a player's last turn. */
typedef struct {
    char cause[200];   /* as in "exited with status 3" */
    char errors[1024]; /* the last that it wrote to standard error, on one line */
} Fault;
