#include "harness/match/referee.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

#include "base/clock.h"
#include "harness/model/dice.h"
#include "harness/os/process.h"
#include "harness/players/measure/waits.h"
#include "harness/run/workers/worker.h"

static void forfeit(GameRecord *record, Reason reason) {
    record->reason = reason;
    record->half_points = record->seat ? 2 : 0;
}

static void forfeit_for_lateness(GameRecord *record) {
    forfeit(record, record->reason_if_late);
    snprintf(record->fault.cause, sizeof record->fault.cause, "gave no answer in %.3g s",
             record->patience);
}

void referee_rule_on_death(GameRecord *record, const int *wait_status) {
    if (!wait_status) {
        forfeit_for_lateness(record);
        return;
    }
    forfeit(record, REASON_CRASH);
    process_describe_end(*wait_status, record->fault.cause, sizeof record->fault.cause);
}

static Turn next_turn(const Player *player, const Terms *terms, const GameClock clocks[2], int seat,
                      uint64_t seed) {
    Turn turn = {
        .limits = terms->limits, .seed = seed, .clock = clocks[seat], .other_clock = clocks[!seat]};
    /* Protocols want two clocks or none. */
    if (turn.other_clock.left == 0)
        turn.other_clock = terms->clock.left > 0 ? terms->clock : turn.clock;
    turn = entrant_turn(player->entrant, turn);
    turn.patience = turn.clock.left > 0 ? turn.clock.left + terms->margin
                                        : turn.limits.seconds + terms->timeout;
    if (terms_enforce_time(terms, player->entrant))
        turn.patience =
            fmin(turn.clock.left > 0 ? turn.clock.left : INFINITY, turn.limits.seconds) +
            terms->margin;
    return turn;
}

/* Without a time, a built-in engine's wait is known only to the parent, which then is the judge. */
static bool is_late(const Player *player, const Decision *decision, const Turn *turn) {
    if (!player->external && !decision->is_timed) return false;
    return decision_own_seconds(decision) > turn->patience;
}

/* MOVE_NONE after a forfeit. */
static Move take_turn(Player *player, const Position *position, const Turn *turn,
                      Scratchpad *scratchpad, GameRecord *record) {
    record->patience = turn->patience;
    if (!player->external) scratchpad_set_deadline(scratchpad, clock_seconds() + turn->patience);
    const Decision decision = waits_think(player, position, *turn);
    if (!player->external) scratchpad_clear_deadline(scratchpad);

    if (decision.forfeit) record->fault = player->fault;
    if (decision.forfeit == REASON_TIMEOUT) {
        forfeit(record, record->reason_if_late);
    } else if (is_late(player, &decision, turn)) {
        forfeit_for_lateness(record);
    } else if (decision.forfeit) {
        forfeit(record, decision.forfeit);
    } else if (!player->external && !position_is_legal(position, decision.result.move)) {
        record->fault = (Fault){.cause = "chose a move that is not legal"};
        forfeit(record, REASON_ILLEGAL);
    } else {
        record->moves[record->plies++] =
            (RecordedMove){.name = position_name_move(position, decision.result.move),
                           .seat = record->seat,
                           .decision = decision};
        return decision.result.move;
    }
    record->forfeited = decision;
    return MOVE_NONE;
}

/* The half points of seat 0, in a finished game whose `score` is that of `seat`. */
static int half_points_of(Score score, int seat) {
    if (score == 0) return 1;
    const int winner = score > 0 ? seat : !seat;
    return winner == 0 ? 2 : 0;
}

static bool ends_by_adjudication(const Position *position, const Terms *terms, Streaks *streaks,
                                 GameRecord *record) {
    const RecordedMove *last = &record->moves[record->plies - 1];
    const Ruling ruling =
        adjudicate(&terms->adjudication, streaks, last->seat, &last->decision, position);
    if (ruling == PLAYS_ON) return false;
    record->reason = REASON_ADJUDICATION;
    record->half_points = half_points_of(ruling == IS_DRAWN ? 0 : -1, last->seat);
    return true;
}

static void play_step(Position *position, Move move, const char *name, GameRecord *record) {
    if (record->line_length) record->line[record->line_length++] = ' ';
    record->line_length = (size_t)(stpcpy(record->line + record->line_length, name) - record->line);
    position_play(position, move);
}

void referee_play(Position *position, Player *const players[2], const Terms *terms, GameSeeds seeds,
                  Scratchpad *scratchpad, GameRecord *record) {
    memset(record, 0, offsetof(GameRecord, moves));
    uint64_t seed = seeds.players;
    GameClock clocks[2] = {terms_clock(terms, players[0]->entrant),
                           terms_clock(terms, players[1]->entrant)};
    const Dice dice = dice_from(position, seeds.dice);
    Streaks streaks = {0};
    const int first_mover = position_mover(position);
    bool has_moved = false; /* in the last step */
    for (int steps = 0;; steps++) {
        const int seat = position_mover(position) != first_mover;
        record->seat = seat;
        Score score;
        if (position_finished(position, &score)) {
            record->half_points = half_points_of(score, seat);
            return;
        }
        if (has_moved && ends_by_adjudication(position, terms, &streaks, record)) return;
        if (record->plies == terms->move_cap || steps == MAX_LISTED_MOVES) {
            record->reason = REASON_MOVE_CAP;
            record->half_points = 1;
            return;
        }
        has_moved = !position_awaits_roll(position);
        if (!has_moved) {
            const Move roll = dice_throw(&dice, position);
            play_step(position, roll, position_name_move(position, roll).text, record);
            continue;
        }
        seed = hash_pair(seed, (uint64_t)record->plies + 1);
        const Turn turn = next_turn(players[seat], terms, clocks, seat, seed);
        record->reason_if_late =
            terms_can_lose_on_time(terms, players[seat]->entrant) ? REASON_TIME : REASON_TIMEOUT;
        const Move move = take_turn(players[seat], position, &turn, scratchpad, record);
        if (move == MOVE_NONE) return;
        if (turn.clock.left > 0)
            game_clock_charge(&clocks[seat],
                              decision_own_seconds(&record->moves[record->plies - 1].decision));
        play_step(position, move, record->moves[record->plies - 1].name.text, record);
    }
}
