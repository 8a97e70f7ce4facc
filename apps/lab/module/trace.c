/* A search, node by node and step by step. */
#include <string.h>

#include "apps/classroom/lesson/phrases.h"
#include "apps/classroom/lesson/story.h"
#include "apps/lab/module/request.h"
#include "base/draft.h"
#include "games/tree/decimals.h"

typedef struct {
    Request *request;
    const Trace *trace;
    int steps;
} Writer;

static void write_score(const Writer *writer, const char *key, Score score, int decimals) {
    json_member(writer->request->out, key,
                phrase_score(writer->trace, score, decimals, writer->request->language).text);
}

static void write_step(void *context, const StoryStep *step, const char *sentence) {
    static const char *const KINDS[] = {"enter", "return", "cut", "end"};
    Writer *writer = context;
    FILE *out = writer->request->out;
    fprintf(out, "%s{\"kind\":\"%s\",\"node\":%d,\"at\":%d,\"best\":%d", writer->steps ? "," : "",
            KINDS[step->kind], step->node, step->at, step->best);
    writer->steps++;
    write_score(writer, "alpha", step->alpha, 0);
    write_score(writer, "beta", step->beta, 0);
    json_member(out, "sentence", sentence);
    fputc('}', out);
}

static void write_node(const Writer *writer, const TraceNode *node) {
    const Trace *trace = writer->trace;
    FILE *out = writer->request->out;
    fprintf(out, "{\"parent\":%d,\"first\":%d,\"count\":%d,\"value\":%d,\"isMax\":%s", node->parent,
            node->first_child, node->child_count, node->value, node->is_max ? "true" : "false");
    json_member(out, "move", node->move_name.text);
    json_member(out, "label", node->ply ? phrase_move(trace, node) : node->name);
    json_member(out, "name", node->name);
    json_member(out, "path", story_name(trace, node, writer->request->language).text);
    const char *bound = "";
    if (node->may_be_higher)
        bound = "≥";
    else if (node->may_be_lower)
        bound = "≤";
    json_member(out, "bound", bound);
    write_score(writer, "shown", node->value, node->decimals);
    fputc('}', out);
}

static void write_story(Request *request, const Trace *trace) {
    Writer writer = {.request = request, .trace = trace};
    FILE *out = request->out;
    Draft title;
    phrase_print_title(trace, request->language, draft_begin(&title));
    json_member(out, "title", draft_text(&title));
    draft_discard(&title);
    const char *note = phrase_score_note(trace, request->language);
    json_member(out, "note", note ? note : "");
    fprintf(out, ",\"hasWindows\":%s,\"tree\":[", trace->has_windows ? "true" : "false");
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
