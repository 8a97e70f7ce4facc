/* Runs a stranger's program on a private copy of its files, with a clean environment and limits.
 * Within bubblewrap's walls it has no network, and sees nothing else but the system and Python. */
#pragma once

#include "base/error.h"
#include "harness/os/command_line.h"

#define SANDBOX_ABSENT "there is no sandbox here, so the class's code runs with your rights"

/* A zeroed Sandbox may be closed. */
typedef struct {
    CommandLine walls;    /* bubblewrap and its options; empty if it cannot run */
    CommandLine settings; /* of the environment */
    bool leaves_root;
    char *scratch; /* without walls, it holds the private folders */
} Sandbox;

/* `hidden` is the folder of the strangers' files. Only those who are trusted run without walls. */
bool sandbox_open(Sandbox *sandbox, const char *hidden, bool is_trusted, Error *error);
void sandbox_close(Sandbox *sandbox);

/* Lets it read one more file or folder, at its own absolute path. */
void sandbox_show(Sandbox *sandbox, const char *path);

/* Runs `words` in a new folder with copies of `paths`, which ends with NULL. Of a path that ends in
 * a slash the contents are copied. A later file replaces an earlier one. */
CommandLine sandbox_command(const Sandbox *sandbox, const char *const *paths,
                            const char *const *words);
