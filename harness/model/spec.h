/* The text `name[:key=value,...]` that picks a game or an engine and sets its options. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/option.h"

enum { MAX_SETTINGS = 64 };

typedef struct {
    const char *key, *value;
} Setting;

typedef struct {
    char text[4096]; /* the settings point into it */
    Setting settings[MAX_SETTINGS];
    int count;
} Spec;

/* True if the text, up to its colon, is `name` in any letter case. That may be NULL. */
bool spec_is_named(const char *text, const char *name);

/* In place of a name, the text may start with the path of a .py or .c file. The head is either. */
bool path_is_source(const char *path);
bool spec_is_file(const char *text);
size_t spec_head_length(const char *text);

/* The caller frees each: the head as it is written; the file's path, or NULL if it is a name; and
 * the name, which for a file is its stem. */
char *spec_head(const char *text);
char *spec_file(const char *text);
char *spec_name(const char *text);

/* Refuses a file whose stem will not do as a name in the results. */
bool spec_check_file_name(const char *text, Error *error);

/* The path that `eval` is set to, which the caller frees; or NULL if it is not set to a file. */
char *spec_evaluation_file(const Spec *spec);

/* Gives another path for a file's. The caller frees it. */
typedef char *PathMap(const void *context, const char *path);

/* The text with other paths for its own file and its evaluation's. The caller frees it. */
char *spec_map_files(const char *text, PathMap *map, const void *context);

/* Splits what follows the colon. A key with no value is set to 1. In `cmd`, and in a value of
 * `name`, `file`, `dir`, `eval` or `option.NAME` that starts with a double quote, a quoted comma is
 * text. So is a decimal comma. */
bool spec_split(const char *text, Spec *spec, Error *error);

/* In place. Another program's names, after "option.", keep their case. */
void spec_lower_key(char *key);

/* The NAME of a key `option.NAME`, or NULL. */
const char *spec_engine_option(const char *key);

/* `name:key=value,...` without spaces. The caller frees it. */
char *spec_label(const Spec *spec, const char *name);

/* A setting's value; or NULL. */
const char *spec_value(const Spec *spec, const char *key);

/* Removes a setting and gives its value, or NULL. */
const char *spec_take(Spec *spec, const char *key);

/* The same for a path, without its quotes. The caller frees it. */
char *spec_take_path(Spec *spec, const char *key);

/* A path as a setting's value. */
void spec_print_path(const char *path, FILE *out);

/* The same, with quotes only if it needs them. The caller frees it. */
char *spec_path_value(const char *path);

/* The value of each of `options`, which may be NULL. Refuses any other setting, and then names
 * the options and `other_keys`, which ends with NULL. */
bool spec_resolve(const Spec *spec, const Option *options, const char *const *other_keys,
                  int64_t values[MAX_OPTIONS], Error *error);

/* One value, from the text that a user has typed. */
bool option_read(const Option *option, const char *text, int64_t *value, Error *error);

/* A value as a user would type it: a whole number, a decimal or a word. */
typedef struct {
    char text[48];
} OptionText;
OptionText option_text(const Option *option, int64_t value);

/* The option's index, or -1. */
int option_find(const Option *options, const char *name);

/* As basename, which the lab's C library lacks. */
const char *path_last_name(const char *path);
