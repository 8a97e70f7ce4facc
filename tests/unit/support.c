#include "tests/unit/support.h"

#include <math.h>
#include <stdlib.h>

#include "harness/os/folder.h"

static const char *const OTHER_VARIANTS[] = {
    "connect4:width=4,height=4",
    "connect4:width=8,height=7",
    "connect4:width=12,height=4",
    "connect4:width=2,height=31",
    "connect4:width=16,height=3",
    "othello:size=4",
    "othello:size=6",
    "nim:misere=1",
    "nim:take=2",
    "tictactoe:flat=1",
    "tree:min=1",
    "mnk:width=8,height=8,k=5",
    "mnk:width=4,height=3,k=3",
    "mnk:width=1,height=64,k=3",
    "kalah:pits=7,seeds=18",
    "kalah:pits=3,seeds=3,capture_empty=1",
    "hex:size=4",
    "go:size=2,komi=1",
    "go:size=4",
    "breakthrough:width=3,height=5",
    "uniform:order=best",
    "uniform:branching=3,chance=3",
    "tree:chance=1",
    "uniform:branching=7,order=worst",
};

Variant open_variant(const char *text) {
    Variant variant;
    Error error;
    if (!variant_open(text, &variant, &error)) fail_msg("%s", error.message);
    return variant;
}

Position open_position(const Variant *variant, const char *text) {
    Position position;
    Error error;
    if (!position_parse(variant, text, &position, NULL, &error))
        fail_msg("'%s': %s", text, error.message);
    return position;
}

static void check_variant(const char *text, void (*check)(const Variant *variant)) {
    Variant variant = open_variant(text);
    check(&variant);
    variant_close(&variant);
}

void for_each_variant(void (*check)(const Variant *variant)) {
    for (int i = 0; i < BUILD_COUNT; i++)
        if (!BUILDS[i].game->is_standard) check_variant(BUILDS[i].game->info->name, check);
    for (int i = 0; i < LENGTH(OTHER_VARIANTS); i++)
        if (registry_find_game(OTHER_VARIANTS[i], NULL)) check_variant(OTHER_VARIANTS[i], check);
}

SearchResult search_with(const char *engine, const Position *position, Limits limits) {
    Player player;
    Error error;
    if (!player_open_named(engine, position->variant, &player, &error))
        fail_msg("%s", error.message);
    const SearchResult result = player_think(&player, position, (Turn){.limits = limits}).result;
    player_close(&player);
    return result;
}

typedef struct {
    void (*visit)(const char *const *cells);
    int rows;
} Visits;

static bool visit_row(void *context, const CsvRow *row, Error *error UNUSED) {
    Visits *visits = context;
    visits->visit(row->cells);
    visits->rows++;
    return true;
}

void for_each_known(const char *name, const char *const *columns, int count,
                    void (*visit)(const char *const *cells)) {
    char *path = folder_path(KNOWN_FOLDER, name);
    Visits visits = {visit, 0};
    Error error;
    if (!csv_file_read(path, columns, count, count, visit_row, &visits, &error))
        fail_msg("%s", error.message);
    assert_true(visits.rows > 0);
    free(path);
}

double number_in(const char *text) {
    char *end;
    const double number = strtod(text, &end);
    assert_true(end > text && !*end);
    return number;
}

void assert_near(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%f is not within %g of %f", value, tolerance, expected);
}

void assert_same_choice(const char *engine, const Position *position, int depth,
                        const SearchResult *result, const SearchResult *truth) {
    if (result->value == truth->value && result->move == truth->move) return;
    position_print_history(position, stderr);
    fail_msg("\n%s in %s at depth %d: move %d for %d, not move %d for %d", engine,
             position->variant->label, depth, result->move, result->value, truth->move,
             truth->value);
}
