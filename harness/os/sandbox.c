#include "harness/os/sandbox.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/os/process.h"
#include "harness/os/tool.h"

static const char PYTHON_PLACES[] = {
#include "embedded/python_places.py.inc"
    '\0'};

#define HOME "/home/student"
#define MOST_MEMORY "4294967296" /* of a process */
#define MOST_STORED "268435456"  /* in a file, and in a folder */

/* Of /etc, only what programs need to start: the rest may hold the teacher's secrets. */
static const char *const SYSTEM[] = {"/usr",
                                     "/bin",
                                     "/sbin",
                                     "/lib*",
                                     "/etc/alternatives",
                                     "/etc/ld.so.*",
                                     "/etc/fonts",
                                     "/etc/localtime",
                                     "/etc/python*",
                                     "/etc/java*",
                                     "/etc/matplotlibrc",
                                     "/etc/R",
                                     "/nix/store"};

/* Its arguments are the files to copy, "--", and the command. */
static const char COPY_AND_RUN[] =
    "if [ -n \"$SCRATCH\" ]; then HOME=$(mktemp -d -p \"$SCRATCH\"); export TMPDIR=\"$HOME\"; fi\n"
    "unset SCRATCH; export HOME; cd \"$HOME\" || exit\n"
    "while [ \"$1\" != -- ]; do cp -RHf -- \"$1\" . || exit; shift; done\n"
    "shift; chmod -Rf u+w .; exec \"$@\"";

/* Root is exempt from the limit on processes, so it becomes another user if it can. Bubblewrap
 * limits a folder's size from version 0.7 on. */
typedef struct {
    bool leaves_root, limits_folders;
} Way;
static const Way WAYS[] = {
    {.leaves_root = true, .limits_folders = true},
    {.leaves_root = true, .limits_folders = false},
    {.leaves_root = false, .limits_folders = true},
    {.leaves_root = false, .limits_folders = false},
};

static bool is_in_system(const char *path) {
    return !strncmp(path, "/usr/", 5) || !strncmp(path, "/bin/", 5) || !strncmp(path, "/lib/", 5);
}

