#include "apps/cli/rows.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/compiler.h"
#include "base/draft.h"
#include "harness/os/descriptor.h"

enum { GATHERED_BYTES = 4096, PATIENCE_SECONDS = 2 };

/* Only whoever has set `is_taken` may touch the draft: a handler may run on any thread. */
static struct {
    Draft draft;
    bool is_on_terminal;
    atomic_bool is_taken;
    atomic_int signal;
} rows;

static void die_of_signal(int number UNUSED) {
    signal(rows.signal, SIG_DFL);
    raise(rows.signal);
}

static void save_if_signalled(void) {
    if (!rows.signal || atomic_exchange(&rows.is_taken, true)) return;
    descriptor_write(STDOUT_FILENO, rows.draft.text, rows.draft.length);
    die_of_signal(rows.signal);
}

/* The alarm is for a pipe that nobody reads. */
static void take_signal(int number) {
    rows.signal = number;
    signal(SIGALRM, die_of_signal);
    alarm(PATIENCE_SECONDS);
    save_if_signalled();
}

/* A signal that the caller ignores stays ignored. */
static void replace_handler(int number, void (*old)(int), void (*new)(int)) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler != old) return;
    action = (struct sigaction){.sa_handler = new, .sa_flags = SA_RESTART | SA_NODEFER};
    sigaction(number, &action, NULL);
}

Table rows_open(const Schema *schema, ColumnSet omitted, TableStyle style) {
    rows.is_taken = true;
    rows.is_on_terminal = isatty(STDOUT_FILENO);
    replace_handler(SIGINT, SIG_DFL, take_signal);
    replace_handler(SIGTERM, SIG_DFL, take_signal);
    const Table table = schema_begin_without(schema, omitted, draft_begin(&rows.draft), style);
    rows_end();
    return table;
}

void rows_begin(void) {
    while (atomic_exchange(&rows.is_taken, true))
        pause(); /* another thread is ending the program */
}

static void write_out(void) {
    fwrite(rows.draft.text, 1, rows.draft.length, stdout);
    fflush(stdout);
    draft_cut(&rows.draft, 0);
}

void rows_end(void) {
    fflush(rows.draft.out);
    if (rows.is_on_terminal || rows.draft.length >= GATHERED_BYTES) write_out();
    rows.is_taken = false;
    save_if_signalled();
}

void rows_close(Table *table) {
    rows_begin();
    table_end(table);
    fflush(rows.draft.out);
    write_out();
    draft_discard(&rows.draft);
    replace_handler(SIGINT, take_signal, SIG_DFL);
    replace_handler(SIGTERM, take_signal, SIG_DFL);
    if (rows.signal) die_of_signal(rows.signal);
}
