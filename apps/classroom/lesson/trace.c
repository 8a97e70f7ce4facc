/* Lays out the whole tree by the game's rules, then marks on it what the engine reports. */
#include "apps/classroom/lesson/trace.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/random.h"
#include "games/tree/decimals.h"
#include "games/tree/names.h"
#include "harness/model/key_set.h"

bool cut_rule_parse(const char *text, CutRule *rule, Error *error) {
    *rule = text && strcasecmp(text, "strict") == 0 ? CUT_STRICT : CUT_EQUAL;
    if (!text || *rule == CUT_STRICT || strcasecmp(text, "equal") == 0) return true;
    return error_set(error, "--cut must be equal or strict, not '%.40s'", text);
}

bool trace_check_entrant(const Entrant *entrant, Error *error) {
    const char *cause = NULL;
    if (entrant->protocol)
        cause = "it is another program";
    else if (option_of_kind(entrant_engine(entrant)->options, OPTION_IS_THREADS) >= 0)
        cause = "it can search on several threads at once";
    else if (!entrant_engine(entrant)->is_traceable)
        cause = "it does not make one depth-first pass over the tree";
    else if (entrant_quiesces(entrant))
        cause = "quiescence searches beyond the tree's depth";
    else if (limits_have_budget(&entrant->limits))
        cause = "under nodes= or time= it searches the tree again and again";
    if (!cause) return true;
    return error_set(
        error, "%s cannot be followed node by node, since %s; try minimax, alphabeta or ordered",
        entrant->label, cause);
}

static void ignore_enter(void *context UNUSED, Move move UNUSED, bool has_window UNUSED,
                         Score alpha UNUSED, Score beta UNUSED) {}
static void ignore_cut(void *context UNUSED) {}
static void ignore_leave(void *context UNUSED, Score score UNUSED) {}

const Observer STRICT_CUTS = {
    .enter = ignore_enter, .cut = ignore_cut, .leave = ignore_leave, .cuts_strictly = true};

static Score for_max(const TraceNode *node, Score score) { return node->is_max ? score : -score; }

static void add_node(Trace *trace, TraceNode node) {
    trace->nodes = memory_grow(trace->nodes, (size_t)trace->node_count, sizeof node);
    node.best_child = -1;
    node.alpha = -SCORE_INFINITE;
    node.beta = SCORE_INFINITE;
    trace->nodes[trace->node_count++] = node;
}

/* True, having scored it, if the node is a leaf. */
static bool score_leaf(Trace *trace, TraceNode *node, const State *state, int moves) {
    const Variant *variant = trace->position->variant;
    Score score;
    if (!variant->game->finished(variant->rules, state, node->ply, &score)) {
        if (moves < (trace->depth ? trace->depth : MAX_DEPTH)) return false;
        score = game_evaluate_with(variant->game, trace->player.evaluator.evaluation,
                                   variant->rules, state);
        trace->largest_guess =
            score_max(trace->largest_guess, score_nearest(trace_number(trace, abs(score))));
    }
    node->value = for_max(node, score);
    if (trace->is_written) node->decimals = tree_leaf_decimals(state);
    return true;
}

/* Not inlined, since its moves would weigh on every frame of the recursion. */
NEVER_INLINE void add_children(Trace *trace, int index, const State *state) {
    const Variant *variant = trace->position->variant;
    Move moves[MAX_MOVES];
    TraceNode *node = &trace->nodes[index];
    const int count = variant->game->moves(variant->rules, state, moves);
    const int ply = node->ply + 1;
    node->first_child = trace->node_count;
    node->child_count = count;
    node->is_chance = variant->game->awaits_roll(state);
    if (count != 2) trace->is_binary = false;
    for (int i = 0; i < count; i++) {
        const MoveName name = variant->game->info->name_move(variant->rules, state, moves[i]);
        const int weight = trace->nodes[index].is_chance
                               ? variant->game->roll_weight(variant->rules, state, moves[i])
                               : 0;
        trace->nodes[index].total_weight += weight;
        add_node(trace, (TraceNode){.parent = index,
                                    .ply = ply,
                                    .move = moves[i],
                                    .move_name = name,
                                    .weight = weight});
    }
}

/* The node is so many `moves` below the root. False if the tree has too many nodes. */
static bool lay_out(Trace *trace, int index, const State *state, int moves) {
    const Variant *variant = trace->position->variant;
    trace->nodes[index].is_max = variant->game->mover(state) == trace->max_mover;
    trace->nodes[index].name =
        trace->is_written ? tree_node_name(trace->position->steps[0].state, state) : "";
    if (score_leaf(trace, &trace->nodes[index], state, moves)) return true;
    add_children(trace, index, state);

    State *next = memory_aligned(variant->game->state_size);
    const int first = trace->nodes[index].first_child;
    const int end = trace->node_count;
    bool fits = end <= MAX_TRACE_NODES;
    for (int child = first; fits && child < end; child++) {
        variant->game->play(variant->rules, state, trace->nodes[child].move, next);
        fits = lay_out(trace, child, next, moves + !trace->nodes[index].is_chance);
    }
    free(next);
    return fits;
}

