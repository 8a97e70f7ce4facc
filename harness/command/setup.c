#include "harness/command/setup.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/quantity.h"
#include "harness/players/own/loading.h"

void setup_default_games(Arguments *arguments, bool must_end) {
    const char *first = arguments_nth(arguments, NULL, 0);
    const bool takes_all = first && !arguments_nth(arguments, NULL, 1) && !strcasecmp(first, "all");
    if (first && !takes_all) return;
    arguments_remove(arguments, NULL);
    for (int i = 0; i < BUILD_COUNT; i++) {
        const Game *game = BUILDS[i].game;
        const bool is_played = takes_all && game->scoring != SCORING_RAW && !game->may_have_chance;
        if (game->is_standard || (must_end && game->info->is_endless)) continue;
        if (game->info->in_default_runs || is_played)
            arguments_add(arguments, NULL, game->info->name);
    }
}

bool setup_games(Setup *setup, const Arguments *arguments, Error *error) {
    while (setup->game_count < arguments_count(arguments, NULL)) {
        const char *text = arguments_nth(arguments, NULL, setup->game_count);
        Variant *variant = &setup->variants[setup->game_count++];
        if (!own_variant_open(text, variant, error)) return false;
        for (const Variant *earlier = setup->variants; earlier < variant; earlier++) {
            if (variant_equals(earlier, variant))
                return error_set(error, "the game %s is given twice", variant->label);
            if (strcmp(earlier->label, variant->label) == 0)
                return error_set(error, "two games are called '%s'; rename a file", variant->label);
        }
    }
    int64_t seed = 0;
    if (!arguments_number(arguments, &FLAG_SEED, 0, INT64_MAX - 1, &seed, error)) return false;
    setup->seed = (uint64_t)seed;
    return true;
}

/* As a student's alphabeta.py beside alphabeta: the file then keeps its ending. */
static bool name_apart(Entrant *entrant, const Setup *setup, Error *error) {
    bool is_taken = false;
    for (const Entrant *other = setup->entrants; other < setup->entrants + setup->entrant_count;
         other++)
        is_taken |= other != entrant && strcmp(other->label, entrant->label) == 0;
    if (!is_taken || !entrant->own || entrant->spec[spec_head_length(entrant->spec)]) return true;
    char *text = memory_printf("%s:name=%s", entrant->spec, basename(entrant->spec));
    entrant_close(entrant);
    const bool ok = entrant_parse(text, entrant, error);
    free(text);
    return ok;
}

static bool check_names(Setup *setup, Error *error) {
    for (int i = 0; i < setup->entrant_count; i++)
        if (!name_apart(&setup->entrants[i], setup, error)) return false;
    for (const Entrant *entrant = setup->entrants; entrant < setup->entrants + setup->entrant_count;
         entrant++)
        for (const Entrant *earlier = setup->entrants; earlier < entrant; earlier++)
            if (strcmp(earlier->label, entrant->label) == 0)
                return error_set(
                    error,
                    "two engines are called '%s'; give one another name, as in %.*s:name=other",
                    entrant->label, (int)spec_head_length(entrant->spec), entrant->spec);
    return true;
}

bool setup_load_entrants(Setup *setup, Error *error) {
    entrants_prepare(setup->entrants, setup->entrant_count, setup->variants, setup->game_count);
    for (int engine = 0; engine < setup->entrant_count; engine++)
        for (int game = 0; game < setup->game_count; game++)
            if (!entrant_load(&setup->entrants[engine], &setup->variants[game], error))
                return false;
    return true;
}

bool setup_entrants(Setup *setup, Arguments *arguments, Error *error) {
    const int given = arguments_count(arguments, &FLAG_ENGINE);
    if (given > MAX_ENGINES) return error_set(error, "more than %d engines", MAX_ENGINES);
    for (int i = 0; !given && i < ENGINE_COUNT; i++)
        if (registry_listed_engine(i)->is_classic)
            arguments_add(arguments, &FLAG_ENGINE, registry_listed_engine(i)->name);

    while (setup->entrant_count < arguments_count(arguments, &FLAG_ENGINE)) {
        const char *text = arguments_nth(arguments, &FLAG_ENGINE, setup->entrant_count);
        Entrant *entrant = &setup->entrants[setup->entrant_count++];
        if (!entrant_parse(text, entrant, error)) return false;
        if (entrant->protocol && !arguments->command->takes_external_engines)
            return error_set(error, "%s: %s takes only built-in engines", entrant->label,
                             arguments->command->name);
        const bool keeps_clocks = command_takes(arguments->command, &FLAG_CLOCK);
        if (!keeps_clocks && !entrant_check_no_clock(entrant, error)) return false;
    }
    if (!check_names(setup, error) || !setup_load_entrants(setup, error)) return false;
    if (setup_threads(setup) > quantity_cores())
        setup_note(setup, "warning: %d threads on %d cores: times will not be fair",
                   setup_threads(setup), quantity_cores());
    return true;
}

