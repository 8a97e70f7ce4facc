/* Plays one game: checks every move, keeps the clocks, and rules on faults. */
#pragma once

#include "harness/match/schedule.h"
#include "harness/players/player.h"
#include "harness/run/workers/jobs.h"

typedef struct {
    MoveName name;
    int seat;
    Decision decision;
} RecordedMove;

/* One game as it is played. It holds no pointer, since another process may read it. */
typedef struct {
    int plies;
    int seat; /* to move; 0 is the engine that moved first */
    double patience;
    Reason reason_if_late;

    Reason reason;
    int half_points;    /* of seat 0 */
    Fault fault;        /* after a forfeit by `seat` */
    Decision forfeited; /* likewise, the turn that gave no move */
    size_t line_length;
    RecordedMove moves[MAX_GAME_PLIES];
    char line[MAX_LISTED_MOVES *
              sizeof(MoveName)]; /* the moves and the rolls, with spaces between */
} GameRecord;

/* Plays on from `position`, where players[0] is to move. The record is whole before each turn, so
 * that it tells the game so far if a built-in engine takes this process down. */
void referee_play(Position *position, Player *const players[2], const Terms *terms, GameSeeds seeds,
                  Scratchpad *scratchpad, GameRecord *record);

/* Ends a record whose mover took the process down. `wait_status` is NULL if it had hung. */
void referee_rule_on_death(GameRecord *record, const int *wait_status);
