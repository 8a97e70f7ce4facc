/* plymeter tree */
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "apps/cli/trace_flags.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/tree/decimals.h"
#include "games/tree/names.h"
#include "harness/formats/table/schema.h"
#include "harness/formats/text_file.h"
#include "harness/model/dice.h"
#include "harness/os/console.h"
#include "harness/players/player.h"

static const Flag FLAG_MIN = {"min", .help = "MIN moves at the root"};
static const Flag FLAG_BRANCHING = {
    "branching", 0, "N", .help = "read a flat list as the leaves of a tree with N children a node"};

#define TREE_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(TEXT, value, "for MAX, written as the leaves are")                                      \
    COLUMN(TEXT, best_move, "the move that it chose")                                              \
    COLUMN(INTEGER, nodes, "that it searched")                                                     \
    COLUMN(INTEGER, leaves, "that it scored")
DECLARE_TABLE(TreeRow, TREE_RESULTS, NULL, TREE_COLUMNS);

static bool looks_like_tree(const char *text) {
    const bool is_number =
        !text[strspn(text, "0123456789+-. \t\r\n")] && strpbrk(text, "0123456789");
    return strpbrk(text, "[]{,=") || !*text_skip_space(text) || is_number;
}

static bool read_tree(const Variant *variant, const char *source, Position *position,
                      Error *error) {
    char *text = memory_printf("%s\n", source); /* never empty, which would be the start position */
    text_plain_typography(text);
    const bool literal = looks_like_tree(text) && access(source, F_OK) != 0;
    if (!literal) {
        free(text);
        text = text_file_read_all(source, MAX_TREE_FILE_BYTES, error);
        if (!text) return false;
    }
    const bool ok = position_parse(variant, *text ? text : "\n", position, NULL, error);
    free(text);
    const char *name = source;
    if (literal)
        name = "the tree";
    else if (strcmp(source, "-") == 0)
        name = "standard input";
    const char *variable = ok ? tree_variable(position->steps[0].state) : "";
    if (*variable)
        console_note("%s: read '%s' as it is assigned; no statement was run", name, variable);
    if (ok) return true;
    if (!error->line || (literal && !strchr(source, '\n'))) return error_prefix(error, "%s", name);
    return error_prefix(error, "%s:%ld", name, error->line);
}

/* Warns of input that is valid, but may not mean what its author intended. */
static void note_doubts(Position *position, bool has_branching) {
    const State *root = position_state(position);
    if (!position_mover(position) && !strcasecmp(tree_node_name(root, root), "min"))
        console_note("the root is called MIN, but MAX moves there unless you give --min");
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    const bool is_power_of_two = (count & (count - 1)) == 0;
    bool is_flat =
        !has_branching && !position_awaits_roll(position) && count >= 4 && is_power_of_two;
    for (int i = 0; is_flat && i < count; i++) {
        position_play(position, moves[i]);
        is_flat = position_is_over(position);
        position_undo(position);
    }
    if (is_flat)
        console_note("this is one move with %d choices; if they are a binary tree's leaves, give "
                     "--branching 2",
                     count);
}

static void add_result(Table *table, const Position *position, const Entrant *entrant,
                       const SearchResult *result) {
    /* A Monte Carlo engine estimates a share of the points, which is no value of a leaf. */
    const bool has_value = result->has_value && entrant_option(entrant, OPTION_IS_PLAYOUTS, -1) < 0;
    const Score for_max = position_mover(position) ? -result->value : result->value;
    const Decimal value =
        has_value ? tree_value_as_typed(position_state(position), for_max) : (Decimal){""};
    const MoveName move = position_name_move(position, result->move);
    const TreeRow row = {.engine = entrant->label,
                         .value = value.text,
                         .best_move = move.text,
                         .nodes = (int64_t)counters_nodes(&result->counters),
                         .leaves = (int64_t)result->counters.leaves};
    schema_write(&TREE_RESULTS, &row, table);
}

static bool print_results(const Setup *setup, const Position *position, const TraceFlags *flags,
                          Error *error) {
    SearchResult results[MAX_ENGINES];
    for (int i = 0; i < setup->entrant_count; i++)
        if (!player_search_once(&setup->entrants[i], position, (Turn){.observer = flags->observer},
                                &results[i], error))
            return false;

    Table table = schema_begin(&TREE_RESULTS, stdout, flags->style);
    for (int i = 0; i < setup->entrant_count; i++)
        add_result(&table, position, &setup->entrants[i], &results[i]);
    table_end(&table);
    return true;
}

static bool check_spares_source(const char *source, const char *picture, Error *error) {
    struct stat read, written;
    if (!picture || stat(source, &read) != 0 || stat(picture, &written) != 0) return true;
    if (read.st_dev == written.st_dev && read.st_ino == written.st_ino)
        return error_set(error, "--draw %s would overwrite the tree itself", picture);
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {.game_count = 1};
    Position position = {0};
    TraceFlags flags;
    int64_t branching = 0;
    const char *game = arguments_value(arguments, &FLAG_MIN) ? "tree:min=1" : "tree";
    bool ok = variant_open(game, setup.variants, error);
    ok =
        ok && arguments_number(arguments, &FLAG_BRANCHING, 2, MAX_TREE_CHILDREN, &branching, error);
    ok = ok && trace_flags_read(arguments, &flags, error);
    ok = ok && setup_entrants(&setup, arguments, error);
    if (ok) tree_take_lessons(setup.variants->rules, (int)branching);
    const char *source = arguments_value(arguments, NULL);
    ok = ok && check_spares_source(source, flags.picture, error) &&
         read_tree(setup.variants, source, &position, error);
    if (ok) note_doubts(&position, branching);
    ok = ok && trace_flags_show(&flags, &setup, &position, 0, error);
    if (ok && !flags.traces) ok = print_results(&setup, &position, &flags, error);
    position_close(&position);
    setup_free(&setup);
    return ok;
}

const Command COMMAND_TREE = {
    .name = "tree",
    .operands = "FILE|LITERAL|-",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "solve a tree written as nested lists",
    .description =
        "Solves a tree written as in Python: nested lists, tuples or dictionaries, alone or in a\n"
        "script, which is never run. The value is MAX's, and moves count from 0.\n"
        "A chance node is chance([A, B]), or with weights chance([A, B], [0.9, 0.1]).\n"
        "--trace shows the work of minimax and alphabeta, and --draw that of alphabeta, unless\n"
        "--engine names another.",
    .example = "plymeter tree '[[[3,5],[6,9]],[[1,2],[0,-1]]]' -e minimax -e alphabeta",
    .flags = (const Flag *const[]){&FLAG_MIN, &FLAG_BRANCHING, &FLAG_ENGINE, &FLAG_TRACE,
                                   &FLAG_STEPS, &FLAG_DRAW, &FLAG_CUT, &FLAG_LANG, &FLAG_CSV, NULL},
    .run = run,
};
