#include "harness/kinds/tournament/contest.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/kinds/tournament/games.h"
#include "harness/kinds/tournament/stages.h"
#include "harness/os/folder.h"
#include "harness/players/external/bot_file.h"

const Flag FLAG_BOTS = {"bots", 0, "DIR",
                        .help = "each program or folder in DIR plays, with your rights",
                        .is_incidental = true}; /* run.ini lists the bots themselves */

const Schema ABSENTS = SCHEMA("absent.csv", ABSENT_COLUMNS);

typedef struct {
    const Setup *setup;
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
        return error_set(error, "its folder holds neither bot.py nor bot");
    if (names_find(&contest->stored, entrant->spec) >= 0) return true;
    Session *session = external_open(entrant, contest->setup->variants, error);
    const bool has_started = session && external_check_started(session, error);
    if (session) external_close(session);
    return has_started;
}

static bool enter(void *context, const char *path, Error *error) {
    Contest *contest = context;
    if (!path_is_python(path) && access(path, X_OK) != 0) {
        setup_note(contest->setup, "left out %s, which is neither a .py file nor executable", path);
        return true;
    }
    /* The slash tells a folder's name from a file's when the folder is gone. */
    char *marked = path_is_folder(path) ? folder_path(path, "") : memory_printf("%s", path);
    char *name = label_of_file(marked);
    Draft spec;
    fputs("bot:file=", draft_begin(&spec));
    spec_print_path(marked, spec.out);
    Entrant entrant;
    Error cause;
    if (entrant_parse(draft_text(&spec), &entrant, &cause) &&
        can_play(contest, path, &entrant, &cause)) {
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
    return contest->entered.count <= MAX_ENGINES ||
           error_set(error, "--bots: more than %d bots", MAX_ENGINES);
}

static bool check_none_has_left(const Contest *contest, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < contest->stored.count; i++) {
        Entrant entrant;
        ok = !entrant_parse(contest->stored.items[i], &entrant, error) || !entrant.file ||
             access(entrant.file, F_OK) == 0 ||
             error_set(error, "%s has played in this run, so it must stay at %.300s", entrant.label,
                       entrant.file);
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

bool contest_enter_bots(Plan *plan, Arguments *arguments, Error *error) {
    const char *given = arguments_value(arguments, &FLAG_BOTS);
    if (!given) return true;
    char *folder = realpath(given, NULL);
    if (!folder)
        return error_set(error, "--bots: cannot read '%.300s': %s", given, strerror(errno));
    Draft absent;
    Contest contest = {&plan->setup, arguments,
                       .absent = schema_begin(&ABSENTS, draft_begin(&absent), TABLE_CSV)};
    IniFile stored = stages_stored_settings(plan);
    const char *spec;
    for (int i = 0; (spec = ini_file_nth(&stored, "tournament", FLAG_ENGINE.name, i)); i++)
        names_add(&contest.stored, spec);
    ini_file_free(&stored);
    const bool ok = check_none_has_left(&contest, error) &&
                    folder_visit(folder, enter, &contest, error) &&
                    (contest.entered.count ||
                     error_set(error, "--bots: '%.300s' holds no bot that can play", folder));
    plan_keep_input(plan, arguments, NULL, (PlanInput){ABSENTS.file, draft_text(&absent), NULL});
    set_defaults(arguments);
    draft_discard(&absent);
    names_free(&contest.entered);
    names_free(&contest.stored);
    free(folder);
    return ok;
}
