#include "harness/model/spec.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/escapes.h"
#include "harness/model/quantity.h"
#include "harness/model/words.h"

bool spec_is_named(const char *text, const char *name) {
    const size_t length = strcspn(text, ":");
    return name && !spec_is_file(text) && strlen(name) == length &&
           strncasecmp(text, name, length) == 0;
}

static int setting_index(const Spec *spec, const char *key) {
    for (int i = 0; i < spec->count; i++)
        if (strcmp(spec->settings[i].key, key) == 0) return i;
    return -1;
}

const char *spec_engine_option(const char *key) {
    const size_t length = strlen("option.");
    return strncmp(key, "option.", length) == 0 && key[length] ? key + length : NULL;
}

/* The length of "0," in time=0,5s or x=0,5; or 0. A key may start with a digit, so after the comma
 * only a time may have more than a number. */
static size_t decimal_comma_span(const char *key, const char *value) {
    const size_t whole = strspn(value, " +-0123456789");
    if (!whole || value[whole] != ',' || !is_digit(value[whole + 1])) return 0;
    if (strcmp(key, "time") == 0 || strcmp(key, "startup") == 0) return whole + 1;
    if (strcmp(key, "name") == 0 || strcmp(key, "cmd") == 0 || spec_engine_option(key)) return 0;
    const char *fraction = value + whole + 1;
    return strspn(fraction, " +-0123456789eE") == strcspn(fraction, ",") ? whole + 1 : 0;
}

void spec_lower_key(char *key) {
    const bool is_weight = strncasecmp(key, "eval.", strlen("eval.")) == 0;
    for (char *at = key; *at && (*at != '.' || is_weight); at++)
        *at = to_lower(*at);
}

/* Cuts the next setting off `rest`, which is NULL after the last. The value may be NULL. */
static Setting cut_setting(char **rest) {
    const bool has_value = (*rest)[strcspn(*rest, ",=")] == '=';
    char *key = text_trim(strsep(rest, ",="));
    spec_lower_key(key);
    if (!has_value) return (Setting){key, NULL};

    char *value = *rest;
    const bool may_be_quoted = spec_engine_option(key) || !strcmp(key, "name") ||
                               !strcmp(key, "file") || !strcmp(key, "dir") || !strcmp(key, "eval");
    const bool has_quotes = strcmp(key, "cmd") == 0 || (may_be_quoted && *value == '"');
    /* Step over the commas that belong to the value. */
    if (has_quotes) *rest += words_span(value, ",");
    *rest += decimal_comma_span(key, value);
    strsep(rest, ",");
    return (Setting){key, text_trim(value)};
}

bool spec_split(const char *text, Spec *spec, Error *error) {
    const char *colon = strchr(text + spec_head_length(text), ':');
    spec->count = 0;
    const int length = snprintf(spec->text, sizeof spec->text, "%s", colon ? colon + 1 : "");
    if (length >= (int)sizeof spec->text)
        return error_set(error, "the options are longer than %zu bytes", sizeof spec->text - 1);
    for (const char *at = spec->text; *at; at++)
        if ((unsigned char)*at < ' ')
            return error_set(error, "an option holds a control character");

    char *rest = spec->text;
    while (rest) {
        const Setting setting = cut_setting(&rest);
        if (!*setting.key && !setting.value) continue;
        if (setting_index(spec, setting.key) >= 0)
            return error_set(error, "'%s' is set twice", setting.key);
        if (spec->count == MAX_SETTINGS)
            return error_set(error, "more than %d options", MAX_SETTINGS);
        spec->settings[spec->count++] = (Setting){setting.key, setting.value ? setting.value : "1"};
    }
    return true;
}

char *spec_label(const Spec *spec, const char *name) {
    Draft label;
    FILE *out = draft_begin(&label);
    fputs(name, out);
    for (int i = 0; i < spec->count; i++)
        fprintf(out, "%c%s=%s", i ? ',' : ':', spec->settings[i].key, spec->settings[i].value);
    return draft_take(&label);
}

const char *spec_value(const Spec *spec, const char *key) {
    const int index = setting_index(spec, key);
    return index < 0 ? NULL : spec->settings[index].value;
}

const char *spec_take(Spec *spec, const char *key) {
    const int index = setting_index(spec, key);
    if (index < 0) return NULL;
    const char *value = spec->settings[index].value;
    spec->count--;
    memmove(&spec->settings[index], &spec->settings[index + 1],
            (size_t)(spec->count - index) * sizeof(Setting));
    return value;
}

