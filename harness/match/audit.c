#include "harness/match/audit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/match/schedule.h"
#include "harness/model/dice.h"
#include "harness/os/folder.h"
#include "harness/rating/game_tables.h"

static const char *game_of(const Plan *plan, int64_t id) {
    return plan->setup.variants[schedule_fixture(plan->own, id).game].label;
}

static Variation variation_of_play(const Plan *plan, int64_t id, const Entrant *entrant) {
    const Terms *terms = &((const Schedule *)plan->own)->terms;
    if (entrant->protocol) return VARIES_AS_EXTERNAL;
    if (terms_are_timed(terms, entrant)) return VARIES_BY_TIME_LIMIT;
    const bool has_node_limit = entrant_limits(entrant, terms->limits).nodes != 0;
    if (!has_node_limit && entrant_promise(entrant).answer == ANSWER_EXACT) return REPEATS;
    return variation_of_work(plan, game_of(plan, id), entrant);
}

static const Entrant *seated(const Plan *plan, int64_t id, int seat) {
    return &plan->setup.entrants[schedule_fixture(plan->own, id).seats[seat]];
}

static Variation variation_of_game(const Plan *plan, int64_t id) {
    if (id < 1 || id > plan->job_count) return REPEATS;
    const Variation variation = variation_of_play(plan, id, seated(plan, id, 0));
    return variation ? variation : variation_of_play(plan, id, seated(plan, id, 1));
}

/* Whether `game` ended in a timeout, and `other` made the same moves and then more. */
static bool was_cut_short(const RawGame *game, const RawGame *other) {
    const size_t length = strlen(game->moves);
    if (game->reason != REASON_TIMEOUT) return false;
    if (length == 0) return *other->moves != '\0';
    return strncmp(game->moves, other->moves, length) == 0 && other->moves[length] == ' ';
}

/* A sequential test ends when its games say so, and so may end elsewhere once one has differed.
 * After trials, every later game may differ. */
Tolerance audit_game_tolerance(const RowPair *pair) {
    const RawGame *stored = pair->stored, *fresh = pair->fresh;
    const bool is_in_both = stored && fresh;
    const RawGame *either = fresh ? fresh : stored;
    if (!either) return (Tolerance){0};
    const Schedule *schedule = pair->plan->own;
    if (!is_in_both && !schedule->test.is_set) return (Tolerance){0};
    const Variation variation = variation_of_game(pair->plan, either->id);
    const bool rests_on_earlier = !is_in_both || schedule->trials;
    const bool is_cut_short =
        is_in_both && (was_cut_short(stored, fresh) || was_cut_short(fresh, stored));
    const bool has_timeout = is_cut_short || (rests_on_earlier && pair->has_timeouts);
    return (Tolerance){.results = !variation && has_timeout ? VARIES_BY_TIMEOUT : variation};
}

Tolerance audit_later_tolerance(const RowPair *pair) {
    const bool has_strayed = ((const Schedule *)pair->plan->own)->trials && pair->has_timeouts;
    return (Tolerance){.results = has_strayed ? VARIES_BY_TIMEOUT : REPEATS};
}

Tolerance audit_move_tolerance(const RowPair *pair) {
    const RawMove *fresh = pair->fresh;
    if (!fresh) return (Tolerance){0};
    return (Tolerance){.results = audit_later_tolerance(pair).results,
                       .work = variation_of_work(pair->plan, game_of(pair->plan, fresh->id),
                                                 plan_entrant(pair->plan, fresh->engine))};
}

/* What games.csv says of a game that cannot be repeated. */
typedef struct {
    int plies;
    Reason reason;
    bool is_fault_listed;
    struct {
        uint32_t name; /* its hash */
        uint8_t seat;
        bool is_listed;
    } moves[]; /* and one more, for the seat at fault */
} StoredGame;

typedef struct {
    const Plan *plan;
    StoredGame **games;         /* by id */
    bool has_moves, has_faults; /* the folder has those files */
} Audit;

static StoredGame *stored_game(const Audit *audit, int64_t id) {
    return id <= audit->plan->job_count ? audit->games[id] : NULL;
}

static bool check_roll(const Position *position, Move roll, const Dice *dice, Error *error) {
    const Move due = dice_throw(dice, position);
    if (roll == due) return true;
    return error_fail(error, "the roll is %s, but the run's dice give %s",
                      position_name_move(position, roll).text,
                      position_name_move(position, due).text);
}

