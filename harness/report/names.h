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

/* The same for a name from a file. A player's is another program's text, and may be anything. */
typedef enum { NAME_OF_GAME, NAME_OF_ENGINE, NAME_OF_PLAYER } NameKind;
bool names_intern(Names *names, NameKind kind, const char *name, int *index, Error *error);

Names names_copy(const Names *names);
int names_longest(const Names *names);
void names_free(Names *names);

/* The same, where a file has made a name's typography plain. */
bool names_are_same(const char *a, const char *b);

/* Such as "a, b and c"; or if there are many, their number and `plural`. */
void names_write(const Names *names, const char *plural, Language language, FILE *out);
