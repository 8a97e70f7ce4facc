/* What is tuned: the keys and their ranges, and the engine's text for any values of them. */
#pragma once

#include "harness/command/command.h"
#include "harness/model/spec.h"
#include "harness/report/names.h"

enum { MOST_PARAMETERS = 60 };

extern const Flag FLAG_PARAM;

/* Its values are in millionths, like those of a decimal option. */
typedef struct {
    Phrase key;
    int64_t low, high, start;
    int decimals; /* of the values that it takes */
} Parameter;

typedef struct {
    Parameter items[MOST_PARAMETERS];
    int count;
} Parameters;

/* From KEY=LOW..HIGH, or several with commas between them. Each has the decimals that were written.
 */
bool parameters_add(Parameters *parameters, const char *text, Error *error);

/* The same text again, with all of its decimals. */
Phrase parameter_range(const Parameter *parameter);

/* A typed number. It raises `decimals` to those that the number needs, or was written with. */
bool parameter_read(const Parameter *parameter, const char *text, int64_t *value, int *decimals,
                    Error *error);
OptionText parameter_text(int64_t value);

/* From one value to the next. */
int64_t parameter_step(const Parameter *parameter);

/* A value's place in the range, from 0 to 1; and the value at a place, which is rounded down after
 * `dither` steps, from 0 to 1, have been added. */
double parameter_place(const Parameter *parameter, int64_t value);
int64_t parameter_at(const Parameter *parameter, double place, double dither);

/* key=value,... The caller frees it. */
char *parameters_print(const Parameters *parameters, const int64_t *values);

/* The values in such a text, or in the settings of an engine's. */
bool parameters_values(const Parameters *parameters, const char *settings, int64_t *values,
                       Error *error);

/* The engine's text with those values, and with `name` unless that is NULL. The caller frees it. */
char *parameters_apply(const Parameters *parameters, const char *engine, const int64_t *values,
                       const char *name);
