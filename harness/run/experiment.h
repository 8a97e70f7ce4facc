/* Runs a plan into a result folder: a new one, or one that holds the start of the same plan. */
#pragma once

#include "harness/run/kind.h"

/* Makes the folder, or a dated one under runs/ for NULL. It must hold the file `sign`, or nothing
 * but the names in `harmless`, which ends with NULL. The caller frees its name. NULL on error. */
char *experiment_find_folder(const char *named, const char *command, const char *sign,
                             const char *const *harmless, Error *error);

/* The same for one experiment. */
char *experiment_folder(const Plan *plan, const char *named, Error *error);

/* Fills the raw files. Nothing in the folder changes before everything has been checked. After an
 * interruption it succeeds, with `is_finished` false; a run that saved nothing leaves no file. */
bool experiment_measure(const Plan *plan, const char *folder, bool *is_finished, Error *error);

/* Fails if experiment_measure would refuse the folder. */
bool experiment_check_folder(const Plan *plan, const char *folder, Error *error);

/* Fails, with advice, unless `is_finished`. */
bool experiment_check_finished(bool is_finished, const char *folder, Error *error);

/* For a finished run. Without --gate, all pass. */
bool experiment_pass_gate(const Plan *plan, const char *folder, Error *error);

/* Measures into the plan's folder, and reports. */
bool experiment_run(const Plan *plan, Error *error);
