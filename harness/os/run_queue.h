/* The time that threads were ready to run but had no processor, by /proc/PID/task/TID/schedstat.
 * Where that cannot be read, nothing has waited. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* The seconds that the calling thread has waited since it began. It costs microseconds at most. */
double run_queue_own_wait(void);

typedef enum {
    WAIT_OF_TEAM,    /* the threads of one process, which may spin while one of them is held up */
    WAIT_OF_PROGRAM, /* a process, its descendants, and all their threads */
} WaitScope;

/* The wait of many threads over one span of time. A zeroed WaitMeter has not been started. */
typedef struct {
    pid_t process; /* 0 until it is started */
    WaitScope scope;
    double last_reading;          /* on clock_seconds */
    double cpu_at_start, cpu_now; /* of all, with the threads and children that have ended */
    struct MeteredThread *threads;
    int thread_count;
} WaitMeter;

/* Also starts it afresh. The process may be the calling one. */
void wait_meter_start(WaitMeter *meter, pid_t process, WaitScope scope);
void wait_meter_free(WaitMeter *meter);

/* Starts it afresh from its last reading, which saves one. */
void wait_meter_reset(WaitMeter *meter);

/* A thread's figures end with it, so read often if threads come and go. */
void wait_meter_read(WaitMeter *meter);

/* How much of `elapsed` was lost to other work, up to the last reading. `own_wait` is what the
 * caller adds, for having been held up itself. Threads that crowd each other out gain nothing: the
 * time that their work would take on an idle machine never counts as lost. */
double wait_meter_lost(const WaitMeter *meter, double elapsed, double own_wait);

/* By how much to put off a deadline that lies `allowed` after the start. It allows for waits that
 * are still going on, and is bounded, so that every deadline comes. */
double wait_meter_extension(const WaitMeter *meter, double elapsed, double allowed);
