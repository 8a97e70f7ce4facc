/* What is typed on a command line: games, engines with their commands, counts, times and clocks. No
 * program is started. */
#include <stdlib.h>

#include "harness/model/position.h"
#include "harness/model/quantity.h"
#include "harness/model/words.h"
#include "harness/players/entrant.h"
#include "tests/fuzz/input.h"

/* run.ini holds a game by its label, which must open the same game. */
static void read_game(const char *text) {
    Error error = {0};
    Variant variant, again;
    if (variant_open(text, &variant, &error)) {
        if (!variant_open(variant.label, &again, &error) || !variant_equals(&variant, &again))
            abort();
        variant_close(&again);
        Position start;
        position_start(&variant, &start);
        position_close(&start);
    }
    variant_close(&variant);
}

static void read_engine(const char *text) {
    Error error = {0};
    Entrant entrant;
    entrant_parse(text, &entrant, &error);
    entrant_close(&entrant);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_text(data, size);
    read_game(text);
    read_engine(text);

    Error error = {0};
    int64_t count;
    double seconds;
    words_free(words_split(text, &error));
    quantity_count("count", text, 0, INT64_MAX, &count, &error);
    quantity_seconds("time", text, &seconds, &error);
    GameClock clock;
    if (game_clock_parse("--clock", text, &clock, &error) && !(clock.left > 0)) abort();
    free(text);
    return 0;
}
