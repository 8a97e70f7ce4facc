/* --vary: each engine at each value of one key. Setting e * values + v is engine e at value v. */
#pragma once

#include "harness/run/kind.h"

extern const Flag FLAG_VARY;

/* A zeroed Grid is empty. Without --vary it has one value, which like the key is empty. */
typedef struct {
    Phrase key;
    Names values;           /* plain numbers or words; a time is in seconds */
    Names typed_values;     /* the same, but a file has its folder */
    Names engines, specs;   /* their labels, and the texts that make them */
    Names labels, settings; /* the same of the settings */
} Grid;

/* For Kind.plan, in place of setup_entrants: the settings become the entrants, and then `extra`,
 * unless that is NULL. Free the grid even if this fails. */
bool grid_plan(Plan *plan, Arguments *arguments, const char *extra, Grid *grid, Error *error);

/* The same grid, from a report's run.ini. It tells the roster the threads of each engine's last
 * setting. */
bool grid_of_report(Report *report, Grid *grid, Error *error);

/* The values, the budgets and the threads. `common` is the budget of an engine without its own. */
void grid_write_conditions(const Grid *grid, Report *report, Phrase common);

/* Its values are words, which have no order. */
bool grid_has_words(const Grid *grid);

void grid_free(Grid *grid);

static inline bool key_doubles(const char *key) {
    return !strcmp(key, "nodes") || !strcmp(key, "time");
}
static inline bool key_is_budget(const char *key) {
    return key_doubles(key) || !strcmp(key, "depth");
}
static inline bool key_replaces_budget(const char *key) {
    return key_is_budget(key) || !strcmp(key, "playouts");
}

/* Such as "1,000 nodes", "depth 4" or "c=0.5". */
Phrase value_phrase(const char *key, const char *value);

/* Makes the values the panel's x axis. Gives the column for Series.x, in a run of rows that has one
 * for each value. */
const char *grid_set_axis(Panel *panel, const char *key, const Names *values);
