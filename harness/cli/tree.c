/* plymeter tree */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/cli/setup.h"
#include "harness/players/player.h"
#include "harness/store/text_file.h"

static const Flag FLAG_MIN = {"min", .help = "MIN moves at the root"};

static bool looks_like_tree(const char *text) {
    int64_t number;
    return strpbrk(text, "[],=") || !*text_skip_space(text) || text_to_integer(text, &number);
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
    if (ok) return true;
    const char *name = literal ? "the tree" : strcmp(source, "-") ? source : "standard input";
    if (!error->line || (literal && !strchr(source, '\n'))) return error_prefix(error, "%s", name);
    return error_prefix(error, "%s:%ld", name, error->line);
}

static bool add_row(Table *table, const Entrant *entrant, const Position *position, Error *error) {
    Player player;
    if (!player_open(entrant, position->variant, &player, error)) return false;
    const SearchResult result = player_think(&player, position, (Turn){0}).result;
    player_close(&player);

    table_text(table, entrant->label);
    table_integer_if(table, result.has_value,
                     position_mover(position) ? -result.value : result.value);
    table_text(table, position_name_move(position, result.move).text);
    table_count(table, counters_nodes(&result.counters));
    table_count(table, result.counters.leaves);
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    Setup setup = {.game_count = 1};
    Position position = {0};
    bool ok = variant_open(arguments_value(arguments, &FLAG_MIN) ? "tree:min=1" : "tree",
                           setup.variants, error) &&
              setup_entrants(&setup, arguments, error) &&
              read_tree(setup.variants, arguments_value(arguments, NULL), &position, error);
    if (ok) {
        Table table =
            table_begin(stdout, setup_style(arguments), "engine,value,best_move,nodes,leaves");
        for (int i = 0; ok && i < setup.entrant_count; i++)
            ok = add_row(&table, &setup.entrants[i], &position, error);
        table_end(&table);
    }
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
        "Solves a tree written as nested lists, as in Python: comments, trailing commas and a\n"
        "'name =' in front are fine. The value is MAX's, and moves count from 0.",
    .example = "plymeter tree '[[[3,5],[6,9]],[[1,2],[0,-1]]]' -e minimax -e alphabeta",
    .flags = (const Flag *const[]){&FLAG_MIN, &FLAG_ENGINE, &FLAG_CSV, NULL},
    .run = run,
};
