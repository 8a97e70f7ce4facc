/* Searches a set of positions with some engines, and makes the table of `search` and `solve`. */
#pragma once

#include "harness/command/setup.h"

typedef struct {
    Setup *setup; /* its engines, and the positions of its first game */
    Turn turn;
    double timeout;    /* for another program, beyond its time */
    bool keeps_tables; /* from one position to the next */
    bool scores_moves; /* a row for each move, scored from the mover's side */
    bool must_agree;   /* with a file's answers, or the run fails */
    bool is_gated;     /* likewise, and each engine must have been judged */
} SearchPlan;

/* Prints the table on standard output. */
bool searches_run(const SearchPlan *plan, TableStyle style, Error *error);
