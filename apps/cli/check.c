/* plymeter check */
#include <stdlib.h>

#include "apps/classroom/check/isolation.h"
#include "apps/classroom/check/program.h"
#include "apps/classroom/check/trees.h"
#include "apps/classroom/homework/class.h"
#include "apps/classroom/homework/scripts.h"
#include "apps/classroom/lesson/draw.h"
#include "apps/cli/check_output.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/command/setup.h"
#include "harness/model/dice.h"
#include "harness/model/quantity.h"
#include "harness/os/console.h"
#include "harness/os/interrupt.h"
#include "harness/players/own/loading.h"

static const Flag FLAG_AMOUNT = {"samples", 0, "N",
                                 .help = "N positions of each game, and five times as many trees",
                                 .fallback = "20"};
static const Flag FLAG_TIMEOUT = {"timeout", 0, "TIME", .help = "wait this long for one answer",
                                  .fallback = "5s"};

static const Flag FLAG_PICTURE = {
    "draw", 0, "FILE", .help = "draw the first failing tree to a .svg, .png, .pdf or .dot file"};

static const Flag FLAG_SUBMISSIONS = {"submissions", 0, "DIR",
                                      .help = "mark each student's Python in DIR, in a sandbox"};
static const Flag FLAG_FUNCTION = {
    "function", 0, "NAME", .help = "the Python function to mark (default: the most advanced)"};
static const Flag FLAG_MOVE = {"move", .help = "require a best move of a Python function, too"};
static const Flag FLAG_FEEDBACK = {
    "out", 'o', "DIR", .help = "with --submissions, a folder for marks.csv and the feedback"};

typedef struct {
    Submission submission;
    Mark *mark;
    CheckResult result;
} Homework;

/* Too large for the stack. */
typedef struct {
    Setup setup;
    Program programs[MAX_ENGINES];
    int program_count;
    Homework homework[MAX_ENGINES];
    int homework_count, homework_done;
    const char *function; /* or NULL */
    bool needs_move;
    Variant trees;
    CheckPlan plan;
    bool checks_rules, names_games;
    const char *picture; /* or NULL */
    Language language;
    CheckResult of_games[MAX_GAMES], of_engines[MAX_ENGINES], of_programs[MAX_ENGINES];
    int games_done, programs_done;
} Run;

static bool names_tree(const Setup *setup) {
    for (int i = 0; i < setup->game_count; i++)
        if (!setup->variants[i].source && !strcmp(setup->variants[i].game->info->name, "tree"))
            return true;
    return false;
}

static bool looks_like_file(const char *text) { return strpbrk(text, "./") && !strchr(text, ':'); }

static bool refuse_bare_program(const char *text, Error *error) {
    const bool is_python = strstr(text, ".py") && !strchr(text, ' ');
    error_write(error, ERROR_INPUT, "give your own program as -e program:cmd=\"%s%.200s\"",
                is_python ? "python3 " : "", text);
    return is_python && error_append(error, ", or its function as -e python:file=%.200s", text);
}

static bool add_engine(Run *run, const char *text, Error *error) {
    Setup *setup = &run->setup;
    if (setup->entrant_count + run->program_count + run->homework_count == MAX_ENGINES)
        return error_set(error, "more than %d engines", MAX_ENGINES);
    const bool is_program = spec_is_named(text, PROGRAM_NAME);
    if (is_program || spec_is_named(text, SUBMISSION_NAME))
        return (is_program
                    ? program_parse(text, &run->programs[run->program_count++], error)
                    : submission_parse(text, run->function,
                                       &run->homework[run->homework_count++].submission, error)) &&
               (!setup->game_count || names_tree(setup) ||
                error_set(error, "a program solves trees: leave out the game, or add 'tree'"));

    Entrant *entrant = &setup->entrants[setup->entrant_count++];
    if (!entrant_parse(text, entrant, error))
        return !entrant_is_known(text) && looks_like_file(text) && refuse_bare_program(text, error);
    if ((entrant->evaluation.path || entrant->evaluation.settings) && !setup->game_count)
        return error_set(error, "%s: an evaluation is for one game, so name that", entrant->label);
    if (limits_are_set(&entrant->limits) && entrant_assurance(entrant) >= ANSWER_VALUE)
        return error_set(error, "%s: check chooses the depths itself; leave out the limit",
                         entrant->label);
    return true;
}

/* A file that is no game or engine may be homework on trees. */
static bool advise_on_script(const char *text, Error *error) {
    if (!strstr(error->message, "defines no function")) return false;
    return error_append(error,
                        "; for a search of nested lists, give -e python:file=%.200s, or its "
                        "program as -e program:cmd=\"python3 %.200s\"",
                        text, text);
}

