/* A result folder keeps the users' files that it ran, under sources/, and its run.ini names those
 * copies. So it can be repeated anywhere, and an MPI rank needs only what rank 0 sends. */
#pragma once

#include "harness/run/kind.h"

/* Adds the files of the plan's games and engines to its inputs. */
void sources_keep(Plan *plan);

/* A PathMap whose context is the plan: the name of a file's copy. */
char *sources_kept_name(const void *plan, const char *path);

/* The value of a flag, or with NULL of a game, with other paths for the files that it names. The
 * caller frees it. */
char *setting_map_files(const Flag *flag, const char *value, PathMap *map, const void *context);

/* The first such file among them, which the caller frees; or NULL. */
char *arguments_first_file(const Arguments *arguments);

/* Of the files that an entrant's searches in a game rest on; 0 if there are none. */
uint64_t sources_hash(const Entrant *entrant, const Variant *variant);
