#include "harness/os/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/os/descriptor.h"
#include "harness/os/launch.h"

int tool_run(char *const *words, ToolPlace place, int *status) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (place.folder) posix_spawn_file_actions_addchdir_np(&actions, place.folder);
    if (place.input < 0)
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    else
        posix_spawn_file_actions_adddup2(&actions, place.input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, place.output, STDOUT_FILENO);
    if (place.joins_errors) posix_spawn_file_actions_adddup2(&actions, place.output, STDERR_FILENO);
    pid_t process;
    /* In the C locale, as under cron, gnuplot warns about every script. */
    char **environment = environment_with("LC_ALL=C.UTF-8");
    const int failure = posix_spawnp(&process, words[0], &actions, NULL, words, environment);
    free(environment);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) return failure;
    return waitpid(process, status, 0) == process ? 0 : errno;
}

static int filter(const char *folder, char *const *words, const Draft *input, bool joins_errors,
                  Draft *output, int *status) {
    const ToolPlace place = {.folder = folder,
                             .input = memfd_create("input", MFD_CLOEXEC),
                             .output = memfd_create("output", MFD_CLOEXEC),
                             .joins_errors = joins_errors};
    const bool is_ready = place.input >= 0 && place.output >= 0 &&
                          descriptor_write(place.input, input->text, input->length) &&
                          lseek(place.input, 0, SEEK_SET) == 0;
    const int failure = is_ready ? tool_run(words, place, status) : errno;
    char block[1 << 14];
    lseek(place.output, 0, SEEK_SET);
    for (ssize_t count; !failure && (count = read(place.output, block, sizeof block)) > 0;)
        fwrite(block, 1, (size_t)count, output->out);
    fflush(output->out);
    if (place.input >= 0) close(place.input);
    if (place.output >= 0) close(place.output);
    return failure;
}

int tool_filter(char *const *words, const Draft *input, Draft *output, int *status) {
    return filter(NULL, words, input, false, output, status);
}

int tool_filter_in(const char *folder, char *const *words, const Draft *input, Draft *output,
                   int *status) {
    return filter(folder, words, input, false, output, status);
}

int tool_listen(char *const *words, Draft *output, int *status) {
    return filter(NULL, words, &(Draft){0}, true, output, status);
}
