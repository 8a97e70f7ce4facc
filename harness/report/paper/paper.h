/* Reports for a paper: each panel as a PDF, each table in booktabs, and a main.tex with them all.
 */
#pragma once

#include "harness/report/paper/macros.h"

/* It must not be moved. */
typedef struct {
    Ledger ledger;
    Draft body; /* of main.tex */
    Macros macros;
    int floats;  /* of this report so far */
    Names stems; /* of the files so far */
} Paper;

/* The folder must be new or empty, or else hold an earlier paper. */
bool paper_check_folder(const char *folder, Error *error);

/* Close it unless this fails. */
bool paper_open(Paper *paper, const char *folder, Error *error);

/* The report's summaries must be in its folder. `name` is its experiment's in a study, or NULL. */
bool paper_add(Paper *paper, Report *report, const char *name, Error *error);

/* `ok` tells whether all went well so far. `title` may be NULL. */
bool paper_close(Paper *paper, const char *title, bool ok, Error *error);
