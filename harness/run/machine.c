#include "harness/run/machine.h"

#include <stdlib.h>
#include <sys/utsname.h>
#include <time.h>

#include "base/limits.h"
#include "base/memory.h"
#include "build_facts.h"
#include "harness/formats/text_file.h"
#include "harness/model/quantity.h"
#include "harness/os/console.h"
#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/system.h"

const char *machine_program_version(void) { return BUILD_VERSION; }

uint64_t machine_build_hash(void) {
    static uint64_t hash;
    if (!hash && !file_hash("/proc/self/exe", &hash)) hash = 0;
    return hash;
}

char *machine_facts(void) {
    struct utsname system = {0};
    uname(&system);
    char *processor = system_processor();
    char *facts = memory_printf("version = %s\ncommit = %s\ncompiler = %s\nflags = %s\n%s%s%s"
                                "processor = %s\ncores = %d\nsystem = %s %s\n",
                                BUILD_VERSION, BUILD_COMMIT, BUILD_COMPILER, BUILD_FLAGS,
                                *BUILD_EXTENSIONS ? "extensions =" : "", BUILD_EXTENSIONS,
                                *BUILD_EXTENSIONS ? "\n" : "", processor, quantity_cores(),
                                system.sysname, system.machine);
    free(processor);
    return facts;
}

bool machine_save(const char *folder, const char *ranks, Error *error) {
    char date[32];
    struct tm parts;
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    char *facts = machine_facts();
    char *path = folder_path(folder, MACHINE_FILE);
    char *earlier = text_file_read_all(path, MAX_LINE_BYTES, error);
    Draft draft;
    FILE *out = draft_begin(&draft);
    if (earlier)
        fputs(earlier, out);
    else
        fprintf(out, "[machine]\n%sdate = %s\n", facts, date);
    if (earlier && !strstr(earlier, facts)) {
        fprintf(out, "\n[resumed %s]\n%s", date, facts);
        console_note("warning: this run began with another build or on another machine, so its "
                     "times may not compare; machine.ini lists both");
    }
    if (!earlier || !strstr(earlier, ranks)) fputs(ranks, out);
    free(earlier);
    free(path);
    free(facts);
    return draft_save(&draft, folder, MACHINE_FILE, error);
}
