/* The headline of a tournament, or of one of its games. */
#pragma once

#include "harness/rating/tally.h"
#include "harness/report/headline.h"
#include "harness/report/roster.h"

/* The words and the unit of a Field that is ranked by strength. */
Field lead_field_of_strength(Language language);

/* A `margin` for it, by the match of two engines in a Section. */
Margin lead_margin(const void *section, int one, int other);

/* True if it has said why an interval that leaves out 0 lacks a verdict. */
bool lead_write(const Tally *tally, const Section *section, const Roster *roster,
                Evidence *evidence, FILE *out);

const char *lead_of_solved_game(Language language);

/* A sentence more, if faults decided any game. */
void lead_write_forfeits(const Tally *tally, const Section *section, FILE *out);
