#include "apps/classroom/lesson/story.h"

#include <stdlib.h>

#include "apps/classroom/lesson/phrases.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    const Trace *trace;
    Language language;
    StoryListener *listen;
    void *context;
    int *first_searched, *next_searched; /* by node: a child, and a sibling; or 0 */
    Draft sentence;
} Teller;

static const char *player_of(bool is_max) { return is_max ? "MAX" : "MIN"; }

/* The end of a long path tells more than its start. */
Phrase story_name(const Trace *trace, const TraceNode *node, Language language) {
    enum { LONGEST = 120 };
    Draft path;
    phrase_print_path(trace, node, language, draft_begin(&path));
    const char *text = draft_text(&path);
    const char *end = text_tail(text, LONGEST);
    const bool is_the_root = !node->ply && !*node->name;
    const char *prefix = "";
    if (is_the_root)
        prefix = translate(language, "the ");
    else if (end > text)
        prefix = "…";
    Phrase name = phrase("%s%s", prefix, end);
    /* It must not read as a value. */
    if (is_digit(*name.text))
        name = trace->position->variant->game->scoring == SCORING_RAW
                   ? phrase("#%s", name.text)
                   : phrase(translate(language, "“%s”"), name.text);
    draft_discard(&path);
    return name;
}

static Phrase name_of(const Teller *teller, int index) {
    return story_name(teller->trace, &teller->trace->nodes[index], teller->language);
}

static Phrase limit_of(const Teller *teller, const StoryStep *step, WindowSide side) {
    return phrase_limit(teller->trace, &teller->trace->nodes[step->at], side,
                        side == ALPHA ? step->alpha : step->beta, teller->language);
}

static Phrase number_of(const Teller *teller, int index) {
    const TraceNode *node = &teller->trace->nodes[index];
    return phrase_score(teller->trace, node->value, node->decimals, teller->language);
}

static Phrase worth_of(const Teller *teller, int index) {
    const TraceNode *node = &teller->trace->nodes[index];
    const char *bound = "";
    if (node->may_be_higher)
        bound = translate(teller->language, "at least ");
    else if (node->may_be_lower)
        bound = translate(teller->language, "at most ");
    return phrase("%s%s", bound, number_of(teller, index).text);
}

static void end_step(Teller *teller, StoryStep *step, StepKind kind, int node) {
    step->kind = kind;
    step->node = node;
    teller->listen(teller->context, step, draft_text(&teller->sentence));
    draft_cut(&teller->sentence, 0);
}

static void tell_entry(Teller *teller, StoryStep *step) {
    const bool is_max = teller->trace->nodes[step->at].is_max;
    if (teller->trace->nodes[step->at].is_chance)
        fprintf(teller->sentence.out,
                step->at ? translate(teller->language, "Go down to %s, where chance decides")
                         : translate(teller->language, "Start at %s, where chance decides"),
                name_of(teller, step->at).text);
    else if (step->at)
        fprintf(teller->sentence.out,
                translate(teller->language, "Go down to %s, where %s chooses"),
                name_of(teller, step->at).text, player_of(is_max));
    else
        fprintf(teller->sentence.out, translate(teller->language, "Start at %s, where %s chooses"),
                name_of(teller, 0).text, player_of(is_max));
    if (teller->trace->has_windows)
        fprintf(teller->sentence.out, translate(teller->language, ", with α = %s and β = %s"),
                limit_of(teller, step, ALPHA).text, limit_of(teller, step, BETA).text);
    fputc('.', teller->sentence.out);
    const TraceNode *node = &teller->trace->nodes[step->at];
    if (node->wins_tie && node->ply == 1)
        fputs(translate(teller->language, " It is an earlier move than the best so far, and would "
                                          "win a tie, so the bound leaves room for one."),
              teller->sentence.out);
    end_step(teller, step, STEP_ENTER, step->at);
}

static void tell_worth(Teller *teller, int child) {
    if (teller->trace->nodes[child].child_count)
        fprintf(teller->sentence.out, translate(teller->language, "Back up: %s is worth %s."),
                name_of(teller, child).text, worth_of(teller, child).text);
    else
        fprintf(teller->sentence.out, translate(teller->language, "The leaf %s is worth %s."),
                name_of(teller, child).text, number_of(teller, child).text);
}

