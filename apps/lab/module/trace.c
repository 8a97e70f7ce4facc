/* A search, node by node and step by step. */
#include <string.h>

#include "apps/classroom/lesson/phrases.h"
#include "apps/classroom/lesson/story.h"
#include "apps/lab/module/request.h"
#include "base/draft.h"
#include "base/text.h"
#include "games/tree/decimals.h"

typedef struct {
    Request *request;
    const Trace *trace;
    int steps;
} Writer;

static void write_limit(const Writer *writer, const StoryStep *step, WindowSide side) {
    const Trace *trace = writer->trace;
    const Score limit = side == ALPHA ? step->alpha : step->beta;
    FILE *out = writer->request->out;
    fprintf(out, ",\"%s\":{\"value\":%d", side == ALPHA ? "alpha" : "beta", limit);
    json_member(
        out, "shown",
        phrase_limit(trace, &trace->nodes[step->at], side, limit, writer->request->language).text);
    fputc('}', out);
}

static void write_step(void *context, const StoryStep *step, const char *sentence) {
    static const char *const KINDS[] = {"enter", "return", "cut", "end"};
    Writer *writer = context;
    FILE *out = writer->request->out;
    fprintf(out, "%s{\"kind\":\"%s\",\"node\":%d,\"at\":%d,\"best\":%d", writer->steps ? "," : "",
            KINDS[step->kind], step->node, step->at, step->best);
    writer->steps++;
    write_limit(writer, step, ALPHA);
    write_limit(writer, step, BETA);
    json_member(out, "sentence", sentence);
    fputc('}', out);
}

static void write_node(const Writer *writer, const TraceNode *node) {
    const Trace *trace = writer->trace;
    FILE *out = writer->request->out;
    fprintf(out, "{\"parent\":%d,\"first\":%d,\"count\":%d,\"value\":%d,\"weight\":%d",
            node->parent, node->first_child, node->child_count, node->value, node->weight);
    json_member(out, "player", trace_player(node));
    json_member(out, "chance", node->weight ? phrase_chance(trace, node).text : "");
    json_member(out, "move", node->move_name.text);
    const char *label = node->ply ? phrase_move(trace, node) : node->name;
    const bool is_index =
        trace->position->variant->game->scoring == SCORING_RAW && is_digit(*label);
    json_member(out, "label", is_index ? phrase("#%s", label).text : label);
    json_member(out, "name", node->name);
    json_member(out, "path", story_name(trace, node, writer->request->language).text);
    const char *bound = "";
    if (node->may_be_higher)
        bound = "≥";
    else if (node->may_be_lower)
        bound = "≤";
    json_member(out, "bound", bound);
    json_member(out, "shown",
                phrase_score(trace, node->value, node->decimals, writer->request->language).text);
    fputc('}', out);
}

static void write_story(Request *request, const Trace *trace) {
    Writer writer = {.request = request, .trace = trace};
    FILE *out = request->out;
    Draft title;
    phrase_print_title(trace, request->language, draft_begin(&title));
    json_member(out, "title", draft_text(&title));
    draft_cut(&title, 0);
    phrase_print_notes(trace, request->language, " ", title.out);
    json_member(out, "note", draft_text(&title));
    draft_discard(&title);
    const bool uses_range = trace->has_chance && trace->has_windows;
    json_member(out, "range", uses_range ? phrase_range(trace, request->language).text : "");
    fprintf(out, ",\"hasWindows\":%s,\"tree\":[", json_truth(trace->has_windows));
    for (int i = 0; i < trace->node_count; i++) {
        fputs(i ? "," : "", out);
        write_node(&writer, &trace->nodes[i]);
    }
    fputs("],\"steps\":[", out);
    story_tell(trace, request->language, write_step, &writer);
    fputc(']', out);
}

static bool record(Request *request, Entrant *entrant, Trace *trace) {
    int64_t depth = 0;
    CutRule rule;
    if (!request_game(request)) return false;
    const bool is_written = strcmp(request->variant.game->info->name, "tree") == 0;
    if (is_written) tree_take_lessons(request->variant.rules, 0);
    if (!request_position(request)) return false;
    if (!request_count(request, "depth", 1, MAX_DEPTH, &depth)) return false;
    if (!cut_rule_parse(request_value(request, "cut"), &rule, &request->error)) return false;
    const char *engine = request_value(request, "engine");
    if (!entrant_parse(engine ? engine : "", entrant, &request->error)) return false;
    if (!trace_check_entrant(entrant, &request->error)) return false;
    request->blamed = is_written ? "position" : "depth";
    const Limits limits = {.depth = (int)depth};
    if (!entrant_check_bounded(entrant, &request->variant, limits, "a depth", &request->error))
        return false;
    return trace_record(entrant, &request->position, (int)depth, rule, trace, &request->error);
}

bool answer_trace(Request *request) {
    Entrant entrant = {0};
    Trace trace = {0};
    const bool ok = record(request, &entrant, &trace);
    if (ok)
        fprintf(request->out, ",\"nodes\":%d,\"leaves\":%d,\"cuts\":%d", trace.visited_nodes,
                trace.visited_leaves, trace.cuts);
    if (ok && !request_value(request, "onlyCounts")) write_story(request, &trace);
    trace_free(&trace);
    entrant_close(&entrant);
    return ok;
}
