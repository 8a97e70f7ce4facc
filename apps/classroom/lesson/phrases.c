#include "apps/classroom/lesson/phrases.h"

#include <stdlib.h>

#include "games/tree/decimals.h"
#include "harness/model/labels.h"

Phrase phrase_score(const Trace *trace, Score score, int decimals, Language language) {
    if (abs(score) == SCORE_INFINITE) return phrase("%c∞", score < 0 ? '-' : '+');
    enum { MEAN_DECIMALS = 3 };
    if (trace->is_written)
        return phrase(
            "%s",
            tree_value_text(position_state(trace->position), score, decimals, MEAN_DECIMALS).text);
    if (variant_scores_chances(trace->position->variant)) {
        const double result = round(1000 * (2 * chance_share(score) - 1)) / 1000;
        const double win =
            SCORE_SURE / position_score_unit(trace->position, &trace->player.evaluator.evaluation);
        return phrase("%.6g", result * win + 0.0);
    }
    if (!trace_is_ending(trace, score) && trace->player.evaluator.evaluation.weights)
        return phrase("%.7g", trace_number(trace, score));
    if (!trace_is_ending(trace, score)) return phrase("%s", decimal_text(score, 0, 0).text);

    /* A win outranks every evaluation, so a bare number would mislead beside a larger one. */
    const int shown = trace_ending_score(trace, score);
    const char *outcome = score > 0 ? translate(language, "win") : translate(language, "loss");
    const Phrase ending = abs(shown) > trace->largest_guess ? phrase("%d", shown)
                                                            : phrase("%s(%d)", outcome, abs(shown));
    if (!trace->shows_lengths) return ending;
    return phrase(translate(language, "%s in %d"), ending.text, score_plies(score));
}

Score phrase_meant_limit(const Trace *trace, const TraceNode *node, WindowSide side, Score limit) {
    if (!node->wins_tie) return limit;
    if (trace->nodes->is_max) return limit + (side == ALPHA && limit == node->alpha);
    return limit - (side == BETA && limit == node->beta);
}

Phrase phrase_limit(const Trace *trace, const TraceNode *node, WindowSide side, Score limit,
                    Language language) {
    const Score meant = phrase_meant_limit(trace, node, side, limit);
    const char *mark = side == ALPHA ? "⁻" : "⁺";
    return phrase("%s%s", phrase_score(trace, meant, 0, language).text, meant == limit ? "" : mark);
}

Phrase phrase_value(const Trace *trace, const TraceNode *node, Language language) {
    const char *bound = "";
    if (node->may_be_higher)
        bound = "≥ ";
    else if (node->may_be_lower)
        bound = "≤ ";
    return phrase("%s%s", bound, phrase_score(trace, node->value, node->decimals, language).text);
}

Phrase phrase_chance(const Trace *trace, const TraceNode *node) {
    const int total = trace->nodes[node->parent].total_weight;
    if (total % 5 == 0 && 10000 % total == 0) return phrase("%g", (double)node->weight / total);
    return total < 10000 ? phrase("%d/%d", node->weight, total)
                         : phrase("%.3g", (double)node->weight / total);
}

Phrase phrase_range(const Trace *trace, Language language) {
    return phrase(translate(language, "Every leaf lies between %s and %s."),
                  phrase_score(trace, trace->range.low, 0, language).text,
                  phrase_score(trace, trace->range.high, 0, language).text);
}

Phrase phrase_window(const Trace *trace, const TraceNode *node, Language language) {
    return phrase("[%s, %s]", phrase_limit(trace, node, ALPHA, node->alpha, language).text,
                  phrase_limit(trace, node, BETA, node->beta, language).text);
}

