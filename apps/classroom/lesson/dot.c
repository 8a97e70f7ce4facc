/* Nothing here is told by colour alone: the best line is also thick, and what is pruned dashed. */
#include "apps/classroom/lesson/dot.h"

#include <math.h>
#include <stdlib.h>

#include "apps/classroom/lesson/phrases.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/board/dot_board.h"

#define BEST_STYLE ", penwidth=3, color=\"#0072b2\""
#define PRUNED_STYLE ", style=dashed, color=\"#666666\", fontcolor=\"#666666\""

typedef struct {
    const Trace *trace;
    const DrawOptions *options;
    bool has_boards;
    double shape_width; /* in inches */
    int stack_height;   /* in leaves; 0 if they all lie in one row */
    FILE *out;
} Drawing;

static bool has_boards(const Trace *trace) { return board_exists(trace->position->variant->game); }

bool dot_shows(const Trace *trace, const DrawOptions *options, const TraceNode *node) {
    if (!node->ply || trace->nodes[node->parent].is_visited) return true;
    return options->is_blank || !has_boards(trace);
}

static bool is_pruned(const Drawing *drawing, const TraceNode *node) {
    return !node->is_visited && !drawing->options->is_blank;
}

static bool shows_value(const Drawing *drawing, const TraceNode *node) {
    return !node->child_count || (node->is_visited && !drawing->options->is_blank);
}

static void print_small_line(const char *text, FILE *out) {
    fputs("<tr><td><font point-size=\"10\">", out);
    dot_print_text(text, out);
    fputs("</font></td></tr>", out);
}

/* The root's board has the coordinates for all. A caption tells the most at both ends of a line. */
static void print_board(const TraceNode *node, const Position *position, Language language,
                        FILE *out) {
    Board *board = board_open_in(position, language);
    fputs("<tr><td>", out);
    dot_print_board(board, !node->ply, out);
    fputs("</td></tr>", out);
    if (*board->view.caption && (!node->ply || position_is_over(position)))
        print_small_line(board->view.caption, out);
    board_close(board);
}

static bool shows_window(const Drawing *drawing, const TraceNode *node) {
    return drawing->trace->has_windows && node->child_count && shows_value(drawing, node);
}

static Phrase value_of(const Drawing *drawing, const TraceNode *node) {
    return shows_value(drawing, node)
               ? phrase_value(drawing->trace, node, drawing->options->language)
               : phrase(" ");
}

static void print_table(const Drawing *drawing, const TraceNode *node, const Position *position) {
    FILE *out = drawing->out;
    fputs("<table border=\"0\" cellspacing=\"0\" cellpadding=\"1\">", out);
    if (drawing->has_boards) {
        const char *mover = node->child_count ? trace_player(node) : "";
        const Phrase chance =
            node->weight ? phrase(" (%s)", phrase_chance(drawing->trace, node).text) : (Phrase){""};
        const Phrase heading = phrase("%s%s%s%s", node->move_name.text, chance.text,
                                      node->ply && *mover ? " · " : "", mover);
        if (*heading.text) print_small_line(heading.text, out);
        print_board(node, position, drawing->options->language, out);
    }
    fprintf(out, "<tr><td>%s</td></tr>", value_of(drawing, node).text);
    if (shows_window(drawing, node))
        print_small_line(phrase_window(drawing->trace, node, drawing->options->language).text, out);
    fputs("</table>", out);
}

static void print_label(const Drawing *drawing, const TraceNode *node, const Position *position) {
    if (!drawing->has_boards && !shows_window(drawing, node)) {
        fprintf(drawing->out, "\"%s\"", value_of(drawing, node).text);
        return;
    }
    fputc('<', drawing->out);
    print_table(drawing, node, position);
    fputc('>', drawing->out);
}

static const char *shape_of(const TraceNode *node) {
    if (node->is_chance) return "ellipse";
    return node->is_max ? "trapezium" : "invtrapezium";
}

/* A board would drown in those shapes, so there MAX is square, MIN rounded, and chance framed
 * twice. */
