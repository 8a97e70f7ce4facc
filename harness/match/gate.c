#include "harness/match/gate.h"

#include <math.h>

bool gate_check_baseline(const Tally *tally, const char *baseline, Error *error) {
    const Section *section = tally_total(tally);
    const long faults = section_forfeits(section, names_find(&tally->engines, baseline));
    const double standard_error = sqrt((double)section->games_played) / 2; /* in points, at most */
    if ((double)faults < standard_error) return true;
    return error_fail(error,
                      "--gate: %s lost %ld of the %ld games by a fault, such as a crash, so the "
                      "match shows nothing of its opponent",
                      baseline, faults, section->games_played);
}
