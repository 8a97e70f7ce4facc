/* The headline of a growth run in several games: what the engine that gains most gains in each. */
#pragma once

#include "harness/kinds/growth/curves.h"

/* Adds no topic unless two games allow the comparison. */
void overall_describe(const Curves *curves, Report *report);
