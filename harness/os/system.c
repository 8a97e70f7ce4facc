#include "harness/os/system.h"

#include <dlfcn.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/memory.h"

static const char SELF[] = "/proc/self/exe";

void system_die_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void system_adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

char *system_processor(void) {
    char line[256];
    char model[sizeof line] = "";
    FILE *file = fopen("/proc/cpuinfo", "re");
    while (file && !*model && fgets(line, sizeof line, file))
        sscanf(line, "model name : %255[^\n]", model);
    if (file) fclose(file);
    struct utsname system = {0};
    uname(&system);
    return memory_printf("%s", *model ? model : system.machine);
}

char *system_path_of(FILE *stream) { return memory_printf("/proc/self/fd/%d", fileno(stream)); }

static char *folder_of(const char *file) {
    char *path = realpath(file, NULL);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash) *slash = '\0';
    return path;
}

char *system_program(void) { return realpath(SELF, NULL); }

char *system_program_folder(void) { return folder_of(SELF); }

char *system_code_folder(void) {
    static const char HERE = 0;
    Dl_info found;
    const bool is_found = dladdr(&HERE, &found);
    const bool is_library = is_found && strstr(basename(found.dli_fname), ".so");
    return is_library ? folder_of(found.dli_fname) : system_program_folder();
}

void system_add_cores(const int *cores, int count) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    for (int i = 0; i < count; i++)
        CPU_SET((size_t)cores[i], &allowed);
    sched_setaffinity(0, sizeof allowed, &allowed);
}

void system_restart(char *const *argv) {
    const char *self = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    if (self) execv(self, argv);
}
