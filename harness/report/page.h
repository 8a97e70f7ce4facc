/* A report as an HTML page, and the frame that such pages share. */
#pragma once

#include "harness/report/glossary.h"
#include "harness/report/report.h"

#define REPORT_PAGE "report.html"

bool page_save_report(Report *report, Ledger *ledger, Error *error);

/* It must not be moved. */
typedef struct {
    Draft body, links;
    FILE *out; /* of the body */
    Glossary glossary;
    Language language;
} Page;

void page_begin(Page *page, Language language);

/* Starts a section, which the top of the page links to. Its title is the link's if that is NULL. */
void page_section(Page *page, const char *id, const char *link, const char *title);

/* Frees the page, and gives its text, which the caller frees. */
char *page_finish(Page *page, const char *title);

/* The finding in short, with its conditions, its doubts and its terms. */
void page_write_answer(Page *page, Report *report);

/* The one picture that goes with that. `id` is unique on the page. */
void page_write_picture(Page *page, const Report *report, const char *id);