Phrase phrase_cut(const Trace *trace, const TraceNode *node, Language language) {
    static const char *const TESTS[2][2] = {{"≤ α", "≥ β"}, {"< α", "> β"}};
    const bool is_high = trace_cuts_at_beta(node);
    const Phrase limit = is_high ? phrase_limit(trace, node, BETA, node->beta, language)
                                 : phrase_limit(trace, node, ALPHA, node->alpha, language);
    return phrase("%s %s = %s", phrase_score(trace, node->value, node->decimals, language).text,
                  TESTS[trace->cut_rule == CUT_STRICT][is_high], limit.text);
}

const char *phrase_move(const Trace *trace, const TraceNode *node) {
    if (trace->is_binary) return node->move ? "R" : "L";
    return *node->name ? node->name : node->move_name.text;
}

void phrase_print_path(const Trace *trace, const TraceNode *node, Language language, FILE *out) {
    /* The root is named only where its children have no names of their own to start a path. */
    const bool is_named = *node->name && !trace->repeats_names;
    const bool follows_root_name = node->ply && *trace->nodes->name && !*node->name;
    if (!is_named && (node->ply > 1 || follows_root_name)) {
        phrase_print_path(trace, &trace->nodes[node->parent], language, out);
        const bool is_indexed = trace->position->variant->game->scoring == SCORING_RAW;
        if (!trace->is_binary) fputs(is_indexed ? "." : " ", out);
    }
    fputs(node->ply || *node->name ? phrase_move(trace, node) : translate(language, "root"), out);
}

const char *phrase_side(const Game *game, int mover, Language language) {
    return translate(language, label_side(game, mover));
}

void phrase_print_title(const Trace *trace, Language language, FILE *out) {
    const Variant *variant = trace->position->variant;
    fputs(trace->entrant->label, out);
    if (!trace->is_written) fprintf(out, translate(language, " on %s"), variant->label);
    if (trace->depth) fprintf(out, translate(language, ", depth %d"), trace->depth);
    if (trace->has_windows)
        fprintf(out, translate(language, ", cutting when α %s β"),
                trace->cut_rule == CUT_STRICT ? ">" : "≥");
    fputs(translate(language, ". Values are MAX's"), out);
    if (variant->game->scoring != SCORING_RAW)
        fprintf(out, " (%s)", phrase_side(variant->game, trace->max_mover, language));
    fputc('.', out);
    if (trace->has_chance && trace->has_windows)
        fprintf(out, " %s", phrase_range(trace, language).text);
}

/* Zero is plural in English, and singular in French. */
static const char *plural(int count, Language language) {
    return count > 1 || (!count && language == LANGUAGE_ENGLISH) ? "s" : "";
}

void phrase_print_result(const Trace *trace, Language language, FILE *out) {
    const TraceNode *root = trace->nodes;
    fprintf(out, translate(language, "Value %s"), phrase_value(trace, root, language).text);
    if (root->best_child >= 0)
        fprintf(out, translate(language, ", best move %s"),
                phrase_move(trace, &trace->nodes[root->best_child]));

    fprintf(out, translate(language, ".\n%d node%s visited, including %d %s"), trace->visited_nodes,
            plural(trace->visited_nodes, language), trace->visited_leaves,
            trace->visited_leaves == 1 ? translate(language, "leaf")
                                       : translate(language, "leaves"));
    if (trace->has_windows)
        fprintf(out, translate(language, "; %d cut%s"), trace->cuts, plural(trace->cuts, language));
    fputc('.', out);
}

void phrase_print_notes(const Trace *trace, Language language, const char *start, FILE *out) {
    if (trace->shows_lengths)
        fprintf(out, "%s%s", start,
                translate(language, "“in 3” counts plies from the root: between equal scores, a "
                                    "player prefers the quicker win and the slower loss."));
    if (trace->has_ties)
        fprintf(out, "%s%s", start,
                trace->nodes->is_max
                    ? translate(language, "A bound with ⁻ lies just below its number: at the "
                                          "root, an earlier move wins a tie.")
                    : translate(language, "A bound with ⁺ lies just above its number: at the "
                                          "root, an earlier move wins a tie."));
}
