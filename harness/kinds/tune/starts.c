#include "harness/kinds/tune/starts.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/unknown.h"
#include "harness/players/external/protocol.h"
#include "harness/players/external/uci_option.h"
#include "harness/players/own/loading.h"
#include "harness/players/player.h"

/* The engine, opened as far as is needed to learn its options in one game. */
typedef struct {
    const Setup *setup;
    const Entrant *entrant;
    const Variant *variant;
    Evaluator evaluator;
    Player program; /* closed, unless it announces its options */
} Subject;

typedef enum {
    WHOLE_NUMBERS,
    ANY_NUMBERS,
    AS_WRITTEN, /* its type is not known, so it gets fractions only if the user has written one */
} Grain;

/* What the engine says of a key. */
typedef struct {
    Grain grain;
    Phrase fallback; /* empty if it is not known */
} Description;

static bool refuse_threads(Error *error) {
    return error_set(error, "threads cannot be tuned; try scaling");
}

static bool refuse_limit(Error *error) {
    return error_set(error, "a limit cannot be tuned, since more is better; try sweep --vary");
}

static bool describe_option(const Option *options, const char *name, bool is_python,
                            Description *description, Error *error) {
    const int index = option_find(options, name);
    if (index < 0) {
        const char *names[MAX_OPTIONS];
        for (int i = 0; i < option_count(options); i++)
            names[i] = options[i].name;
        unknown_refuse("key", name, names, option_count(options),
                       "'plymeter list' shows the options, and 'plymeter list GAME' the weights, "
                       "which are set as eval.NAME",
                       error);
        return false;
    }
    const Option *option = &options[index];
    if (option->words) return error_set(error, "its values are words; try sweep --vary");
    if (option->kind == OPTION_IS_THREADS) return refuse_threads(error);
    if (option->kind == OPTION_IS_PLAYOUTS) return refuse_limit(error);
    *description =
        (Description){.grain = option_is_decimal(option) ? ANY_NUMBERS : WHOLE_NUMBERS,
                      .fallback = phrase("%s", option_text(option, option->fallback).text)};
    if (is_python && description->grain == ANY_NUMBERS) description->grain = AS_WRITTEN;
    return true;
}

static bool describe_offer(const Subject *subject, const char *key, Description *description,
                           Error *error) {
    const char *name = spec_engine_option(key);
    if (!subject->entrant->protocol->has_options)
        return error_set(error, "%s has no options", subject->entrant->protocol->engine.name);
    if (!name) return error_set(error, "a program's options are written option.%s", key);
    if (strcasecmp(name, "threads") == 0) return refuse_threads(error);
    *description = (Description){.grain = AS_WRITTEN};
    if (!subject->program.external) return true;
    const char *offer = external_offer(subject->program.external, name);
    if (!offer) return error_set(error, "the program offers no such option");
    if (uci_option_is_spin(offer)) description->grain = WHOLE_NUMBERS;
    if (uci_option_number(offer, &description->fallback)) return true;
    return error_set(error, "it is no number, but of type %.100s", text_skip_space(offer));
}

static bool describe(const Subject *subject, const char *key, Description *description,
                     Error *error) {
    static const char *const LIMITS[] = {"depth", "nodes", "time", "clock"};
    if (text_find(key, LIMITS, LENGTH(LIMITS)) >= 0) return refuse_limit(error);
    const Entrant *entrant = subject->entrant;
    if (entrant->protocol) return describe_offer(subject, key, description, error);
    const Option *options = entrant_engine(entrant)->options;
    if (strncmp(key, "eval.", strlen("eval.")) != 0)
        return describe_option(options, key, entrant_is_python(entrant), description, error);

    const Option *parameters = subject->evaluator.parameters;
    if (option_of_kind(options, OPTION_IS_EVALUATION) < 0)
        return error_set(error, "%s takes no evaluation", entrant_engine(entrant)->name);
    if (!option_count(parameters))
        return error_set(error, "its evaluation of %s has no weights", subject->variant->label);
    const Weights *weights = subject->evaluator.evaluation.weights;
    return describe_option(parameters, key + strlen("eval."), weights && weights->script,
                           description, error);
}

