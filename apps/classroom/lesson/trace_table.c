/* A trace as rows: one for each node that the search went below, children before their parent. */
#include <stdlib.h>

#include "apps/classroom/lesson/phrases.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/table/schema.h"

enum { WIDEST_LIST = 44, MOST_LISTED_PATHS = 3, MOST_LISTED_LEAVES = 40 };

/* Minimax is worked level by level. Windows make sense only in the order of the search. The caller
 * frees the indices. */
static int *order_rows(const Trace *trace, int *count) {
    int *rows = memory_zeroed((size_t)trace->visited_nodes, sizeof *rows);
    int deepest = 0;
    for (int i = 0; !trace->has_windows && i < trace->node_count; i++)
        if (trace->nodes[i].ply > deepest) deepest = trace->nodes[i].ply;
    *count = 0;
    for (int ply = deepest; ply >= 0; ply--)
        for (int i = 0; i < trace->visited_nodes; i++) {
            const TraceNode *node = &trace->nodes[trace->finished[i]];
            if ((trace->has_windows || node->ply == ply) && (node->child_count || !node->ply))
                rows[(*count)++] = trace->finished[i];
        }
    return rows;
}

static void end_cell(Table *table, Draft *cell) {
    table_text(table, draft_text(cell));
    draft_discard(cell);
}

static void add_node_cells(Table *table, const Trace *trace, const TraceNode *node,
                           Language language) {
    Draft cell;
    phrase_print_path(trace, node, language, draft_begin(&cell));
    end_cell(table, &cell);
    table_text(table, trace_player(node));
}

/* The values from child `next` on, while they fit in `width`. Returns the first that does not. */
static int print_children(const Trace *trace, const TraceNode *node, int next, int width,
                          Language language, FILE *out) {
    for (int used = 0; next < node->child_count; next++) {
        const TraceNode *child = &trace->nodes[node->first_child + next];
        Phrase value = child->is_visited ? phrase_value(trace, child, language) : phrase("×");
        if (node->is_chance)
            value = phrase("%s (%s)", value.text, phrase_chance(trace, child).text);
        if (used && used + text_width(value.text) > width) break;
        fprintf(out, "%s%s%s", used ? " " : "", value.text,
                next + 1 < node->child_count ? "," : "");
        used += text_width(value.text) + 2;
    }
    return next;
}

static int add_children(Table *table, const Trace *trace, const TraceNode *node, int next,
                        int width, Language language) {
    Draft cell;
    next = print_children(trace, node, next, width, language, draft_begin(&cell));
    end_cell(table, &cell);
    return next;
}

static const char *best_move(const Trace *trace, const TraceNode *node) {
    const bool is_known = node->best_child >= 0 && !node->may_be_higher && !node->may_be_lower;
    return is_known ? phrase_move(trace, &trace->nodes[node->best_child]) : "";
}

static void print_pruned_paths(const Trace *trace, const TraceNode *node, FILE *out) {
    const char *separator = "";
    for (int i = 0; i < node->child_count; i++) {
        const TraceNode *child = &trace->nodes[node->first_child + i];
        if (child->is_visited) continue;
        fputs(separator, out);
        separator = ", ";
        phrase_print_path(trace, child, LANGUAGE_ENGLISH, out);
    }
}

static void add_cut(Table *table, const Trace *trace, const TraceNode *node, Language language) {
    Draft cell;
    FILE *out = draft_begin(&cell);
    const int pruned = trace_pruned_children(trace, node);
    if (node->has_cut) fputs(phrase_cut(trace, node, language).text, out);
    if (pruned > MOST_LISTED_PATHS) {
        fprintf(out,
                node->is_chance ? translate(language, ": prunes %d rolls")
                                : translate(language, ": prunes %d moves"),
                pruned);
    } else if (pruned) {
        fputs(translate(language, ": prunes "), out);
        print_pruned_paths(trace, node, out);
    } else if (node->has_cut) {
        fputs(translate(language, ", but nothing is left to prune"), out);
    }
    end_cell(table, &cell);
}

/* A long list of children goes on in further lines. */
static void add_lesson_row(Table *table, const Trace *trace, const TraceNode *node,
                           Language language) {
    add_node_cells(table, trace, node, language);
    if (trace->has_windows) table_text(table, phrase_window(trace, node, language).text);
    int next = add_children(table, trace, node, 0, WIDEST_LIST, language);
    table_text(table, phrase_value(trace, node, language).text);
    if (trace->has_windows) add_cut(table, trace, node, language);

    const int children_column = trace->has_windows ? 3 : 2;
    while (next < node->child_count)
        for (int column = 0; column < table->columns; column++) {
            if (column == children_column)
                next = add_children(table, trace, node, next, WIDEST_LIST, language);
            else
                table_text(table, "");
        }
}

