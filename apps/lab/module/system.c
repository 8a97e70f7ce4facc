/* What the program asks of Linux, as a browser answers it: one thread, and no other programs. */
#include <stdlib.h>

#include "base/pages.h"
#include "base/stack.h"
#include "engines/support/threads.h"
#include "harness/players/external/external.h"

uint64_t pages_installed(void) { return 1 << 30; }

void *pages_allocate(size_t size) { return aligned_alloc(64, size); }

bool threads_check(int count, Error *error) {
    if (count > 1) return error_set(error, "the lab searches on one thread");
    return true;
}

bool stack_check_threads(int count UNUSED, Error *error UNUSED) { return true; }

void threads_warm_up(int count UNUSED) {}

const Protocol *external_find(const char *name UNUSED) { return NULL; }

/* Without a protocol, nothing calls these. */
bool threads_check_unbound(Error *error UNUSED) { abort(); }
bool external_check_game(const Entrant *entrant UNUSED, const Variant *variant UNUSED,
                         Error *error UNUSED) {
    abort();
}
Session *external_open(const Entrant *entrant UNUSED, const Variant *variant UNUSED,
                       Error *error UNUSED) {
    abort();
}
void external_close(Session *session UNUSED) { abort(); }
bool external_new_game(Session *session UNUSED, Error *error UNUSED) { abort(); }
Decision external_think(Session *session UNUSED, const Position *position UNUSED, Turn turn UNUSED,
                        Fault *fault UNUSED) {
    abort();
}