/* The mean, if the rolls after `last` were all worth `rest`. They are searched in their order. */
static Phrase mean_of(const Teller *teller, int last, Score rest) {
    const TraceNode *nodes = teller->trace->nodes, *parent = &nodes[nodes[last].parent];
    const Scoring scoring = teller->trace->position->variant->game->scoring;
    int64_t sum = 0;
    for (int child = parent->first_child; child < parent->first_child + parent->child_count;
         child++)
        sum += (int64_t)nodes[child].weight *
               chance_term(scoring, child <= last ? nodes[child].value : rest);
    return phrase_score(teller->trace, chance_mean(scoring, sum, parent->total_weight), 0,
                        teller->language);
}

static void tell_roll(Teller *teller, StoryStep *step, int child) {
    const Trace *trace = teller->trace;
    const TraceNode *node = &trace->nodes[child], *parent = &trace->nodes[step->at];
    const Phrase chance = phrase_chance(trace, node),
                 low = mean_of(teller, child, trace->range.low),
                 high = mean_of(teller, child, trace->range.high);
    const Language language = teller->language;
    FILE *out = teller->sentence.out;
    tell_worth(teller, child);
    fprintf(out, translate(language, " Its chance is %s, so "), chance.text);
    if (node->may_be_lower)
        fprintf(out, translate(language, "the mean is at most %s."), high.text);
    else if (node->may_be_higher)
        fprintf(out, translate(language, "the mean is at least %s."), low.text);
    else if (child == parent->first_child + parent->child_count - 1)
        fprintf(out, translate(language, "the mean is %s."), low.text);
    else if (trace->has_windows)
        fprintf(out, translate(language, "the mean lies between %s and %s."), low.text, high.text);
    else
        fprintf(out, translate(language, "the weighted sum comes to %s."),
                mean_of(teller, child, 0).text);
    end_step(teller, step, STEP_RETURN, child);
}

static void tell_return(Teller *teller, StoryStep *step, int child) {
    const TraceNode *nodes = teller->trace->nodes;
    const bool is_max = nodes[step->at].is_max;
    const Score value = nodes[child].value;
    tell_worth(teller, child);
    const bool has_root_rule = !step->at && !teller->trace->entrant->own;
    if (has_root_rule && child < step->best && value == nodes[step->best].value) {
        step->best = child;
        fputs(
            translate(teller->language, " That ties with the best so far, and is the earlier move"),
            teller->sentence.out);
    } else if (step->best >= 0 &&
               (is_max ? value <= nodes[step->best].value : value >= nodes[step->best].value)) {
        fprintf(teller->sentence.out,
                translate(teller->language, " That is no better for %s than %s"), player_of(is_max),
                number_of(teller, step->best).text);
    } else {
        step->best = child;
        fprintf(teller->sentence.out,
                translate(teller->language, " That is %s's best so far at %s"), player_of(is_max),
                name_of(teller, step->at).text);
    }
    if (teller->trace->has_windows && is_max && value > step->alpha) {
        step->alpha = value;
        fprintf(teller->sentence.out, translate(teller->language, ", and α rises to %s"),
                limit_of(teller, step, ALPHA).text);
    }
    if (teller->trace->has_windows && !is_max && value < step->beta) {
        step->beta = value;
        fprintf(teller->sentence.out, translate(teller->language, ", and β falls to %s"),
                limit_of(teller, step, BETA).text);
    }
    fputc('.', teller->sentence.out);
    end_step(teller, step, STEP_RETURN, child);
}

