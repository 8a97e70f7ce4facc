/* How far engines get within a budget of nodes, in words. */
#pragma once

#include <stdio.h>

#include "harness/report/evidence.h"

typedef struct {
    const char *name;
    int engine;             /* as in a Series */
    int depth;              /* the last that it finished; or its first, if it finished none */
    bool falls_short;       /* even of that one */
    bool has_passed_budget; /* at a further depth */
    int positions, decided; /* at that depth */
} Furthest;

/* Ranks them. A depth is no estimate, so it has no verdict: they are listed, the furthest first. */
void furthest_write(Furthest *reaches, int count, double budget, Evidence *evidence, FILE *out);

/* A sentence that starts with a space; or nothing. */
void furthest_write_proofs(const Furthest *reach, Language language, FILE *out);

Phrase show_plies(double plies);
