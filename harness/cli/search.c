/* plymeter search */
#include <stdlib.h>

#include "harness/cli/setup.h"
#include "harness/console/console.h"
#include "harness/measure/verdict.h"
#include "harness/players/player.h"

#define HEADER "game,position,engine,depth,value,outcome,score,best_move,nodes,leaves,seconds"

static bool has_answers(const Problems *problems) {
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].answers.has_score || problems->items[i].answers.best_move_count)
            return true;
    return false;
}

static void add_search(Table *table, const Position *position, const Player *player,
                       const Thought *thought, const Proof *proof) {
    const SearchResult *result = &thought->result;
    char *label = position_label(position);
    table_text(table, position->variant->label);
    table_text(table, label);
    table_text(table, player->entrant->label);
    table_integer_if(table, result->depth > 0, result->depth);
    table_integer_if(table, result->has_value, result->value);
    table_text(table, proof->outcome);
    table_integer_if(table, proof->has_score, proof->score);
    table_text(table, position_name_move(position, result->move).text);
    table_count(table, counters_nodes(&result->counters));
    table_count(table, result->counters.leaves);
    table_seconds(table, thought->seconds);
    free(label);
}

static void add_answer(Table *table, const Problem *problem, Agreement agreement) {
    const Answers *answers = &problem->answers;
    char moves[256] = "";
    for (int i = 0; i < answers->best_move_count; i++)
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%s%s", i ? " " : "",
                 position_name_move(&problem->position, answers->best_moves[i]).text);
    if (answers->has_score)
        table_integer_if(table, true, answers->score);
    else
        table_text(table, moves);
    table_integer_if(table, agreement != ANSWER_UNPROVED, agreement == ANSWER_RIGHT);
}

static void search_all(const Setup *setup, Player *players, Turn turn, TableStyle style) {
    const Problems *problems = &setup->problems[0];
    const bool is_checked = has_answers(problems);
    long agreements[ANSWER_UNPROVED + 1] = {0};
    Table table = table_begin(stdout, style, is_checked ? HEADER ",expected,ok" : HEADER);
    Progress progress =
        progress_begin("search", (long)problems->count * setup->entrant_count, "searches");
    for (const Problem *problem = problems->items; problem < problems->items + problems->count;
         problem++) {
        for (int i = 0; i < setup->entrant_count && !ferror(stdout); i++) {
            player_forget(&players[i]);
            const Thought thought = player_think(&players[i], &problem->position, turn);
            const Proof proof = verdict_proof(&problem->position, &thought.result);
            const Agreement agreement =
                verdict_against(&problem->answers, &proof, thought.result.move);
            agreements[agreement]++;

            if (style == TABLE_CSV) progress_make_way(&progress);
            add_search(&table, &problem->position, &players[i], &thought, &proof);
            if (is_checked) add_answer(&table, problem, agreement);
            progress_advance(&progress);
        }
    }
    progress_clear(&progress);
    table_end(&table);
    if (is_checked)
        console_note("%ld right, %ld wrong, %ld not proved", agreements[ANSWER_RIGHT],
                     agreements[ANSWER_WRONG], agreements[ANSWER_UNPROVED]);
}

static bool check_bounded(const Setup *setup, Limits of_command, Error *error) {
    for (int i = 0; i < setup->entrant_count && setup->variants[0].game->info->is_endless; i++) {
        const Limits limits = entrant_limits(&setup->entrants[i], of_command);
        if (!limits_are_set(&limits))
            return error_set(error, "%s never ends, so it needs --depth, --nodes or --time",
                             setup->variants[0].label);
    }
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    Limits limits;
    Player players[MAX_ENGINES] = {0};
    bool ok = setup_games(&setup, arguments, error) && setup_entrants(&setup, arguments, error) &&
              setup_limits(arguments, &limits, error) && check_bounded(&setup, limits, error) &&
              setup_problems(&setup, arguments, error);
    for (int i = 0; ok && i < setup.entrant_count; i++)
        ok = player_open(&setup.entrants[i], &setup.variants[0], &players[i], error);
    if (ok)
        search_all(&setup, players, (Turn){.limits = limits, .seed = setup.seed},
                   setup_style(arguments));
    for (int i = 0; i < setup.entrant_count; i++)
        player_close(&players[i]);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_SEARCH = {
    .name = "search",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "search positions, and show values, moves and counts",
    .description =
        "Searches each position with each engine (default: the classic four). Without a limit it\n"
        "searches to the end of the game, which is out of reach from early in a large one.\n"
        "Values are the mover's; outcome and score are shown only where the search proved them.",
    .example = "plymeter search connect4 --position 4453 -e alphabeta -e ordered --depth 10",
    .flags =
        (const Flag *const[]){WHERE_FLAGS, &FLAG_ENGINE, LIMIT_FLAGS, &FLAG_SEED, &FLAG_CSV, NULL},
    .run = run,
};
