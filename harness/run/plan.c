#include "harness/run/plan.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "engines/support/threads.h"
#include "harness/model/quantity.h"
#include "harness/own/own.h"
#include "harness/run/kept_sources.h"
#include "harness/run/older.h"
#include "harness/run/workers/cluster.h"

static const char FORMAT_VERSION[] = "1";

const Kind *kind_named(const char *name) {
    for (const Kind *const *kind = KINDS; *kind; kind++)
        if (strcmp(name, (*kind)->command->name) == 0) return *kind;
    return NULL;
}

KindList kinds_listed(bool as_files) {
    Names names = {0};
    for (const Kind *const *kind = KINDS; *kind; kind++)
        names_add(&names, as_files ? (*kind)->tables[0].schema->file
                                   : phrase("[%s]", (*kind)->command->name).text);
    KindList list = {""};
    for (int i = 0; i < names.count; i++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s",
                 text_joint(i, names.count, " or "), names.items[i]);
    }
    names_free(&names);
    return list;
}

/* In a cluster the launcher has placed the ranks, so each does one job at a time. */
static bool read_workers(Plan *plan, const Arguments *arguments, Error *error) {
    const int fitting = quantity_cores() / setup_threads(&plan->setup);
    const Timing timing = plan->kind->timing;
    int64_t workers = fitting && timing == TIMES_NOTHING && !cluster_has_helpers() ? fitting : 1;
    if (!arguments_number(arguments, &FLAG_WORKERS, 1, MAX_THREADS, &workers, error)) return false;
    if (timing == TIMES_MACHINE && (workers > 1 || cluster_has_helpers()))
        setup_note(&plan->setup, "%s times the whole machine, so it runs on one worker",
                   plan->kind->command->name);
    plan->workers = timing == TIMES_MACHINE ? 1 : (int)workers;
    if (plan->workers == 1) return true;
    return threads_check_unbound(error);
}

static bool check_question(const Arguments *arguments, Error *error) {
    enum { LONGEST = 150 };
    const char *question = arguments_value(arguments, &FLAG_QUESTION);
    if (!question) return true;
    const bool is_good = *text_skip_space(question) && text_is_utf8(question) &&
                         text_width(question) <= LONGEST && !strpbrk(question, "\r\n");
    if (is_good) return true;
    return error_set(error, "--question must be one line of 1 to %d letters, in UTF-8", LONGEST);
}

static bool is_setting(const Flag *flag) { return flag != &FLAG_ENGINE && !flag->is_incidental; }

IniFile settings_begin(void) {
    IniFile ini = {0};
    ini_file_add(&ini, "plymeter", "format", FORMAT_VERSION);
    return ini;
}

static void add_setting(Plan *plan, const Flag *flag, const char *value) {
    char *kept = setting_map_files(flag, value, sources_kept_name, plan);
    ini_file_add(&plan->settings, plan->kind->command->name, flag ? flag->name : "game", kept);
    free(kept);
}

static void add_game(Plan *plan, const Variant *variant) {
    char *text = own_variant_text(variant);
    add_setting(plan, NULL, text);
    free(text);
}

static void write_down(Plan *plan, Arguments *arguments) {
    const Setup *setup = &plan->setup;
    sources_keep(plan);
    plan->settings = settings_begin();
    for (int i = 0; i < setup->game_count; i++)
        add_game(plan, &setup->variants[i]);
    for (int i = 0; i < setup->entrant_count; i++) {
        const Names *named = plan->named_engines;
        if (!named || i < named->count)
            add_setting(plan, &FLAG_ENGINE, named ? named->items[i] : setup->entrants[i].spec);
    }
    for (const Flag *const *flag = arguments->command->flags; *flag; flag++) {
        const char *value = arguments_value(arguments, *flag);
        for (int i = 1; value && is_setting(*flag); i++) {
            add_setting(plan, *flag, value);
            value = arguments_nth(arguments, *flag, i);
        }
    }
}

bool plan_make(Arguments *arguments, bool is_quiet, Plan *plan, Error *error) {
    const Kind *kind = kind_named(arguments->command->name);
    const char *folder = arguments_value(arguments, &FLAG_OUT);
    *plan = (Plan){.kind = kind,
                   .setup = {.is_quiet = is_quiet},
                   .own = memory_zeroed(kind->plan_size, 1),
                   .rows_per_job = 1,
                   .is_timed = kind->timing != TIMES_NOTHING,
                   .extends = arguments_has(arguments, &FLAG_EXTEND),
                   .is_gated = arguments_has(arguments, &FLAG_GATE),
                   .vintage = older_vintage(folder),
                   .folder = folder ? memory_printf("%s", folder) : NULL,
                   .style = setup_style(arguments)};
    Language language; /* only a report uses it */
    if (!check_question(arguments, error)) return false;
    if (!language_parse(arguments_value(arguments, &FLAG_LANG), &language, error)) return false;
    if (!kind->plan(plan, arguments, error)) return false;
    if (!read_workers(plan, arguments, error)) return false;
    write_down(plan, arguments);
    return true;
}

