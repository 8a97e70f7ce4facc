/* A LaTeX macro for each figure of a headline, so that a paper's text follows a new run. */
#pragma once

#include "harness/report/report.h"

/* It must not be moved. */
typedef struct {
    Draft definitions;
    Names names;
} Macros;

/* Defines them for a topic's evidence, and one for its lead that uses them. Their names start with
 * the letters of `scope`. Gives the lead's. */
Phrase macros_define(Macros *macros, const char *scope, Topic *topic);
