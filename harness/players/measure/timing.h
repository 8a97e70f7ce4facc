/* How far a search's measured time can be trusted. */
#pragma once

/* Two engines that do the same work may still differ by this factor, by where their code and their
 * memory lie. Intervals of times allow for it. */
static const double TIMING_ALLOWANCE = 1.05;
