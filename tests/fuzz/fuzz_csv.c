/* CSV, as a tournament's games, as the results that `rate` reads, and as a growth run's searches.
 * Nothing is drawn. */
#include "harness/kinds/growth/curves.h"
#include "harness/rating/tally.h"
#include "tests/fuzz/input.h"

static void read_games(const char *path, SourceKind kind) {
    Tally tally;
    Error error = {0};
    tally_read(path, kind, &(TallyOptions){0}, &tally, &error);
    tally_free(&tally);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Input input = input_open(data, size);
    read_games(input.path, size % 2 ? SOURCE_TOURNAMENT : SOURCE_CSV); /* rating is slow: once */

    Curves curves;
    Error error = {0};
    curves_read(input.path, &(Report){0}, &curves, &error);
    curves_free(&curves);
    input_close(&input);
    return 0;
}
