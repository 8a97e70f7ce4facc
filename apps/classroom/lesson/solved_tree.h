/* A written tree as alpha-beta solves it, to set beside somebody's wrong answer. */
#pragma once

#include "apps/classroom/lesson/trace.h"

/* It must not be moved. */
typedef struct {
    Entrant alphabeta;
    Position position;
    Trace trace; /* its moves are numbers, as they are in the answer */
} SolvedTree;

/* `trees` is the game `tree`. Close it even if this fails. */
bool solved_tree_open(const Variant *trees, const char *literal, CutRule cut_rule,
                      SolvedTree *solved, Error *error);
void solved_tree_close(SolvedTree *solved);
