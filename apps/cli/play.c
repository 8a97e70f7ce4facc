/* plymeter play */
#include "apps/classroom/play/play.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "harness/command/setup.h"
#include "harness/formats/text_file.h"
#include "harness/model/labels.h"
#include "harness/model/quantity.h"
#include "harness/os/console.h"
#include "harness/os/entropy.h"

static const Flag FLAG_OPPONENT = {"engine", 'e', "ENGINE",
                                   .help = "name[:key=value,...] (default: pvs:quiesce=1)"};
static const Flag FLAG_SIDE = {
    "side", 0, "SIDE", .help = "yours: first (the default), second, or a name such as X or black"};

static bool read_side(const Arguments *arguments, const Position *position, int *side,
                      Error *error) {
    const Game *game = position->variant->game;
    const char *text = arguments_value(arguments, &FLAG_SIDE);
    const int mover = position_mover(position);
    *side = mover;
    if (!text) return true;
    const char *const names[] = {label_side(game, 0), label_side(game, 1)};
    const struct {
        const char *word;
        int side;
    } choices[] = {{names[0], 0},
                   {names[1], 1},
                   {"first", mover},
                   {"second", !mover}, /* also in French */
                   {translate(LANGUAGE_FRENCH, names[0]), 0},
                   {translate(LANGUAGE_FRENCH, names[1]), 1},
                   {translate(LANGUAGE_FRENCH, "first"), mover}};
    for (int i = 0; i < LENGTH(choices); i++) {
        *side = choices[i].side;
        if (strcasecmp(text, choices[i].word) == 0) return true;
    }
    const bool sides_are_unnamed = strcasecmp(names[0], "first") == 0;
    if (sides_are_unnamed) return error_set(error, "--side is first or second, not '%.40s'", text);
    return error_set(error, "--side is %s, %s, first or second, not '%.40s'", names[0], names[1],
                     text);
}

/* NULL if it is unset or empty. */
static const char *getenv_nonempty(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static Look look_of_terminal(void) {
    const char *terminal = getenv_nonempty("TERM");
    const char *locale = getenv_nonempty("LC_ALL");
    if (!locale) locale = getenv_nonempty("LC_CTYPE");
    if (!locale) locale = getenv_nonempty("LANG");
    const bool is_dumb = terminal && !strcmp(terminal, "dumb");
    const bool has_colour = isatty(STDOUT_FILENO) && !getenv_nonempty("NO_COLOR") && !is_dumb;
    const bool is_utf8 = locale && (strcasestr(locale, "utf-8") || strcasestr(locale, "utf8"));
    return (Look){.has_colour = has_colour, .has_symbols = has_colour && is_utf8};
}

/* Ctrl-C needs no handler: the terminal's modes are never changed, and an external engine dies with
 * this process. */
static bool converse(Play *play, Error *error) {
    /* Through a pipe, the answers would otherwise be missing from the output. */
    const bool echoes = !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);
    size_t warned_bytes = 0; /* the warnings are one growing text, and this much has been shown */
    TextFile input;
    bool ok = text_file_open("-", &input, error);
    while (ok && !play->has_quit && !ferror(stdout)) {
        console_warn(player_warnings(&play->opponent) + warned_bytes);
        warned_bytes = strlen(player_warnings(&play->opponent));
        play_prompt(play);
        if (!text_file_next(&input, error)) {
            putchar('\n');
            break;
        }
        text_make_printable(input.line);
        if (echoes) printf("%.200s\n", input.line);
        ok = play_answer(play, input.line, error);
    }
    ok = ok && !input.failed;
    text_file_close(&input);
    return ok;
}

static bool set_up(Setup *setup, Arguments *arguments, PlayTerms *terms, Error *error) {
    const char *engine = arguments_value(arguments, &FLAG_OPPONENT);
    if (!setup_games(setup, arguments, error)) return false;
    if (setup->variants[0].game->info->is_endless)
        return error_set(error, "%s never ends, so it cannot be played", setup->variants[0].label);
    setup->entrant_count = 1;
    if (!entrant_parse(engine ? engine : PLAY_ENGINE, setup->entrants, error)) return false;
    if (!setup_load_entrants(setup, error)) return false;
    if (!setup_problems(setup, arguments, error)) return false;

    *terms = (PlayTerms){.position = &setup->problems[0].items[0].position,
                         .opponent = setup->entrants,
                         .seed = setup->seed,
                         .look = look_of_terminal(),
                         .out = stdout};
    if (position_has_chance(terms->position) && !arguments_has(arguments, &FLAG_SEED)) {
        terms->seed = entropy_seed();
        console_note("for the same dice again, give --seed %lld", (long long)terms->seed);
    }
    if (!language_parse(arguments_value(arguments, &FLAG_LANG), &terms->language, error))
        return false;
    if (!setup_limits(arguments, &terms->limits, error)) return false;
    const char *timeout = arguments_value(arguments, &FLAG_PROGRAM_TIMEOUT);
    if (!quantity_seconds("--timeout", timeout, &terms->timeout, error)) return false;
    return read_side(arguments, terms->position, &terms->side, error);
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    PlayTerms terms;
    Play play = {0};
    const bool ok = set_up(&setup, arguments, &terms, error) && play_open(&terms, &play, error) &&
                    converse(&play, error);
    play_close(&play);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .takes_external_engines = true,
    .summary = "play against an engine in the terminal",
    .description =
        "Plays a game between you and an engine, which has half a second a move unless you set a\n"
        "limit. Type one move a line, or: moves, hint, scores, undo, board, help, quit.\n"
        "The board is coloured on a terminal, unless NO_COLOR is set.",
    .example = "plymeter play connect4 --side second -e alphabeta --depth 4",
    .flags = (const Flag *const[]){&FLAG_SIDE, &FLAG_OPPONENT, LIMIT_FLAGS, &FLAG_PROGRAM_TIMEOUT,
                                   &FLAG_POSITION, &FLAG_MOVES, &FLAG_LANG, &FLAG_SEED, NULL},
    .run = run,
};
