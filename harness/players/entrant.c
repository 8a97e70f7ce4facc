#include "harness/players/entrant.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/quantity.h"
#include "harness/model/spec.h"

bool limits_parse(const char *prefix, const char *depth, const char *nodes, const char *time,
                  Limits *limits, Error *error) {
    int64_t plies = 0, node_count = 0;
    double seconds = 0;
    if ((depth && !quantity_count("depth", depth, 1, MAX_DEPTH, &plies, error)) ||
        (nodes &&
         !quantity_count("nodes", nodes, 1, INT64_C(1000000000000000), &node_count, error)) ||
        (time && !quantity_seconds("time", time, &seconds, error))) {
        const Error cause = *error;
        return error_set(error, "%s%s", prefix, cause.message);
    }
    *limits = (Limits){(int)plies, (uint64_t)node_count, seconds};
    return true;
}

static bool check_name(const char *name, Error *error) {
    if (!*name) return error_set(error, "name is empty");
    if (strlen(name) > MAX_NAME_BYTES)
        return error_set(error, "name is longer than %d bytes", MAX_NAME_BYTES);
    if (strchr("=+-@", *name))
        return error_set(
            error, "name cannot start with '%c': spreadsheets would run it as a formula", *name);
    return true;
}

static bool apply_settings(Spec *spec, Entrant *entrant, Error *error) {
    static const char *const COMMON_KEYS[] = {"name", "depth", "nodes", "time", NULL};
    const Option *options = entrant_engine(entrant)->options;
    const char *name = spec_take(spec, "name"), *depth = spec_take(spec, "depth");
    const char *nodes = spec_take(spec, "nodes"), *time = spec_take(spec, "time");
    if ((name && !check_name(name, error)) ||
        !limits_parse("", depth, nodes, time, &entrant->limits, error) ||
        !spec_resolve(spec, options, COMMON_KEYS, entrant->options, error))
        return false;

    const int threads = option_find(options, "threads");
    entrant->threads = threads < 0 ? 1 : (int)entrant->options[threads];
    const int quiesce = option_find(options, "quiesce");
    entrant->quiesces = quiesce >= 0 && entrant->options[quiesce];
    entrant->label = memory_printf("%s", name ? name : entrant->spec);
    return true;
}

bool entrant_parse(const char *text, Entrant *entrant, Error *error) {
    *entrant = (Entrant){.engine = registry_find_engine(text, error)};
    if (entrant->engine < 0) return false;
    const char *name = entrant_engine(entrant)->name;
    Spec spec;
    if (!spec_split(text, &spec, error)) return error_prefix(error, "%s", name);
    entrant->spec = spec_label(&spec, name);
    return apply_settings(&spec, entrant, error) || error_prefix(error, "%s", name);
}

void entrant_close(Entrant *entrant) {
    free(entrant->label);
    free(entrant->spec);
    *entrant = (Entrant){0};
}
