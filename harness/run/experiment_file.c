#include "harness/run/experiment_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/unknown.h"
#include "harness/run/kept_sources.h"
#include "harness/run/plan.h"

/* A key may be written as on the command line, with underscores, or in the plural. */
static bool key_is(const char *key, const char *name) {
    key += strspn(key, "-");
    for (; *name; key++, name++) {
        const bool stands_for_hyphen = *name == '-' && (*key == '_' || *key == ' ');
        if (*key != *name && !stands_for_hyphen) return false;
    }
    return !*key || strcmp(key, "s") == 0;
}

static const Flag *find_flag(const Command *command, const char *key, Error *error) {
    const char *names[MAX_FLAGS + 1] = {"game"};
    const Flag *found = NULL;
    int count = 1;
    for (const Flag *const *flag = command->flags; *flag; flag++) {
        names[count++] = (*flag)->name;
        if (key_is(key, (*flag)->name)) found = *flag; /* `positions` follows `position` */
    }
    if (found) return found;
    char *advice = memory_printf("the keys are the options of 'plymeter %s --help'", command->name);
    unknown_refuse("key", key, names, count, advice, error);
    free(advice);
    return NULL;
}

/* Games and engines are tried at once, while their line is known; but no file is run yet. */
static bool check_item(const Flag *flag, const char *text, Error *error) {
    if (!flag && spec_is_file(text)) return true;
    Variant variant = {0};
    Entrant entrant = {0};
    const bool ok =
        flag ? entrant_parse(text, &entrant, error) : variant_open(text, &variant, error);
    variant_close(&variant);
    entrant_close(&entrant);
    return ok;
}

static bool add_list(Arguments *arguments, const Flag *flag, const char *value, Error *error) {
    const int first = arguments->count;
    const int most = flag ? MAX_ENGINES : MAX_GAMES;
    arguments_add_list(arguments, flag, value);
    if (arguments_count(arguments, flag) > most)
        return error_set(error, "more than %d %s", most, flag ? "engines" : "games");
    for (int i = first; i < arguments->count; i++)
        if (!check_item(flag, arguments->items[i].value, error)) return false;
    return true;
}

static bool add_switch(Arguments *arguments, const Flag *flag, const char *value, Error *error) {
    bool is_on;
    if (!text_to_switch(value, &is_on))
        return error_set(error, "%s must be yes or no, not '%.40s'", flag->name, value);
    if (is_on) arguments_add(arguments, flag, "1");
    return true;
}

/* A file is found from the experiment's own folder, so that the two can move together. */
static char *beside_experiment(const void *experiment, const char *file) {
    const int folder_length =
        *file == '/' ? 0 : (int)(basename(experiment) - (const char *)experiment);
    return memory_printf("%.*s%s", folder_length, (const char *)experiment, file);
}

static void find_files(Argument *item, const char *path) {
    const bool is_file = item->flag && flag_names_path(item->flag) && strcmp(item->value, "-") != 0;
    char *value = is_file ? beside_experiment(path, item->value)
                          : setting_map_files(item->flag, item->value, beside_experiment, path);
    free(item->value);
    item->value = value;
}

static bool add_setting(Arguments *arguments, const IniEntry *entry, Error *error) {
    const bool is_game = key_is(entry->key, "game");
    const Flag *flag = is_game ? NULL : find_flag(arguments->command, entry->key, error);
    if (!is_game && !flag) return false;
    if (flag == &FLAG_TRUST)
        return error_set(error,
                         "trust is never read from a file; give --trust on the command line");
    if (!*entry->value) return error_set(error, "%s has no value", entry->key);
    if (is_game || flag == &FLAG_ENGINE) return add_list(arguments, flag, entry->value, error);
    if (arguments_has(arguments, flag) && !flag->is_repeatable)
        return error_set(error, "%s is given twice", flag->name);
    if (!flag->value_name) return add_switch(arguments, flag, entry->value, error);
    arguments_add(arguments, flag, entry->value);
    return true;
}