/* Unless both were named, an engine only skips a game that it cannot play. */
static bool load_engines(Setup *setup, bool must_play, Error *error) {
    entrants_prepare(setup->entrants, setup->entrant_count, setup->variants, setup->game_count);
    for (int engine = 0; engine < setup->entrant_count; engine++) {
        Entrant *entrant = &setup->entrants[engine];
        for (int game = 0; game < setup->game_count; game++) {
            const Variant *variant = &setup->variants[game];
            if (entrant_load(entrant, variant, error)) continue;
            if (must_play || player_check_game(entrant, variant, &(Error){0}))
                return advise_on_script(entrant->spec, error);
        }
    }
    return true;
}

/* Those that the checks themselves use, so that no step is timed with a compiler. */
static bool load_judges(const Variant *variant, Error *error) {
    static const char *const JUDGES[] = {"minimax", "ordered", "solver"};
    Entrant judges[LENGTH(JUDGES)];
    int count = 0;
    for (int i = 0; variant->source && i < LENGTH(JUDGES); i++)
        if (!registry_lacks_engine(JUDGES[i])) entrant_parse(JUDGES[i], &judges[count++], error);
    entrants_prepare(judges, count, variant, 1);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && entrant_load(&judges[i], variant, error);
        entrant_close(&judges[i]);
    }
    return ok;
}

static bool names_own_game(const Setup *setup) {
    for (int i = 0; i < setup->game_count; i++)
        if (setup->variants[i].source) return true;
    return false;
}

/* All of ours; but a user's game is only tried with one of each way to use it. */
static bool add_default_engines(Run *run, Error *error) {
    static const char *const FEW[] = {"ordered", "tt", "mcts"};
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const char *name = registry_listed_engine(i)->name;
        if (names_own_game(&run->setup) && text_find(name, FEW, LENGTH(FEW)) < 0) continue;
        if (!add_engine(run, name, error)) return false;
    }
    return true;
}

static bool prepare_class(Run *run, const Arguments *arguments, Error *error) {
    if (arguments_has(arguments, &FLAG_ENGINE) || run->picture || run->setup.game_count > 1)
        return error_set(
            error,
            "--submissions takes at most one game, and no -e or --draw; --out draws each fault");
    if (run->setup.game_count && run->function)
        return error_set(
            error, "with a game, the function is always search(game, depth); leave out --function");
    return variant_open("tree", &run->trees, error);
}

static bool add_every_game(Setup *setup, Error *error) {
    for (int i = 0; i < BUILD_COUNT; i++) {
        if (BUILDS[i].game->is_standard) continue;
        if (setup->game_count == MAX_GAMES)
            return error_set(error, "more than %d games: name those to check", MAX_GAMES);
        const char *name = BUILDS[i].game->info->name;
        if (!variant_open(name, &setup->variants[setup->game_count++], error)) return false;
    }
    return true;
}

static bool prepare(Run *run, const Arguments *arguments, Error *error) {
    Setup *setup = &run->setup;
    int64_t samples = 0;
    run->picture = arguments_value(arguments, &FLAG_PICTURE);
    run->function = arguments_value(arguments, &FLAG_FUNCTION);
    run->needs_move = arguments_has(arguments, &FLAG_MOVE);
    const char *operand = arguments_value(arguments, NULL);
    if (operand && looks_like_file(operand) && !spec_is_file(operand))
        return refuse_bare_program(operand, error);
    if (!setup_games(setup, arguments, error)) return advise_on_script(operand, error);
    if ((run->picture && !draw_check_path(run->picture, error)) ||
        !language_parse(arguments_value(arguments, &FLAG_LANG), &run->language, error) ||
        !arguments_number(arguments, &FLAG_AMOUNT, 1, MAX_SAMPLES, &samples, error) ||
        !quantity_seconds("--timeout", arguments_value(arguments, &FLAG_TIMEOUT),
                          &run->plan.timeout, error))
        return false;
    run->plan.seed = setup->seed;
    run->plan.samples = (int)samples;

    const int named = arguments_count(arguments, &FLAG_ENGINE);
    if (arguments_has(arguments, &FLAG_SUBMISSIONS)) return prepare_class(run, arguments, error);
    if (arguments_has(arguments, &FLAG_FEEDBACK))
        return error_set(error, "--out goes with --submissions");
    run->names_games = setup->game_count;
    run->checks_rules = setup->game_count || !named;
    if (!named && !add_default_engines(run, error)) return false;
    for (int i = 0; i < named; i++)
        if (!add_engine(run, arguments_nth(arguments, &FLAG_ENGINE, i), error)) return false;
    const bool must_play = named && setup->game_count;
    if (!setup->game_count && setup->entrant_count && !add_every_game(setup, error)) return false;
    if (!load_engines(setup, must_play, error)) return false;
    for (int i = 0; i < setup->game_count; i++)
        if (!load_judges(&setup->variants[i], error)) return false;
    if ((run->function || run->needs_move) && !run->homework_count)
        return error_set(error, "--%s goes with --submissions or -e python:file=FILE",
                         run->function ? "function" : "move");
    return (!run->program_count && !run->homework_count && !names_tree(setup)) ||
           variant_open("tree", &run->trees, error);
}