static bool play_moves(Position *position, const char *moves, uint64_t seed, StoredGame *stored,
                       Error *error) {
    const int first_mover = position_mover(position);
    const Dice dice = dice_from(position, seed);
    char *words = memory_printf("%s", moves);
    char *rest = words;
    int ply = 0;
    while (rest) {
        const char *word = strsep(&rest, " ");
        if (!*word) continue;
        Move move;
        const bool is_roll = position_awaits_roll(position);
        if (!position_parse_move(position, word, &move, error) ||
            (is_roll && !check_roll(position, move, &dice, error))) {
            free(words);
            return error_prefix(error, "move %d", ply + 1);
        }
        position_play(position, move);
        ply += !is_roll;
        if (ply > stored->plies) continue;
        if (!is_roll) stored->moves[ply - 1].name = (uint32_t)hash_text(word);
        stored->moves[ply].seat = position_mover(position) != first_mover;
    }
    free(words);
    if (ply != stored->plies)
        return error_fail(error, "plies is '%d', but it has %d moves", stored->plies, ply);
    return true;
}

static bool check_result(const Position *end, int seat, const RawGame *game, Error *error) {
    Score score = 0; /* the mover's */
    const bool is_finished = position_finished(end, &score);
    /* A printed opening has lost its earlier positions, which count towards a repetition. */
    const bool may_be_drawn = !end->transcript && game->result == 1;
    if (game->reason == REASON_NORMAL ? !is_finished && !may_be_drawn : is_finished)
        return error_fail(error, "reason is '%s', but its moves %s the game",
                          REASON_WORDS[game->reason], is_finished ? "finish" : "do not finish");
    if (game->reason == REASON_ADJUDICATION) return true; /* check_ruling does the rest */
    if (!is_finished)
        score = game->reason == REASON_NORMAL || game->reason == REASON_MOVE_CAP ? 0 : -1;
    int result = 1; /* in half points, of seat 0 */
    if (score != 0) {
        const int winner = score > 0 ? seat : !seat;
        result = winner == 0 ? 2 : 0;
    }
    if (game->result != result)
        return error_fail(error, "result is '%s', but its moves and reason give '%s'",
                          RESULT_WORDS[game->result], RESULT_WORDS[result]);
    return true;
}

static bool check_terms(const Plan *plan, const RawGame *game, int seat, Error *error) {
    const Terms *terms = &((const Schedule *)plan->own)->terms;
    const Entrant *mover = seated(plan, game->id, seat);
    if (game->reason == REASON_TIME && !terms_can_lose_on_time(terms, mover))
        return error_fail(error, "reason is 'time', but %s had no clock", mover->label);
    if (game->reason == REASON_MOVE_CAP && game->plies != terms->move_cap)
        return error_fail(error, "reason is 'move_cap', but the cap was %d plies", terms->move_cap);
    return true;
}

/* Only the player who has just moved can be ruled to have lost. */
static bool check_ruling(const Plan *plan, const RawGame *game, const StoredGame *stored,
                         Error *error) {
    if (game->reason != REASON_ADJUDICATION) return true;
    const Adjudication *rules = &((const Schedule *)plan->own)->terms.adjudication;
    const bool may_be_drawn = rules->draw.moves && stored->plies >= 2 * rules->draw.moves;
    const bool may_be_lost = rules->resign.moves && stored->plies >= rules->resign.moves &&
                             game->result == (stored->moves[stored->plies - 1].seat ? 2 : 0);
    if (game->result == 1 ? may_be_drawn : may_be_lost) return true;
    return error_fail(error, "result is '%s', which the run's --resign and --draw cannot give",
                      RESULT_WORDS[game->result]);
}

static bool check_game(void *context, const void *row, Error *error) {
    const Audit *audit = context;
    const RawGame *game = row;
    if (game->id < 1 || game->id > audit->plan->job_count || audit->games[game->id])
        return error_fail(error, "id is '%lld', which is there twice or is not the run's",
                          (long long)game->id);
    const Variant *variant =
        &audit->plan->setup.variants[schedule_fixture(audit->plan->own, game->id).game];
    const uint64_t dice = schedule_seeds(audit->plan->own, game->id, audit->plan->setup.seed).dice;
    StoredGame *stored =
        memory_zeroed(sizeof *stored + (size_t)(game->plies + 1) * sizeof *stored->moves, 1);
    stored->plies = (int)game->plies;
    stored->reason = (Reason)game->reason;
    Position position;
    const bool ok = position_parse(variant, game->opening, &position, NULL, error) &&
                    play_moves(&position, game->moves, dice, stored, error) &&
                    check_result(&position, stored->moves[stored->plies].seat, game, error) &&
                    check_terms(audit->plan, game, stored->moves[stored->plies].seat, error) &&
                    check_ruling(audit->plan, game, stored, error);
    position_close(&position);
    if (ok && variation_of_game(audit->plan, game->id))
        audit->games[game->id] = stored;
    else
        free(stored);
    return ok;
}

