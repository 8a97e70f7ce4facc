/* A round robin as numbered jobs. A job's number alone says who plays what, so any worker may
 * take any job. */
#pragma once

#include "harness/model/samples.h"
#include "harness/players/entrant.h"

typedef struct {
    const Samples *openings; /* for each game; they name the game too */
    int game_count;
    const Entrant *entrants;
    int entrant_count;
    Limits limits;
    uint64_t seed;
} Schedule;

typedef struct {
    long id;
    int game, opening;
    int seats[2]; /* the entrants: first the one to move in the opening */
} Job;

long schedule_size(const Schedule *schedule);

/* Ids run from 1: game by game, opening by opening, and each pairing twice running with the sides
 * exchanged. A run that is cut short has thus treated all pairings alike. */
Job schedule_job(const Schedule *schedule, long id);