static bool check_engines_in(Run *run, const Variant *variant, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < run->setup.entrant_count; i++) {
        const Entrant *entrant = &run->setup.entrants[i];
        CheckResult *result = &run->of_engines[i];
        if (check_has_failed(result) || !player_check_game(entrant, variant, error)) continue;
        if (!run->names_games && variant_has_chance(variant) && entrant_overlooks_dice(entrant))
            continue;
        if (variant != &run->trees)
            ok = isolation_check_engine(entrant, variant, &run->plan, result, error);
        else if (!entrant->protocol)
            ok = isolation_check_trees(entrant, variant, &run->plan, result, error);
    }
    return ok;
}

static bool check_programs(Run *run, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < run->program_count; i++) {
        Progress progress = progress_begin("check", TREES_PER_SAMPLE * run->plan.samples, "trees");
        CheckPlan plan = run->plan;
        plan.progress = &progress;
        ok = program_check(&run->trees, &run->programs[i], &plan, &run->of_programs[i], error);
        progress_clear(&progress);
        run->programs_done += ok;
    }
    return ok;
}

/* Whoever names a file trusts it, but it still gets a private folder. */
static bool mark_own_file(const Run *run, Homework *work, Error *error) {
    Handins handins = {memory_printf("%s", work->submission.path), script_search_list(NULL),
                       .needs_python = true, .is_trusted = true};
    work->submission.needs_move = run->needs_move;
    if (handins_open(&handins, error))
        work->mark = mark_submission(&work->submission, &handins, &run->trees, &run->plan, error);
    handins_close(&handins);
    return work->mark;
}

static bool mark_homework(Run *run, Error *error) {
    for (; run->homework_done < run->homework_count; run->homework_done++) {
        Homework *work = &run->homework[run->homework_done];
        if (!mark_own_file(run, work, error)) return false;
        const Mark *mark = work->mark;
        const bool is_right = mark_status(mark) == STATUS_RIGHT;
        work->result = (CheckResult){mark->trees, run->trees.label,
                                     is_right ? NULL : memory_printf("%s", mark->tree),
                                     .is_tree = *mark->tree};
        char *problem = comment_problem(&(Feedback){&work->submission, mark, LANGUAGE_ENGLISH});
        check_fail(&work->result, "%s", problem);
        free(problem);
    }
    return true;
}

/* Small trees come first, since a fault that shows there can be shrunk. */
static bool check_games_and_engines(Run *run, Error *error) {
    const Setup *setup = &run->setup;
    Progress progress = progress_begin("check", setup->game_count, "games");
    bool ok = !names_tree(setup) || check_engines_in(run, &run->trees, error);
    for (int i = 0; ok && i < setup->game_count; i++) {
        ok = isolation_check_game(&setup->variants[i], run->checks_rules, &run->plan,
                                  &run->of_games[i], error);
        run->games_done += ok;
        /* An engine is not to blame for what it does in a broken game. */
        if (ok && !check_has_failed(&run->of_games[i]))
            ok = check_engines_in(run, &setup->variants[i], error);
        progress_advance(&progress);
    }
    progress_clear(&progress);
    return ok;
}

static const char *describe_checks(const Entrant *entrant) {
    if (entrant->evaluation.path) return "a legal move, and a repeatable evaluation for the mover";
    return assurance_describe(entrant_assurance(entrant));
}

