#include "harness/players/own/loading.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/own/c/module.h"
#include "harness/own/c/parts.h"
#include "harness/own/python/engine.h"
#include "harness/own/python/evaluation.h"
#include "harness/players/own/module_search.h"
#include "harness/players/player.h"

static bool is_python(const Source *source) { return source && source->is_python; }
static bool is_c(const Source *source) { return source && !source->is_python; }

static const Source *engine_source(const Entrant *entrant) {
    return entrant->own ? entrant->own->source : NULL;
}

static bool source_mentions(const Source *source, const char *word) {
    for (int i = 0; i < source->count; i++)
        if (strstr(source->files[i].text, word)) return true;
    return false;
}

bool entrant_overlooks_dice(const Entrant *entrant) {
    const Source *source = engine_source(entrant);
    if (!source) return false;
    if (source->is_python) return !source_mentions(source, "chances");
    static const char *const AWARE[] = {"game_awaits_roll", "search_child", "visit_child",
                                        "search_state", "support/monte_carlo.h"};
    for (int i = 0; i < LENGTH(AWARE); i++)
        if (source_mentions(source, AWARE[i])) return false;
    return source_mentions(source, "game_play");
}

static bool read_sources(Entrant *entrant, Error *error) {
    OwnEngine *own = entrant->own;
    if (own && !own->source) own->source = source_read(own->path, error);
    if (own && !own->source) return false;
    EvaluationChoice *evaluation = &entrant->evaluation;
    if (evaluation->path && !evaluation->source)
        evaluation->source = source_read(evaluation->path, error);
    return !evaluation->path || evaluation->source;
}

static const Source *if_named(const Source *source, const char *path) {
    return source && path && strcmp(source->path, path) == 0 ? source : NULL;
}

void entrant_share_sources(Entrant *entrant, const Entrant *loaded) {
    if (entrant->own) entrant->own->source = if_named(engine_source(loaded), entrant->own->path);
    entrant->evaluation.source = if_named(loaded->evaluation.source, entrant->evaluation.path);
}

/* False if the program has that engine compiled for that game already. */
static bool needs_recipe(const Entrant *entrant, const Variant *variant, bool is_observed,
                         Recipe *recipe) {
    if (entrant->protocol || is_python(engine_source(entrant))) return false;
    *recipe = recipe_for(variant);
    recipe->engine = engine_source(entrant);
    if (!entrant->own) recipe->engine_file = ENGINE_FILES[entrant->engine];
    recipe->is_observed = is_observed;
    if (is_observed) recipe->is_standard = false;
    if (is_c(entrant->evaluation.source) && !is_observed)
        recipe->evaluation = entrant->evaluation.source;
    return recipe_subject(recipe);
}

void entrants_prepare(Entrant *entrants, int count, const Variant *variants, int variant_count) {
    Recipe *recipes = memory_zeroed(2 * (size_t)count * (size_t)variant_count, sizeof *recipes);
    int wanted = 0;
    for (int i = count - 1; i >= 0; i--) { /* the last are often the largest */
        if (!read_sources(&entrants[i], &(Error){0})) continue;
        for (int game = 0; game < variant_count; game++) {
            if (needs_recipe(&entrants[i], &variants[game], false, &recipes[wanted])) wanted++;
            if (!is_c(entrants[i].evaluation.source)) continue;
            recipes[wanted] = recipe_for(&variants[game]);
            recipes[wanted++].evaluation = entrants[i].evaluation.source;
        }
    }
    if (wanted > 1) module_prepare(recipes, wanted);
    free(recipes);
}

const Engine *entrant_find_engine(const Entrant *entrant, const Variant *variant, bool is_observed,
                                  Error *error) {
    const bool lacks_source = (entrant->own && !entrant->own->source) ||
                              (entrant->evaluation.path && !entrant->evaluation.source);
    if (lacks_source) {
        error_write(error, ERROR_INPUT, "%s: this command takes no file of your own",
                    entrant->label);
        return NULL;
    }
    Recipe recipe;
    if (needs_recipe(entrant, variant, is_observed, &recipe))
        return c_engine_load(&recipe, variant, error);
    if (entrant->own) return &entrant->own->engine;
    return is_observed ? variant->observed[entrant->engine] : variant->engines[entrant->engine];
}

