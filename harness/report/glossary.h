/* Explains the field's terms, the engines and the games where a page first uses them. */
#pragma once

#include "harness/report/report.h"

/* The terms that have been explained so far. Zeroed at first. */
typedef struct {
    uint64_t terms; /* a bit each */
    Language language;
} Glossary;

/* Writes a list of the report's engines and games, unless it is NULL, and of the terms that `text`
 * uses and that are new. */
void glossary_explain(Glossary *glossary, const char *text, const Report *report, FILE *out);
