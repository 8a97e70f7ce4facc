#include "apps/cli/searches.h"

#include <stdlib.h>

#include "apps/cli/rows.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "harness/model/dice.h"
#include "harness/os/console.h"
#include "harness/players/measure/proof.h"
#include "harness/players/measure/waits.h"

#define SEARCH_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "the game")                                                                 \
    COLUMN(TEXT, position, "the position")                                                         \
    COLUMN(TEXT, move, "with --all-moves, the move that the row scores")                           \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(INTEGER, depth, "that it finished")                                                     \
    COLUMN(REAL, value, "for the mover", .is_as_given = true)                                      \
    COLUMN(TEXT, outcome, "win, draw or loss, if it is proved")                                    \
    COLUMN(INTEGER, score, "a proved value, in the game's own terms")                              \
    COLUMN(TEXT, best_move, "the move that it chose")                                              \
    COLUMN(INTEGER, nodes, "that it searched")                                                     \
    COLUMN(INTEGER, leaves, "that it scored")                                                      \
    COLUMN(REAL, seconds, "that it took", .role = ROLE_TIME)                                       \
    COLUMN(INTEGER, table_hits, "in its transposition table")                                      \
    COLUMN(INTEGER, researches, "moves that it searched again")                                    \
    COLUMN(TEXT, expected, "the file's answer; with dice, the mover's exact share of the points")  \
    COLUMN(TEXT, answer, "with dice, the file's answer")                                           \
    COLUMN(INTEGER, ok, "1 if they agree; empty if the search cannot tell")                        \
    COLUMN(TEXT, id, "the position's name in the file", .is_foreign = true)
DECLARE_TABLE(SearchRow, SEARCHES, NULL, SEARCH_COLUMNS);

typedef struct {
    const SearchPlan *plan;
    Table table;
    Progress progress;
    bool has_answers, has_ids;
    int number; /* of the position in hand, from 1 */
    Phrase first_wrong;
    long rows[ANSWER_UNPROVED + 1]; /* by Agreement */
    bool is_judged[MAX_ENGINES];    /* in some position */
    long failures;                  /* searches that gave up without a move */
    Waits waits;
} Run;

static Phrase describe_answers(const Position *position, const Answers *answers) {
    if (answers->has_score) return phrase("%d", answers->score);
    if (answers->has_share) return phrase("%.6g", answers->share);
    Phrase moves = {""};
    for (int i = 0; i < answers->best_move_count; i++)
        moves = phrase("%s%s%s", moves.text, i ? " " : "",
                       position_name_move(position, answers->best_moves[i]).text);
    return moves;
}

/* `move` is the row's own move, or MOVE_NONE for a row about the whole position. */
static void add_row(Run *run, const Position *position, const Answers *answers,
                    const Player *player, const Decision *decision, Move move) {
    const SearchResult *result = &decision->result;
    const Proof proof = proof_of(position, result);
    const Agreement agreement = proof_against(&proof, answers, result->move);
    run->rows[agreement]++;
    run->is_judged[player->entrant - run->plan->setup->entrants] |= agreement != ANSWER_UNPROVED;
    if (agreement == ANSWER_WRONG && !*run->first_wrong.text)
        run->first_wrong =
            phrase("%s in %s", player->entrant->label,
                   answers->id ? answers->id : phrase("position %d", run->number).text);
    if (result->timed_out) run->failures++;

    char *label = position_label(position);
    const MoveName own_move = position_name_move(position, move);
    const MoveName best_move = position_name_move(position, result->move);
    const Phrase answer = describe_answers(position, answers);
    const Phrase share = isnan(proof.share) ? (Phrase){""} : phrase("%.6f", proof.share);
    const Counters *counters = &result->counters;
    const bool is_counted = !player->external;
    const SearchRow row = {
        .game = position->variant->label,
        .position = label,
        .move = own_move.text,
        .engine = player->entrant->label,
        .depth = known_if(result->depth > 0, result->depth),
        .value = decision_value(decision),
        .outcome = proof.outcome,
        .score = known_if(proof.has_score, proof.score),
        .best_move = best_move.text,
        .nodes = known_if(!decision->lacks_nodes, (int64_t)counters_nodes(counters)),
        .leaves = known_if(is_counted, (int64_t)counters->leaves),
        .seconds = decision->seconds,
        .table_hits = known_if(is_counted, (int64_t)counters->table_hits),
        .researches = known_if(is_counted, (int64_t)counters->researches),
        .expected = variant_scores_chances(position->variant) ? share.text : answer.text,
        .answer = answer.text,
        .ok = known_if(agreement != ANSWER_UNPROVED, agreement == ANSWER_RIGHT),
        .id = answers->id ? answers->id : ""};

    if (run->table.style == TABLE_CSV) progress_make_way(&run->progress);
    rows_begin();
    schema_write(&SEARCHES, &row, &run->table);
    rows_end();
    free(label);
}

