/* plymeter tournament: its flags, its plan, and its sequential test. */
#include <stdlib.h>

#include "base/text.h"
#include "harness/kinds/tournament/contest.h"
#include "harness/match/games.h"
#include "harness/match/gate.h"
#include "harness/match/perfection.h"
#include "harness/match/running_score.h"
#include "harness/match/stages.h"
#include "harness/match/summary.h"
#include "harness/os/folder.h"

static bool read_test(const Arguments *arguments, const Setup *setup, Sprt *test, Error *error) {
    const char *bounds = arguments_value(arguments, &FLAG_SPRT);
    const char *model = arguments_value(arguments, &FLAG_SPRT_MODEL);
    if (!sprt_parse(bounds, model, test, error)) return false;
    if (!test->is_set && arguments_has(arguments, &FLAG_GATE))
        return error_set(error, "--gate needs a test to pass, such as --sprt 0,10");
    const bool is_one_match = setup->game_count == 1 && setup->entrant_count == 2;
    if (test->is_set && !is_one_match)
        return error_set(error, "--sprt tests one match: name one game and two engines, the one "
                                "under test first");
    return true;
}

/* A book that is used again adds nothing, unless the engines vary their games. */
static void warn_of_short_test(const Plan *plan) {
    const Schedule *schedule = plan->own;
    if (!schedule->test.is_set) return;
    const Openings *openings = &schedule->openings[0];
    const bool is_by_book = openings->book.count && openings->book.count <= openings->count;
    const int pairs = is_by_book ? openings->book.count : openings->count;
    const double usual = sprt_usual_pairs(&schedule->test);
    if (pairs >= usual) return;
    setup_note(&plan->setup,
               "warning: %s too small for this test: it gives %d different pair%s, and a decision "
               "takes at least %s, and usually about %s",
               is_by_book ? "the book is" : "the number of openings is", pairs, text_plural(pairs),
               show_count(sprt_fewest_pairs(&schedule->test)).text, show_count(usual).text);
}

static bool read_anchor(const Plan *plan, Arguments *arguments, Error *error) {
    const char *given = arguments_value(arguments, &FLAG_ANCHOR);
    if (!given) return true;
    const char *labels[MAX_ENGINES];
    for (int i = 0; i < plan->setup.entrant_count; i++)
        labels[i] = plan->setup.entrants[i].label;
    const int anchor = tally_find_anchor(given, labels, plan->setup.entrant_count, error);
    if (anchor < 0) return false;
    arguments_set(arguments, &FLAG_ANCHOR, labels[anchor]);
    return true;
}

static bool make_plan(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    Schedule *schedule = plan->own;
    setup_default_games(arguments, true);
    if (!setup_games(setup, arguments, error)) return false;
    if (!contest_enter_bots(plan, arguments, error)) return false;
    if (!setup_entrants(setup, arguments, error)) return false;
    if (!contest_confine_bots(plan, arguments, error)) return false;
    if (setup->entrant_count < 2) return error_set(error, "a tournament needs two engines or more");
    plan->lets_engines_join = true;
    stages_order_entrants(plan, arguments_has(arguments, &FLAG_GAUNTLET));
    if (!read_test(arguments, setup, &schedule->test, error)) return false;
    if (!read_anchor(plan, arguments, error)) return false;
    if (!games_plan(plan, arguments, error)) return false;
    warn_of_short_test(plan);
    if (!stages_schedule(plan, arguments, schedule, error)) return false;
    return games_count_jobs(plan, error);
}

static void free_plan(void *schedule) { schedule_free(schedule); }

/* A test takes the games in the order of their ids, so that it ends on the same game with any
 * number of workers, and quick games do not jump the queue. */
static bool see_game(RunState *state, const void *row, Error *error) {
    const Schedule *schedule = state->plan->own;
    const RawGame *game = row;
    RunningScore *score = state->own;
    if (state->plan->setup.entrant_count != 2) return true;
    if (schedule->test.is_set && game->id != running_score_games(score) + 1)
        return error_set(error, "the games are out of order");
    score->sequence.test = schedule->test;
    running_score_add(score, game);
    return true;
}

