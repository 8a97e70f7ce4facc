/* The frame that all pages share, and the parts of a report that a study's index shows too. */
#pragma once

#include "harness/report/glossary.h"

#define INDEX_PAGE "index.html"

/* It must not be moved. */
typedef struct {
    Draft body, links;
    FILE *out; /* of the body */
    Glossary glossary;
    Language language;
    bool is_in_study; /* it links back to the index */
} Page;

void page_begin(Page *page, Language language);

/* Starts a section, which the top of the page links to. Its title is the link's if that is NULL. */
void page_section(Page *page, const char *id, const char *link, const char *title);

/* Frees the page, and gives its text, which the caller frees. */
char *page_finish(Page *page, const char *title);

/* Each line as an element. */
void page_write_lines(Page *page, const char *tag, const char *lines);

/* The headline with its conditions and doubts, beside its picture. `id` is unique on the page, and
 * `more` is HTML that follows the text. */
void page_write_answer(Page *page, Report *report, const char *id, const char *more);

/* It leaves the element `figure` open. */
void page_open_figure(Page *page, const Report *report, const Figure *figure, const char *id);

/* The section that explains the terms which the page has used. */
void page_write_glossary(Page *page);
