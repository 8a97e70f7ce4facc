/* The root of a search, where a move is chosen: the first best in natural order, in whatever
 * order the moves are searched. */
#pragma once

#include "engines/support/node.h"

typedef struct {
    const State *state;
    int depth;
    int count;
    Move moves[GAME_MAX_MOVES]; /* in natural order */
    int order[GAME_MAX_MOVES];  /* indices into `moves`, in the order to search them */
    int best;                   /* an index into `moves`; -1 before any is scored */
    Score value;
    Move previous_move;      /* the last iteration's choice, or MOVE_NONE */
    Score earlier_values[2]; /* of the last iteration, and of the one before */
} Root;

static inline void root_open(Root *root, const Rules *rules, const State *state) {
    *root = (Root){.state = state, .previous_move = MOVE_NONE};
    root->count = game_list_moves(rules, state, root->moves);
    for (int i = 0; i < root->count; i++)
        root->order[i] = i;
}

/* Values swing between odd and even depths, so the iteration before last is the better guess. */
static inline Score root_expected_value(const Root *root) { return root->earlier_values[1]; }

/* Moves the move at this place in the order to the front. */
static inline void root_promote(Root *root, int place) {
    const int index = root->order[place];
    for (; place > 0; place--)
        root->order[place] = root->order[place - 1];
    root->order[0] = index;
}

/* What move `index` must exceed to become the best. An earlier move need only tie, and a search
 * tells a tie from a bound only if its window starts below it. */
static inline Score root_alpha(const Root *root, int index) {
    return root->best < 0 ? -SCORE_INFINITE : root->value - (index < root->best);
}

/* Takes the score of a search whose alpha was root_alpha, now or at any earlier time. */
static inline void root_offer(Root *root, int index, Score score) {
    if (score <= root_alpha(root, index)) return;
    root->best = index;
    root->value = score;
}

/* Searches the moves one after the other, keeping the window between them. */
ALWAYS_INLINE void root_search(Search *s, Root *root, WindowSearch *search) {
    for (int i = 0; i < root->count; i++) {
        const int index = root->order[i];
        const bool keeps_ties = CUTS_STRICTLY(s->request) && root->best >= 0;
        const Score alpha = keeps_ties ? root->value : root_alpha(root, index);
        root_offer(root, index,
                   search_child(s, search, root->state, root->moves[index], root->depth, alpha,
                                SCORE_INFINITE));
    }
}
