#include "harness/cli/experiment.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/console/console.h"
#include "harness/store/folder.h"
#include "harness/store/machine.h"

enum { FORMAT_VERSION = 1 };

/* Positions that the user named are copied in, so that the folder stands alone. */
static bool save_positions(Arguments *arguments, const Setup *setup, const char *folder,
                           Error *error) {
    if (!setup_names_positions(arguments)) return true;
    arguments_remove(arguments, &FLAG_POSITION);
    arguments_remove(arguments, &FLAG_MOVES);
    arguments_remove(arguments, &FLAG_POSITIONS);
    arguments_add(arguments, &FLAG_POSITIONS, "positions.txt");
    return problems_save(&setup->problems[0], folder, "positions.txt", error);
}

static bool save_settings(const Arguments *arguments, const Setup *setup, const char *folder,
                          Error *error) {
    Draft draft;
    FILE *out = draft_begin(&draft);
    fprintf(out, "[plymeter]\nformat = %d\n\n[%s]\n", FORMAT_VERSION, arguments->command->name);
    for (int i = 0; i < setup->game_count; i++)
        fprintf(out, "game = %s\n", setup->variants[i].label);
    for (int i = 0; i < setup->entrant_count; i++)
        fprintf(out, "engine = %s\n", setup->entrants[i].spec);
    for (const Flag *const *flag = arguments->command->flags; *flag; flag++) {
        const char *value = arguments_value(arguments, *flag);
        if (value && *flag != &FLAG_ENGINE && !(*flag)->is_incidental)
            fprintf(out, "%s = %s\n", (*flag)->name, value);
    }
    return draft_save(&draft, folder, "run.ini", error);
}

static char *make_folder(const Arguments *arguments, Error *error) {
    const char *named = arguments_value(arguments, &FLAG_OUT);
    if (!named) return folder_create_dated(arguments->command->name, error);
    return folder_create(named, error) ? memory_printf("%s", named) : NULL;
}

char *experiment_begin(Arguments *arguments, const Setup *setup, Error *error) {
    char *folder = make_folder(arguments, error);
    if (folder && save_positions(arguments, setup, folder, error) &&
        save_settings(arguments, setup, folder, error) && machine_save(folder, error)) {
        console_note("results go to %s", folder);
        return folder;
    }
    free(folder);
    return NULL;
}
