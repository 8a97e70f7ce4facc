/* A run's report as an HTML page. */
#pragma once

#include "harness/report/report.h"

#define REPORT_PAGE "report.html"

bool page_save_report(Report *report, Ledger *ledger, Error *error);
