#include "harness/os/proc_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool proc_file_read(const char *path, char *text, size_t size) {
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return false;
    const ssize_t length = read(descriptor, text, size - 1);
    close(descriptor);
    if (length <= 0) return false;
    text[length] = '\0';
    return true;
}

/* The fields are numbered as in proc(5). The second is a name in brackets, and the third a letter.
 */
bool proc_file_read_stat(const char *path, ProcStat *stat) {
    enum { FIRST_NUMBER = 4, PGRP = 5, UTIME = 14, STIME, CUTIME, CSTIME };
    char line[1024];
    if (!proc_file_read(path, line, sizeof line)) return false;
    char *rest = strrchr(line, ')');
    if (!rest || strlen(rest) < strlen(") R")) return false;
    const bool is_runnable = rest[2] == 'R';
    rest += strlen(") R");
    long long fields[CSTIME + 1];
    for (int i = FIRST_NUMBER; i <= CSTIME; i++)
        fields[i] = strtoll(rest, &rest, 10);
    const double tick = 1 / (double)sysconf(_SC_CLK_TCK);
    *stat = (ProcStat){.is_runnable = is_runnable,
                       .group = (pid_t)fields[PGRP],
                       .cpu = tick * (double)(fields[UTIME] + fields[STIME]),
                       .children_cpu = tick * (double)(fields[CUTIME] + fields[CSTIME])};
    return true;
}
