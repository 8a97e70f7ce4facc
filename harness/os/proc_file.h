/* The small files that /proc has for each process and thread. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* As much as fits. False if it is empty or gone. */
bool proc_file_read(const char *path, char *text, size_t size);

typedef struct {
    bool is_runnable; /* it has a processor, or waits for one */
    pid_t group;
    double cpu, children_cpu; /* in seconds; the children are those that it has reaped */
} ProcStat;

/* Of a file named `stat`. */
bool proc_file_read_stat(const char *path, ProcStat *stat);