static void add_each_move(Run *run, Problem *problem, Player *player, const Move *moves,
                          int count) {
    Decision *decisions = memory_zeroed((size_t)count, sizeof *decisions);
    int best = 0;
    for (int i = 0; i < count; i++) {
        decisions[i] = player_think_after(player, &problem->position, moves[i], run->plan->turn);
        if (result_is_better(&decisions[i].result, &decisions[best].result)) best = i;
    }
    const Move best_move = position_awaits_roll(&problem->position) ? MOVE_NONE : moves[best];
    for (int i = 0; i < count; i++) {
        const Answers answers =
            answers_for_move(&problem->answers, moves[i], moves[i] == best_move);
        decisions[i].result.move = best_move;
        add_row(run, &problem->position, &answers, player, &decisions[i], moves[i]);
    }
    free(decisions);
}

static bool add_problem(Run *run, Problem *problem, Player *player, Error *error) {
    if (!player_check_position(player->entrant, &problem->position, error)) return false;
    if (!run->plan->keeps_tables && !player_new_game(player, error)) return false;
    Move moves[MAX_MOVES];
    const int count = run->plan->scores_moves ? position_moves(&problem->position, moves) : 0;
    if (count) {
        add_each_move(run, problem, player, moves, count);
    } else {
        Decision decision;
        if (!waits_ask(&run->waits, player, &problem->position, run->plan->turn, run->plan->timeout,
                       &decision, error))
            return false;
        add_row(run, &problem->position, &problem->answers, player, &decision, MOVE_NONE);
    }
    progress_advance(&run->progress);
    return true;
}

static bool search_all(Run *run, Player *players, TableStyle style, Error *error) {
    const SearchPlan *plan = run->plan;
    const Problems *problems = plan->setup->problems;
    ColumnSet omitted = plan->scores_moves ? 0 : COLUMN_BIT(SearchRow, move);
    const bool has_shares = variant_scores_chances(problems->items[0].position.variant);
    if (!run->has_answers) omitted |= COLUMN_BIT(SearchRow, ok);
    if (!run->has_answers && !has_shares) omitted |= COLUMN_BIT(SearchRow, expected);
    if (!run->has_answers || !has_shares) omitted |= COLUMN_BIT(SearchRow, answer);
    if (!run->has_ids) omitted |= COLUMN_BIT(SearchRow, id);
    run->table = rows_open(&SEARCHES, omitted, style);
    run->progress = progress_begin(problems->items[0].position.variant->label,
                                   (long)problems->count * plan->setup->entrant_count, "searches");
    bool ok = true;
    for (run->number = 1; run->number <= problems->count; run->number++)
        for (int j = 0; ok && j < plan->setup->entrant_count && !ferror(stdout); j++)
            ok = add_problem(run, &problems->items[run->number - 1], &players[j], error);
    progress_clear(&run->progress);
    rows_close(&run->table);
    if (run->has_answers)
        console_note("%ld right, %ld wrong, %ld not checked", run->rows[ANSWER_RIGHT],
                     run->rows[ANSWER_WRONG], run->rows[ANSWER_UNPROVED]);
    for (int i = 0; i < plan->setup->entrant_count; i++)
        console_warn(player_warnings(&players[i]));
    console_warn(waits_warning(&run->waits));
    return ok;
}

bool searches_run(const SearchPlan *plan, TableStyle style, Error *error) {
    const Problem *items = plan->setup->problems->items;
    Run run = {.plan = plan};
    for (int i = 0; i < plan->setup->problems->count; i++) {
        run.has_answers |= answers_judge_searches(&items[i].answers);
        run.has_ids |= items[i].answers.id != NULL;
    }
    if (plan->is_gated && !run.has_answers)
        return error_set(error, "--gate needs --positions with answers, such as an EPD's bm");
    Player players[MAX_ENGINES] = {0};
    bool ok = true;
    const Variant *variant = items[0].position.variant;
    for (int i = 0; ok && i < plan->setup->entrant_count; i++) {
        ok = player_open(&plan->setup->entrants[i], variant, &players[i], error);
        if (ok && plan->turn.observer) ok = player_prepare_observer(&players[i], variant, error);
    }
    ok = ok && search_all(&run, players, style, error);
    for (int i = 0; i < plan->setup->entrant_count; i++)
        player_close(&players[i]);
    if (!ok) return false;
    if (run.failures)
        return error_fail(error, "%ld search%s gave up, since a line of play found no end",
                          run.failures, run.failures == 1 ? "" : "es");
    if ((plan->must_agree || plan->is_gated) && run.rows[ANSWER_WRONG])
        return error_fail(error,
                          "not every answer is what was expected: the first wrong one is by %s",
                          run.first_wrong.text);
    for (int i = 0; plan->is_gated && i < plan->setup->entrant_count; i++)
        if (!run.is_judged[i])
            return error_fail(error, "--gate: no search by %s went far enough to be judged",
                              plan->setup->entrants[i].label);
    return true;
}
