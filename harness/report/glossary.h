/* The terms, engines, games and columns that a page uses. They are explained once, at its end, and
 * where a reader points at them. */
#pragma once

#include "harness/report/report.h"

/* It must not be moved. */
typedef struct {
    Names terms;
    Draft list;
    Language language;
} Glossary;

void glossary_begin(Glossary *glossary, Language language);

/* Takes in the field's terms that the text uses. */
void glossary_add_text(Glossary *glossary, const char *text);
void glossary_add_names(Glossary *glossary, const Report *report);
void glossary_add_column(void *glossary, const Column *column, Language language);

/* With the script that shows a term's meaning on hover or tap. */
void glossary_write(Glossary *glossary, FILE *out);
void glossary_free(Glossary *glossary);
