#include "harness/model/variant.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/spec.h"

bool variant_configure(Variant *variant, const Game *game, const char *text, Error *error) {
    const GameInfo *info = game->info;
    variant->game = game;
    variant->general = game;
    variant->rules = memory_aligned(game->rules_size);
    Spec spec;
    if (!spec_split(text, &spec, error) ||
        !spec_resolve(&spec, info->options, NULL, variant->options, error) ||
        (info->configure && !info->configure(variant->rules, variant->options, error)))
        return error_prefix(error, "%s", info->name);
    if (info->defaults) variant->defaults = info->defaults(variant->rules);
    variant->label = spec_label(&spec, info->name);
    return true;
}

bool variant_open(const char *text, Variant *variant, Error *error) {
    *variant = (Variant){0};
    const Build *build = registry_find_game(text, error);
    if (!build || !variant_configure(variant, build->game, text, error)) return false;
    const bool is_standard = build->game->standard_has_no_chance
                                 ? !build->game->has_chance(variant->rules, NULL)
                                 : variant_has_default_options(variant);
    if (is_standard) build = registry_standard_build(build);
    variant->game = build->game;
    variant->engines = build->engines;
    variant->observed = build->observed;
    variant->stem = build->stem;
    return true;
}

void variant_close(Variant *variant) {
    if (variant->release) variant->release(variant->own);
    free(variant->rules);
    free(variant->label);
    *variant = (Variant){0};
}

bool variant_equals(const Variant *a, const Variant *b) {
    return a->game->info == b->game->info && memcmp(a->options, b->options, sizeof a->options) == 0;
}

int64_t variant_option(const Variant *variant, const char *name) {
    return variant->options[option_find(variant->game->info->options, name)];
}
