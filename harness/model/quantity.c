#include "harness/model/quantity.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    const char *suffix;
    double factor;
} Unit;

static bool read_with_unit(const char *text, const Unit *units, int unit_count, double *value) {
    text = text_skip_space(text);
    if (!(is_digit(*text) || *text == '.') || strpbrk(text, "xX")) return false;
    char *end;
    const double number = strtod(text, &end);
    for (int i = 0; i < unit_count && end > text; i++) {
        *value = number * units[i].factor;
        if (strcasecmp(text_skip_space(end), units[i].suffix) == 0) return true;
    }
    return false;
}

bool quantity_count(const char *what, const char *text, int64_t min, int64_t max, int64_t *count,
                    Error *error) {
    static const Unit UNITS[] = {{"", 1}, {"k", 1e3}, {"M", 1e6}, {"G", 1e9}};
    bool is_whole = text_to_integer(text, count);
    double value;
    if (!is_whole && read_with_unit(text, UNITS, LENGTH(UNITS), &value) && value < 9e18) {
        *count = llround(value);
        is_whole = fabs(value - (double)*count) < 1e-6;
    }
    if (is_whole && *count >= min && *count <= max) return true;
    return error_set(error, "%s must be a whole number from %lld to %lld, not '%.40s'", what,
                     (long long)min, (long long)max, text);
}

bool quantity_seconds(const char *what, const char *text, double *seconds, Error *error) {
    static const Unit UNITS[] = {{"", 1},  {"us", 1e-6}, {"\u00b5s", 1e-6}, {"ms", 1e-3},
                                 {"s", 1}, {"min", 60},  {"h", 3600}};
    char *number = memory_printf("%s", text_skip_space(text));
    const bool is_clear = text_point_for_comma(number);
    const bool is_time =
        read_with_unit(number, UNITS, LENGTH(UNITS), seconds) && *seconds > 0 && *seconds <= 1e7;
    free(number);
    if (is_time && !is_clear) return error_set(error, TEXT_UNCLEAR_COMMA, what, text);
    if (is_time) return true;
    return error_set(error, "%s must be a time above zero, such as 10ms or 1.5s, not '%.40s'", what,
                     text);
}

bool quantity_is_no_time(const char *text) { return *text == '0' && !text[strspn(text, "0.,ms")]; }

int quantity_cores(void) {
    const int cores = omp_get_num_procs();
    return cores < MAX_THREADS ? cores : MAX_THREADS;
}

int quantity_threads(void) {
    return quantity_cores() < omp_get_thread_limit() ? quantity_cores() : omp_get_thread_limit();
}