/* Again, if the leaves' numbers need another gauge to keep apart. */
static bool lay_out_whole(Trace *trace) {
    do {
        trace->node_count = 0;
        trace->largest_guess = -1;
        add_node(trace, (TraceNode){.parent = -1, .move = MOVE_NONE});
        evaluator_begin(&trace->player.evaluator, trace->position, true);
        if (!lay_out(trace, 0, position_state(trace->position), 0)) return false;
    } while (evaluator_refit(&trace->player.evaluator));
    return true;
}

static void survey_names(Trace *trace) {
    KeySet names = {0};
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++) {
        if (!*node->name) continue;
        const bool is_new = key_set_add(&names, hash_text(node->name));
        if (!is_new) trace->repeats_names = true;
    }
    if (names.count) trace->is_binary = false;
    key_set_free(&names);
}

bool trace_is_ending(const Trace *trace, Score score) {
    return trace->position->variant->game->scoring != SCORING_RAW && !trace->has_chance &&
           score_is_decided(score);
}

int trace_ending_score(const Trace *trace, Score score) {
    const Variant *variant = trace->position->variant;
    return variant->game->info->score(variant->rules, position_state(trace->position), score);
}

/* Looks for two wins, or two losses, of different lengths and the same score. */
static void survey_endings(Trace *trace) {
    KeySet scores = {0}, shown = {0};
    for (const TraceNode *node = trace->nodes; node < trace->nodes + trace->node_count; node++) {
        if (node->child_count || !trace_is_ending(trace, node->value)) continue;
        key_set_add(&scores, hash_pair(1, (uint64_t)node->value));
        key_set_add(&shown, hash_pair(1, (uint64_t)trace_ending_score(trace, node->value)));
    }
    trace->shows_lengths = shown.count < scores.count;
    key_set_free(&scores);
    key_set_free(&shown);
}

typedef struct {
    Trace *trace;
    int at;       /* the node that the search is in */
    bool is_lost; /* the search came back to a node, or went outside the tree */
} Recorder;

static int find_child(const Trace *trace, int index, Move move) {
    const TraceNode *node = &trace->nodes[index];
    for (int child = node->first_child; child < node->first_child + node->child_count; child++)
        if (trace->nodes[child].move == move) return child;
    return -1;
}

/* The side of a node's window that the root narrows, as a score of the root's player. */
static Score root_bound(const Trace *trace, const TraceNode *node) {
    return trace->nodes->is_max ? node->alpha : -node->beta;
}

static bool wins_tie(const Trace *trace, const TraceNode *node) {
    const TraceNode *parent = &trace->nodes[node->parent];
    if (node->parent)
        return parent->wins_tie && root_bound(trace, node) == root_bound(trace, parent);
    if (parent->best_child < 0) return false;
    return root_bound(trace, node) == for_max(parent, trace->nodes[parent->best_child].value) - 1;
}

static void note_enter(void *context, Move move, bool has_window, Score alpha, Score beta) {
    Recorder *recorder = context;
    Trace *trace = recorder->trace;
    const int child = find_child(trace, recorder->at, move);
    if (child < 0 || trace->nodes[child].is_visited) recorder->is_lost = true;
    if (recorder->is_lost) return;

    recorder->at = child;
    TraceNode *node = &trace->nodes[child];
    node->is_visited = true;
    node->alpha = node->is_max ? alpha : -beta;
    node->beta = node->is_max ? beta : -alpha;
    node->wins_tie = wins_tie(trace, node);
    trace->has_ties |= node->wins_tie;
    trace->has_windows |= has_window;
}

static void note_cut(void *context) {
    const Recorder *recorder = context;
    recorder->trace->nodes[recorder->at].has_cut = true;
}

/* A value is exact if no values of the pruned leaves could change it. That can hold outside the
 * window too, as when every leaf below was seen. */
static void find_bounds(const Trace *trace, TraceNode *node) {
    bool may_improve = false;
    bool is_assured = !node->child_count;
    for (int i = 0; i < node->child_count; i++) {
        const TraceNode *child = &trace->nodes[node->first_child + i];
        const bool may_be_better = node->is_max ? child->may_be_higher : child->may_be_lower;
        const bool may_be_worse = node->is_max ? child->may_be_lower : child->may_be_higher;
        may_improve |= !child->is_visited || may_be_better;
        is_assured |= child->is_visited && child->value == node->value && !may_be_worse;
    }
    node->may_be_higher = node->is_max ? may_improve : !is_assured;
    node->may_be_lower = node->is_max ? !is_assured : may_improve;
}

/* A cut gives the pruned rolls the best value there is, or the worst. */
static void find_mean_bounds(const Trace *trace, TraceNode *node) {
    const bool is_cut = trace_pruned_children(trace, node) > 0;
    node->may_be_lower = is_cut && node->value <= node->alpha;
    node->may_be_higher = is_cut && node->value > node->alpha;
    for (int i = 0; i < node->child_count; i++) {
        node->may_be_higher |= trace->nodes[node->first_child + i].may_be_higher;
        node->may_be_lower |= trace->nodes[node->first_child + i].may_be_lower;
    }
}

