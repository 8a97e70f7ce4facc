#include "harness/verify/compare_plans.h"

#include <stdlib.h>

#include "harness/run/machine.h"
#include "harness/run/plan.h"

static IniFile read_or_none(const char *folder, const char *name) {
    IniFile ini;
    char *path = folder_path(folder, name);
    if (!ini_file_read(path, &ini, &(Error){0})) ini_file_free(&ini);
    free(path);
    return ini;
}

/* The key's distinct values in all sections, as of ranks or of a run that moved. The caller frees
 * them. */
static char *values_of(const IniFile *ini, const char *key) {
    Names seen = {0};
    Draft values;
    draft_begin(&values);
    for (const IniEntry *entry = ini->entries; entry != ini_file_end(ini); entry++) {
        if (strcmp(entry->key, key) != 0 || names_find(&seen, entry->value) >= 0) continue;
        if (seen.count) fputs("; ", values.out);
        fputs(entry->value, values.out);
        names_add(&seen, entry->value);
    }
    if (!seen.count) fputs("unset", values.out);
    names_free(&seen);
    return draft_take(&values);
}

/* Gives the keys that differ, and prints them unless there is no file to go by. */
static Names print_file(const char *const folders[2], const char *name, const char *what,
                        bool *are_known, FILE *out) {
    IniFile sides[] = {read_or_none(folders[0], name), read_or_none(folders[1], name)};
    Names keys = {0}, differing = {0};
    *are_known = sides[0].count && sides[1].count;
    for (int side = 0; *are_known && side < 2; side++)
        for (const IniEntry *entry = sides[side].entries; entry != ini_file_end(&sides[side]);
             entry++)
            if (strcmp(entry->key, "date") != 0) names_add(&keys, entry->key);
    for (int i = 0; i < keys.count; i++) {
        char *was = values_of(&sides[0], keys.items[i]);
        char *is = values_of(&sides[1], keys.items[i]);
        if (strcmp(was, is) != 0) {
            fprintf(out, "The %s differ in %s: %s before, and %s after.\n", what, keys.items[i],
                    was, is);
            names_add(&differing, keys.items[i]);
        }
        free(was);
        free(is);
    }
    if (!differing.count)
        fprintf(out,
                *are_known ? "The %s are the same.\n"
                           : "The %s cannot be compared, since %s is missing.\n",
                what, name);
    names_free(&keys);
    ini_file_free(&sides[0]);
    ini_file_free(&sides[1]);
    return differing;
}

Likeness differences_print(const char *before, const char *after, FILE *out) {
    const char *const folders[] = {before, after};
    bool are_known;
    Names plans = print_file(folders, SETTINGS_FILE, "plans", &are_known, out);
    Names machines = print_file(folders, MACHINE_FILE, "builds and machines", &are_known, out);
    const Likeness likeness = {
        .is_one_machine = are_known && names_find(&machines, "processor") < 0 &&
                          names_find(&machines, "cores") < 0,
        .is_one_compiler = are_known && names_find(&machines, "compiler") < 0};
    names_free(&plans);
    names_free(&machines);
    return likeness;
}
