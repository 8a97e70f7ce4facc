/* Where the solver puts each null window, as it closes in on the value. */
#pragma once

#include "engines/support/bracket.h"
#include "games/solving.h"

typedef struct {
    Bracket bracket;
    int plies_left;
    int quick_plies;   /* the distance of the quick wins and losses that are being tested for */
    Score next;        /* the threshold that the bracket proposes */
    bool has_estimate; /* `next` began as an estimate of the value */
} WindowSchedule;

/* Quick wins and losses come first: the bounds cut such a search off at that distance, so it is
 * cheap, while any other may wander down long lines of a game that is already decided. Then who
 * wins, and then by how much; for a distance, by asking for ever quicker wins. */
static inline Score schedule_next_threshold(WindowSchedule *schedule) {
    const Bracket *bracket = &schedule->bracket;
    const Scoring scoring = GAME_SCORING;
    const bool wins_have_distances = scoring == SCORING_WINS && !WINS_ARE_FLAT;

    while (wins_have_distances && schedule->quick_plies <= schedule->plies_left / 2) {
        const Score quick_win = score_win_in(schedule->quick_plies);
        if (bracket_leaves_open(bracket, quick_win)) return quick_win;
        if (bracket_leaves_open(bracket, 1 - quick_win)) return 1 - quick_win;
        schedule->quick_plies += 2;
    }
    if (schedule->has_estimate) return schedule->next;
    if (bracket_leaves_open(bracket, 1)) return 1;
    if (bracket_leaves_open(bracket, 0)) return 0;
    if (wins_have_distances) return bracket->low > 0 ? bracket->low + 1 : bracket->high;
    return schedule->next;
}

/* Takes the bound that the search with this threshold found. */
static inline void schedule_update(WindowSchedule *schedule, Score threshold, Score bound) {
    const bool knew_winner = schedule->bracket.low > 0 || schedule->bracket.high < 0;
    if (!knew_winner && !schedule->has_estimate) schedule->bracket.run = 0;
    schedule->next = bracket_narrow(&schedule->bracket, threshold, bound);
}

/* The plies within which a search with this threshold is decided. */
static inline int threshold_horizon(Score threshold) {
    const Scoring scoring = GAME_SCORING;
    const bool is_quick_win =
        scoring == SCORING_WINS && score_is_decided(threshold) && score_plies(threshold) > 1;
    return is_quick_win ? score_plies(threshold) : MAX_DEPTH;
}
