/* One depth of `plymeter growth --budget`, the branching factor of several, and the finding. */
#include <math.h>
#include <stdlib.h>

#include "apps/lab/module/request.h"
#include "base/draft.h"
#include "base/memory.h"
#include "harness/kinds/growth/furthest.h"
#include "harness/model/samples.h"
#include "harness/stats/line.h"

enum { SAMPLES = 20, SEED = 1 }; /* growth's defaults */
static const int64_t MOST_NODES = 1000000000000;

bool answer_growth(Request *request) {
    int64_t depth = 1;
    int64_t budget = 1;
    const Variant *variant = &request->variant;
    if (!request_game(request)) return false;
    if (!request_count(request, "depth", 1, MAX_DEPTH, &depth)) return false;
    if (!request_count(request, "budget", 1, MOST_NODES, &budget)) return false;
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

/* Reads "NAME DEPTH PASSED POSITIONS DECIDED", and cuts the text after the name. */
static char *read_reach(char *at, Furthest *reach) {
    *reach = (Furthest){.name = at};
    at += strcspn(at, " ");
    if (*at) *at++ = '\0';
    const int depth = (int)strtol(at, &at, 10);
    reach->depth = depth ? depth : 1;
    reach->falls_short = !depth;
    reach->has_passed_budget = strtol(at, &at, 10);
    reach->positions = (int)strtol(at, &at, 10);
    reach->decided = (int)strtol(at, &at, 10);
    return at + strspn(at, " ");
}

bool answer_reaches(Request *request) {
    int64_t budget = 1;
    if (!request_count(request, "budget", 1, MOST_NODES, &budget)) return false;
    const char *given = request_value(request, "reaches");
    char *text = memory_printf("%s", given ? given : "");
    Furthest reaches[MAX_ENGINES];
    int count = 0;
    for (char *at = text; *at && count < MAX_ENGINES; count++)
        at = read_reach(at, &reaches[count]);

    Draft sentences;
    Evidence evidence = {.language = request->language};
    furthest_write(reaches, count, (double)budget, &evidence, draft_begin(&sentences));
    json_member(request->out, "headline", draft_text(&sentences));
    fputs(",\"proofs\":{", request->out);
    for (int i = 0; i < count; i++) {
        draft_cut(&sentences, 0);
        furthest_write_proofs(&reaches[i], request->language, sentences.out);
        fputs(i ? "," : "", request->out);
        json_quote(request->out, reaches[i].name);
        fputc(':', request->out);
        json_quote(request->out, draft_text(&sentences));
    }
    fputc('}', request->out);
    draft_discard(&sentences);
    evidence_free(&evidence);
    free(text);
    return true;
}