static void print_node(const Drawing *drawing, const TraceNode *node, const Position *position,
                       bool is_best) {
    FILE *out = drawing->out;
    fprintf(out, "  n%td [label=", node - drawing->trace->nodes);
    print_label(drawing, node, position);
    const bool is_rounded =
        drawing->has_boards && node->child_count && !node->is_max && !node->is_chance;
    if (node->child_count && !drawing->has_boards)
        fprintf(out, ", shape=%s, fixedsize=shape, width=%.2f, height=0.55", shape_of(node),
                drawing->shape_width);
    if (node->is_chance && drawing->has_boards) fputs(", peripheries=2", out);
    if (is_best) fputs(BEST_STYLE, out);
    if (is_pruned(drawing, node))
        fprintf(out, PRUNED_STYLE "%s, class=pruned",
                is_rounded ? ", style=\"dashed,rounded\"" : "");
    else if (is_rounded)
        fputs(", style=rounded", out);
    else if (!node->child_count)
        fputs(", style=filled, fillcolor=\"#eeeeee\"", out);
    fputs("];\n", out);
}

/* The angle from the edge to a child at which its label stays clear of the node. */
static int label_angle(const Trace *trace, const TraceNode *child) {
    const TraceNode *parent = &trace->nodes[child->parent];
    const ptrdiff_t place = child - trace->nodes - parent->first_child;
    const ptrdiff_t lean = 2 * place + 1 - parent->child_count; /* negative left of the middle */
    if (lean < 0) return 60;
    if (lean > 0) return -60;
    return 35;
}

/* Graphviz sets labels beside the wrong edge in a crowd, so only the root's and the rolls get one,
 * at their end.
 */
static void print_edge(const Drawing *drawing, const TraceNode *child, bool is_best) {
    const Trace *trace = drawing->trace;
    const TraceNode *parent = &trace->nodes[child->parent];
    const bool is_cut = is_pruned(drawing, child) && parent->is_visited;
    FILE *out = drawing->out;
    fprintf(out, "  n%d -> n%td [arrowhead=%s", child->parent, child - trace->nodes,
            is_cut ? "nonenoneteetee" : "none");
    if (!drawing->has_boards && (!parent->ply || parent->is_chance)) {
        if (is_cut && parent->is_chance)
            fputs(", labeldistance=2.4", out); /* clear of the cut's mark */
        fprintf(out, ", labelangle=%d, headlabel=<", label_angle(trace, child));
        dot_print_text(
            parent->is_chance ? phrase_chance(trace, child).text : phrase_move(trace, child), out);

        fputc('>', out);
    }
    if (is_best) fputs(BEST_STYLE, out);
    if (is_pruned(drawing, child)) fputs(", style=dashed, color=\"#666666\"", out);
    fputs("];\n", out);
}

/* Left alone, Graphviz puts a node anywhere between its two middle children. */
static void print_plumb_line(int node, FILE *out) {
    fprintf(out,
            "  middle%d [shape=point, width=0, style=invis];\n  n%d -> middle%d [style=invis, "
            "weight=9];\n",
            node, node, node);
}

static bool has_stack(const Drawing *drawing, const TraceNode *node) {
    const TraceNode *children = &drawing->trace->nodes[node->first_child];
    if (!drawing->stack_height || node->child_count <= 2) return false;
    if (!dot_shows(drawing->trace, drawing->options, children)) return false;
    for (int i = 0; i < node->child_count; i++)
        if (children[i].child_count) return false;
    return true;
}

/* The position after a child's move, with the step before it so that the move can be marked. */
static Position step_to(const Position *position, const TraceNode *child, Step steps[2],
                        State *next) {
    const Variant *variant = position->variant;
    variant->game->play(variant->rules, position_state(position), child->move, next);
    steps[0] = position->steps[position->plies];
    steps[1] = (Step){.state = next, .move = child->move};
    return (Position){.variant = variant, .steps = steps, .plies = 1};
}

static int stack_columns(const Drawing *drawing, const TraceNode *node) {
    ASSUME(drawing->stack_height > 0);
    return (node->child_count + drawing->stack_height - 1) / drawing->stack_height;
}

