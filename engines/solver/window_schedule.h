/* The order in which the solver asks its questions. */
#pragma once

#include "engines/support/bracket.h"
#include "games/solving.h"

typedef struct {
    Bracket bracket;
    int plies_left;
    int reach;      /* the quick wins and losses asked about so far are within this many plies */
    Score next;     /* the bracket's own choice */
    bool has_guess; /* `next` began as a guess at the value */
} Inquiry;

static inline bool inquiry_doubts(const Inquiry *inquiry, Score threshold) {
    return inquiry->bracket.low < threshold && threshold <= inquiry->bracket.high;
}

/* Quick wins and losses come first: the bounds cut such a search off at that distance, so it is
 * cheap, while any other may wander down long lines of a game that is already decided. Then who
 * wins, and then by how much. */
static inline Score inquiry_next(Inquiry *inquiry) {
    const Scoring scoring = GAME_SCORING;

    while (scoring == SCORING_WINS && !WINS_ARE_FLAT && inquiry->reach <= inquiry->plies_left / 2) {
        const Score quick = score_win_in(inquiry->reach);
        if (inquiry_doubts(inquiry, quick)) return quick;
        if (inquiry_doubts(inquiry, 1 - quick)) return 1 - quick;
        inquiry->reach += 2;
    }
    if (inquiry->has_guess) return inquiry->next;
    if (inquiry_doubts(inquiry, 1)) return 1;
    return inquiry_doubts(inquiry, 0) ? 0 : inquiry->next;
}

static inline void inquiry_learn(Inquiry *inquiry, Score threshold, Score bound) {
    const bool knew_winner = inquiry->bracket.low > 0 || inquiry->bracket.high < 0;
    if (!knew_winner && !inquiry->has_guess) inquiry->bracket.run = 0;
    inquiry->next = bracket_narrow(&inquiry->bracket, threshold, bound);
}

/* The plies within which a question is decided. */
static inline int inquiry_horizon(Score threshold) {
    const Scoring scoring = GAME_SCORING;
    return scoring == SCORING_WINS && score_is_decided(threshold) && score_plies(threshold) > 1
               ? score_plies(threshold)
               : MAX_DEPTH;
}
