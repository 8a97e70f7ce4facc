/* A tournament as numbered jobs. A job's number alone says who plays what, so any worker may take
 * any job. */
#pragma once

#include "harness/formats/book.h"
#include "harness/match/adjudication.h"
#include "harness/model/samples.h"
#include "harness/players/entrant.h"
#include "harness/stats/sprt.h"

/* One game's openings: from a book, which starts again when it runs out, or else from play. */
typedef struct {
    const Variant *variant;
    int count;
    Book book;
    Samples samples;
    int *chosen; /* indices into either, which start again when they run out; NULL for all */
    int chosen_count;
} Openings;

void openings_get(const Openings *openings, int index, Position *position);

#define DEFAULT_MOVE_CAP "1000"

/* What holds in every game. */
typedef struct {
    Limits limits;
    GameClock clock;
    double margin;  /* seconds that a clock or an enforced time may be overdrawn */
    double timeout; /* seconds that a move may take, beyond any time limit */
    int move_cap;   /* plies */
    bool enforces_time;
    Adjudication adjudication;
} Terms;

static inline GameClock terms_clock(const Terms *terms, const Entrant *entrant) {
    return entrant_has_own_terms(entrant) ? entrant->clock : terms->clock;
}

static inline bool terms_give_clock(const Terms *terms, const Entrant *entrant) {
    return terms_clock(terms, entrant).left > 0;
}

static inline bool terms_enforce_time(const Terms *terms, const Entrant *entrant) {
    return terms->enforces_time && entrant_limits(entrant, terms->limits).seconds > 0;
}

static inline bool terms_can_lose_on_time(const Terms *terms, const Entrant *entrant) {
    return terms_give_clock(terms, entrant) || terms_enforce_time(terms, entrant);
}

static inline bool terms_are_timed(const Terms *terms, const Entrant *entrant) {
    return entrant_limits(entrant, terms->limits).seconds > 0 || terms_give_clock(terms, entrant);
}

typedef struct {
    int seats[2]; /* entrants */
} Seating;

/* Some of a game's openings, played by a run of the schedule's pairings. */
typedef struct {
    int game, first_opening, end_opening;
    int first_pairing, pairing_count;
    bool mixes_games; /* each opening is played in every game, before the next */
    long first_id;
} Block;

typedef struct {
    Openings openings[MAX_GAMES];
    int game_count;
    int spare_openings; /* to be chosen for each game, beyond --pairs */
    Terms terms;
    Sprt test;
    Seating *pairings;
    Block *blocks;
    int pairing_count, block_count;
    long size;   /* in games */
    long trials; /* the first games, which only steer the run, and keep no rows of moves */
} Schedule;

typedef struct {
    int game, opening;
    int seats[2]; /* the entrants: first the one to move in the opening */
} Fixture;

typedef struct {
    uint64_t players, dice;
} GameSeeds;

/* Of the game with that id, in a run with that seed. The dice go with the opening, so both games of
 * a pair have the same. */
GameSeeds schedule_seeds(const Schedule *schedule, long id, uint64_t seed);

void schedule_free(Schedule *schedule);

void schedule_add_pairing(Schedule *schedule, int first, int second);

/* It ends with the game's openings, if that is sooner. */
void schedule_add_block(Schedule *schedule, Block block);

/* Ids run from 1: block by block, opening by opening, and each pairing twice running with the sides
 * exchanged. A run that is cut short has thus treated a block's pairings alike. */
Fixture schedule_fixture(const Schedule *schedule, long id);