/* Enough of them for 100 steps over the range. */
static void refine(Parameter *parameter) {
    while (parameter_step(parameter) > 1 &&
           100 * parameter_step(parameter) > parameter->high - parameter->low)
        parameter->decimals++;
}

/* The names of a UCI engine's options have no letter case. */
static void spell_as_in(const Spec *spec, Parameter *parameter) {
    for (int i = 0; i < spec->count; i++)
        if (strcasecmp(spec->settings[i].key, parameter->key.text) == 0)
            parameter->key = phrase("%s", spec->settings[i].key);
}

static bool find_start(const Subject *subject, Parameter *parameter, Error *error) {
    const char *key = parameter->key.text;
    Description description;
    Spec spec;
    if (!describe(subject, key, &description, error) ||
        !spec_split(subject->entrant->spec, &spec, error))
        return false;
    spell_as_in(&spec, parameter);
    const char *given = spec_value(&spec, key);
    const char *start = given ? given : description.fallback.text;
    if (*start && !parameter_read(parameter, start, &parameter->start, &parameter->decimals, error))
        return false;
    if (description.grain == WHOLE_NUMBERS) parameter->decimals = 0;
    if (description.grain == ANY_NUMBERS || parameter->decimals) refine(parameter);
    if (!*start) {
        parameter->start = parameter_at(parameter, 0.5, 0.5);
        setup_note(subject->setup,
                   "%s starts in the middle, at %s; set it in -e to start elsewhere", key,
                   parameter_text(parameter->start).text);
    }
    if (parameter->start < parameter->low || parameter->start > parameter->high)
        return error_set(
            error, "it starts at %.40s, outside its range; widen that, or set it in -e", start);

    enum { FEW_STEPS = 10 };
    const bool is_coarse = parameter->high - parameter->low < FEW_STEPS * parameter_step(parameter);
    if (is_coarse && description.grain == AS_WRITTEN && !subject->program.external)
        setup_note(subject->setup,
                   "%s takes whole numbers; for fractions, write its range with a decimal point",
                   key);
    return true;
}

/* The engine itself refuses what is past its bounds. */
static bool try_values(Subject *subject, const Parameters *parameters, const int64_t *values,
                       Error *error) {
    char *text = parameters_apply(parameters, subject->entrant->spec, values, NULL);
    Entrant entrant = {0};
    const bool ok = subject->program.external
                        ? player_change_values(&subject->program, text, subject->variant, error)
                        : entrant_parse(text, &entrant, error) &&
                              entrant_load(&entrant, subject->variant, error);
    entrant_close(&entrant);
    free(text);
    return ok;
}

static bool find_starts(Subject *subject, Parameters *parameters, Error *error) {
    int64_t lows[MOST_PARAMETERS], highs[MOST_PARAMETERS];
    for (int i = 0; i < parameters->count; i++) {
        Parameter *parameter = &parameters->items[i];
        const int64_t earlier = parameter->start;
        if (!find_start(subject, parameter, error))
            return error_prefix(error, "--param %s", parameter->key.text);
        if (subject->variant != subject->setup->variants && parameter->start != earlier)
            return error_set(error,
                             "--param %s: its default differs between the games; set it in -e",
                             parameter->key.text);
        lows[i] = parameter->low;
        highs[i] = parameter->high;
    }
    if (try_values(subject, parameters, lows, error) &&
        try_values(subject, parameters, highs, error))
        return true;
    return error_prefix(error, "--param");
}

bool starts_find(Parameters *parameters, const Setup *setup, Error *error) {
    const Entrant *entrant = &setup->entrants[0];
    const int games = entrant->protocol ? 1 : setup->game_count; /* a program is the same in all */
    bool ok = true;
    for (int game = 0; ok && game < games; game++) {
        Subject subject = {.setup = setup, .entrant = entrant, .variant = &setup->variants[game]};
        if (!entrant->protocol)
            ok = evaluator_open(&subject.evaluator, entrant, subject.variant, error);
        else if (entrant->protocol->offer && !setup->is_quiet)
            ok = player_open(entrant, subject.variant, &subject.program, error);
        ok = ok && find_starts(&subject, parameters, error);
        evaluator_close(&subject.evaluator);
        player_close(&subject.program);
    }
    return ok;
}