static void show_system(CommandLine *walls) {
    glob_t found = {0};
    for (int i = 0; i < LENGTH(SYSTEM); i++)
        glob(SYSTEM[i], i ? GLOB_APPEND : 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        command_line_add(walls, "--ro-bind-try", found.gl_pathv[i], found.gl_pathv[i]);
    globfree(&found);
}

/* The walls are the start of the command: bwrap, with its namespaces and mounts. */
static CommandLine build_walls(Way way, const char *hidden, const CommandLine *python) {
    CommandLine walls = {0};
    command_line_add(&walls, "bwrap", "--die-with-parent", "--new-session", "--unshare-pid",
                     "--unshare-net", "--unshare-ipc", "--unshare-uts", "--cap-drop", "ALL");
    if (way.leaves_root)
        command_line_add(&walls, "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--cap-add",
                         "CAP_DAC_OVERRIDE");
    else
        command_line_add(&walls, "--unshare-user");
    command_line_add(&walls, "--proc", "/proc", "--dev", "/dev");
    show_system(&walls);
    if (is_in_system(hidden)) command_line_add(&walls, "--tmpfs", hidden, "--remount-ro", hidden);

    static const char *const WRITABLE[] = {HOME, "/tmp", "/dev/shm"};
    for (int i = 0; i < LENGTH(WRITABLE); i++) {
        if (way.limits_folders) command_line_add(&walls, "--size", MOST_STORED);
        command_line_add(&walls, "--tmpfs", WRITABLE[i]);
    }
    for (int i = 0; i < python->count; i++)
        if (!is_in_system(python->words[i]))
            command_line_add(&walls, "--ro-bind", python->words[i], python->words[i]);
    return walls;
}

/* Bots in other languages need no Python, so it may be missing. */
static bool survey_python(Sandbox *sandbox, const char *hidden, CommandLine *paths, Error *error) {
    Draft places;
    draft_begin(&places);
    int status = 0;
    char *words[] = {"python3", "-Bc", (char *)PYTHON_PLACES, (char *)hidden, NULL};
    const int failure = tool_filter(words, &(Draft){0}, &places, &status);
    const char *end = places.text + places.length;
    /* Fields end with a NUL. After the first come the settings, an empty field, and the paths. */
    CommandLine *list = &sandbox->settings;
    for (const char *at = places.text + strlen(places.text) + 1; at < end; at += strlen(at) + 1) {
        if (*at)
            command_line_add(list, at);
        else
            list = paths;
    }
    draft_discard(&places);
    if (failure == ENOENT) return true;
    if (failure || status) return error_fail(error, "python3 does not work");
    return true;
}

static bool can_run(const Sandbox *sandbox, Error *error) {
    enum { SECONDS = 30 };
    const char *const forks[] = {"sh", "-c", "env true && echo ready", NULL};
    CommandLine command = sandbox_command(sandbox, (const char *const[]){NULL}, forks);
    Process *process = memory_zeroed(1, sizeof *process);
    bool ok = process_start(command.words, NULL, process, error);
    if (ok) {
        process_allow(process, SECONDS);
        const char *line = process_read_line(process);
        ok = line && !strcmp(line, "ready");
        process_stop(process);
        process->errors[strcspn(process->errors, "\n")] = '\0';
        if (!ok)
            error_write(error, ERROR_RUN, "%.300s",
                        *process->errors ? process->errors : "bwrap failed");
    }
    free(process);
    command_line_free(&command);
    return ok;
}

static bool raise_walls(Sandbox *sandbox, const char *hidden, const CommandLine *python,
                        Error *error) {
    for (const Way *way = WAYS; way < WAYS + LENGTH(WAYS); way++) {
        if (way->leaves_root && geteuid() != 0) continue;
        sandbox->walls = build_walls(*way, hidden, python);
        sandbox->leaves_root = way->leaves_root;
        if (can_run(sandbox, error)) return true;
        command_line_free(&sandbox->walls);
    }
    return false;
}

bool sandbox_open(Sandbox *sandbox, const char *hidden, bool is_trusted, Error *error) {
    *sandbox = (Sandbox){0};
    command_line_add(&sandbox->settings, "PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                     "PYTHONUNBUFFERED=1", "PYTHONHASHSEED=0", "MPLBACKEND=Agg",
                     "OPENBLAS_NUM_THREADS=1");
    CommandLine python = {0};
    const bool has_python = survey_python(sandbox, hidden, &python, error);
    Error cause;
    const bool has_walls = has_python && raise_walls(sandbox, hidden, &python, &cause);
    command_line_free(&python);
    if (!has_python) return false;
    if (has_walls) return true;
    if (interrupt_is_raised()) return error_fail(error, "interrupted");
    if (!is_trusted)
        return error_fail(
            error,
            "a class's code runs in a sandbox, and there is none here (%.400s). "
            "Install bubblewrap, or give --trust to run the code with your own rights",
            cause.message);
    char *scratch = folder_create_scratch(error);
    sandbox->scratch = scratch ? realpath(scratch, NULL) : NULL;
    free(scratch);
    return sandbox->scratch;
}

void sandbox_close(Sandbox *sandbox) {
    command_line_free(&sandbox->walls);
    command_line_free(&sandbox->settings);
    if (sandbox->scratch) folder_remove_scratch(sandbox->scratch);
    *sandbox = (Sandbox){0};
}

void sandbox_show(Sandbox *sandbox, const char *path) {
    if (sandbox->walls.count && !is_in_system(path))
        command_line_add(&sandbox->walls, "--ro-bind", path, path);
}

/* Shows each path to the sandbox, and lists it as the copy will find it. */
static void hand_in(const Sandbox *sandbox, const char *const *paths, CommandLine *command,
                    CommandLine *sources) {
    for (int i = 0; paths[i]; i++) {
        const char *name = basename(paths[i]);
        char *place = sandbox->walls.count ? memory_printf("/handed-in/%d/%s", i, name)
                                           : memory_printf("%s", paths[i]);
        if (sandbox->walls.count) command_line_add(command, "--ro-bind", paths[i], place);
        char *source = memory_printf("%s%s", place, *name ? "" : ".");
        command_line_add(sources, source);
        free(source);
        free(place);
    }
}

/* Processes are counted by user, so each program gets its own. It may still read packages that only
 * root can. */
static void leave_root(CommandLine *command, const char *own_path) {
    enum { FIRST_USER = 30000, USERS = 30000 };
    const uint64_t hash = hash_pair((uint64_t)getpid(), hash_text(own_path));
    const Phrase user = phrase("%d", FIRST_USER + (int)(hash % USERS));
    command_line_add(command, "setpriv", "--reuid", user.text, "--regid", user.text,
                     "--clear-groups", "--inh-caps=-all,+dac_override",
                     "--ambient-caps=-all,+dac_override");
}

/* Threads count as processes, and some languages start a few for each core. */
static void set_limits(const Sandbox *sandbox, CommandLine *command) {
    command_line_add(command, "prlimit", "--core=0", "--data=" MOST_MEMORY, "--fsize=" MOST_STORED);
    if (sandbox->walls.count)
        command_line_add(command,
                         phrase("--nproc=%ld", 60 + 2 * sysconf(_SC_NPROCESSORS_ONLN)).text);
}

CommandLine sandbox_command(const Sandbox *sandbox, const char *const *paths,
                            const char *const *words) {
    CommandLine command = {0}, sources = {0};
    command_line_join(&command, &sandbox->walls);
    hand_in(sandbox, paths, &command, &sources);
    if (sandbox->walls.count)
        command_line_add(&command, "--remount-ro", "/dev", "--remount-ro", "/");

    char *home = sandbox->scratch ? memory_printf("SCRATCH=%s", sandbox->scratch)
                                  : memory_printf("HOME=" HOME);
    command_line_add(&command, "/usr/bin/env", "-i", home, "USER=student");
    command_line_join(&command, &sandbox->settings);
    if (sandbox->walls.count && sandbox->leaves_root)
        leave_root(&command, sources.count ? paths[sources.count - 1] : "");
    set_limits(sandbox, &command);
    command_line_add(&command, "sh", "-c", COPY_AND_RUN, "sh");
    command_line_join(&command, &sources);
    command_line_add(&command, "--");
    command_line_append(&command, words);
    command_line_free(&sources);
    free(home);
    return command;
}
