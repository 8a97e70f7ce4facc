#include "harness/run/kept_sources.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/own/source.h"
#include "harness/run/grid.h"

enum { MOST_SOURCES = MAX_GAMES + 2 * MAX_ENGINES };

/* In the order of the arguments. Gives their number. */
static int list_sources(const Setup *setup, const Source **sources) {
    int count = 0;
    for (int i = 0; i < setup->game_count; i++)
        if (setup->variants[i].source) sources[count++] = setup->variants[i].source;
    for (int i = 0; i < setup->entrant_count; i++) {
        const Entrant *entrant = &setup->entrants[i];
        if (entrant->own) sources[count++] = entrant->own->source;
        if (entrant->evaluation.source) sources[count++] = entrant->evaluation.source;
    }
    return count;
}

/* Files of one folder stay together, since they may import each other: those of the first go to
 * sources/, those of the second to sources-2/, and so on. The caller frees it. */
static char *kept_name(const Source *const *sources, int index, const char *file) {
    Names roots = {0};
    int place = 0;
    for (int i = 0; i <= index; i++)
        place = names_add(&roots, sources[i]->root);
    names_free(&roots);
    return place ? memory_printf("sources-%d/%s", place + 1, file)
                 : memory_printf("sources/%s", file);
}

static bool has_input(const Plan *plan, const char *name) {
    for (int i = 0; i < plan->input_count; i++)
        if (strcmp(plan->inputs[i].name, name) == 0) return true;
    return false;
}

void sources_keep(Plan *plan) {
    const Source *sources[MOST_SOURCES];
    const int count = list_sources(&plan->setup, sources);
    for (int i = 0; i < count; i++) {
        for (int file = 0; file < sources[i]->count; file++) {
            const SourceFile *own = &sources[i]->files[file];
            char *name = kept_name(sources, i, own->name);
            if (!has_input(plan, name))
                plan_add_input(plan,
                               (PlanInput){.name = name, .text = own->text, .is_source = true});
            free(name);
        }
    }
}

char *sources_kept_name(const void *plan, const char *path) {
    const Source *sources[MOST_SOURCES];
    const int count = list_sources(&((const Plan *)plan)->setup, sources);
    for (int i = 0; i < count; i++)
        if (strcmp(sources[i]->path, path) == 0)
            return kept_name(sources, i, sources[i]->files[0].name);
    return memory_printf("%s", path);
}

/* As in eval=default,mine.py. */
static char *map_values(const char *vary, PathMap *map, const void *context) {
    char *copy = memory_printf("%s", vary);
    char *rest = copy;
    Draft text;
    fputs(strsep(&rest, "="), draft_begin(&text));
    for (char joint = '='; rest; joint = ',') {
        char *item = strsep(&rest, ",");
        char *trimmed = memory_printf("%s", item);
        char *path = text_trim(trimmed);
        char *other = path_is_source(path) ? map(context, path) : NULL;
        fprintf(text.out, "%c%s", joint, other ? other : item);
        free(other);
        free(trimmed);
    }
    free(copy);
    return draft_take(&text);
}

char *setting_map_files(const Flag *flag, const char *value, PathMap *map, const void *context) {
    if (flag == &FLAG_VARY) return map_values(value, map, context);
    const bool is_spec = !flag || (flag->value_name && strcmp(flag->value_name, "ENGINE") == 0);
    return is_spec ? spec_map_files(value, map, context) : memory_printf("%s", value);
}

static char *note_first(const void *context, const char *path) {
    char **first = (char **)context;
    if (!*first) *first = memory_printf("%s", path);
    return memory_printf("%s", path);
}

char *arguments_first_file(const Arguments *arguments) {
    char *first = NULL;
    for (int i = 0; i < arguments->count; i++)
        free(setting_map_files(arguments->items[i].flag, arguments->items[i].value, note_first,
                               &first));
    return first;
}

uint64_t sources_hash(const Entrant *entrant, const Variant *variant) {
    const Source *sources[] = {variant->source, entrant->own ? entrant->own->source : NULL,
                               entrant->evaluation.source};
    uint64_t hash = 0;
    for (int i = 0; i < LENGTH(sources); i++)
        if (sources[i]) hash = hash_pair(hash, sources[i]->hash);
    return hash;
}
