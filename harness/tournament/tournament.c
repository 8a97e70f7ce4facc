#include "harness/tournament/tournament.h"

#include "harness/console/console.h"
#include "harness/store/folder.h"
#include "harness/tournament/referee.h"
#include "harness/tournament/workers.h"

enum { GAME_ROW, MOVE_ROWS };

typedef struct {
    const Schedule *schedule;

    /* A worker keeps its players from job to job, for as long as the game stays the same. */
    const Variant *seated_for;
    Player players[MAX_ENGINES];

    Journal games, moves;
    Progress progress;
} Tournament;

static bool seat_players(Tournament *tournament, const Variant *variant, Error *error) {
    if (tournament->seated_for == variant) return true;
    tournament->seated_for = variant;
    for (int i = 0; i < tournament->schedule->entrant_count; i++) {
        player_close(&tournament->players[i]);
        if (!player_open(&tournament->schedule->entrants[i], variant, &tournament->players[i],
                         error))
            return false;
    }
    return true;
}

static bool play_job(void *context, long id, FILE *const parts[JOB_PARTS], Error *error) {
    Tournament *tournament = context;
    const Schedule *schedule = tournament->schedule;
    const Job job = schedule_job(schedule, id);
    const Samples *openings = &schedule->openings[job.game];
    if (!seat_players(tournament, openings->variant, error)) return false;

    Position position;
    samples_get(openings, job.opening, &position);
    Player *const players[2] = {&tournament->players[job.seats[0]],
                                &tournament->players[job.seats[1]]};
    const Turn turn = {.limits = schedule->limits, .seed = hash_pair(schedule->seed, (uint64_t)id)};
    referee_play(id, &position, players, turn, parts[GAME_ROW], parts[MOVE_ROWS]);
    position_close(&position);
    return true;
}

/* The moves go first, so that a game in games.csv always has them all. */
static bool save_game(void *context, const JobOutput *output, Error *error) {
    Tournament *tournament = context;
    const off_t moves_before = tournament->moves.size;
    if (!journal_append(&tournament->moves, output->texts[MOVE_ROWS], output->lengths[MOVE_ROWS],
                        error) ||
        !journal_append(&tournament->games, output->texts[GAME_ROW], output->lengths[GAME_ROW],
                        error)) {
        journal_cut(&tournament->moves, moves_before);
        return false;
    }
    progress_advance(&tournament->progress);
    return true;
}

bool tournament_play(const Schedule *schedule, int worker_count, const char *folder, Error *error) {
    const long size = schedule_size(schedule);
    Tournament tournament = {.schedule = schedule,
                             .progress = progress_begin("tournament", size, "games")};
    const Work work = {&tournament, play_job, save_game};
    const bool ok = journal_create(folder, "games.csv", GAMES_HEADER, &tournament.games, error) &&
                    journal_create(folder, "moves.csv", MOVES_HEADER, &tournament.moves, error) &&
                    workers_run(&work, size, worker_count, error);
    progress_clear(&tournament.progress);
    journal_close(&tournament.games);
    journal_close(&tournament.moves);
    return ok;
}
