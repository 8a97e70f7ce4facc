/* plymeter new */
#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/unknown.h"
#include "harness/command/setup.h"
#include "harness/model/dice.h"
#include "harness/model/words.h"
#include "harness/os/folder.h"
#include "harness/own/own.h"

static const Flag FLAG_GAME = {"game", 0, "GAME",
                               .help = "the game that an evaluation or an engine is for"};

typedef enum { NEW_EVALUATION, NEW_GAME, NEW_ENGINE } Novelty;
static const char *const NOVELTIES[] = {"evaluation", "game", "engine"};

/* The starters are the examples. The first that fits is taken. */
static const struct {
    Novelty novelty;
    bool is_python, needs_dice;
    const char *game; /* NULL for any */
    const char *text;
} STARTERS[] = {
    /* clang-format off */
    {NEW_EVALUATION, true, false, "connect4", (const char[]){
#include "embedded/centre.py.inc"
        '\0'}},
    {NEW_EVALUATION, false, false, "connect4", (const char[]){
#include "embedded/threats.c.inc"
        '\0'}},
    {NEW_EVALUATION, true, true, NULL, (const char[]){
#include "embedded/daring.py.inc"
        '\0'}},
    {NEW_EVALUATION, false, true, NULL, (const char[]){
#include "embedded/daring.c.inc"
        '\0'}},
    {NEW_EVALUATION, true, false, NULL, (const char[]){
#include "embedded/mobility.py.inc"
        '\0'}},
    {NEW_EVALUATION, false, false, NULL, (const char[]){
#include "embedded/mobility.c.inc"
        '\0'}},
    {NEW_GAME, true, false, NULL, (const char[]){
#include "embedded/isolation.py.inc"
        '\0'}},
    {NEW_GAME, false, false, NULL, (const char[]){
#include "embedded/isolation.c.inc"
        '\0'}},
    {NEW_ENGINE, true, false, NULL, (const char[]){
#include "embedded/my_search.py.inc"
        '\0'}},
    {NEW_ENGINE, false, false, NULL, (const char[]){
#include "embedded/sorted.c.inc"
        '\0'}},
    /* clang-format on */
};

static const char *starter_for(Novelty novelty, bool is_python, const char *game, bool has_dice) {
    for (int i = 0;; i++) {
        if (STARTERS[i].needs_dice && !has_dice) continue;
        const bool fits_game = !STARTERS[i].game || (game && strcmp(game, STARTERS[i].game) == 0);
        if (STARTERS[i].novelty == novelty && STARTERS[i].is_python == is_python && fits_game)
            return STARTERS[i].text;
    }
}

static bool write_new(const char *path, const char *text, Error *error) {
    FILE *file = fopen(path, "wxe");
    if (!file && errno == EEXIST)
        return error_set(error, "'%.300s' exists, and files are never overwritten", path);
    bool ok = file && fputs(text, file) >= 0;
    if (file && fclose(file) != 0) ok = false;
    if (ok) return true;
    error_write(error, ERROR_RUN, "cannot write %.300s: %s", path, strerror(errno));
    if (file) remove(path);
    return false;
}

/* The caller frees it. */
static char *quoted(const char *word) {
    Draft text;
    words_print_quoted(word, draft_begin(&text));
    return draft_take(&text);
}

static void print_next_steps(Novelty novelty, const char *path, const char *game_text, int depth) {
    char *value = spec_path_value(path);
    char *spec = novelty == NEW_EVALUATION ? memory_printf("ordered:eval=%s", value)
                                           : memory_printf("%s", path);
    char *own = quoted(spec);
    char *game = quoted(game_text);
    printf("Wrote %s. It works as it is, so change it and try:\n", path);
    if (novelty == NEW_GAME) {
        printf("  plymeter check %s\n  plymeter play %s\n", own, own);
        printf("  plymeter growth %s -e minimax -e alphabeta\n", own);
    } else {
        printf("  plymeter check %s -e %s\n", game, own);
        printf("  plymeter %s %s -e %s -e %s%d\n", novelty == NEW_ENGINE ? "growth" : "tournament",
               game, own, novelty == NEW_ENGINE ? "alphabeta --depth 1.." : "ordered --depth ",
               depth);
    }
    free(game);
    free(own);
    free(spec);
    free(value);
}

static bool check_game(Novelty novelty, const char *path, const Variant *variant, Error *error) {
    if (novelty == NEW_GAME) return error_set(error, "--game goes with an evaluation or an engine");
    if (novelty != NEW_EVALUATION) return true;
    if (variant->game->scoring == SCORING_RAW)
        return error_set(error, "%s has its values in its leaves, and takes no evaluation",
                         variant->label);
    if (own_game_is_python(variant) && !path_is_python(path))
        return error_set(error, "an evaluation in C cannot read the states of a game in Python");
    return true;
}

static bool run(Arguments *arguments, Error *error) {
    const char *what = arguments_nth(arguments, NULL, 0);
    const char *path = arguments_nth(arguments, NULL, 1);
    const char *game = arguments_value(arguments, &FLAG_GAME);
    const int novelty = text_find(what, NOVELTIES, LENGTH(NOVELTIES));
    if (novelty < 0) {
        unknown_refuse("starter", what, NOVELTIES, LENGTH(NOVELTIES),
                       "there are evaluation, game and engine", error);
        return false;
    }
    if (!path_is_source(path)) return error_set(error, "'%.300s' must end in .py or .c", path);
    if (!spec_check_file_name(path, error)) return false;

    Variant variant = {0};
    bool ok = !game || (own_variant_open(game, &variant, error) &&
                        check_game((Novelty)novelty, path, &variant, error));
    const bool has_dice = ok && game && variant_has_chance(&variant);
    const char *starter =
        starter_for((Novelty)novelty, path_is_python(path), variant.stem, has_dice);
    ok = ok && write_new(path, starter, error);
    if (ok)
        print_next_steps((Novelty)novelty, path,
                         game                    ? game
                         : novelty == NEW_ENGINE ? "connect4"
                                                 : "othello",
                         has_dice ? 2 : 4);
    variant_close(&variant);
    return ok;
}

const Command COMMAND_NEW = {
    .name = "new",
    .operands = "evaluation|game|engine FILE",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "write a starter for your own idea, in Python or C",
    .description =
        "Writes a small evaluation, game or engine that works as it is. FILE ends in .py or .c.\n"
        "Other commands take it as eval=FILE, as a game, or as an engine, with no build step.",
    .example = "plymeter new evaluation mine.py --game connect4",
    .flags = (const Flag *const[]){&FLAG_GAME, NULL},
    .run = run,
};
