/* A page's account of the plan and the machine. */
#pragma once

#include "harness/report/report.h"

void provenance_write_facts(const Report *report, FILE *out);
