#include "harness/os/system.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/memory.h"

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

char *system_program_folder(void) {
    char *path = realpath("/proc/self/exe", NULL);
    char *slash = path ? strrchr(path, '/') : NULL;
    if (slash) *slash = '\0';
    return path;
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
