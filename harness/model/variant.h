/* A game with its options set, such as Connect Four on 6 by 5. */
#pragma once

#include "harness/model/registry.h"

typedef struct {
    const Game *game;
    const Game *general;                            /* the same, unless that is a standard build */
    const Engine *const *engines, *const *observed; /* as in Build; NULL for a user's C file */
    const char *stem;                               /* as in Build; NULL for a user's file */
    Rules *rules;
    int64_t options[MAX_OPTIONS];
    GameDefaults defaults;
    char *label; /* for the `game` column */

    /* Of a user's file; else all are NULL. */
    const struct Source *source;
    void *own;
    void (*release)(void *own);
} Variant;

/* A game of this program, from `name[:key=value,...]`. Close it even if this fails. */
bool variant_open(const char *text, Variant *variant, Error *error);
void variant_close(Variant *variant);

/* The part of opening that is the same for a user's file: the rules, from the text's options. */
bool variant_configure(Variant *variant, const Game *game, const char *text, Error *error);

static inline bool variant_has_default_options(const Variant *variant) {
    return options_are_defaults(variant->game->info->options, variant->options);
}

/* The value of an option that its game has. */
int64_t variant_option(const Variant *variant, const char *name);

bool variant_equals(const Variant *a, const Variant *b);
