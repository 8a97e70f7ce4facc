/* All that is known of folders from earlier releases. The release is read from machine.ini, and
 * never guessed from a missing file: a folder that does not say is held to today's rules. */
#pragma once

#include "harness/formats/table/schema.h"
#include "harness/players/entrant.h"

/* For summing its rows up today. `folder` may be NULL, for a new one. */
Vintage older_vintage(const char *folder);

/* For making its stored summaries again as they were made. */
Vintage older_vintage_of_summaries(const char *folder);

/* The latest release that is known to have written this summary table. */
Release older_release_of_table(const char *folder, const Schema *schema);

/* Its programs.txt has each file of a program, and not only the command's first two. */
bool older_lists_all_files(const char *folder);

/* The engine searched this game otherwise in that release. `game` is a variant's label. */
bool older_searched_otherwise(const Vintage *vintage, const char *game, const Entrant *entrant);
