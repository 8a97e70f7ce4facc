/* One depth of `plymeter growth --budget`, and the branching factor of several. */
#include <math.h>
#include <stdlib.h>

#include "apps/lab/module/request.h"
#include "harness/model/samples.h"
#include "harness/stats/line.h"

enum { SAMPLES = 20, SEED = 1 }; /* growth's defaults */

bool answer_growth(Request *request) {
    int64_t depth = 1;
    int64_t budget = 1;
    const Variant *variant = &request->variant;
    if (!request_game(request)) return false;
    if (!request_count(request, "depth", 1, MAX_DEPTH, &depth)) return false;
    if (!request_count(request, "budget", 1, 1000000000000, &budget)) return false;
    Player *player = request_player(request);
    if (!player) return false;
    Samples samples = samples_typical(variant, SAMPLES, SEED);
    const double count = samples.count;
    const double allowed = count * (double)budget;
    double nodes = 0, leaves = 0, seconds = 0;
    int decided = 0, complete = 0;
    for (int i = 0; i < samples.count && nodes <= allowed; i++) {
        Position position;
        samples_get(&samples, i, &position);
        player_forget(player);
        const Turn turn = {.limits = {.depth = (int)depth}, .seed = SEED};
        const Decision decision = player_think(player, &position, turn);
        nodes += (double)counters_nodes(&decision.result.counters);
        leaves += (double)decision.result.counters.leaves;
        seconds += decision.seconds;
        decided += search_has_proved(variant->game->scoring, &decision.result);
        complete += decision.result.is_complete;
        position_close(&position);
    }
    if (samples.count && nodes <= allowed)
        fprintf(request->out,
                ",\"level\":{\"positions\":%d,\"nodes\":%.17g,\"leaves\":%.17g,\"seconds\":%.9f,"
                "\"decided\":%d,\"complete\":%d}",
                samples.count, nodes / count, leaves / count, seconds / count, decided, complete);
    samples_free(&samples);
    return true;
}

/* `leaves` are the means at consecutive depths. There is no factor if they are too few, or bend. */
bool answer_fit(Request *request) {
    double leaves[MAX_DEPTH];
    int depths = 0;
    const char *at = request_value(request, "leaves");
    while (at && *at && depths < MAX_DEPTH) {
        char *end;
        leaves[depths++] = strtod(at, &end);
        at = end;
    }
    if (depths < 3 || halves_are_bent(line_halves(leaves, depths))) return true;
    const double factor = exp(line_through(leaves, depths).slope);
    if (isfinite(factor)) fprintf(request->out, ",\"factor\":%f", factor);
    return true;
}
