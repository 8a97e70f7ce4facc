/* Talks to another program line by line, in bounded time and memory whatever it does. */
#pragma once

#include <stdatomic.h>

#include "base/phrase.h"
#include "harness/os/launch.h"
#include "harness/os/run_queue.h"
#include "harness/os/transcript.h"

typedef enum { PROCESS_FINE, PROCESS_LATE, PROCESS_ENDED, PROCESS_FLOODED } ProcessTrouble;

enum { PROCESS_LINE_BYTES = 1 << 16, PROCESS_ERROR_BYTES = 1000 };

typedef struct {
    Child child;
    Transcript transcript;  /* its owner opens and closes it */
    int watch, ticker;      /* an epoll of its output, its errors, and this timer */
    ProcessTrouble trouble; /* why the last call failed */
    double began, deadline; /* of this exchange, on clock_seconds */
    size_t received;        /* in this exchange */
    bool is_overdue;
    bool is_timed;    /* so the meter runs from the exchange's start, and not from a tick */
    bool is_metered;  /* it has been started in this exchange */
    WaitMeter meter;  /* of its waits for a processor, in this exchange */
    double extension; /* of the deadline, for those */
    double own_wait;  /* run_queue_own_wait, when it was last seen to be silent */
    const atomic_bool *cancel; /* or NULL; once it is set, every answer is late */
    size_t next, end;          /* of what is unread in `lines` */
    char lines[PROCESS_LINE_BYTES];
    char last_line[61];                   /* the start of the last in this exchange, for messages */
    char errors[PROCESS_ERROR_BYTES + 1]; /* the last that it wrote to standard error */
} Process;

/* In `folder`, or in ours if that is NULL. */
bool process_start(char *const *words, const char *folder, Process *process, Error *error);
static inline bool process_is_running(const Process *process) { return process->child.id; }

/* Begins an exchange, which may take this long, waits for a processor aside. */
void process_allow(Process *process, double seconds);

/* The same where every millisecond counts. */
void process_allow_timed(Process *process, double seconds);

/* How much of the exchange, which took `seconds`, was lost in waiting for a processor. One of
 * under a millisecond has lost nothing. */
double process_waited(Process *process, double seconds);

bool process_write(Process *process, const char *text, size_t length);
bool process_printf(Process *process, const char *format, ...) PRINTF_LIKE(2);

/* Waits until it has read all that was written, and drops what it says meanwhile. */
bool process_await_reading(Process *process);

/* The next line, trimmed, which lasts until the next call. NULL in trouble. */
char *process_read_line(Process *process);

/* The same, but only if a line is there already. */
char *process_read_waiting_line(Process *process);

/* Forgets what has been read ahead. */
static inline void process_drop_lines(Process *process) { process->next = process->end = 0; }

/* Ends its input, gives it a moment to leave, kills it, and gives its wait status. `errors` is then
 * complete. */
int process_stop(Process *process);

/* What it said last, or was in the middle of saying, as a clause for a message. */
Phrase process_describe_output(const Process *process);

/* "exited with status 3" or "was killed by signal 11 (Segmentation fault)". */
void process_describe_end(int status, char *text, size_t size);
