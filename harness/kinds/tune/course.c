#include "harness/kinds/tune/course.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/kinds/tune/raw.h"
#include "harness/match/openings.h"

typedef struct {
    Course *course;
    int8_t *leads; /* of `plus`, by pair */
} Reader;

static bool read_plan(const StoredPlan *plan, Course *course, Error *error) {
    Parameters *parameters = &course->parameters;
    for (const char *text; (text = ini_file_nth(&plan->file, plan->command->name, FLAG_PARAM.name,
                                                parameters->count));)
        if (!parameters_add(parameters, text, error)) return false;
    const long pairs = stored_plan_number(plan, &FLAG_PAIRS);
    if (!parameters->count || plan->engines.count != 1 || pairs < 1 || pairs > MAX_PAIRS)
        return error_set(error, "a tuning run needs engine, param and pairs");
    course->trials = 2 * pairs * plan->games.count;
    course->stride = (course->trials / 2 + MOST_POINTS - 1) / MOST_POINTS;

    const char *engine = plan->engines.items[0];
    const char *settings = engine + spec_head_length(engine);
    int64_t starts[MOST_PARAMETERS];
    if (!parameters_values(parameters, *settings ? settings + 1 : "", starts, error)) return false;
    for (int i = 0; i < parameters->count; i++)
        parameters->items[i].start = starts[i];
    return true;
}

static bool add_game(void *context, const void *row, Error *error UNUSED) {
    const Reader *reader = context;
    const RawGame *game = row;
    reader->course->games++;
    if (game->id < 1 || game->id > reader->course->trials) return true;
    reader->course->faults += reason_is_fault(game->reason);
    int8_t *lead = &reader->leads[(game->id - 1) / 2];
    *lead = (int8_t)(*lead + (game->id % 2 ? game->result - 1 : 1 - game->result));
    return true;
}

/* In the first game of a pair, `plus` or `tuned` moves first. */
static bool add_values(void *context, const void *row, Error *error) {
    const Reader *reader = context;
    const RawValues *values = row;
    Course *course = reader->course;
    const Parameters *parameters = &course->parameters;
    if (values->id == course->trials + 1) {
        course->is_tuned = true;
        return parameters_values(parameters, values->first, course->tuned, error);
    }
    const long pair = (values->id - 1) / 2;
    if (values->id % 2 != 1 || pair >= course_pairs(course)) return true;
    int64_t plus[MOST_PARAMETERS], minus[MOST_PARAMETERS];
    if (!parameters_values(parameters, values->first, plus, error) ||
        !parameters_values(parameters, values->second, minus, error))
        return false;
    for (int i = 0; i < parameters->count; i++) {
        const double one = parameter_place(&parameters->items[i], plus[i]);
        const double other = parameter_place(&parameters->items[i], minus[i]);
        influence_add(&course->influences[i], one, other, reader->leads[pair]);
        course->sums[pair / course->stride][i] += (one + other) / 2;
    }
    return true;
}

bool course_read(const Report *report, Course *course, Error *error) {
    if (!read_plan(&report->plan, course, error))
        return error_prefix(error, "%s/run.ini", report->folder);
    Reader reader = {.course = course, .leads = memory_zeroed((size_t)course->trials / 2 + 1, 1)};
    const bool ok = schema_read(&RAW_GAMES, report->folder, add_game, &reader, error) &&
                    schema_read(&RAW_VALUES, report->folder, add_values, &reader, error);
    free(reader.leads);
    return ok;
}
