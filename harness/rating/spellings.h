/* Gives each player of another program's file one spelling. A zeroed Spellings is empty. */
#pragma once

#include "harness/report/names.h"

typedef struct {
    Names given;
    char **composed; /* for each of those */
} Spellings;

/* An accent may be part of its letter or follow it. The result lasts until spellings_free. */
const char *spellings_settle(Spellings *spellings, const char *name);

/* Names that differ only in letter case stay apart, and get a note. */
void spellings_note_case(const Spellings *spellings);

void spellings_free(Spellings *spellings);
