#include "harness/players/measure/waits.h"

#include <math.h>
#include <unistd.h>

#include "harness/os/run_queue.h"

static Decision think_alone(Player *player, const Position *position, Turn turn) {
    const double before = run_queue_own_wait();
    Decision decision = player_think(player, position, turn);
    decision.waited = fmin(run_queue_own_wait() - before, decision.seconds);
    return decision;
}

static Decision think_as_team(Player *player, const Position *position, Turn turn) {
    WaitMeter meter = {0};
    wait_meter_start(&meter, getpid(), WAIT_OF_TEAM);
    Decision decision = player_think(player, position, turn);
    wait_meter_read(&meter);
    decision.waited = wait_meter_lost(&meter, decision.seconds, 0);
    wait_meter_free(&meter);
    return decision;
}

Decision waits_measure(Player *player, const Position *position, Turn turn) {
    if (player->external) return player_think(player, position, turn);
    Decision decision = entrant_threads(player->entrant) > 1 ? think_as_team(player, position, turn)
                                                             : think_alone(player, position, turn);
    decision.is_timed = true;
    return decision;
}

Decision waits_think(Player *player, const Position *position, Turn turn) {
    turn = entrant_turn(player->entrant, turn);
    if (turn_is_timed(&turn)) return waits_measure(player, position, turn);
    return player_think(player, position, turn);
}

void waits_add(Waits *waits, const Decision *decision) {
    static const double WAKING_SECONDS = 0.001; /* even an idle machine may take this long */
    if (!decision->is_timed) return;
    waits->seconds += decision->seconds;
    if (decision->waited > WAKING_SECONDS) waits->waited += decision->waited;
}

bool waits_ask(Waits *waits, Player *player, const Position *position, Turn turn, double timeout,
               Decision *decision, Error *error) {
    turn.patience = entrant_limits(player->entrant, turn.limits).seconds + timeout;
    *decision = waits_measure(player, position, turn);
    waits_add(waits, decision);
    if (!decision->forfeit) return true;
    return player_fail(
        player, decision->forfeit == REASON_TIMEOUT ? " (--timeout allows more)" : "", error);
}

const char *waits_warning(const Waits *waits) {
    static const double LEAST_SECONDS = 0.05;
    if (waits->waited < LEAST_SECONDS || waits->waited < waits->seconds / 10) return "";
    return "the machine was busy: the engines waited for a processor for over a tenth of their "
           "time, so they may have searched less, or taken longer, than on an idle one\n";
}