static void tell_cut(Teller *teller, StoryStep *step) {
    const TraceNode *node = &teller->trace->nodes[step->at];
    const int pruned = trace_pruned_children(teller->trace, node);
    const bool is_high = trace_cuts_at_beta(node);
    const Bounds range = teller->trace->range;
    const bool is_extreme = teller->trace->has_chance && !node->is_chance &&
                            (is_high ? node->beta >= range.high : node->alpha <= range.low);
    if (teller->trace->has_windows && is_extreme)
        fprintf(teller->sentence.out,
                translate(teller->language, "Cut, since no leaf is better for %s than %s."),
                player_of(is_high), number_of(teller, step->at).text);
    else if (teller->trace->has_windows)
        fprintf(
            teller->sentence.out,
            translate(teller->language,
                      "Cut, since %s: %s has as good a choice higher up, and need not come to %s."),
            phrase_cut(teller->trace, node, teller->language).text, player_of(!is_high),
            name_of(teller, step->at).text);
    else /* an engine in Python keeps its window to itself */
        fprintf(teller->sentence.out, translate(teller->language, "The engine leaves %s early."),
                name_of(teller, step->at).text);
    int first = node->first_child;
    while (pruned && teller->trace->nodes[first].is_visited)
        first++;
    if (pruned == 1)
        fprintf(teller->sentence.out, translate(teller->language, " %s is pruned."),
                name_of(teller, first).text);
    else if (pruned)
        fprintf(teller->sentence.out,
                node->is_chance ? translate(teller->language, " Its other %d rolls are pruned.")
                                : translate(teller->language, " Its other %d moves are pruned."),
                pruned);
    else
        fputs(translate(teller->language, " But nothing is left to prune."), teller->sentence.out);
    end_step(teller, step, STEP_CUT, step->at);
}

/* Tells the search below a node, and returns its last step there. */
static StoryStep tell_node(Teller *teller, int index) {
    const TraceNode *nodes = teller->trace->nodes;
    StoryStep step = {
        .at = index, .best = -1, .alpha = nodes[index].alpha, .beta = nodes[index].beta};
    if (!nodes[index].child_count) return step;
    tell_entry(teller, &step);
    for (int child = teller->first_searched[index]; child; child = teller->next_searched[child]) {
        tell_node(teller, child);
        if (nodes[index].is_chance)
            tell_roll(teller, &step, child);
        else
            tell_return(teller, &step, child);
    }
    if (nodes[index].has_cut) tell_cut(teller, &step);
    return step;
}

void story_tell(const Trace *trace, Language language, StoryListener *listen, void *context) {
    const size_t count = (size_t)trace->node_count;
    Teller teller = {.trace = trace,
                     .language = language,
                     .listen = listen,
                     .context = context,
                     .first_searched = memory_zeroed(count, sizeof(int)),
                     .next_searched = memory_zeroed(count, sizeof(int))};
    /* Links each node's children in the order of the search. The root, which finished last, has no
     * parent. */
    for (int i = trace->visited_nodes - 2; i >= 0; i--) {
        const int node = trace->finished[i];
        const int parent = trace->nodes[node].parent;
        teller.next_searched[node] = teller.first_searched[parent];
        teller.first_searched[parent] = node;
    }
    draft_begin(&teller.sentence);
    StoryStep last = tell_node(&teller, 0);
    last.best = trace->nodes->best_child;
    phrase_print_result(trace, language, teller.sentence.out);
    char *line_break = strchr(draft_text(&teller.sentence), '\n');
    *line_break = ' ';
    end_step(&teller, &last, STEP_END, 0);
    draft_discard(&teller.sentence);
    free(teller.first_searched);
    free(teller.next_searched);
}

typedef struct {
    const Trace *trace;
    FILE *out;
    int steps;
} Printer;

static void print_step(void *context, const StoryStep *step, const char *sentence) {
    enum { DEEPEST_INDENT = 12 };
    Printer *printer = context;
    const int ply = printer->trace->nodes[step->at].ply;
    const int indent = 2 * (ply < DEEPEST_INDENT ? ply : DEEPEST_INDENT);
    printer->steps++;
    fprintf(printer->out, "%3d  %*s%s\n", printer->steps, indent, "", sentence);
}

void story_print(const Trace *trace, Language language, FILE *out) {
    phrase_print_title(trace, language, out);
    fputs("\n\n", out);
    story_tell(trace, language, print_step, &(Printer){.trace = trace, .out = out});
}
