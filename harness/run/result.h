/* A result folder as it is read again: its kind, and its report. */
#pragma once

#include "harness/run/kind.h"

/* Refuses a folder that holds no results. NULL on error. */
const Kind *result_kind(const char *folder, Error *error);

/* Writes nothing. Free the report even if this fails. */
bool result_summarise(const char *folder, Vintage vintage, bool is_trusted, Report *report,
                      Error *error);

/* Saves the summaries, the plots and the page. */
bool result_publish(Report *report, Error *error);

/* Both, and prints the report. */
bool result_report(const char *folder, TableStyle style, bool is_trusted, Error *error);