/* A node's leaves in one frame, in reading order, under a single edge. */
static void print_stack(const Drawing *drawing, const TraceNode *node, const Position *position,
                        bool is_best, State *next) {
    const int columns = stack_columns(drawing, node);
    const ptrdiff_t index = node - drawing->trace->nodes;
    FILE *out = drawing->out;
    fprintf(out,
            "  stack%td [margin=0, color=\"#999999\", label=<<table border=\"0\" cellborder=\"1\" "
            "cellspacing=\"5\">",
            index);
    for (int i = 0; i < node->child_count; i++) {
        const TraceNode *leaf = &drawing->trace->nodes[node->first_child + i];
        Step steps[2];
        const Position after = step_to(position, leaf, steps, next);
        if (i % columns == 0) fputs(i ? "</tr><tr>" : "<tr>", out);
        const char *style = "bgcolor=\"#eeeeee\" color=\"black\"";
        if (is_pruned(drawing, leaf))
            style = "style=\"dashed\" color=\"#666666\"";
        else if (is_best && node->first_child + i == node->best_child)
            style = "bgcolor=\"#eeeeee\" border=\"3\" color=\"#0072b2\"";
        fprintf(out, "<td %s>", style);
        print_table(drawing, leaf, &after);
        fputs("</td>", out);
    }
    fprintf(out, "</tr></table>>];\n  n%td -> stack%td [arrowhead=none, weight=9%s];\n", index,
            index, is_best ? BEST_STYLE : "");
}

static void print_subtree(const Drawing *drawing, const TraceNode *node, const Position *position,
                          bool is_best) {
    const Trace *trace = drawing->trace;
    const Variant *variant = trace->position->variant;
    print_node(drawing, node, position, is_best);

    State *next = memory_aligned(variant->game->state_size);
    const bool is_stack = has_stack(drawing, node);
    if (is_stack) print_stack(drawing, node, position, is_best, next);
    for (int i = node->first_child; !is_stack && i < node->first_child + node->child_count; i++) {
        const TraceNode *child = &trace->nodes[i];
        if (!dot_shows(trace, drawing->options, child)) continue;
        const bool starts_second_half = 2 * (i - node->first_child) == node->child_count;
        if (starts_second_half && child->child_count) print_plumb_line(child->parent, drawing->out);
        const bool is_best_child =
            is_best && (node->is_chance ? child->is_visited : i == node->best_child);
        Step steps[2];
        const Position after = step_to(position, child, steps, next);
        print_subtree(drawing, child, &after, is_best_child);
        print_edge(drawing, child, is_best_child);
    }
    free(next);
}

/* Who moves at that level; nobody, if its nodes differ. */
static const char *player_at(const Trace *trace, int ply) {
    const char *player = "";
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++) {
        if (node->ply != ply || !node->child_count) continue;
        if (*player && strcmp(player, trace_player(node)) != 0) return "\"\"";
        player = trace_player(node);
    }
    return player;
}

/* MAX and MIN down the left side. A game with boards names the mover in each node instead. */
static void print_levels(const Trace *trace, FILE *out) {
    int levels = 0;
    for (int i = 0; i < trace->node_count; i++)
        if (trace->nodes[i].ply > levels) levels = trace->nodes[i].ply;
    for (int ply = 0; ply < levels; ply++) {
        fprintf(out, "  level%d [shape=plaintext, fontsize=12, label=%s];\n", ply,
                player_at(trace, ply));
        if (ply) fprintf(out, "  level%d -> level%d [style=invis];\n", ply - 1, ply);
    }
}

static void print_legend(const Trace *trace, Language language, FILE *out) {
    fputs(translate(language, "Thick: the best line."), out);
    if (trace->cuts) fputs(translate(language, " Dashed: pruned."), out);
    if (trace->has_windows) fputs(translate(language, " [α, β]: the window on entry."), out);
    phrase_print_notes(trace, language, "\n", out);
}

