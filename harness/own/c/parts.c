#include "harness/own/c/parts.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "games/support/notation.h"
#include "harness/model/audit.h"
#include "harness/model/spec.h"
#include "harness/own/c/module.h"
#include "harness/own/trial.h"

Recipe recipe_for(const Variant *variant) {
    Recipe recipe = {.is_standard = variant->game->is_standard};
    if (!variant->source)
        recipe.game_name = variant->stem;
    else if (variant->source->is_python)
        recipe.game_name = "scripted";
    else
        recipe.game = variant->source;
    return recipe;
}

/* Each unit has its own copy of a game's globals, which setting up a game may be meant to fill. */
static void set_up_unit(const GameInfo *info, const Variant *variant) {
    Rules *rules = memory_aligned(variant->game->rules_size);
    ParsedPosition start = {.state = memory_aligned(variant->game->state_size), .rest = ""};
    memset(rules, 0, variant->game->rules_size);
    memset(start.state, 0, variant->game->state_size);
    if (info->configure) info->configure(rules, variant->options, &(Error){0});
    if (info->parse)
        info->parse(rules, "", &start, &(Error){0});
    else if (info->start)
        info->start(rules, start.state);
    free(start.storage);
    free(start.state);
    free(rules);
}

static void *load_configured(const Recipe *recipe, const Variant *variant, Error *error) {
    void *module = module_load(recipe, variant->label, error);
    for (int unit = 0; module; unit++) {
        const GameInfo *info = dlsym(module, phrase(MODULE_INFO "%d", unit).text);
        if (!info) break;
        set_up_unit(info, variant);
    }
    return module;
}

/* The module's game and description, with what a file may leave out. */
typedef struct {
    Game general, standard;
    GameInfo info;
    char *name;
} FileGame;

static void release(void *own) {
    free(((FileGame *)own)->name);
    free(own);
}

static void complete(GameInfo *info, Scoring scoring) {
    static int (*const SCORES[])(const Rules *, const State *,
                                 Score) = {[SCORING_WINS] = score_as_hundred,
                                           [SCORING_MARGIN] = score_as_margin,
                                           [SCORING_RAW] = score_as_is};
    info->alias = NULL;
    if (!info->summary) info->summary = "Your own game";
    if (!info->notation) info->notation = "";
    if (!info->name_move) info->name_move = name_by_number;
    if (!info->score) info->score = SCORES[scoring];
}

static bool has_standard_rules(const Source *source) {
    for (int i = 0; i < source->count; i++)
        if (strstr(source->files[i].text, "\n#define GAME_STANDARD_RULES")) return true;
    return false;
}

static bool take_standard_build(FileGame *own, Variant *variant, Error *error) {
    const Recipe recipe = {.game = variant->source, .is_standard = true};
    void *module = load_configured(&recipe, variant, error);
    if (!module) return false;
    own->standard = *(const Game *)dlsym(module, MODULE_GAME);
    own->standard.info = &own->info;
    variant->game = &own->standard;
    return true;
}

bool c_game_open(const Source *source, const char *text, Variant *variant, Error *error) {
    bool names_info = false;
    for (int i = 0; i < source->count; i++)
        names_info |= strstr(source->files[i].text, "GAME_INFO") != NULL;
    if (!names_info)
        return error_set(
            error,
            "%.300s is no game: it defines no GAME_INFO; 'plymeter new game FILE.c' writes one",
            source->path);
    void *module = module_load(&(Recipe){.game = source}, text, error);
    if (!module) return false;
    FileGame *own = memory_zeroed(1, sizeof *own);
    own->general = *(const Game *)dlsym(module, MODULE_GAME);
    own->info = *own->general.info;
    own->general.info = &own->info;
    own->name = spec_name(text);
    own->info.name = own->name;
    complete(&own->info, own->general.scoring);
    variant->own = own;
    variant->release = release;

    if (!audit_options(own->info.options, false, error))
        return error_prefix(error, "%.300s", source->path);
    if (!variant_configure(variant, &own->general, text, error)) return false;
    if (has_standard_rules(source) && variant_has_default_options(variant) &&
        !take_standard_build(own, variant, error))
        return false;
    if (!audit_start(variant, error)) return error_prefix(error, "%.300s", source->path);
    return trial_play(variant, error);
}

const Engine *c_engine_load(const Recipe *recipe, const Variant *variant, Error *error) {
    void *module = load_configured(recipe, variant, error);
    if (!module) return NULL;
    const Engine *engine = dlsym(module, MODULE_ENGINE);
    if (engine && audit_engine(engine, error)) return engine;
    if (!engine)
        error_write(
            error, ERROR_INPUT,
            "it is no engine: it defines no ENGINE; 'plymeter new engine FILE.c' writes one");
    error_write_before(error, "%.300s", recipe_subject(recipe)->path);
    return NULL;
}

bool c_evaluation_load(const Source *source, const Variant *variant, Weights *weights,
                       const Option **parameters, Error *error) {
    if (!strstr(source->files[0].text, "evaluate"))
        return error_set(error,
                         "%.300s is no evaluation: it defines no evaluate; 'plymeter new "
                         "evaluation FILE.c' writes one",
                         source->path);
    Recipe recipe = recipe_for(variant);
    recipe.evaluation = source;
    void *module = load_configured(&recipe, variant, error);
    if (!module) return false;
    *(void **)&weights->estimate = dlsym(module, MODULE_ESTIMATE);
    *parameters = *(const Option *const *)dlsym(module, MODULE_PARAMETERS);
    return audit_options(*parameters, false, error) || error_prefix(error, "%.300s", source->path);
}
