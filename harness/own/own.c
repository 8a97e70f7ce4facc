#include "harness/own/own.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/scripted/calls.h"
#include "harness/model/escapes.h"
#include "harness/model/spec.h"
#include "harness/own/c/parts.h"
#include "harness/own/python/game.h"

bool own_variant_open(const char *text, Variant *variant, Error *error) {
    char *path = spec_file(text);
    if (!path) return variant_open(text, variant, error);
    *variant = (Variant){0};
    if (spec_check_file_name(text, error)) variant->source = source_read(path, error);
    free(path);
    if (!variant->source) return false;
    if (variant->source->is_python) return python_game_open(text, variant, error);
    return c_game_open(variant->source, text, variant, error);
}

char *own_variant_text(const Variant *variant) {
    const char *name = variant->game->info->name;
    char *head = escapes_add(variant->source ? variant->source->path : name);
    char *text = memory_printf("%s%s", head, variant->label + strlen(name));
    free(head);
    return text;
}

bool own_game_is_python(const Variant *variant) {
    return variant->source && variant->source->is_python;
}

bool own_game_has_estimate(const Variant *variant) {
    return own_game_is_python(variant) && ((const ScriptedRules *)variant->rules)->estimate;
}

double own_game_estimate(const Variant *variant, const State *state) {
    if (!own_game_has_estimate(variant)) return variant->game->evaluate(variant->rules, state);
    const ScriptedRules *calls = (const ScriptedRules *)variant->rules;
    return calls->estimate(calls->script, (const ScriptedState *)state);
}
