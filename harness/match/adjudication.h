/* Ending a game early by the values that its players report, as fastchess does. */
#pragma once

#include "harness/model/position.h"
#include "harness/players/turn.h"

/* A rule whose `moves` is 0 is off. */
typedef struct {
    struct {
        int moves;
        double score;
        bool is_two_sided; /* the winner's values must be as large */
    } resign;
    struct {
        int moves, from_move;
        double score;
    } draw;
} Adjudication;

/* From the values of --resign and --draw. Either may be NULL. */
bool adjudication_parse(const char *resign, const char *draw, Adjudication *rules, Error *error);

/* How many moves in a row have met each rule. It is zeroed when a game begins. */
typedef struct {
    int plies;
    int lost[2]; /* by seat */
    int decisive, level;
} Streaks;

typedef enum { PLAYS_ON, MOVER_HAS_LOST, IS_DRAWN } Ruling;

/* After each move that leaves the game open. `position` is the one that it led to. */
Ruling adjudicate(const Adjudication *rules, Streaks *streaks, int seat, const Decision *decision,
                  const Position *position);
