#include "harness/kinds/tournament/contest.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/match/games.h"
#include "harness/match/stages.h"
#include "harness/model/dice.h"
#include "harness/model/escapes.h"
#include "harness/model/words.h"
#include "harness/os/entropy.h"
#include "harness/os/folder.h"
#include "harness/players/external/bot_file.h"
#include "harness/rating/game_tables.h"

const Flag FLAG_BOTS = {"bots", 0, "DIR",
                        .help = "each program or folder in DIR plays, in a sandbox",
                        .is_incidental = true}; /* run.ini lists the bots themselves */

typedef struct {
    Setup *setup;
    Arguments *arguments;
    Names entered;
    Names stored; /* the engines of the run that goes on, as their texts */
    Table absent;
} Contest;

static bool can_play(const Contest *contest, const char *path, const Entrant *entrant,
                     Error *error) {
    if (names_find(&contest->entered, entrant->label) >= 0)
        return error_set(error, "another bot has this name, so %.300s was left out",
                         basename(path));
    if (access(entrant->file, F_OK) != 0 && path_is_folder(path))
        return error_set(error,
                         "its folder holds no bot.py, no bot, and no Python file that reads turns");
    if (!path_is_python(entrant->file) && access(entrant->file, X_OK) != 0)
        return error_set(error, "%.200s is neither a .py file nor executable",
                         basename(entrant->file));
    if (names_find(&contest->stored, entrant->spec) >= 0) return true;
    Session *session = external_open(entrant, contest->setup->variants, error);
    if (!session) return false;
    const bool has_started = external_check_started(session, error);
    external_close(session);
    return has_started;
}

/* A folder without bot.py or bot is entered by the file in it that reads turns. */
static void print_spec(const Handin *item, const char *path, const char *name, FILE *out) {
    const bool has_other_start = item && *item->entry && path_is_folder(path) &&
                                 !folder_has(path, "bot.py") && !folder_has(path, "bot");
    fputs("bot:file=", out);
    spec_print_path(has_other_start ? item->entry : path, out);
    if (!has_other_start) return;
    fputs(",name=", out);
    words_print_quoted(name, out);
}

static bool enter(void *context, const char *path, Error *error) {
    Contest *contest = context;
    Handins *handins = &contest->setup->handins;
    const Handin *item = handins_find(handins, path);
    if (item && item->role == ITEM_HELPER) return true;
    const bool is_student = item && item->role == ITEM_STUDENT;
    if (!path_is_python(path) && !is_student && access(path, X_OK) != 0) {
        setup_note(contest->setup, "left out %s, which is neither a .py file nor executable", path);
        return true;
    }
    /* The slash tells a folder's name from a file's when the folder is gone. */
    char *marked = path_is_folder(path) ? folder_path(path, "") : memory_printf("%s", path);
    char *name = label_of_file(marked);
    Draft spec;
    print_spec(item, marked, name, draft_begin(&spec));
    Entrant entrant;
    Error cause;
    const bool is_parsed = entrant_parse(draft_text(&spec), &entrant, &cause);
    entrant.handins = handins;
    if (is_parsed && can_play(contest, path, &entrant, &cause)) {
        names_add(&contest->entered, name);
        arguments_add(contest->arguments, &FLAG_ENGINE, spec.text);
    } else {
        text_make_printable(cause.message);
        setup_note(contest->setup, "%s cannot play: %s", name, cause.message);
        schema_write(&ABSENTS, &(Absent){name, cause.message}, &contest->absent);
    }
    entrant_close(&entrant);
    draft_discard(&spec);
    free(name);
    free(marked);
    if (contest->entered.count > MAX_ENGINES)
        return error_set(error, "--bots: more than %d bots", MAX_ENGINES);
    return true;
}

static bool check_none_has_left(const Contest *contest, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < contest->stored.count; i++) {
        Entrant entrant;
        const bool is_parsed = entrant_parse(contest->stored.items[i], &entrant, error);
        if (is_parsed && entrant.file && access(entrant.file, F_OK) != 0)
            ok = error_set(error, "%s has played in this run, so it must stay at %.300s",
                           entrant.label, entrant.file);
        entrant_close(&entrant);
    }
    return ok;
}

/* Few bots count nodes, and one that hangs would cost a minute in each of its games. */
static void set_defaults(Arguments *arguments) {
    if (!arguments_has(arguments, &FLAG_DEPTH) && !arguments_has(arguments, &FLAG_NODES) &&
        !arguments_has(arguments, &FLAG_CLOCK))
        arguments_default(arguments, &FLAG_TIME, "1s");
    if (!arguments_has(arguments, &FLAG_PATIENCE)) arguments_add(arguments, &FLAG_PATIENCE, "5s");
}

