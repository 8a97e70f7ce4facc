/* MTD(f): finds the value with null windows alone, each asking whether it reaches a threshold.
 * The table keeps every pass from repeating the work of the ones before. */
#include "engines/support/bracket.h"
#include "engines/support/searches.h"
#include "engines/support/workspace.h"

static Score test_move(Search *s, const Root *root, int index, Score threshold) {
    return tt_move(s, root->state, root->moves[index], root->depth, threshold - 1, threshold);
}

/* A lower bound at or above the threshold, and then its move goes first; or an upper bound below.
 */
static Score test_root(Search *s, Root *root, Score threshold) {
    Score best = -SCORE_INFINITE;
    for (int i = 0; i < root->count && best < threshold; i++) {
        best = score_max(best, test_move(s, root, root->order[i], threshold));
        if (best >= threshold) root_promote(root, i);
    }
    return best;
}

static void search_root(Search *s, Root *root) {
    root_order(s, root);
    Bracket bracket = BRACKET_UNKNOWN;
    Score threshold = root_expected_value(root);
    for (int pass = 0; bracket.low < bracket.high && !search_is_stopped(s); pass++) {
        s->meter.counters.researches += pass > 0;
        const Score bound = test_root(s, root, threshold);
        threshold = bracket_narrow(&bracket, threshold, bound);
    }

    if (search_is_stopped(s)) return;

    /* The move that proved the value need not be the first to have it. */
    int first = 0;
    while (first < root->order[0] && test_move(s, root, first, bracket.low) < bracket.low)
        first++;
    root_offer(root, first, bracket.low);
}

static SearchResult search(const SearchRequest *request) {
    return search_with_table(request, search_root);
}

static const Option OPTIONS[] = {TABLE_OPTIONS(16), {0}};

const Engine ENGINE = {
    .name = "mtdf",
    .summary = "Closes in on the value with null windows alone, over `tt`",
    .options = OPTIONS,
    .rank = 7,
    .is_exact = true,
    .search = search,
    WORKSPACE_FUNCTIONS,
};
