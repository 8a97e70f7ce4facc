/* A round robin or a gauntlet that may grow. Each --extend is a stage, which plays only what the
 * earlier ones did not, under later ids. */
#pragma once

#include "harness/match/schedule.h"
#include "harness/rating/stage_list.h"
#include "harness/rating/tally.h"
#include "harness/run/kind.h"

extern const Flag FLAG_GAUNTLET, FLAG_STAGES;

/* Puts the engines that the plan's folder has first, in its order. */
void stages_order_entrants(Plan *plan, bool is_gauntlet);

/* Once the openings are chosen: the folder's stages, if it has a run, and then the present one.
 * Free the items even if this fails. */
bool stages_plan(const Plan *plan, Arguments *arguments, StageList *stages, Error *error);

/* The same, and it fills the schedule. */
bool stages_schedule(const Plan *plan, Arguments *arguments, Schedule *schedule, Error *error);

/* The folder's run.ini. Empty if there is none, or it cannot be read: the core then says why. */
IniFile stages_stored_settings(const Plan *plan);

/* The same for a result folder's games, with the stages of its run.ini. */
bool stages_read_tally(const Report *report, TallyOptions options, Tally *tally, Error *error);