static bool add_samples(Setup *setup, int game, const Arguments *arguments, Error *error) {
    const Variant *variant = &setup->variants[game];
    int64_t wanted = 0, plies = -1;
    if (!arguments_number(arguments, &FLAG_SAMPLES, 1, MAX_SAMPLES, &wanted, error) ||
        !arguments_number(arguments, &FLAG_PLIES, 0, MAX_DEPTH, &plies, error))
        return false;
    Samples samples = plies < 0 ? samples_typical(variant, (int)wanted, setup->seed)
                                : samples_by_play(variant, (int)wanted, (int)plies, setup->seed);
    problems_add_samples(&setup->problems[game], &samples);
    const bool ok = setup_check_samples(setup, &samples, (int)wanted, "position", error);
    samples_free(&samples);
    return ok;
}

bool setup_check_samples(const Setup *setup, const Samples *samples, int wanted, const char *kind,
                         Error *error) {
    const char *game = samples->variant->label;
    const char *plies = samples->plies == 1 ? "ply" : "plies";
    if (!samples->count)
        return error_set(error, "found no %s in %s that is still open after %d %s", kind, game,
                         samples->plies, plies);
    if (samples->count < wanted)
        setup_note(
            setup,
            "%s has only %d distinct %s%s after %d %s, fewer than the %d asked for; using those",
            game, samples->count, kind, text_plural(samples->count), samples->plies, plies, wanted);
    return true;
}

static bool add_typed(Problems *problems, const Variant *variant, const Arguments *arguments,
                      Error *error) {
    const char *text = arguments_value(arguments, &FLAG_POSITION);
    const char *moves = arguments_value(arguments, &FLAG_MOVES);
    if (!problems_add_text(problems, variant, text ? text : "", error))
        return error_prefix(error, "--position");
    Problem *problem = &problems->items[0];
    if (problem->answers.has_bare_score) /* as in "4 4", which is more likely two moves */
        return error_set(
            error,
            "--position: unexpected number after the position; give separate moves with --moves");
    if (!moves) return true;

    answers_free(&problem->answers); /* they were about the position before the moves */
    if (!position_play_typed(&problem->position, moves, error))
        return error_prefix(error, "--moves");
    return true;
}

bool setup_names_positions(const Arguments *arguments) {
    return arguments_has(arguments, &FLAG_POSITION) || arguments_has(arguments, &FLAG_MOVES) ||
           arguments_has(arguments, &FLAG_POSITIONS);
}

bool setup_problems(Setup *setup, const Arguments *arguments, Error *error) {
    const char *path = arguments_value(arguments, &FLAG_POSITIONS);
    const bool is_typed =
        arguments_has(arguments, &FLAG_POSITION) || arguments_has(arguments, &FLAG_MOVES);
    const bool is_sampled = arguments_has(arguments, &FLAG_SAMPLES);
    if (is_typed + is_sampled + (path != NULL) > 1)
        return error_set(
            error,
            "choose one source of positions: --position and --moves, --positions, or --samples");
    if (setup->game_count > 1 && setup_names_positions(arguments))
        return error_set(error,
                         "positions belong to one game: name just that one, or use --samples");
    if (arguments_has(arguments, &FLAG_PLIES) && !is_sampled)
        return error_set(error, "--plies goes with --samples");

    for (int i = 0; i < setup->game_count; i++) {
        Problems *problems = &setup->problems[i];
        const Variant *variant = &setup->variants[i];
        bool ok;
        if (path)
            ok = problems_add_file(problems, variant, path, error);
        else if (is_sampled)
            ok = add_samples(setup, i, arguments, error);
        else
            ok = add_typed(problems, variant, arguments, error);
        if (!ok && setup->game_count > 1) return error_prefix(error, "%s", variant->label);
        if (!ok) return false;
    }
    return true;
}

bool setup_limits(const Arguments *arguments, Limits *limits, Error *error) {
    return limits_parse("--", arguments_value(arguments, &FLAG_DEPTH),
                        arguments_value(arguments, &FLAG_NODES),
                        arguments_value(arguments, &FLAG_TIME), limits, error);
}

int setup_threads(const Setup *setup) {
    int threads = 1;
    for (int i = 0; i < setup->entrant_count; i++)
        threads = score_max(threads, entrant_threads(&setup->entrants[i]));
    return threads;
}

TableStyle setup_style(const Arguments *arguments) {
    return arguments_has(arguments, &FLAG_CSV) ? TABLE_CSV : TABLE_ALIGNED;
}

void setup_free(Setup *setup) {
    handins_close(&setup->handins);
    for (int i = 0; i < setup->game_count; i++) {
        problems_free(&setup->problems[i]);
        variant_close(&setup->variants[i]);
    }
    for (int i = 0; i < setup->entrant_count; i++)
        entrant_close(&setup->entrants[i]);
}