static void finish_node(Trace *trace, int index, Score score) {
    TraceNode *node = &trace->nodes[index];
    node->value = for_max(node, score);
    if (node->best_child >= 0) node->decimals = trace->nodes[node->best_child].decimals;
    if (node->is_chance)
        find_mean_bounds(trace, node);
    else
        find_bounds(trace, node);
    if (trace->has_chance && node->value >= trace->range.high) node->may_be_higher = false;
    if (trace->has_chance && node->value <= trace->range.low) node->may_be_lower = false;
    trace->finished[trace->visited_nodes++] = index;
    if (!node->child_count) trace->visited_leaves++;
    if (trace_pruned_children(trace, node) > 0) trace->cuts++;
}

static void note_leave(void *context, Score score) {
    Recorder *recorder = context;
    if (recorder->is_lost) return;
    Trace *trace = recorder->trace;
    finish_node(trace, recorder->at, score);

    const TraceNode *node = &trace->nodes[recorder->at];
    TraceNode *parent = &trace->nodes[node->parent];
    const bool is_best =
        parent->best_child < 0 ||
        for_max(parent, node->value) > for_max(parent, trace->nodes[parent->best_child].value);
    if (is_best && !parent->is_chance) parent->best_child = recorder->at;
    recorder->at = node->parent;
}

static bool follow_search(Trace *trace, Error *error) {
    Recorder recorder = {.trace = trace};
    const Observer observer = {.enter = note_enter,
                               .cut = note_cut,
                               .leave = note_leave,
                               .context = &recorder,
                               .cuts_strictly = trace->cut_rule == CUT_STRICT};
    trace->finished = memory_zeroed((size_t)trace->node_count, sizeof *trace->finished);
    trace->nodes[0].is_visited = true;
    const Turn turn = {.limits = {.depth = trace->depth}, .observer = &observer};
    trace->result = player_think(&trace->player, trace->position, turn).result;
    if (recorder.is_lost)
        return error_set(
            error, "%s cannot be followed node by node, since it searches a node more than once%s",
            trace->entrant->label, trace->depth ? "" : "; give a --depth");

    trace->nodes[0].best_child = find_child(trace, 0, trace->result.move);
    /* The nodes have the search's own Scores, and the result has the number that one stands for. */
    const int best = trace->nodes[0].best_child;
    const bool has_gauge = trace->player.evaluator.evaluation.weights && best >= 0;
    finish_node(trace, 0,
                has_gauge ? for_max(trace->nodes, trace->nodes[best].value) : trace->result.value);
    for (int i = 0; i < trace->node_count; i++)
        if (!trace->nodes[i].is_visited && !trace->nodes[i].child_count) trace->pruned_leaves++;
    return true;
}

bool trace_record(const Entrant *entrant, const Position *position, int depth, CutRule cut_rule,
                  Trace *trace, Error *error) {
    const Game *game = position->variant->game;
    const bool is_written = strcmp(game->info->name, "tree") == 0 && !position->variant->source;
    *trace = (Trace){.entrant = entrant,
                     .position = position,
                     .depth = entrant_limits(entrant, (Limits){.depth = depth}).depth,
                     .cut_rule = cut_rule,
                     .max_mover = game->scoring == SCORING_RAW ? 0 : position_mover(position),
                     .is_written = is_written,
                     .is_binary = is_written,
                     .has_chance = position_has_chance(position)};
    if (trace->has_chance) {
        const Bounds range = game->range(position->variant->rules, position_state(position));
        const bool is_max = position_mover(position) == trace->max_mover;
        trace->range = is_max ? range : (Bounds){-range.high, -range.low};
    }
    if (!trace_check_entrant(entrant, error) || !player_check_position(entrant, position, error))
        return false;
    if (!player_open(entrant, position->variant, &trace->player, error) ||
        !player_prepare_observer(&trace->player, position->variant, error))
        return false;
    if (!lay_out_whole(trace))
        return error_set(error,
                         "this tree is too large to trace or draw: it has more than %d nodes; %s",
                         MAX_TRACE_NODES, trace_advice_to_shrink(trace));
    survey_names(trace);
    survey_endings(trace);
    return follow_search(trace, error);
}

void trace_free(Trace *trace) {
    player_close(&trace->player);
    free(trace->nodes);
    free(trace->finished);
    *trace = (Trace){0};
}

const char *trace_player(const TraceNode *node) {
    if (node->is_chance) return "CHANCE";
    return node->is_max ? "MAX" : "MIN";
}

int trace_pruned_children(const Trace *trace, const TraceNode *node) {
    int count = 0;
    for (int i = 0; i < node->child_count; i++)
        if (!trace->nodes[node->first_child + i].is_visited) count++;
    return count;
}

const char *trace_advice_to_shrink(const Trace *trace) {
    if (trace->is_written) return "take one of its subtrees";
    return trace->depth ? "give a smaller --depth, or a later position"
                        : "give a small --depth, or a position near the end";
}
