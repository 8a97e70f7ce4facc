#include "harness/os/interrupt.h"

#include <signal.h>
#include <stddef.h>

static struct {
    atomic_bool is_raised, was_suspended;
    atomic_int number;
} signals;

static void take_note(int number) {
    if (number == SIGCONT) {
        atomic_store(&signals.was_suspended, true);
    } else {
        atomic_store(&signals.number, number);
        atomic_store(&signals.is_raised, true);
    }
}

void interrupt_watch(void) {
    const struct sigaction action = {.sa_handler = take_note, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGCONT, &action, NULL);
}

const atomic_bool *interrupt_flag(void) { return &signals.is_raised; }

bool interrupt_take_suspension(void) { return atomic_exchange(&signals.was_suspended, false); }

void interrupt_pass_on(void) {
    if (!interrupt_is_raised()) return;
    signal(signals.number, SIG_DFL);
    raise(signals.number);
}