/* A plan that is only read starts nothing, and one that is repeated opens it when it must. */
static bool open_handins(Setup *setup, const Arguments *arguments, Error *error) {
    Handins *handins = &setup->handins;
    if (!handins->lister.count) handins->lister = handins_bot_list();
    handins->is_trusted = arguments_has(arguments, &FLAG_TRUST);
    if (handins->is_open || (setup->is_quiet && !handins->is_trusted)) return true;
    if (!handins_open(handins, error)) return false;
    if (!handins->sandbox.walls.count) console_note(SANDBOX_ABSENT);
    char *helpers = handins_list_helpers(handins);
    if (*helpers) setup_note(setup, "these read no turns, so they are helpers: %s", helpers);
    free(helpers);
    return true;
}

/* A bot could work the dice out from the default seed, so a contest with dice draws its own. */
static bool keep_dice_secret(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    bool has_dice = false;
    for (int i = 0; i < setup->game_count; i++)
        has_dice |= variant_has_chance(&setup->variants[i]);
    if (!has_dice || arguments_has(arguments, &FLAG_SEED)) return true;

    IniFile stored = stages_stored_settings(plan);
    const char *earlier = ini_file_nth(&stored, "tournament", FLAG_SEED.name, 0);
    arguments_add(arguments, &FLAG_SEED,
                  earlier ? earlier : phrase("%lld", (long long)entropy_seed()).text);
    if (!earlier) setup_note(setup, "the dice have a secret seed, which run.ini keeps");
    ini_file_free(&stored);
    int64_t seed = 0;
    if (!arguments_number(arguments, &FLAG_SEED, 0, INT64_MAX - 1, &seed, error)) return false;
    setup->seed = (uint64_t)seed;
    return true;
}

bool contest_enter_bots(Plan *plan, Arguments *arguments, Error *error) {
    const char *given = arguments_value(arguments, &FLAG_BOTS);
    if (!given) return true;
    char *folder = realpath(given, NULL);
    if (!folder)
        return error_set(error, "--bots: cannot read '%.300s': %s", given, strerror(errno));
    plan->setup.handins.path = folder;
    if (!path_is_folder(folder)) return error_set(error, "--bots: '%.300s' is no folder", given);
    if (!open_handins(&plan->setup, arguments, error)) return false;
    if (!keep_dice_secret(plan, arguments, error)) return false;
    char *escaped = escapes_add(folder);
    arguments_set(arguments, &FLAG_CONTEST, escaped);
    free(escaped);

    Draft absent;
    Contest contest = {.setup = &plan->setup,
                       .arguments = arguments,
                       .absent = schema_begin(&ABSENTS, draft_begin(&absent), TABLE_CSV)};
    IniFile stored = stages_stored_settings(plan);
    for (int i = 0;; i++) {
        const char *spec = ini_file_nth(&stored, "tournament", FLAG_ENGINE.name, i);
        if (!spec) break;
        names_add(&contest.stored, spec);
    }
    ini_file_free(&stored);

    bool ok = check_none_has_left(&contest, error);
    if (ok) ok = folder_visit(folder, enter, &contest, error);
    if (ok && !contest.entered.count)
        ok = error_set(error, "--bots: '%.300s' holds no bot that can play", folder);
    plan_keep_input(
        plan, arguments, NULL,
        (PlanInput){.name = ABSENTS.file, .text = draft_text(&absent), .difference = NULL});
    set_defaults(arguments);
    draft_discard(&absent);
    names_free(&contest.entered);
    names_free(&contest.stored);
    return ok;
}

bool contest_confine_bots(Plan *plan, Arguments *arguments, Error *error) {
    Setup *setup = &plan->setup;
    IniFile stored = stages_stored_settings(plan);
    const char *earlier = ini_file_nth(&stored, "tournament", FLAG_CONTEST.name, 0);
    if (earlier) arguments_default(arguments, &FLAG_CONTEST, earlier);
    ini_file_free(&stored);
    const char *folder = arguments_value(arguments, &FLAG_CONTEST);
    if (!folder) return true;
    if (!setup->handins.path) setup->handins.path = escapes_remove(folder);

    int confined = 0;
    for (int i = 0; i < setup->entrant_count; i++) {
        Entrant *entrant = &setup->entrants[i];
        if (!entrant->file || !path_is_within(entrant->file, setup->handins.path)) continue;
        entrant->handins = &setup->handins;
        confined++;
    }
    if (!confined)
        return error_set(error, "--contest is '%.300s', but no bot:file= is in that folder",
                         folder);
    return open_handins(setup, arguments, error);
}
