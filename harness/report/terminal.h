/* A report as text. */
#pragma once

#include "harness/report/report.h"

/* The tables and the findings. With TABLE_CSV the main summary, and the findings go to standard
 * error. */
void terminal_print(Report *report, TableStyle style);

/* The finding in short, with its conditions and its doubts. */
void terminal_print_answer(Report *report, FILE *out);
