#include "apps/cli/rows.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/compiler.h"
#include "base/draft.h"
#include "harness/os/descriptor.h"

enum { BUFFER_BYTES = 4096, PATIENCE_SECONDS = 2 };

/* Global, since the handler needs it. Only whoever has set `is_locked` may touch the draft: a
 * handler may run on any thread, and cannot use a mutex. */
static struct {
    Draft draft; /* the rows that are not yet written */
    bool is_on_terminal;
    atomic_bool is_locked;
    atomic_int signal; /* the one that came; else 0 */
} rows;

/* Also SIGALRM's handler, so it takes the signal from `rows` and not from its argument. */
static void die_of_signal(int number UNUSED) {
    signal(rows.signal, SIG_DFL);
    raise(rows.signal);
}

/* If a row is being written, this returns, and rows_end or rows_close acts on the signal. */
static void flush_and_die_if_signalled(void) {
    if (!rows.signal) return;
    const bool was_locked = atomic_exchange(&rows.is_locked, true);
    if (was_locked) return;
    descriptor_write(STDOUT_FILENO, rows.draft.text, rows.draft.length);
    die_of_signal(rows.signal);
}

/* A write to a pipe that nobody reads would block for ever, so an alarm ends the program anyway. */
static void handle_signal(int number) {
    rows.signal = number;
    signal(SIGALRM, die_of_signal);
    alarm(PATIENCE_SECONDS);
    flush_and_die_if_signalled();
}

/* Only if the handler is `old`, so that a signal that the caller ignores stays ignored. SA_NODEFER
 * lets the handler raise its own signal. */
static void replace_handler(int number, void (*old)(int), void (*new)(int)) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler != old) return;
    action = (struct sigaction){.sa_handler = new, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(number, &action, NULL);
}

Table rows_open(const Schema *schema, ColumnSet omitted, TableStyle style) {
    rows.is_locked = true;
    rows.is_on_terminal = isatty(STDOUT_FILENO);
    replace_handler(SIGINT, SIG_DFL, handle_signal);
    replace_handler(SIGTERM, SIG_DFL, handle_signal);
    const Table table = schema_begin_without(schema, omitted, draft_begin(&rows.draft), style);
    rows_end();
    return table;
}

void rows_begin(void) {
    while (atomic_exchange(&rows.is_locked, true))
        pause(); /* another thread is ending the program */
}

static void write_out(void) {
    fwrite(rows.draft.text, 1, rows.draft.length, stdout);
    fflush(stdout);
    draft_cut(&rows.draft, 0);
}

void rows_end(void) {
    fflush(rows.draft.out);
    if (rows.is_on_terminal || rows.draft.length >= BUFFER_BYTES) write_out();
    rows.is_locked = false;
    flush_and_die_if_signalled();
}

void rows_close(Table *table) {
    rows_begin();
    table_end(table);
    fflush(rows.draft.out);
    write_out();
    draft_discard(&rows.draft);
    replace_handler(SIGINT, handle_signal, SIG_DFL);
    replace_handler(SIGTERM, handle_signal, SIG_DFL);
    if (rows.signal) die_of_signal(rows.signal);
}
