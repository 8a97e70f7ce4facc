#include "harness/match/stages.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/match/openings.h"
#include "harness/rating/game_tables.h"
#include "harness/run/plan.h"

const Flag FLAG_GAUNTLET = {"gauntlet",
                            .help = "the first engine meets all others, and they only it"};
const Flag FLAG_STAGES = {
    "stages", 0, "LIST",
    .help = "the engines and pairs before each --extend, as in 3x50,4x50; plymeter sets it",
    .may_change = true};

IniFile stages_stored_settings(const Plan *plan) {
    IniFile stored = {0};
    char *path = plan->folder ? folder_path(plan->folder, SETTINGS_FILE) : NULL;
    if (path && !settings_read(path, &stored, &(Error){0})) ini_file_free(&stored);
    free(path);
    return stored;
}

static const char *stored_value(const IniFile *stored, const char *key, int index) {
    return ini_file_nth(stored, "tournament", key, index);
}

void stages_order_entrants(Plan *plan, bool is_gauntlet) {
    Setup *setup = &plan->setup;
    IniFile stored = stages_stored_settings(plan);
    const bool has_grown = stored_value(&stored, FLAG_STAGES.name, 0) ||
                           !stored_value(&stored, "engine", setup->entrant_count - 1);
    /* A gauntlet's first engine is the user's choice. */
    for (int place = is_gauntlet; has_grown && stored_value(&stored, "engine", place); place++) {
        for (int i = place + 1; i < setup->entrant_count; i++) {
            if (!names_are_same(setup->entrants[i].spec, stored_value(&stored, "engine", place)))
                continue;
            const Entrant found = setup->entrants[i];
            memmove(&setup->entrants[place + 1], &setup->entrants[place],
                    (size_t)(i - place) * sizeof found);
            setup->entrants[place] = found;
        }
    }
    ini_file_free(&stored);
}

/* The folder's stages, and one more if the run grows now. */
static void adopt_stages(const Plan *plan, Arguments *arguments, Stage now) {
    const char *section = plan->kind->command->name;
    IniFile stored = stages_stored_settings(plan);
    const char *earlier = ini_file_nth(&stored, section, FLAG_STAGES.name, 0);
    const char *pairs = ini_file_nth(&stored, section, FLAG_PAIRS.name, 0);
    Stage last = {.engines = plan->lets_engines_join ? 0 : now.engines};
    while (plan->lets_engines_join && stored_value(&stored, "engine", (int)last.engines))
        last.engines++;
    if (pairs && settings_count(pairs, &last.pairs)) {
        const bool has_shrunk = now.engines < last.engines || now.pairs < last.pairs;
        const bool has_grown = now.engines > last.engines || now.pairs > last.pairs;
        Draft list;
        FILE *out = draft_begin(&list);
        fputs(earlier ? earlier : "", out);
        if (has_grown && !has_shrunk)
            fprintf(list.out, "%s%lldx%lld", earlier ? "," : "", (long long)last.engines,
                    (long long)last.pairs);
        arguments_remove(arguments, &FLAG_STAGES);
        if (*draft_text(&list)) arguments_add(arguments, &FLAG_STAGES, list.text);
        draft_discard(&list);
    }
    ini_file_free(&stored);
}

bool stages_plan(const Plan *plan, Arguments *arguments, StageList *stages, Error *error) {
    *stages = (StageList){0};
    Stage now = {.engines = plan->setup.entrant_count};
    if (!arguments_number(arguments, &FLAG_PAIRS, 1, MAX_PAIRS, &now.pairs, error)) return false;
    adopt_stages(plan, arguments, now);
    if (!stage_list_parse(arguments_value(arguments, &FLAG_STAGES), stages, error)) return false;
    const Stage last = stages->count ? stages->items[stages->count - 1] : now;
    if (last.engines > now.engines || last.pairs > now.pairs)
        return error_set(
            error, "--stages: the run had %lld engines and %lld pairs already, and cannot shrink",
            (long long)last.engines, (long long)last.pairs);
    stages->items = memory_grow(stages->items, (size_t)stages->count, sizeof now);
    stages->items[stages->count++] = now;
    return true;
}

/* The pairings of the first `engines` in which one is not among the first `old`. */
static Block add_pairings(Schedule *schedule, bool is_gauntlet, int64_t old, int64_t engines) {
    const int first = schedule->pairing_count;
    for (int a = 0; a < (is_gauntlet ? 1 : engines); a++)
        for (int b = a + 1; b < engines; b++)
            if (b >= old) schedule_add_pairing(schedule, a, b);
    return (Block){.first_pairing = first, .pairing_count = schedule->pairing_count - first};
}

static void add_stage(Schedule *schedule, bool is_gauntlet, Stage before, Stage stage) {
    /* The pairings with a new engine catch up on the old openings. */
    Block fresh =
        add_pairings(schedule, is_gauntlet, before.engines, before.pairs ? stage.engines : 0);
    fresh.end_opening = (int)before.pairs;

    /* Then all pairings play the new openings. */
    Block all =
        add_pairings(schedule, is_gauntlet, 0, stage.pairs > before.pairs ? stage.engines : 0);
    all.first_opening = (int)before.pairs;
    all.end_opening = (int)stage.pairs;
    for (int game = 0; game < schedule->game_count; game++) {
        fresh.game = game;
        all.game = game;
        schedule_add_block(schedule, fresh);
        schedule_add_block(schedule, all);
    }
}

bool stages_schedule(const Plan *plan, Arguments *arguments, Schedule *schedule, Error *error) {
    const bool is_gauntlet = arguments_has(arguments, &FLAG_GAUNTLET);
    StageList stages;
    const bool ok = stages_plan(plan, arguments, &stages, error);
    for (int i = 0; ok && i < stages.count; i++)
        add_stage(schedule, is_gauntlet, i ? stages.items[i - 1] : (Stage){0}, stages.items[i]);
    free(stages.items);
    return ok;
}

bool stages_read_tally(const Report *report, TallyOptions options, Tally *tally, Error *error) {
    *tally = (Tally){0};
    char *path = folder_path(report->folder, RAW_GAMES.file);
    const char *stages =
        report->vintage.counts_looks ? stored_plan_text(&report->plan, &FLAG_STAGES) : NULL;
    bool ok = stage_list_parse(stages, &options.stages, error);
    if (ok)
        ok = tally_read(path, SOURCE_TOURNAMENT, &options, tally, error);
    else
        error_write_before(error, "%s/run.ini", report->folder);
    free(options.stages.items);
    free(path);
    return ok;
}
