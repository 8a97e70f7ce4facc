#include "harness/match/job.h"

#include <stdlib.h>

#include "harness/match/referee.h"
#include "harness/model/dice.h"
#include "harness/rating/game_tables.h"
#include "harness/run/job.h"

static void add_move(Job *job, int ply, const char *engine, Scoring scoring,
                     const RecordedMove *move) {
    const SearchResult *result = &move->decision.result;
    const RawMove row = {
        .id = job->number,
        .ply = ply,
        .engine = engine,
        .move = move->name.text,
        .value = decision_value(&move->decision),
        .depth = known_if(result->depth > 0, result->depth),
        .nodes = known_if(!move->decision.lacks_nodes, (int64_t)counters_nodes(&result->counters)),
        .seconds = move->decision.seconds,
        .waited = move->decision.is_timed ? move->decision.waited : NAN,
        .proved = search_has_proved(scoring, result)};
    job_add(job, TABLE_MOVES, &row);
}

static void add_rows(Job *job, const Fixture *fixture, const Position *opening) {
    const GameRecord *record = (GameRecord *)job->scratchpad->notes;
    const Schedule *schedule = job->plan->own;
    const Entrant *entrants = job->plan->setup.entrants;
    const char *engines[2] = {entrants[fixture->seats[0]].label, entrants[fixture->seats[1]].label};
    for (int ply = 0; job->number > schedule->trials && ply < record->plies; ply++)
        add_move(job, ply + 1, engines[record->moves[ply].seat], opening->variant->game->scoring,
                 &record->moves[ply]);
    if (reason_is_fault(record->reason)) {
        const Fault *fault = &record->fault;
        const RawFault row = {.id = job->number,
                              .engine = engines[record->seat],
                              .reason = record->reason,
                              .ply = record->plies + 1,
                              .cause = fault->cause,
                              .stderr = fault->errors};
        job_add(job, TABLE_FAULTS, &row);
        fprintf(job->notes, "game %ld is forfeit: %s %s\n", job->number, engines[record->seat],
                fault->cause);
    }
    char *label = position_label(opening);
    const RawGame game = {.id = job->number,
                          .game = opening->variant->label,
                          .opening = label,
                          .first = engines[0],
                          .second = engines[1],
                          .result = record->half_points,
                          .reason = record->reason,
                          .plies = record->plies,
                          .moves = record->line_length ? record->line : ""};
    job_add(job, TABLE_GAMES, &game);
    free(label);
}

bool games_seat(Job *job, Player *players[2], Error *error) {
    const Setup *setup = &job->plan->setup;
    const Fixture fixture = schedule_fixture(job->plan->own, job->number);
    for (int seat = 0; seat < 2; seat++) {
        players[seat] = job_player(job, setup->entrants, setup->entrant_count,
                                   &setup->variants[fixture.game], fixture.seats[seat], error);
        if (!players[seat]) return false;
        if (players[seat]->external) external_note_game(players[seat]->external, job->number);
    }
    return true;
}

/* Code that stayed as it was could remember the dice of the pair's other game. */
static bool begin_game(Player *player, const Variant *variant, Error *error) {
    if (variant_has_chance(variant) &&
        !evaluator_restart(&player->evaluator, player->entrant, variant, error))
        return false;
    return player_new_game(player, error);
}

bool games_play_seated(Job *job, Player *const players[2], Error *error) {
    const Setup *setup = &job->plan->setup;
    const Schedule *schedule = job->plan->own;
    const Fixture fixture = schedule_fixture(schedule, job->number);
    const Openings *openings = &schedule->openings[fixture.game];
    for (int seat = 0; seat < 2; seat++)
        if (!begin_game(players[seat], openings->variant, error)) return false;

    Position position;
    openings_get(openings, fixture.opening, &position);
    GameRecord *record = (GameRecord *)job->scratchpad->notes;
    const int opening_plies = position.plies;
    const GameSeeds seeds = schedule_seeds(schedule, job->number, setup->seed);
    referee_play(&position, players, &schedule->terms, seeds, job->scratchpad, record);
    for (int seat = 0; seat < 2; seat++)
        if (record->reason == REASON_NORMAL && players[seat]->external)
            external_confirm_result(players[seat]->external, &position, job->number,
                                    schedule->terms.timeout);
    for (int seat = 0; seat < 2; seat++) /* see begin_game */
        if (players[seat]->external && position_has_chance(&position))
            external_stop(players[seat]->external);
    for (int ply = 0; ply < record->plies; ply++)
        waits_add(&job->cache->waits, &record->moves[ply].decision);
    while (position.plies > opening_plies)
        position_undo(&position);
    waits_add(&job->cache->waits, &record->forfeited);
    add_rows(job, &fixture, &position);
    position_close(&position);
    for (int seat = 0; seat < 2; seat++)
        fputs(player_warnings(players[seat]), job->warnings);
    return true;
}

bool games_play(Job *job, Error *error) {
    Player *players[2];
    return games_seat(job, players, error) && games_play_seated(job, players, error);
}

void games_salvage(Job *job, const int *wait_status) {
    const Schedule *schedule = job->plan->own;
    const Fixture fixture = schedule_fixture(schedule, job->number);
    referee_rule_on_death((GameRecord *)job->scratchpad->notes, wait_status);
    Position opening;
    openings_get(&schedule->openings[fixture.game], fixture.opening, &opening);
    add_rows(job, &fixture, &opening);
    position_close(&opening);
}
