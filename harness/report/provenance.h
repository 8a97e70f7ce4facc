/* Where a page's results came from: the settings, the machine, and the commands to repeat them. */
#pragma once

#include "harness/report/report.h"

/* run.ini and machine.ini, as lists. */
void provenance_write_facts(const Report *report, FILE *out);

void provenance_write_commands(const Report *report, FILE *out);
