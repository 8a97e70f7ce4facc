/* Finds games and engines in the generated registry. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/unknown.h"
#include "harness/model/registry.h"
#include "harness/model/spec.h"

typedef struct {
    const char *word, *cmake_option;
    const char *const *left_out;
} Category;

static const Category GAME = {
    .word = "game", .cmake_option = "PLYMETER_GAMES", .left_out = GAMES_LEFT_OUT};
static const Category ENGINE = {
    .word = "engine", .cmake_option = "PLYMETER_ENGINES", .left_out = ENGINES_LEFT_OUT};

static const char *left_out_as(const Category *category, const char *text) {
    const char *const *name = category->left_out;
    while (*name && !spec_is_named(text, *name))
        name++;
    return *name;
}

static void refuse(const Category *category, const char *text, const char *const *known, int count,
                   Error *error) {
    if (!error) return;
    const char *lacking = left_out_as(category, text);
    if (lacking) {
        error_write(error, ERROR_INPUT,
                    "this needs the %s '%s', which this build lacks; add it to %s and build again",
                    category->word, lacking, category->cmake_option);
        return;
    }
    char *name = memory_printf("%.*s", (int)strcspn(text, ":"), text);
    unknown_refuse(category->word, name, known, count, "see 'plymeter list'", error);
    free(name);
}

const Build *registry_find_game(const char *name, Error *error) {
    const char **known = memory_zeroed((size_t)BUILD_COUNT, sizeof *known);
    const Build *found = NULL;
    for (int i = 0; i < BUILD_COUNT; i++) {
        const GameInfo *info = BUILDS[i].game->info;
        known[i] = info->name;
        if (!BUILDS[i].game->is_standard &&
            (spec_is_named(name, info->name) || spec_is_named(name, info->alias)))
            found = &BUILDS[i];
    }
    if (!found) refuse(&GAME, name, known, BUILD_COUNT, error);
    free(known);
    return found;
}

int registry_find_engine(const char *name, Error *error) {
    const char **known = memory_zeroed((size_t)ENGINE_COUNT, sizeof *known);
    int found = -1;
    for (int i = 0; i < ENGINE_COUNT; i++) {
        known[i] = BUILDS[0].engines[i]->name;
        if (spec_is_named(name, known[i])) found = i;
    }
    if (found < 0) refuse(&ENGINE, name, known, ENGINE_COUNT, error);
    free(known);
    return found;
}

bool registry_lacks_engine(const char *name) { return left_out_as(&ENGINE, name); }

const Build *registry_standard_build(const Build *general) {
    for (int i = 0; i < BUILD_COUNT; i++)
        if (BUILDS[i].game->is_standard && BUILDS[i].game->info == general->game->info)
            return &BUILDS[i];
    return general;
}

static int rank_of(const Engine *engine) { return engine->rank ? engine->rank : INT32_MAX; }

const Engine *registry_listed_engine(int place) {
    const Engine *const *engines = BUILDS[0].engines;
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const int rank = rank_of(engines[i]);
        int earlier = 0;
        for (int j = 0; j < ENGINE_COUNT; j++) {
            const int other_rank = rank_of(engines[j]);
            if (other_rank < rank || (other_rank == rank && j < i)) earlier++;
        }
        if (earlier == place) return engines[i];
    }
    return engines[0];
}
