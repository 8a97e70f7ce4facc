/* Which release wrote a folder. It is read from machine.ini, and never guessed from a missing file:
 * a folder that does not say is held to today's rules. */
#pragma once

#include "harness/model/release.h"

/* The one that began the run. */
Release release_of_run(const char *folder);

/* The latest that is known to have made the summary tables. */
Release release_of_summaries(const char *folder);
