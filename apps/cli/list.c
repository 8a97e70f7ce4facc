/* plymeter list */
#include "harness/command/setup.h"
#include "harness/formats/table/schema.h"
#include "harness/players/external/external.h"
#include "harness/players/own/loading.h"

#define LIST_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, kind, "game, engine or protocol")                                                 \
    COLUMN(TEXT, name, "as it is typed")                                                           \
    COLUMN(TEXT, option, "one of its options; empty in its own row")                               \
    COLUMN(TEXT, default, "the option's value if none is given")                                   \
    COLUMN(TEXT, description, "what it is")

/* No member can be called `default`, so each gets a suffix. */
#define AS_CELL(type, name, ...) AS_MEMBER(type, name##_cell, __VA_ARGS__)
typedef struct {
    LIST_COLUMNS(AS_CELL)
} ListRow;
static const Schema LIST = SCHEMA(NULL, LIST_COLUMNS);

static OptionText fallback_of(const Option *option) {
    return option_follows_cores(option) ? (OptionText){"cores"}
                                        : option_text(option, option->fallback);
}

typedef struct {
    const char *kind, *name, *alias, *summary, *notation;
    const Option *options;
    const Option *weights; /* of a game's evaluation; or NULL */
} Entry;

static void print_options(const char *prefix, const Option *options) {
    enum { HELP_COLUMN = 34 };
    for (const Option *option = options; option && option->name; option++) {
        const int width = printf("%16s%s%s=%s", "", prefix, option->name, fallback_of(option).text);
        printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option->help);
    }
}

static void print_entry(const Entry *entry) {
    printf("  %-12s %s", entry->name, entry->summary);
    if (entry->alias) printf(" (also called %s)", entry->alias);
    putchar('\n');
    if (entry->notation && *entry->notation) printf("%15s%s\n", "", entry->notation);
    print_options("", entry->options);
}

static void add_row(Table *table, const Entry *entry, const char *option, const char *fallback,
                    const char *description) {
    const ListRow row = {.kind_cell = entry->kind,
                         .name_cell = entry->name,
                         .option_cell = option,
                         .default_cell = fallback,
                         .description_cell = description};
    schema_write(&LIST, &row, table);
}

static void add_entry(Table *table, const Entry *entry) {
    add_row(table, entry, "", "", entry->summary);
    for (const Option *option = entry->options; option && option->name; option++)
        add_row(table, entry, option->name, fallback_of(option).text, option->help);
    for (const Option *option = entry->weights; option && option->name; option++)
        add_row(table, entry, phrase("eval.%s", option->name).text, fallback_of(option).text,
                option->help);
}

/* `table` is NULL for the form that people read. */
static void show(Table *table, Entry entry) {
    if (table)
        add_entry(table, &entry);
    else
        print_entry(&entry);
}

static Entry entry_of(const GameInfo *info) {
    return (Entry){.kind = "game",
                   .name = info->name,
                   .alias = info->alias,
                   .summary = info->summary,
                   .notation = info->notation,
                   .options = info->options};
}

static void print_weights(const Variant *variant, const Option *weights) {
    if (!option_count(weights)) {
        puts("\nIts evaluation has no weights to set. 'plymeter new evaluation' starts one of your "
             "own.");
        return;
    }
    if (variant->game->terms)
        puts("\nIts evaluation is a sum. Each weight counts for the player to move, and against "
             "the other:");
    else
        puts("\nIts evaluation has these parameters:");
    print_options("eval.", weights);
    printf("Set them as options of an engine, as in -e ordered:eval.%s=0\n", weights->name);
}

static bool list_game(const char *text, bool is_csv, Error *error) {
    Variant variant;
    Weights script = {0};
    bool ok = own_variant_open(text, &variant, error);
    Entry entry = ok ? entry_of(variant.game->info) : (Entry){0};
    if (ok) entry.weights = variant.game->terms;
    if (ok && own_game_has_estimate(&variant))
        ok = own_evaluation_open(&(Entrant){0}, &variant, &(Spec){0}, &script, &entry.weights,
                                 error);
    if (ok && is_csv) {
        Table table = schema_begin(&LIST, stdout, TABLE_CSV);
        add_entry(&table, &entry);
    } else if (ok) {
        print_entry(&entry);
        print_weights(&variant, entry.weights);
    }
    own_evaluation_close(&script);
    variant_close(&variant);
    return ok;
}

static bool run(Arguments *arguments, Error *error) {
    const char *game = arguments_value(arguments, NULL);
    const bool is_csv = setup_style(arguments) == TABLE_CSV;
    if (game) return list_game(game, is_csv, error);
    Table csv;
    Table *table = is_csv ? &csv : NULL;
    if (table)
        csv = schema_begin(&LIST, stdout, TABLE_CSV);
    else
        puts("Games, written name[:key=value,...]; options are shown with their defaults:");
    for (int i = 0; i < BUILD_COUNT; i++)
        if (!BUILDS[i].game->is_standard) show(table, entry_of(BUILDS[i].game->info));
    if (!table)
        puts("\nEngines, written the same way. Each also takes name=, and its own depth=, nodes= "
             "or time=:");
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const Engine *engine = registry_listed_engine(i);
        show(table, (Entry){.kind = "engine",
                            .name = engine->name,
                            .summary = engine->summary,
                            .options = engine->options});
    }
    if (!table)
        puts("\nOther programs, written as in uci:cmd=stockfish,option.Hash=64. They also take "
             "startup=30s:");
    for (int i = 0; external_listed(i); i++) {
        const Engine *protocol = external_listed(i);
        show(table,
             (Entry){.kind = "protocol", .name = protocol->name, .summary = protocol->summary});
    }
    return true;
}

const Command COMMAND_LIST = {
    .name = "list",
    .operands = "[GAME]",
    .max_operands = 1,
    .summary = "show the games and engines, with their options",
    .description =
        "Shows every game with its notation and options, and every engine with its options.\n"
        "For one game, it also explains the weights of its evaluation.",
    .example = "plymeter list",
    .flags = (const Flag *const[]){&FLAG_CSV, NULL},
    .run = run,
};
