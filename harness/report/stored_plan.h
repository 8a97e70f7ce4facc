/* A folder's run.ini as a summary needs it. A zeroed StoredPlan is that of a folder without one. */
#pragma once

#include "harness/command/command.h"
#include "harness/formats/ini_file.h"
#include "harness/players/turn.h"
#include "harness/report/names.h"

typedef struct {
    IniFile file;
    const Command *command; /* that made the folder */

    Names games, engines; /* their texts */
    Limits limits;
    const char *clock, *question; /* or NULL */
    Language language;
    long samples; /* of each game; 0 if the user named the positions */
} StoredPlan;

/* Once `file` and `command` are set. What cannot be read counts as not set. */
void stored_plan_read(StoredPlan *plan);
void stored_plan_free(StoredPlan *plan);

/* For a kind's own flags: the value, or NULL; and as a whole number, or 0. */
const char *stored_plan_text(const StoredPlan *plan, const Flag *flag);
long stored_plan_number(const StoredPlan *plan, const Flag *flag);
