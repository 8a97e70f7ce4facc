#include "harness/kinds/tune/parameters.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/types.h"
#include "harness/model/quantity.h"
#include "harness/model/range.h"

const Flag FLAG_PARAM = {
    "param",
    0,
    "RANGE",
    .help = "KEY=LOW..HIGH: an option, an eval.NAME or an option.NAME; repeat it for more",
    .is_repeatable = true,
    .takes_settings = true};

enum { MOST_DECIMALS = 6, LONGEST_KEY = 80 };

static const Option ANY_NUMBER =
    DECIMAL_OPTION("", 0, -OPTION_LARGEST_DECIMAL, OPTION_LARGEST_DECIMAL, NULL);

OptionText parameter_text(int64_t value) { return option_text(&ANY_NUMBER, value); }

static int decimals_in(const char *text) {
    const char *point = strpbrk(text, ".,");
    return point ? (int)strspn(point + 1, "0123456789") : 0;
}

bool parameter_read(const Parameter *parameter, const char *text, int64_t *value, int *decimals,
                    Error *error) {
    Option option = ANY_NUMBER;
    option.name = parameter->key.text;
    int64_t count;
    if (option_read(&option, text, value, error)) {
        const int needed = decimals_in(parameter_text(*value).text);
        *decimals =
            score_min(MOST_DECIMALS, score_max(*decimals, score_max(needed, decimals_in(text))));
        return true;
    }
    if (!quantity_count("", text, 0, OPTION_LARGEST_DECIMAL, &count, &(Error){0})) return false;
    *value = count * OPTION_UNIT; /* such as 2k */
    return true;
}

static bool add_one(Parameters *parameters, char *text, Error *error) {
    if (parameters->count == MOST_PARAMETERS)
        return error_set(error, "more than %d parameters", MOST_PARAMETERS);
    const Phrase typed = phrase("%.60s", text);
    Parameter parameter = {.key = phrase("%s", text_trim(strsep(&text, "=")))};
    char *key = parameter.key.text;
    spec_lower_key(key);
    char *low, *high;
    const bool is_good_key = *key && strlen(key) <= LONGEST_KEY && !strpbrk(key, ",:\"") &&
                             !text_starts_formula(key) && text_is_utf8(key);
    if (!is_good_key || !text || !range_split(text, &low, &high))
        return error_set(error, "write a key and its range, as in eval.corner=0..200, not '%s'",
                         typed.text);
    if (!parameter_read(&parameter, low, &parameter.low, &parameter.decimals, error) ||
        !parameter_read(&parameter, high, &parameter.high, &parameter.decimals, error))
        return false;
    if (parameter.low >= parameter.high)
        return error_set(error, "%s: the range must go from a lower number to a higher",
                         typed.text);
    for (int i = 0; i < parameters->count; i++)
        if (strcasecmp(parameters->items[i].key.text, key) == 0)
            return error_set(error, "%s is there twice", key);
    parameters->items[parameters->count++] = parameter;
    return true;
}

/* Up to the comma before the next key. Any other comma is a decimal one. */
static size_t item_length(const char *text) {
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
        if (comma[1 + strcspn(comma + 1, ",=")] == '=') return (size_t)(comma - text);
    return strlen(text);
}

bool parameters_add(Parameters *parameters, const char *text, Error *error) {
    for (;;) {
        const size_t length = item_length(text);
        char *item = memory_printf("%.*s", (int)length, text);
        const bool ok = add_one(parameters, item, error);
        free(item);
        if (!ok) return error_prefix(error, "--param");
        if (!text[length]) return true;
        text += length + 1;
    }
}

Phrase parameter_range(const Parameter *parameter) {
    return phrase("%s=%.*f..%.*f", parameter->key.text, parameter->decimals,
                  option_decimal(parameter->low), parameter->decimals,
                  option_decimal(parameter->high));
}

int64_t parameter_step(const Parameter *parameter) {
    int64_t step = OPTION_UNIT;
    for (int i = 0; i < parameter->decimals; i++)
        step /= 10;
    return step;
}

double parameter_place(const Parameter *parameter, int64_t value) {
    return (double)(value - parameter->low) / (double)(parameter->high - parameter->low);
}

int64_t parameter_at(const Parameter *parameter, double place, double dither) {
    const int64_t step = parameter_step(parameter);
    const int64_t steps = (parameter->high - parameter->low) / step;
    return parameter->low +
           step * (int64_t)fmax(0, fmin((double)steps, place * (double)steps + dither));
}

char *parameters_print(const Parameters *parameters, const int64_t *values) {
    Draft text;
    FILE *out = draft_begin(&text);
    for (int i = 0; i < parameters->count; i++)
        fprintf(out, "%s%s=%s", i ? "," : "", parameters->items[i].key.text,
                parameter_text(values[i]).text);
    return draft_take(&text);
}

bool parameters_values(const Parameters *parameters, const char *settings, int64_t *values,
                       Error *error) {
    Spec spec;
    char *text = memory_printf(":%s", settings);
    bool ok = spec_split(text, &spec, error);
    free(text);
    for (int i = 0; ok && i < parameters->count; i++) {
        const Parameter *parameter = &parameters->items[i];
        const char *value = spec_value(&spec, parameter->key.text);
        ok = value ? parameter_read(parameter, value, &values[i], &(int){0}, error)
                   : error_set(error, "%s has no value", parameter->key.text);
    }
    return ok;
}

char *parameters_apply(const Parameters *parameters, const char *engine, const int64_t *values,
                       const char *name) {
    Spec spec;
    spec_split(engine, &spec, &(Error){0}); /* it has been parsed before */
    for (int i = 0; i < parameters->count; i++)
        spec_take(&spec, parameters->items[i].key.text);
    if (name) spec_take(&spec, "name");
    char *head = spec_head(engine);
    char *rest = spec_label(&spec, head);
    char *settings = parameters_print(parameters, values);
    char *text = memory_printf("%s%c%s%s%s", rest, spec.count ? ',' : ':', settings,
                               name ? ",name=" : "", name ? name : "");
    free(settings);
    free(rest);
    free(head);
    return text;
}
