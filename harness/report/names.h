/* The games or the engines that a CSV file mentions, in order. A zeroed Names is empty. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/limits.h"
#include "harness/model/key_set.h"
#include "harness/model/language.h"

typedef struct {
    int count;
    char **items;
    KeySet index;
} Names;

/* The name's index, or -1. */
int names_find(const Names *names, const char *name);

/* Finds the name, or adds it. */
int names_add(Names *names, const char *name);

typedef enum { NAME_OF_GAME, NAME_OF_ENGINE, NAME_OF_PLAYER } NameKind;

/* names_add for a name from a file. It refuses an empty name, one too many, and one that starts
 * like a spreadsheet formula, unless that is a player's, which another program wrote. */
bool names_intern(Names *names, NameKind kind, const char *name, int *index, Error *error);

Names names_copy(const Names *names);
int names_longest(const Names *names);
void names_free(Names *names);

/* Whether two names are equal once text_plain_typography has been applied to both. */
bool names_are_same(const char *a, const char *b);

/* Such as "a, b and c"; or if there are many, their number and `plural`. */
void names_write(const Names *names, const char *plural, Language language, FILE *out);