static void print_pruned_leaves(const Trace *trace, const TraceNode *node, int *listed,
                                Language language, FILE *out) {
    for (int i = 0; i < node->child_count; i++)
        print_pruned_leaves(trace, &trace->nodes[node->first_child + i], listed, language, out);
    if (!node->child_count && !node->is_visited) {
        fprintf(out, "%s%s", *listed ? ", " : "", phrase_value(trace, node, language).text);
        (*listed)++;
    }
}

static void print_conclusions(const Trace *trace, Language language, FILE *out) {
    phrase_print_result(trace, language, out);
    if (trace->pruned_leaves) fputc('\n', out);
    if (trace->pruned_leaves > MOST_LISTED_LEAVES) {
        fprintf(out, translate(language, "%d leaves were pruned (×)."), trace->pruned_leaves);
    } else if (trace->pruned_leaves) {
        int listed = 0;
        fputs(translate(language, "Pruned leaves: "), out);
        print_pruned_leaves(trace, trace->nodes, &listed, language, out);
    }
    phrase_print_notes(trace, language, "\n", out);
    fputc('\n', out);
}

void trace_print(const Trace *trace, Language language, FILE *out) {
    phrase_print_title(trace, language, out);
    fputs("\n\n", out);
    const char *header = trace->has_windows
                             ? translate(language, "node,player,window,children,value,cut")
                             : translate(language, "node,player,children,value");
    Table table = table_begin(out, TABLE_ALIGNED, header);
    int count;
    int *rows = order_rows(trace, &count);
    for (int i = 0; i < count; i++)
        add_lesson_row(&table, trace, &trace->nodes[rows[i]], language);
    free(rows);
    table_end(&table);
    fputc('\n', out);
    print_conclusions(trace, language, out);
}

#define NODE_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, path, "from the root to the node")                                                \
    COLUMN(TEXT, player, "MAX, MIN or CHANCE")                                                     \
    COLUMN(TEXT, children, "their values, and a roll's chance in brackets")                        \
    COLUMN(TEXT, value, "for MAX")                                                                 \
    COLUMN(TEXT, bound, "exact, lower or upper")                                                   \
    COLUMN(TEXT, best_move, "if the value is exact")                                               \
    COLUMN(TEXT, alpha, "of its window; empty if infinite")                                        \
    COLUMN(TEXT, beta, "likewise")                                                                 \
    COLUMN(TEXT, cut, "alpha or beta, if it has one")                                              \
    COLUMN(TEXT, pruned, "the paths of the children that the cut left out")                        \
    COLUMN(TEXT, engine, "the engine")
DECLARE_TABLE(NodeRow, NODES, NULL, NODE_COLUMNS);

static Phrase show_limit(const Trace *trace, Score limit) {
    if (abs(limit) == SCORE_INFINITE) return (Phrase){""};
    return phrase_score(trace, limit, 0, LANGUAGE_ENGLISH);
}

static void add_csv_row(Table *table, const Trace *trace, const TraceNode *node) {
    Draft path, children, pruned;
    phrase_print_path(trace, node, LANGUAGE_ENGLISH, draft_begin(&path));
    print_children(trace, node, 0, INT32_MAX, LANGUAGE_ENGLISH, draft_begin(&children));
    print_pruned_paths(trace, node, draft_begin(&pruned));
    const Phrase value = phrase_score(trace, node->value, node->decimals, LANGUAGE_ENGLISH);
    const Phrase alpha = show_limit(trace, phrase_meant_limit(trace, node, ALPHA, node->alpha));
    const Phrase beta = show_limit(trace, phrase_meant_limit(trace, node, BETA, node->beta));
    const char *bound = "exact";
    if (node->may_be_higher)
        bound = "lower";
    else if (node->may_be_lower)
        bound = "upper";
    const char *cut = trace_cuts_at_beta(node) ? "beta" : "alpha";
    const NodeRow row = {.path = draft_text(&path),
                         .player = trace_player(node),
                         .children = draft_text(&children),
                         .value = value.text,
                         .bound = bound,
                         .best_move = best_move(trace, node),
                         .alpha = alpha.text,
                         .beta = beta.text,
                         .cut = node->has_cut ? cut : "",
                         .pruned = draft_text(&pruned),
                         .engine = trace->entrant->label};
    schema_write(&NODES, &row, table);
    draft_discard(&path);
    draft_discard(&children);
    draft_discard(&pruned);
}

void trace_print_csv(const Trace *traces, int count, FILE *out) {
    Table table = schema_begin(&NODES, out, TABLE_CSV);
    for (const Trace *trace = traces; trace < traces + count; trace++) {
        Trace in_numbers = *trace;
        in_numbers.shows_lengths = false;
        int row_count;
        int *rows = order_rows(trace, &row_count);
        for (int i = 0; i < row_count; i++)
            add_csv_row(&table, &in_numbers, &trace->nodes[rows[i]]);
        free(rows);
    }
    table_end(&table);
}
