/* What a folder says of its engines, beyond their names. A zeroed Roster is empty. */
#pragma once

#include "base/phrase.h"
#include "harness/model/language.h"
#include "harness/players/entrant.h"

enum { THREADS_ARE_VARIED = -1 };

typedef struct {
    char *label;
    const Engine *engine; /* NULL for another program, and for a user's file */
    Limits limits;        /* its own */
    GameClock clock;      /* likewise */
    Phrase budget;        /* empty if it had the common one */
    Phrase fallback; /* what it spends if it gets only a depth, and searches to none; or empty */
    int threads;     /* 0 for all cores, where the folder does not say how many */
} Participant;

typedef struct {
    Participant *items;
    int count;

    /* Set before any is added, if the budgets are to be shown. */
    Limits common;
    const char *clock, *warnings; /* or NULL */
} Roster;

/* From an engine's text in run.ini. One that this build lacks is left out. */
void roster_add(Roster *roster, const char *spec);
void roster_free(Roster *roster);

static inline bool participant_has_own_terms(const Participant *participant) {
    return limits_are_set(&participant->limits) || participant->clock.left > 0;
}

/* Or NULL. */
Participant *roster_find(const Roster *roster, const char *label);

/* The label, and its threads if it has several: "ybwc (4 threads)". */
Phrase roster_name(const Roster *roster, const char *label);

/* Such as "every engine on one thread", or "ybwc on 4 threads and the rest on one". */
void roster_write_threads(const Roster *roster, Language language, FILE *out);

/* Such as "10,000 nodes or 5 ms". */
Phrase limits_phrase(Limits limits);

/* Both, such as "depth 3 and a clock of 10+0.1". `clock` may be NULL. */
Phrase terms_phrase(Limits limits, const char *clock);

/* Such as "5 ms a move", or "depth 3". */
Phrase budget_phrase(Limits limits);
