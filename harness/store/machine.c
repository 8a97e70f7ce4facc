#include "harness/store/machine.h"

#include <string.h>
#include <sys/utsname.h>
#include <time.h>

#include "base/text.h"
#include "build_facts.h"
#include "harness/model/quantity.h"
#include "harness/store/folder.h"
#include "harness/store/text_file.h"

const char *machine_program_version(void) { return BUILD_VERSION; }

static void print_processor(const char *fallback, FILE *out) {
    TextFile file;
    Error ignored;
    const char *model = NULL;
    const bool is_open = text_file_open("/proc/cpuinfo", &file, &ignored);
    while (is_open && !model && text_file_next(&file, &ignored))
        if (strncmp(file.line, "model name", strlen("model name")) == 0)
            model = strchr(file.line, ':');
    fprintf(out, "processor = %s\n", model ? text_skip_space(model + 1) : fallback);
    text_file_close(&file);
}

bool machine_save(const char *folder, Error *error) {
    char date[32];
    const time_t now = time(NULL);
    struct tm parts;
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    struct utsname system = {0};
    uname(&system);

    Draft draft;
    FILE *out = draft_begin(&draft);
    fprintf(out, "[machine]\nversion = %s\ncommit = %s\ncompiler = %s\nflags = %s\n", BUILD_VERSION,
            BUILD_COMMIT, BUILD_COMPILER, BUILD_FLAGS);
    print_processor(system.machine, out);
    fprintf(out, "cores = %d\nsystem = %s %s\ndate = %s\n", quantity_cores(), system.sysname,
            system.machine, date);
    return draft_save(&draft, folder, "machine.ini", error);
}
