#include "harness/own/c/compiler.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "build_facts.h"
#include "harness/os/command_line.h"
#include "harness/os/folder.h"
#include "harness/os/system.h"
#include "harness/os/tool.h"
#include "harness/own/c/kit.h"

static const char *const FLAGS[] = {
    "-std=c17", "-D_GNU_SOURCE", "-fopenmp", "-Wno-psabi", "-fdiagnostics-color=never",
    /* Each of these would build, and then crash. */
    "-Werror=implicit-function-declaration", "-Werror=incompatible-pointer-types",
    "-Werror=int-conversion", "-Werror=return-type",
    /* A module calls its own functions directly, and lacks none. */
    "-shared", "-fPIC", "-fno-semantic-interposition", "-Wl,-Bsymbolic,-z,defs",
    /* A game in a single file is part of each unit. */
    "-Wl,--allow-multiple-definition", NULL};

static bool run(const CommandLine *command, Draft *said, Error *error) {
    int status = 0;
    const int failure = tool_listen(command->words, said, &status);
    if (failure == ENOENT)
        return error_fail(error,
                          "a C file needs the compiler %s, which is not on the PATH; on Debian, "
                          "install gcc and libc6-dev",
                          command->words[0]);
    if (failure)
        return error_fail(error, "cannot run %s: %s", command->words[0], strerror(failure));
    if (!status) return true;

    /* Before the first error come warnings, and the includes that led to it. */
    const char *start = strstr(said->text, " error: ");
    if (!start || strstr(start, " error: ld returned") == start) start = said->text;
    while (start > said->text && start[-1] != '\n')
        start--;
    enum { MOST_SHOWN = 800 };
    int length = (int)strnlen(start, MOST_SHOWN);
    const char *last_end = memrchr(start, '\n', (size_t)length);
    if (last_end) length = (int)(last_end - start);
    return error_set(error, "it does not compile:\n%.*s", length, start);
}

bool compiler_identify(const char *kit, uint64_t *hash, Error *error) {
    char *stamp = kit_read(kit, "stamp", error);
    if (!stamp) return false;
    CommandLine command = {0};
    command_line_add(&command, KIT_COMPILER, "--version");
    Draft version;
    draft_begin(&version);
    const bool ok = run(&command, &version, error);
    char *processor = system_processor();
    const char *const facts[] = {stamp, draft_text(&version), BUILD_FLAGS, processor};
    *hash = 0;
    for (int i = 0; i < LENGTH(facts); i++)
        *hash = hash_pair(*hash, hash_text(facts[i]));
    for (const char *const *flag = FLAGS; *flag; flag++)
        *hash = hash_pair(*hash, hash_text(*flag));
    free(processor);
    draft_discard(&version);
    command_line_free(&command);
    free(stamp);
    return ok;
}

static bool write_file(const BuildFile *file, const char *folder, Error *error) {
    Draft text;
    FILE *out = draft_begin(&text);
    if (file->origin) {
        fputs("#pragma once\n#line 1 \"", out);
        for (const char *at = file->origin; *at; at++)
            fprintf(out, "\\%03o", (unsigned char)*at);
        fputs("\"\n", out);
    }
    fputs(file->text, out);
    return draft_save(&text, folder, file->name, error);
}

static void add_path(CommandLine *command, const char *flag, const char *folder, const char *name) {
    char *word = memory_printf("%s%s/%s", flag, folder, name);
    command_line_add(command, word);
    free(word);
}

static void add_build_flags(CommandLine *command) {
    char *flags = memory_printf("%s", BUILD_FLAGS);
    for (char *rest = flags; rest;) {
        const char *flag = strsep(&rest, " ");
        if (*flag) command_line_add(command, flag);
    }
    free(flags);
}

bool compiler_build(const BuildFiles *files, const char *kit, const char *folder,
                    const char *output, Error *error) {
    CommandLine command = {0};
    command_line_add(&command, KIT_COMPILER, "-o", output);
    add_build_flags(&command);
    command_line_append(&command, FLAGS);
    add_path(&command, "-I", folder, "");
    for (int i = 0; i < RECIPE_FOLDER_COUNT; i++)
        add_path(&command, "-I", folder, RECIPE_FOLDERS[i]);
    add_path(&command, "-I", kit, "");
    bool ok = true;
    for (int i = 0; ok && i < files->count; i++) {
        ok = write_file(&files->items[i], folder, error);
        if (files->items[i].is_compiled) add_path(&command, "", folder, files->items[i].name);
    }
    add_path(&command, "", kit, "libkit.a");
    command_line_add(&command, "-lm");
    Draft said;
    draft_begin(&said);
    ok = ok && run(&command, &said, error);
    draft_discard(&said);
    command_line_free(&command);
    return ok;
}