static void free_parameters(void *parameters) {
    parameters_free(parameters);
    free(parameters);
}

static bool describe_engine(Entrant *entrant, const Variant *variant, Error *error) {
    OwnEngine *own = entrant->own;
    Engine described;
    if (own->source->is_python) {
        Spec spec;
        own->parameters = memory_zeroed(1, sizeof(Parameters));
        own->free_parameters = free_parameters;
        if (!spec_split(entrant->spec, &spec, error) ||
            !python_engine_describe(own->source, &spec, own->parameters, &described, error))
            return false;
    } else {
        const Engine *compiled = entrant_find_engine(entrant, variant, false, error);
        if (!compiled) return false;
        described = *compiled;
    }
    return entrant_take_description(entrant, &described, error);
}

static bool uses_python(const Entrant *entrant, const Variant *variant) {
    return is_python(variant->source) || is_python(engine_source(entrant)) ||
           is_python(entrant->evaluation.source);
}

static bool try_evaluation(const Entrant *entrant, const Variant *variant, Error *error) {
    if (!entrant->evaluation.path && !entrant->evaluation.settings) return true;
    Evaluator evaluator;
    const bool ok = evaluator_open(&evaluator, entrant, variant, error);
    evaluator_close(&evaluator);
    return ok;
}

bool entrant_load(Entrant *entrant, const Variant *variant, Error *error) {
    if (!read_sources(entrant, error)) return false;
    if (!entrant->protocol && uses_python(entrant, variant)) {
        module_search_offer();
        /* Python runs on one thread at a time, so more would only wait. */
        if (entrant_takes_all_cores(entrant)) entrant_set_option(entrant, OPTION_IS_THREADS, 1);
    }
    if (is_c(entrant->evaluation.source) && is_python(variant->source))
        return error_set(error,
                         "%.200s: an evaluation in C cannot read the states of a game in Python",
                         entrant->evaluation.path);
    if (entrant->own && !entrant->own->engine.search && !describe_engine(entrant, variant, error))
        return false;
    if (!player_check_game(entrant, variant, error)) return false;
    if (entrant->protocol) return true;
    return try_evaluation(entrant, variant, error) &&
           entrant_find_engine(entrant, variant, false, error);
}

bool entrant_create_script(const Entrant *entrant, const Variant *variant, void **memory,
                           Error *error) {
    const OwnEngine *own = entrant->own;
    return python_engine_create(own->source, entrant->spec, own->engine.options, entrant->options,
                                variant, memory, error);
}

const atomic_bool *scripts_begin_search(const Entrant *entrant, const Variant *variant,
                                        uint64_t seed) {
    if (!uses_python(entrant, variant)) return NULL;
    python_begin_search(entrant_threads(entrant));
    python_seed(seed);
    return python_failed();
}

void scripts_end_search(const Entrant *entrant, const Variant *variant) {
    if (uses_python(entrant, variant)) python_end_search(entrant_threads(entrant));
}

bool own_evaluation_open(const Entrant *entrant, const Variant *variant, const Spec *settings,
                         Weights *weights, const Option **parameters, Error *error) {
    const Source *source = entrant->evaluation.source;
    if (is_c(source)) return c_evaluation_load(source, variant, weights, parameters, error);
    return python_evaluation_open(source, variant, settings, weights, parameters, error);
}

void own_evaluation_set(Weights *weights, const Spec *settings, const int64_t *values) {
    if (weights->script) python_evaluation_set(weights, settings, values);
}

void own_evaluation_begin(Weights *weights, const Position *root) {
    if (weights->script) python_evaluation_begin(weights, root);
}

void own_evaluation_close(Weights *weights) {
    if (weights->script) python_evaluation_close(weights);
}
