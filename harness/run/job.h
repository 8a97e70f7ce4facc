/* A worker's side of an experiment: it turns a job's number into rows. */
#pragma once

#include "harness/players/measure/pace.h"
#include "harness/players/measure/waits.h"
#include "harness/run/kind.h"

/* The parts of a JobOutput: the raw tables' rows, and then these. */
enum { PART_WARNINGS = MAX_RAW_TABLES, PART_NOTES };
_Static_assert(PART_NOTES + 1 == JOB_PARTS, "a JobOutput holds every part");

/* Zeroed but for the plan, at first. */
struct PlayerCache {
    const Plan *plan;
    const Entrant *entrants;
    const Variant *variant;
    Player players[MAX_ENGINES];
    long requests, last_request[MAX_ENGINES]; /* for job_player */
    bool has_tried_programs;
    Waits waits; /* a kind adds its timed turns */
    Pace pace;
};

Work job_work(PlayerCache *cache);

/* The rows of a job whose decision is JOB_SKIPPED. The caller frees them. */
JobOutput *job_skip(const Plan *plan, long number);