static bool add_entry(Arguments *arguments, const IniEntry *entry, const char *path, Error *error) {
    if (strcmp(entry->section, "plymeter") == 0) {
        if (strcmp(entry->key, "format") == 0) return true;
        return error_set(error, "%.80s belongs under %s", entry->key, kinds_listed(false).text);
    }
    if (!*entry->section)
        return error_set(
            error, "[tournament], [growth] or [scaling] must come before any key; all kinds are %s",
            kinds_listed(false).text);
    const Kind *kind = kind_named(entry->section);
    if (!kind)
        return error_set(error, "this key is under [%.80s], but an experiment is %s",
                         entry->section, kinds_listed(false).text);
    if (arguments->command && arguments->command != kind->command)
        return error_set(error, "a file holds one experiment, but this has [%s] and [%s]",
                         arguments->command->name, entry->section);
    arguments->command = kind->command;
    const int first = arguments->count;
    if (!add_setting(arguments, entry, error)) return false;
    for (int i = first; i < arguments->count; i++) {
        arguments->items[i].line = entry->line;
        find_files(&arguments->items[i], path);
    }
    return true;
}

bool experiment_file_read(const char *path, Arguments *arguments, Error *error) {
    *arguments = (Arguments){0};
    IniFile ini;
    bool ok = settings_read(path, &ini, error);
    for (int i = 0; ok && i < ini.count; i++)
        if (!add_entry(arguments, &ini.entries[i], path, error))
            ok = error_prefix(error, "%.300s:%ld", path, ini.entries[i].line);
    ini_file_free(&ini);
    if (ok && !arguments->command)
        return error_set(error, "%.300s: no experiment: expected keys under %s", path,
                         kinds_listed(false).text);
    return ok;
}

static bool override(Arguments *experiment, const Arguments *given, FileUse use, Error *error) {
    for (int i = 0; i < given->count; i++) {
        const Argument *item = &given->items[i];
        if (item->flag && command_takes(experiment->command, item->flag))
            arguments_set(experiment, item->flag, item->value);
        else if (item->flag && item->flag != &FLAG_TRUST && use != FOR_STUDY)
            return error_set(error, "--%s does not go with a %s run", item->flag->name,
                             experiment->command->name);
    }
    return true;
}

/* No run writes these into its run.ini, and --bots would start programs. */
static void drop_incidental(Arguments *experiment) {
    for (const Flag *const *flag = experiment->command->flags; *flag; flag++)
        if ((*flag)->is_incidental && *flag != &FLAG_WORKERS) arguments_remove(experiment, *flag);
}

/* The line of the first setting that the message names as an option; or 0. */
static long line_named_in(const char *message, const Arguments *experiment) {
    for (const char *name = strstr(message, "--"); name; name = strstr(name, "--")) {
        name += 2;
        const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz-");
        for (int i = 0; i < experiment->count; i++) {
            const Flag *flag = experiment->items[i].flag;
            if (flag && strlen(flag->name) == length && !strncmp(name, flag->name, length))
                return experiment->items[i].line;
        }
    }
    return 0;
}

static bool blame(const char *path, const Arguments *experiment, Error *error) {
    if (error->kind != ERROR_INPUT) return false;
    const long line = line_named_in(error->message, experiment);
    return line ? error_prefix(error, "%.300s:%ld", path, line)
                : error_prefix(error, "%.300s", path);
}

bool experiment_file_plan(const char *path, const Arguments *given, FileUse use, Plan *plan,
                          Error *error) {
    *plan = (Plan){0};
    Arguments experiment;
    bool ok = experiment_file_read(path, &experiment, error);
    if (ok && use == FOR_REPEATING) drop_incidental(&experiment);
    ok = ok && override(&experiment, given, use, error);
    if (ok && !plan_make(&experiment, use == FOR_REPEATING, plan, error))
        ok = blame(path, &experiment, error);
    arguments_free(&experiment);
    return ok;
}
