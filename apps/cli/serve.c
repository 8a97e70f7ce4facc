/* plymeter serve */
#include "apps/cli/serve/server.h"
#include "harness/command/setup.h"
#include "harness/players/own/loading.h"

static const Flag FLAG_SERVED_ENGINE = {"engine", 'e', "ENGINE",
                                        .help = "a built-in engine, as name[:key=value,...]",
                                        .fallback = "pvs:quiesce=1"};

static bool read_engine(const Arguments *arguments, const Variant *variant, Entrant *entrant,
                        Error *error) {
    const char *text = arguments_value(arguments, &FLAG_SERVED_ENGINE);
    if (!spec_is_file(text) && registry_find_engine(text, error) < 0) {
        if (registry_lacks_engine(text)) return false;
        return error_prefix(error, "only built-in engines can be served");
    }
    return entrant_parse(text, entrant, error) && entrant_load(entrant, variant, error);
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {0};
    Entrant entrant = {0};
    Limits limits = {0};
    const bool ok = setup_games(&setup, arguments, error) &&
                    setup_limits(arguments, &limits, error) &&
                    read_engine(arguments, setup.variants, &entrant, error) &&
                    server_run(&setup.variants[0], &entrant,
                               (Turn){.limits = limits, .seed = setup.seed}, error);
    entrant_close(&entrant);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_SERVE = {
    .name = "serve",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "be an engine: UCI for chess, GTP for Go and Hex, UGI for all games",
    .description =
        "Lets a GUI or a match runner drive a built-in engine through standard input and output.\n"
        "The first command picks the protocol. A limit given here caps every search,\n"
        "whatever `go` allows.",
    .example = "plymeter serve chess -e tt:hash=64",
    .flags = (const Flag *const[]){&FLAG_SERVED_ENGINE, LIMIT_FLAGS, &FLAG_SEED, NULL},
    .run = run,
};