void plan_free(Plan *plan) {
    if (plan->kind && plan->kind->free_plan) plan->kind->free_plan(plan->own);
    free(plan->own);
    setup_free(&plan->setup);
    ini_file_free(&plan->settings);
    for (int i = 0; i < plan->input_count; i++) {
        free((char *)plan->inputs[i].name);
        free((char *)plan->inputs[i].text);
    }
    free(plan->inputs);
    free(plan->folder);
    *plan = (Plan){0};
}

static bool check_format(const char *format, Error *error) {
    int64_t version;
    if (strcmp(format, FORMAT_VERSION) == 0) return true;
    if (!text_to_integer(format, &version) || version < 1)
        return error_set(error, "format must be %s, not '%.40s'", FORMAT_VERSION, format);
    return error_set(
        error,
        "format %.40s is newer than this plymeter, which reads format %s; install a later release",
        format, FORMAT_VERSION);
}

bool settings_read(const char *path, IniFile *ini, Error *error) {
    const bool ok = ini_file_read(path, ini, error);
    /* Also after an error, which may be a newer format's syntax. */
    for (const IniEntry *entry = ini->entries; entry != ini_file_end(ini); entry++)
        if (!strcmp(entry->section, "plymeter") && !strcmp(entry->key, "format") &&
            !check_format(entry->value, error))
            return error_prefix(error, "%.300s:%ld", path, entry->line);
    return ok;
}

bool settings_count(const char *text, int64_t *count) {
    return quantity_count("", text, 1, INT32_MAX, count, &(Error){0});
}

static bool has_grown(const char *before, const char *now) {
    int64_t counts[2];
    return settings_count(before, &counts[0]) && settings_count(now, &counts[1]) &&
           counts[1] > counts[0];
}

/* Sets `grown` to the flag if its number may grow, and has. */
static bool key_matches(const IniFile *stored, const Plan *plan, const Flag *flag,
                        const Flag **grown, Error *error) {
    const char *section = plan->kind->command->name;
    for (int i = 0;; i++) {
        const char *there = ini_file_nth(stored, section, flag->name, i);
        const char *here = ini_file_nth(&plan->settings, section, flag->name, i);
        if (!there && !i) there = flag->fallback;
        if (!there && !here) return true;
        const bool may_join = !there && flag == &FLAG_ENGINE && plan->lets_engines_join;
        if (may_join && !plan->extends)
            return error_set(error, "its engine is unset, not %.200s; --extend would add it", here);
        if (may_join || (there && here && flag->may_grow && has_grown(there, here)))
            *grown = flag;
        else if (!there || !here || !names_are_same(there, here))
            return error_set(error, "its %s is %.200s, not %.200s", flag->name,
                             there ? there : "unset", here ? here : "unset");
    }
}

bool settings_match(const IniFile *stored, const Plan *plan, Error *error) {
    const Command *command = plan->kind->command;
    if (!ini_file_nth(stored, command->name, "game", 0))
        return error_set(error, "it is not a %s run", command->name);
    const Flag *grown = NULL;
    if (!key_matches(stored, plan, &(Flag){.name = "game"}, &grown, error)) return false;
    for (const Flag *const *flag = command->flags; *flag; flag++) {
        if ((*flag)->is_incidental || (*flag)->may_change) continue;
        if (!key_matches(stored, plan, *flag, &grown, error)) return false;
    }
    if (grown && !plan->extends)
        return error_set(error, "it has fewer %s; --extend would add to them", grown->name);
    return true;
}

char *settings_text(const Plan *plan, const IniFile *stored) {
    const char *section = plan->kind->command->name;
    Draft text;
    IniFile merged = {0};
    for (const IniEntry *entry = plan->settings.entries; entry != ini_file_end(&plan->settings);
         entry++)
        ini_file_add(&merged, entry->section, entry->key, entry->value);
    bool differs = plan->extends || !stored->count;
    for (const Flag *const *flag = plan->kind->command->flags; *flag; flag++) {
        if (!(*flag)->may_change) continue;
        const char *there = ini_file_nth(stored, section, (*flag)->name, 0);
        const char *here = ini_file_nth(&plan->settings, section, (*flag)->name, 0);
        if (there && !here) ini_file_add(&merged, section, (*flag)->name, there);
        differs |= here && (!there || strcmp(here, there) != 0);
    }
    if (differs) ini_file_print(&merged, draft_begin(&text));
    ini_file_free(&merged);
    return differs ? draft_take(&text) : NULL;
}
