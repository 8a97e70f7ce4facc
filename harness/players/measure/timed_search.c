/* A processor learns the branches of a short search, so whichever engine came second to a position
 * would gain by the first. So each engine repeats such a search until there is no more to learn. */
#include "harness/players/measure/timed_search.h"

#include "base/clock.h"
#include "harness/players/measure/waits.h"

enum { MOST_REPEATS = 7 };
static const double ENOUGH_SECONDS = 0.006;

/* Clearing a large table takes longer than the search. */
static const double MOST_SECONDS = 0.02;

static Decision search_afresh(Player *player, const Position *position, Turn turn) {
    player_forget(player);
    return waits_measure(player, position, turn);
}

/* Threads may do other work each time, and the luckiest run must not be picked. */
static bool is_slower_repeat(const Decision *repeat, const Decision *kept) {
    return counters_nodes(&repeat->result.counters) == counters_nodes(&kept->result.counters) &&
           repeat->seconds > kept->seconds;
}

Decision timed_search(Player *player, const Position *position, Turn turn) {
    const double start = clock_seconds();
    Decision kept = search_afresh(player, position, turn);
    if (player->entrant->protocol || kept.result.timed_out) return kept;

    double searched = decision_own_seconds(&kept);
    for (int repeats = 0; repeats < MOST_REPEATS; repeats++) {
        if (searched > ENOUGH_SECONDS || (repeats && clock_seconds() - start > MOST_SECONDS)) break;
        const Decision repeat = search_afresh(player, position, turn);
        searched += decision_own_seconds(&repeat);
        if (!repeat.result.timed_out && !is_slower_repeat(&repeat, &kept)) kept = repeat;
    }
    return kept;
}
