#include "apps/cli/searches.h"

#include <stdlib.h>

#include "apps/cli/rows.h"
#include "base/phrase.h"
#include "harness/os/console.h"
#include "harness/players/measure/proof.h"
#include "harness/players/measure/waits.h"

typedef struct {
    const SearchPlan *plan;
    Table table;
    Progress progress;
    bool has_answers;
    long rows[ANSWER_UNPROVED + 1]; /* by Agreement */
    long failures;                  /* searches that gave up without a move */
    Waits waits;
} Run;

static void add_search(Table *table, const Position *position, const Player *player,
                       const Decision *decision, const Proof *proof, const MoveName *move) {
    const SearchResult *result = &decision->result;
    char *label = position_label(position);
    table_text(table, position->variant->label);
    table_text(table, label);
    if (move) table_text(table, move->text);
    table_text(table, player->entrant->label);
    table_integer_if(table, result->depth > 0, result->depth);
    table_number(table, decision_value(decision));
    table_text(table, proof->outcome);
    table_integer_if(table, proof->has_score, proof->score);
    table_text(table, position_name_move(position, result->move).text);
    const bool is_counted = !player->external;
    table_integer_if(table, !decision->lacks_nodes, (int64_t)counters_nodes(&result->counters));
    table_integer_if(table, is_counted, (int64_t)result->counters.leaves);
    table_seconds(table, decision->seconds);
    table_integer_if(table, is_counted, (int64_t)result->counters.table_hits);
    table_integer_if(table, is_counted, (int64_t)result->counters.researches);
    free(label);
}

static void add_answer(Table *table, const Position *position, const Answers *answers,
                       Agreement agreement) {
    Phrase expected = answers->has_score ? phrase("%d", answers->score) : (Phrase){""};
    for (int i = 0; !answers->has_score && i < answers->best_move_count; i++)
        expected = phrase("%s%s%s", expected.text, i ? " " : "",
                          position_name_move(position, answers->best_moves[i]).text);
    table_text(table, expected.text);
    table_integer_if(table, agreement != ANSWER_UNPROVED, agreement == ANSWER_RIGHT);
}

/* `move` is the row's own move, or MOVE_NONE for a row about the whole position. */
static void add_row(Run *run, const Position *position, const Answers *answers,
                    const Player *player, const Decision *decision, Move move) {
    const Proof proof = proof_of(position, &decision->result);
    const Agreement agreement = proof_against(&proof, answers, decision->result.move);
    run->rows[agreement]++;
    run->failures += decision->result.timed_out;

    if (run->table.style == TABLE_CSV) progress_make_way(&run->progress);
    const MoveName name = position_name_move(position, move);
    rows_begin();
    add_search(&run->table, position, player, decision, &proof,
               run->plan->scores_moves ? &name : NULL);
    if (run->has_answers) add_answer(&run->table, position, answers, agreement);
    rows_end();
}

static void add_each_move(Run *run, Problem *problem, Player *player, const Move *moves,
                          int count) {
    Decision decisions[MAX_MOVES];
    int best = 0;
    for (int i = 0; i < count; i++) {
        decisions[i] = player_think_after(player, &problem->position, moves[i], run->plan->turn);
        if (decisions[i].result.value > decisions[best].result.value) best = i;
    }
    for (int i = 0; i < count; i++) {
        const Answers answers = answers_for_move(&problem->answers, moves[i], i == best);
        decisions[i].result.move = moves[best];
        add_row(run, &problem->position, &answers, player, &decisions[i], moves[i]);
    }
}

static bool add_problem(Run *run, Problem *problem, Player *player, Error *error) {
    if (!external_check_position(player->entrant, &problem->position, error) ||
        (!run->plan->keeps_tables && !player_new_game(player, error)))
        return false;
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
    const Phrase header =
        phrase("game,position%s,engine,depth,value,outcome,score,best_move,nodes,leaves,seconds,"
               "table_hits,researches%s",
               plan->scores_moves ? ",move" : "", run->has_answers ? ",expected,ok" : "");
    run->table = rows_open(style, header.text);
    run->progress = progress_begin(problems->items[0].position.variant->label,
                                   (long)problems->count * plan->setup->entrant_count, "searches");
    bool ok = true;
    for (int i = 0; i < problems->count; i++)
        for (int j = 0; ok && j < plan->setup->entrant_count && !ferror(stdout); j++)
            ok = add_problem(run, &problems->items[i], &players[j], error);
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
    for (int i = 0; i < plan->setup->problems->count; i++)
        run.has_answers |= items[i].answers.has_score || items[i].answers.best_move_count;
    Player players[MAX_ENGINES] = {0};
    bool ok = true;
    for (int i = 0; ok && i < plan->setup->entrant_count; i++)
        ok = player_open(&plan->setup->entrants[i], items[0].position.variant, &players[i], error);
    ok = ok && search_all(&run, players, style, error);
    for (int i = 0; i < plan->setup->entrant_count; i++)
        player_close(&players[i]);
    if (ok && run.failures)
        return error_fail(error, "%ld search%s gave up, since a line ran past %d plies",
                          run.failures, run.failures == 1 ? "" : "es", MAX_DEPTH);
    return ok && (!plan->must_agree || !run.rows[ANSWER_WRONG] ||
                  error_fail(error, "not every answer is what was expected"));
}
