/* What a real engine did at each node of a tree, recorded while it searched. */
#pragma once

#include "harness/formats/table/table.h"
#include "harness/model/dice.h"
#include "harness/model/language.h"
#include "harness/players/player.h"

/* When alpha-beta cuts: at alpha >= beta, or only at alpha > beta. */
typedef enum { CUT_EQUAL, CUT_STRICT } CutRule;

/* From the value of --cut, which may be NULL. */
bool cut_rule_parse(const char *text, CutRule *rule, Error *error);

/* Its scores are MAX's. MAX is mover 0 in `tree` and `uniform`, and elsewhere the root's mover. */
typedef struct {
    int parent; /* -1 at the root */
    int first_child, child_count;
    int ply;        /* its level, so a roll counts too */
    int best_child; /* -1 if none was searched */
    Move move;      /* that led here */
    MoveName move_name;
    const char *name; /* in a written tree; else "" */
    bool is_max;      /* at a chance node, of the player who moves after it */
    bool is_chance;
    int weight;                       /* of the roll that led here; else 0 */
    int total_weight;                 /* of a chance node's rolls */
    bool is_visited;                  /* else it was pruned, and has a value only if it is a leaf */
    bool has_cut;                     /* even if no move was left to prune */
    bool may_be_higher, may_be_lower; /* for all that the search saw: the value is then a bound */
    Score value;
    Score alpha, beta; /* on entry */
    bool wins_tie;     /* so the root's bound is one Score short of its best: see root_alpha */
    int decimals;      /* as typed, in the leaf that the value comes from */
} TraceNode;

typedef struct {
    const Entrant *entrant;
    Player player;
    const Position *position;
    int depth; /* 0 for the whole tree */
    CutRule cut_rule;
    SearchResult result; /* the engine's own */

    TraceNode *nodes; /* pruned ones too; the root is the first, and children lie side by side */
    int node_count;
    int *finished; /* the visited nodes, in the order that the search left them */
    int visited_nodes, visited_leaves;
    int cuts; /* that pruned something */
    int pruned_leaves;

    int max_mover;
    bool is_written;  /* it is the game `tree` */
    bool has_windows; /* the engine searches with alpha and beta */
    bool is_binary; /* a written tree with two children everywhere and no names: its moves are L and
                       R */
    bool repeats_names; /* so that it takes a path to tell nodes apart */
    bool has_ties;      /* some node wins a tie */
    bool shows_lengths; /* of games, since two ends that differ only in that would look alike */
    bool has_chance;
    Bounds range;        /* then of every leaf, for MAX */
    Score largest_guess; /* in size; -1 if every leaf is the end of a game */
} Trace;

/* Searches the position to `depth`, or to the end if that is 0. The entrant and the position must
 * outlive the trace. Free it even if this fails. */
bool trace_record(const Entrant *entrant, const Position *position, int depth, CutRule cut_rule,
                  Trace *trace, Error *error);
void trace_free(Trace *trace);

/* What a Score that is no win or loss stands for. */
static inline double trace_number(const Trace *trace, Score score) {
    return evaluator_number(&trace->player.evaluator, score);
}

/* The end of a game, which is shown as in the `score` column. */
bool trace_is_ending(const Trace *trace, Score score);
int trace_ending_score(const Trace *trace, Score score);

/* MAX, MIN or CHANCE. */
const char *trace_player(const TraceNode *node);

/* Of a node that has a cut: else it is at alpha. */
static inline bool trace_cuts_at_beta(const TraceNode *node) {
    return node->is_chance ? node->value > node->alpha : node->is_max;
}

int trace_pruned_children(const Trace *trace, const TraceNode *node);

/* For the end of a message about a tree that is too large. */
const char *trace_advice_to_shrink(const Trace *trace);

/* Refuses, by cause, an entrant that cannot be given an Observer. */
bool trace_check_entrant(const Entrant *entrant, Error *error);

/* For a Turn that cuts strictly but records nothing, and so may be of any size. */
extern const Observer STRICT_CUTS;

/* The table of a lesson, with a title above it and the conclusions below. */
void trace_print(const Trace *trace, Language language, FILE *out);

/* The same rows for a program, those of all the traces in one table. */
void trace_print_csv(const Trace *traces, int count, FILE *out);