static bool check_mover(const Audit *audit, int64_t id, int64_t ply, const char *engine,
                        Error *error) {
    const char *label = seated(audit->plan, id, audit->games[id]->moves[ply - 1].seat)->label;
    if (names_are_same(engine, label)) return true;
    return error_fail(error, "engine is '%.100s', but in games.csv it is %s's turn", engine, label);
}

/* For a row without a StoredGame. Only games that cannot be repeated have one. */
static bool refuse_stray(const Audit *audit, int64_t id, Error *error) {
    if (variation_of_game(audit->plan, id) == REPEATS) return true;
    return error_fail(error, "id is '%lld', but games.csv has no such game", (long long)id);
}

static bool check_move(void *context, const void *row, Error *error) {
    const Audit *audit = context;
    const RawMove *move = row;
    StoredGame *stored = stored_game(audit, move->id);
    if (!stored) return refuse_stray(audit, move->id, error);
    if (move->ply < 1 || move->ply > stored->plies || stored->moves[move->ply - 1].is_listed)
        return error_fail(error, "ply is '%lld', which is there twice or is not in games.csv",
                          (long long)move->ply);
    stored->moves[move->ply - 1].is_listed = true;
    if (!check_mover(audit, move->id, move->ply, move->engine, error)) return false;
    if (stored->moves[move->ply - 1].name != (uint32_t)hash_text(move->move))
        return error_fail(error, "move is '%.40s', but games.csv has another (id %lld, ply %lld)",
                          move->move, (long long)move->id, (long long)move->ply);
    return true;
}

static bool check_fault(void *context, const void *row, Error *error) {
    const Audit *audit = context;
    const RawFault *fault = row;
    StoredGame *stored = stored_game(audit, fault->id);
    if (!stored) return refuse_stray(audit, fault->id, error);
    if (fault->reason != stored->reason)
        return error_fail(error, "reason is '%s', but games.csv has '%s'",
                          REASON_WORDS[fault->reason], REASON_WORDS[stored->reason]);
    if (fault->ply != stored->plies + 1 || stored->is_fault_listed)
        return error_fail(error, "ply is '%lld', which is there twice or is not the game's last",
                          (long long)fault->ply);
    stored->is_fault_listed = true;
    return check_mover(audit, fault->id, fault->ply, fault->engine, error);
}

static bool check_listed(void *context, const void *row, Error *error) {
    const Audit *audit = context;
    const StoredGame *stored = stored_game(audit, ((const RawGame *)row)->id);
    if (!stored) return true;
    if (audit->has_faults && reason_is_fault(stored->reason) && !stored->is_fault_listed)
        return error_fail(error, "reason is '%s', but faults.csv has no such fault",
                          REASON_WORDS[stored->reason]);
    const Schedule *schedule = audit->plan->own;
    if (!audit->has_moves || ((const RawGame *)row)->id <= schedule->trials) return true;
    for (int ply = 0; ply < stored->plies; ply++)
        if (!stored->moves[ply].is_listed)
            return error_fail(error, "moves has a ply %d, but moves.csv lacks it", ply + 1);
    return true;
}

bool audit_games(const Plan *plan, const char *folder, Error *error) {
    Audit audit = {.plan = plan,
                   .games = memory_zeroed((size_t)plan->job_count + 1, sizeof(StoredGame *)),
                   .has_moves = folder_has(folder, RAW_MOVES.file),
                   .has_faults = folder_has(folder, RAW_FAULTS.file)};
    bool ok = schema_read(&RAW_GAMES, folder, check_game, &audit, error);
    if (ok && audit.has_moves) ok = schema_read(&RAW_MOVES, folder, check_move, &audit, error);
    if (ok && audit.has_faults) ok = schema_read(&RAW_FAULTS, folder, check_fault, &audit, error);
    if (ok) ok = schema_read(&RAW_GAMES, folder, check_listed, &audit, error);
    for (long id = 1; id <= plan->job_count; id++)
        free(audit.games[id]);
    free(audit.games);
    return ok;
}
