/* Seeded trees and endings to solve by hand: each has one best move, and as many cuts as were asked
 * for. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "harness/model/key_set.h"
#include "harness/players/player.h"

typedef struct {
    int low, high;
} Span;

typedef struct {
    const char *game; /* whose endings they are; NULL for written trees */
    bool min_starts;  /* in a written tree */
    bool has_chance;  /* likewise: a level of chance nodes between any two plies */
    bool is_minimax;  /* the task; else it is alpha-beta */
    int branching, depth;
    Span cuts, values;
    CutRule cut_rule;
    uint64_t seed;
} ExercisePlan;

/* It must not be moved. */
typedef struct {
    ExercisePlan plan;
    Variant variant;
    Player alphabeta, minimax;
    char **trees; /* positions, all different */
    int count;
    KeySet seen;
} Exercises;

/* The most cuts that prune something which alpha-beta can make, whatever the leaves. */
int exercise_most_cuts(int branching, int depth);

/* Refuses a plan that no tree can meet. Close the exercises even if this fails. */
bool exercises_open(const ExercisePlan *plan, Exercises *exercises, Error *error);
void exercises_close(Exercises *exercises);

/* A written tree is searched to its leaves. */
static inline int exercise_depth(const ExercisePlan *plan) { return plan->game ? plan->depth : 0; }

/* Finds one more tree. The earlier ones do not depend on how many follow. */
bool exercises_add(Exercises *exercises, Error *error);

typedef struct {
    const char *folder;
    const char *format; /* of the pictures, such as pdf */
    Language language;
} ExerciseFiles;

/* Writes sheet-N.FORMAT, key-N.FORMAT and key-N.txt for each, and answers.csv for all. PDFs are
 * also joined, as sheets.pdf and keys.pdf. */
bool exercises_write(const Exercises *exercises, const ExerciseFiles *files, Error *error);