static void print_caption(const Trace *trace, const DrawOptions *options, FILE *out) {
    const Language language = options->language;
    Draft caption;
    FILE *text = draft_begin(&caption);
    fputc('\n', text);
    if (options->caption) {
        fputs(options->caption, text);
    } else if (options->is_blank) {
        fputs(translate(language, "Find each node's value, and the best move."), text);
    } else {
        phrase_print_title(trace, language, text);
        fputc('\n', text);
        phrase_print_result(trace, language, text);
    }
    if (trace->has_chance && trace->has_windows && options->is_blank && !options->caption)
        fprintf(text, "\n%s", phrase_range(trace, language).text);
    if (!options->is_blank) {
        fputc('\n', text);
        print_legend(trace, language, text);
    }
    fputs("  label=<", out);
    dot_print_text(draft_text(&caption), out);
    fputs(">;\n", out);
    draft_discard(&caption);
}

/* One width for all, that holds the longest value and window. A blank sheet leaves room to write.
 */
static double shape_width(const Trace *trace, const DrawOptions *options) {
    /* In inches: the margins, and a character of a value and of a window. */
    static const double MARGINS = 0.3;
    static const double VALUE_CHARACTER = 0.14;
    static const double WINDOW_CHARACTER = 0.095;
    if (options->is_blank) return 0.95;
    double width = 0.75;
    for (int i = 0; i < trace->visited_nodes; i++) {
        const TraceNode *node = &trace->nodes[trace->finished[i]];
        if (!node->child_count) continue;
        const Phrase value = phrase_value(trace, node, options->language);
        width = fmax(width, MARGINS + VALUE_CHARACTER * text_width(value.text));
        if (trace->has_windows) {
            const Phrase window = phrase_window(trace, node, options->language);
            width = fmax(width, MARGINS + WINDOW_CHARACTER * text_width(window.text));
        }
    }
    return width;
}

/* In inches: the wider a fan of edges, the more height it needs for them to stay apart. */
static double level_gap(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    int widest = 0;
    for (int i = 0; i < trace->node_count; i++)
        if (trace->nodes[i].child_count > widest) widest = trace->nodes[i].child_count;
    if (drawing->stack_height) return 0.6;
    return fmin(4,
                0.45 + widest * (drawing->has_boards ? 0.1 : 0.04) + 0.002 * trace->visited_leaves);
}

/* A wide tree is shrunk to fit its page. Its caption and its height grow by as much. */
static double enlargement(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    const double across_a4 = drawing->has_boards ? 11 : 16;
    int columns = trace->visited_leaves + trace->pruned_leaves;
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++)
        if (has_stack(drawing, node)) columns += stack_columns(drawing, node) - node->child_count;
    return drawing->options->is_on_a4 ? fmax(1, columns / across_a4) : 1;
}

/* A row of many boards fits no page, so they are stacked into about a square. */
static int stack_height(const Trace *trace) {
    enum { MOST_IN_A_ROW = 10 };
    const int leaves = trace->visited_leaves + trace->pruned_leaves;
    return has_boards(trace) && leaves > MOST_IN_A_ROW ? (int)ceil(sqrt(leaves)) : 0;
}

void dot_print(const Trace *trace, const DrawOptions *options, FILE *out) {
    const Drawing drawing = {.trace = trace,
                             .options = options,
                             .has_boards = has_boards(trace),
                             .shape_width = shape_width(trace, options),
                             .stack_height = stack_height(trace),
                             .out = out};
    /* `size` keeps a wide PNG within what Cairo can draw. */
    fputs("digraph tree {\n"
          "  graph [ordering=out, splines=line, nodesep=0.18, pad=0.2, "
          "size=\"300,300\", fontname=\"DejaVu Sans\"];\n"
          "  node [shape=box, width=0.42, height=0.38, margin=0.05, fontname=\"DejaVu Sans\", "
          "fontsize=14];\n"
          "  edge [tailport=s, headport=n, arrowsize=0.9, labeldistance=1.3, fontname=\"DejaVu "
          "Sans\", fontsize=11];\n",
          out);
    const double scale = enlargement(&drawing);
    fprintf(out, "  ranksep=%.2f;\n  fontsize=%.0f;\n", scale * level_gap(&drawing), scale * 12);
    print_caption(trace, options, out);
    if (!drawing.has_boards) print_levels(trace, out);
    print_subtree(&drawing, trace->nodes, trace->position, !options->is_blank);
    fputs("}\n", out);
}