static JobDecision decide(const RunState *state, long job UNUSED, void *inputs UNUSED) {
    const Sequence *sequence = &((const RunningScore *)state->own)->sequence;
    return sprt_decide(&sequence->test, sequence->llr) == SPRT_UNDECIDED ? JOB_NEEDED : RUN_OVER;
}

static Phrase remark(const RunState *state) {
    return running_score_games(state->own) ? running_score_describe(state->own) : (Phrase){""};
}

static void free_score(void *score) { sequence_free(&((RunningScore *)score)->sequence); }

static bool check_baseline(const Plan *plan, const char *folder, Error *error) {
    char *path = folder_path(folder, RAW_GAMES.file);
    Tally tally;
    const bool ok = tally_read(path, SOURCE_TOURNAMENT, &(TallyOptions){0}, &tally, error) &&
                    gate_check_baseline(&tally, plan->setup.entrants[1].label, error);
    tally_free(&tally);
    free(path);
    return ok;
}

static bool pass_gate(const Plan *plan, const char *folder, Error *error) {
    const Sprt *test = &((const Schedule *)plan->own)->test;
    RunningScore score = {0};
    RunState state = {.plan = plan, .own = &score};
    const bool is_read = steering_replay(&state, folder, error);
    const SprtDecision decision = sprt_decide(test, score.sequence.llr);
    free_score(&score);
    if (!is_read) return false;
    if (decision == SPRT_ACCEPT_H1) return check_baseline(plan, folder, error);
    return error_fail(error, "--gate: %s did not pass: the test %s", plan->setup.entrants[0].label,
                      decision == SPRT_ACCEPT_H0 ? "accepted H0" : "ran out of games undecided");
}

static const Command COMMAND = {
    .name = "tournament",
    .operands = "[GAME...]",
    .max_operands = MAX_GAMES,
    .takes_external_engines = true,
    .summary = "play a round robin, and rate the engines",
    .description =
        "Plays a round robin in each game between the engines (default: the classic four), with a\n"
        "limit for each move (default: --nodes 10000) or a clock. Every pairing plays the same\n"
        "openings, each from both sides. Prints Elo ratings with 95% intervals, and verdicts.\n"
        "After a stop of any kind, the same command with the same --out goes on.\n"
        "With --sprt, --gate exits with 1 unless the test accepts H1.\n\n"
        "With --bots the defaults are --time 1s and --timeout 5s, and no other engine plays "
        "unless\n"
        "-e names it. A bot that cannot start is left out, and the page says why.",
    .example =
        "plymeter tournament connect4 othello -e minimax -e ordered --nodes 20000 --pairs 50",
    .flags = (const Flag *const[]){&FLAG_ENGINE, &FLAG_BOTS, &FLAG_CONTEST, &FLAG_TRUST,
                                   LIMIT_FLAGS, &FLAG_CLOCK, OPENING_FLAGS, &FLAG_STAGES,
                                   &FLAG_GAUNTLET, &FLAG_SPRT, &FLAG_SPRT_MODEL, &FLAG_GATE,
                                   REFEREE_FLAGS, &FLAG_ANCHOR, EXPERIMENT_FLAGS},
    .run = experiment_command,
};

const Kind KIND_tournament = {
    .command = &COMMAND,
    PLAYS_GAMES,
    .plan_size = sizeof(Schedule),
    .plan = make_plan,
    .free_plan = free_plan,
    .steering = {.state_size = sizeof(RunningScore),
                 .see = see_game,
                 .decide = decide,
                 .remark = remark,
                 .free_state = free_score},
    .pass_gate = pass_gate,
    .conclude = perfection_save,
    .observe = games_observe,
    .summarise = tournament_summarise,
    .method =
        "Each pairing plays the same openings, each from both sides, and a game with the same "
        "moves counts once. A verdict comes from an exact sign test on the pairs, with Holm's "
        "correction, so that equal engines get any verdict in a table at most 1 time in 20, and 6 "
        "in 100 however often the run is extended; or "
        "from a sequential test (SPRT), if one was asked for. A gap's 95% interval is that of its "
        "match alone, by the profile likelihood. Ratings maximise the Bradley-Terry likelihood; "
        "their intervals come from resampling the openings. Two ratings may overlap where their "
        "match has a verdict: the gap is the sharper comparison.",
};
