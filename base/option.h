/* A setting of a game or an engine, as in `connect4:width=6`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_OPTIONS = 64 };

/* As a default: as many as the processor has cores. */
enum { OPTION_CORES = -1 };

/* What an option is, whatever it is called. */
typedef enum {
    OPTION_IS_PLAIN, /* a whole number, or one of its words */
    OPTION_IS_DECIMAL,
    OPTION_IS_THREADS,
    OPTION_IS_MEGABYTES,
    OPTION_IS_PLAYOUTS, /* a budget that replaces the limits, unless it is 0 */
    OPTION_IS_QUIESCENCE,
    OPTION_IS_EVALUATION,
} OptionKind;

/* Games and engines list their options in an array that ends with {0}, and receive the values in
 * the same order. */
typedef struct {
    const char *name;
    int64_t fallback, min, max;
    const char *help;
    const char *const *words; /* names for the values from 0 to max, or NULL for numbers */
    OptionKind kind;
} Option;

/* An option such as `exploration=1.4`. Its values are kept in millionths, and option_decimal reads
 * them. Up to OPTION_LARGEST_DECIMAL, a double tells all millionths apart. */
enum { OPTION_UNIT = 1000000, OPTION_LARGEST_DECIMAL = 1000000000 };
#define OPTION_MILLIONTHS(value)                                                                   \
    ((int64_t)((double)(value) * (double)OPTION_UNIT + ((value) < 0 ? -0.5 : 0.5)))
#define DECIMAL_OPTION(name, fallback, min, max, help)                                             \
    {                                                                                              \
        name, OPTION_MILLIONTHS(fallback), OPTION_MILLIONTHS(min), OPTION_MILLIONTHS(max), help,   \
            NULL, OPTION_IS_DECIMAL                                                                \
    }

static inline bool option_is_decimal(const Option *option) {
    return option->kind == OPTION_IS_DECIMAL;
}

static inline double option_decimal(int64_t value) { return (double)value / (double)OPTION_UNIT; }

/* The value of a number or a switch. */
static inline double option_number(const Option *option, int64_t value) {
    return option_is_decimal(option) ? option_decimal(value) : (double)value;
}

static inline bool option_follows_cores(const Option *option) {
    return option->fallback == OPTION_CORES && !option->words && !option_is_decimal(option);
}

/* `options` may be NULL. */
static inline int option_count(const Option *options) {
    int count = 0;
    while (options && options[count].name)
        count++;
    return count;
}

static inline bool options_are_defaults(const Option *options, const int64_t *values) {
    for (int i = 0; i < option_count(options); i++)
        if (values[i] != options[i].fallback) return false;
    return true;
}

/* The index of the first of a kind, or -1. */
static inline int option_of_kind(const Option *options, OptionKind kind) {
    for (int i = 0; i < option_count(options); i++)
        if (options[i].kind == kind) return i;
    return -1;
}

/* Its value among `values`, or `absent` if there is none of the kind. */
static inline int64_t option_value(const Option *options, const int64_t *values, OptionKind kind,
                                   int64_t absent) {
    const int index = option_of_kind(options, kind);
    return index < 0 ? absent : values[index];
}