char *spec_take_path(Spec *spec, const char *key) {
    const char *value = spec_take(spec, key);
    if (!value) return NULL;
    return *value == '"' ? words_unquote(value) : escapes_remove(value);
}

void spec_print_path(const char *path, FILE *out) {
    fputc('"', out);
    for (; *path; path++)
        fprintf(out, strchr("\"\\", *path) ? "\\%c" : "%c", *path);
    fputc('"', out);
}

int option_find(const Option *options, const char *name) {
    for (int i = 0; i < option_count(options); i++)
        if (strcmp(options[i].name, name) == 0) return i;
    return -1;
}

OptionText option_text(const Option *option, int64_t value) {
    OptionText shown;
    if (option_is_decimal(option)) {
        int decimals = 0;
        for (int64_t unit = OPTION_UNIT; value % unit; unit /= 10)
            decimals++;
        snprintf(shown.text, sizeof shown.text, "%.*f", decimals, option_decimal(value));
    } else if (option->words) {
        snprintf(shown.text, sizeof shown.text, "%s", option->words[value]);
    } else {
        snprintf(shown.text, sizeof shown.text, "%lld", (long long)value);
    }
    return shown;
}

/* Ends the error's message with the choices. */
static bool list_choices(const char *const *choices, int count, Error *error) {
    for (int i = 0; i < count; i++)
        error_write_after(error, "%s%s", i ? ", " : "", choices[i]);
    return false;
}

static bool refuse_key(const char *key, const Option *options, const char *const *other_keys,
                       Error *error) {
    const char *known[MAX_OPTIONS + MAX_SETTINGS];
    int count = 0;
    for (; count < option_count(options); count++)
        known[count] = options[count].name;
    while (other_keys && *other_keys)
        known[count++] = *other_keys++;
    const char *closest = text_closest(key, known, count);
    if (closest) return error_set(error, "unknown option '%s'; did you mean '%s'?", key, closest);
    if (!count) return error_set(error, "unknown option '%s'; it has none", key);
    error_write(error, ERROR_INPUT, "unknown option '%s'; the options are ", key);
    return list_choices(known, count, error);
}

static bool read_decimal(const Option *option, const char *text, int64_t *value, Error *error) {
    char *digits = memory_printf("%s", text);
    const bool has_sign = *digits == '-' || *digits == '+';
    const bool is_clear = text_point_for_comma(has_sign ? digits + 1 : digits);
    char *end;
    errno = 0;
    const double number = strtod(digits, &end);
    const bool underflows = errno == ERANGE;
    const bool is_number = end > digits && !*end && !strpbrk(digits, "xX");
    free(digits);

    if (is_number && !is_clear) return error_set(error, TEXT_UNCLEAR_COMMA, option->name, text);
    const bool is_in_range =
        is_number && number >= option_decimal(option->min) && number <= option_decimal(option->max);
    if (!is_in_range)
        return error_set(error, "%s must be a number from %s to %s, not '%.40s'", option->name,
                         option_text(option, option->min).text,
                         option_text(option, option->max).text, text);
    *value = llround(number * (double)OPTION_UNIT);
    if (option_decimal(*value) == number && !underflows) return true;
    return error_set(error, "%s takes at most six decimals, and '%.40s' has more", option->name,
                     text);
}

bool option_read(const Option *option, const char *text, int64_t *value, Error *error) {
    if (option_is_decimal(option)) return read_decimal(option, text, value, error);
    if (option->words) {
        *value = text_find(text, option->words, (int)option->max + 1);
        if (*value >= 0) return true;
        error_write(error, ERROR_INPUT, "%s cannot be '%s'; it is one of ", option->name, text);
        list_choices(option->words, (int)option->max + 1, error);
        if (option->kind == OPTION_IS_EVALUATION) error_write_after(error, ", or a .py or .c file");
        return false;
    }
    bool is_on;
    if (option->max == 1 && text_to_switch(text, &is_on) && is_on >= option->min) {
        *value = is_on;
        return true;
    }
    return quantity_count(option->name, text, option->min, option->max, value, error);
}

bool spec_resolve(const Spec *spec, const Option *options, const char *const *other_keys,
                  int64_t values[MAX_OPTIONS], Error *error) {
    for (int i = 0; i < option_count(options); i++)
        values[i] = option_follows_cores(&options[i]) ? quantity_threads() : options[i].fallback;
    for (int i = 0; i < spec->count; i++) {
        const Setting *setting = &spec->settings[i];
        const int index = option_find(options, setting->key);
        if (index < 0) return refuse_key(setting->key, options, other_keys, error);
        if (!option_read(&options[index], setting->value, &values[index], error)) return false;
    }
    return true;
}