/* Those whose verdict is in. Gives their number. */
static int list_subjects(const Run *run, bool is_over, Subject *subjects) {
    const Setup *setup = &run->setup;
    int count = 0;
    for (int i = 0; i < run->games_done; i++)
        if (run->checks_rules || check_has_failed(&run->of_games[i]))
            subjects[count++] = (Subject){"game", setup->variants[i].label, "the game contract",
                                          .result = &run->of_games[i]};
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (is_over || check_has_failed(&run->of_engines[i]))
            subjects[count++] = (Subject){"engine",
                                          entrant->label,
                                          describe_checks(entrant),
                                          &run->of_engines[i],
                                          .engine_spec = entrant->spec,
                                          .setup = setup};
    }
    for (int i = 0; i < run->programs_done; i++)
        subjects[count++] =
            (Subject){"program", run->programs[i].label, assurance_describe(ANSWER_VALUE),
                      .result = &run->of_programs[i]};
    for (const Homework *work = run->homework; work < run->homework + run->homework_done; work++)
        subjects[count++] = (Subject){
            SUBMISSION_NAME, work->submission.name,
            work->mark->convention.should_prune ? "minimax's answer, and alpha-beta's cuts"
                                                : "minimax's answer",
            &work->result, .feedback = {&work->submission, work->mark, run->language}};
    return count;
}

static bool check_and_report(Run *run, TableStyle style, Error *error) {
    const bool is_over = check_programs(run, error) && mark_homework(run, error) &&
                         check_games_and_engines(run, error);
    if (!is_over && !(style == TABLE_CSV && interrupt_is_raised())) return false;
    Subject subjects[MAX_GAMES + MAX_ENGINES];
    const int count = list_subjects(run, is_over, subjects);
    const int failed = check_output_print(subjects, count, style);
    if (!is_over) return false;
    if (run->picture) check_output_draw(subjects, count, &run->trees, run->language, run->picture);
    if (!failed) console_note("no fault found");
    if (count == 1 && subject_is_unmarked(subjects)) return error_fail(error, "it is not marked");
    return !failed || (count == 1 ? error_fail(error, "the check failed")
                                  : error_fail(error, "%d of %d checks failed", failed, count));
}

static bool run_command(Arguments *arguments, Error *error) {
    Run *run = memory_zeroed(1, sizeof *run);
    const char *submissions = arguments_value(arguments, &FLAG_SUBMISSIONS);
    const TableStyle style = setup_style(arguments);
    interrupt_watch(); /* also so that a pause with Ctrl-Z is not taken for a hang */
    const bool ok =
        prepare(run, arguments, error) &&
        (submissions
             ? class_mark(&(ClassPlan){submissions, run->function,
                                       arguments_value(arguments, &FLAG_FEEDBACK), run->needs_move,
                                       arguments_has(arguments, &FLAG_TRUST), run->language, style,
                                       &run->trees, run->plan,
                                       run->setup.game_count ? run->setup.variants : NULL},
                          error)
             : check_and_report(run, style, error));
    for (int i = 0; i < MAX_GAMES; i++)
        check_result_free(&run->of_games[i]);
    for (int i = 0; i < MAX_ENGINES; i++) {
        check_result_free(&run->of_engines[i]);
        check_result_free(&run->of_programs[i]);
        program_close(&run->programs[i]);
        free(run->homework[i].mark);
        submission_close(&run->homework[i].submission);
        check_result_free(&run->homework[i].result);
    }
    variant_close(&run->trees);
    setup_free(&run->setup);
    free(run);
    return ok;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "[GAME...]",
    .max_operands = MAX_GAMES,
    .summary = "test engines against minimax, and games against the contract",
    .description =
        "Tests engines against minimax on random trees and positions, and games against the\n"
        "contract. Without arguments it tests them all. A game, an engine or eval= may be a file "
        "of\n"
        "your own, which is also tested for the usual mistakes.\n\n"
        "To test your own alpha-beta, in any language, give -e program:cmd=\"python3 my.py\". It\n"
        "reads a tree such as [[3,5],[6,9]] and prints the value and the move, from 0: '6 1'. A\n"
        "wrong answer is shrunk to a tree from which nothing can be removed.\n\n"
        "-e python:file=my.py calls a function such as minimax(position, is_max) instead, and\n"
        "also judges its pruning. --submissions DIR marks a whole class in that way: each is "
        "right,\n"
        "wrong, or not marked. After a stop, the same command with the same --out goes on.\n"
        "With a game, --submissions marks engines, each a function search(game, depth).",
    .example = "plymeter check nim -e alphabeta -e mtdf",
    .flags = (const Flag *const[]){&FLAG_ENGINE, &FLAG_SUBMISSIONS, &FLAG_FUNCTION, &FLAG_MOVE,
                                   &FLAG_FEEDBACK, &FLAG_TRUST, &FLAG_AMOUNT, &FLAG_TIMEOUT,
                                   &FLAG_PICTURE, &FLAG_LANG, &FLAG_SEED, &FLAG_CSV, NULL},
    .run = run_command,
};
