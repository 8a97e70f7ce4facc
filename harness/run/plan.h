/* Making a plan from a command's arguments, and comparing it with a folder's run.ini. */
#pragma once

#include "harness/run/kind.h"

#define SETTINGS_FILE "run.ini"

/* By its command's name; or NULL. */
const Kind *kind_named(const char *name);

/* Such as "[tournament], [growth] or [scaling]", or the same of the first raw files. */
typedef struct {
    char text[200];
} KindList;
KindList kinds_listed(bool as_files);

/* The arguments are those of a kind's command. Free the plan even if this fails. */
bool plan_make(Arguments *arguments, bool is_quiet, Plan *plan, Error *error);
void plan_free(Plan *plan);

/* Refuses a newer format. Free it even if this fails. */
bool settings_read(const char *path, IniFile *ini, Error *error);

/* A setting that is a count of 1 or more. */
bool settings_count(const char *text, int64_t *count);

/* Starts a file's entries with the format's version. */
IniFile settings_begin(void);

/* The error names the first difference. A key that is missing has its flag's default. */
bool settings_match(const IniFile *stored, const Plan *plan, Error *error);

/* What run.ini is to become, given what it holds; NULL if it may stay. A question or an anchor that
 * the plan lacks is kept. The caller frees it. */
char *settings_text(const Plan *plan, const IniFile *stored);
