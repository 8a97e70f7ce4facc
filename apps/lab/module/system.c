/* What the program asks of Linux, as a browser answers it: one thread, no other programs, and no
 * files. */
#include <stdlib.h>

#include "base/pages.h"
#include "base/stack.h"
#include "engines/support/threads.h"
#include "harness/formats/book.h"
#include "harness/players/external/external.h"
#include "harness/players/measure/waits.h"
#include "harness/players/own/loading.h"
#include "harness/players/player.h"
#include "harness/run/workers/worker.h"

uint64_t pages_installed(void) { return 1 << 30; }

void *pages_allocate(size_t size) { return aligned_alloc(64, size); }

bool threads_check(int count, Error *error) {
    if (count > 1) return error_set(error, "the lab searches on one thread");
    return true;
}

bool stack_check_threads(int count UNUSED, Error *error UNUSED) { return true; }

void threads_warm_up(int count UNUSED) {}

/* A search that hangs is stopped by a person, and no match is timed. */
void scratchpad_set_deadline(Scratchpad *scratchpad UNUSED, double deadline UNUSED) {}
void scratchpad_clear_deadline(Scratchpad *scratchpad UNUSED) {}
Decision waits_think(Player *player, const Position *position, Turn turn) {
    return player_think(player, position, turn);
}

const Protocol *external_find(const char *name UNUSED) { return NULL; }

/* Without a protocol, nothing calls these. */
bool threads_check_unbound(Error *error UNUSED) { abort(); }
bool external_check_game(const Entrant *entrant UNUSED, const Variant *variant UNUSED,
                         Error *error UNUSED) {
    abort();
}
bool external_check_position(const Entrant *entrant UNUSED, const Position *position UNUSED,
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

bool entrant_overlooks_dice(const Entrant *entrant UNUSED) { return false; }
bool own_game_is_python(const Variant *variant UNUSED) { return false; }
bool own_game_has_estimate(const Variant *variant UNUSED) { return false; }

bool entrant_load(Entrant *entrant, const Variant *variant, Error *error) {
    return entrant_find_engine(entrant, variant, false, error) &&
           player_check_game(entrant, variant, error);
}

const Engine *entrant_find_engine(const Entrant *entrant, const Variant *variant, bool is_observed,
                                  Error *error) {
    if (!entrant->own && !entrant->evaluation.path)
        return is_observed ? variant->observed[entrant->engine] : variant->engines[entrant->engine];
    error_write(error, ERROR_INPUT, "the lab cannot run a file of your own");
    return NULL;
}

const atomic_bool *scripts_begin_search(const Entrant *entrant UNUSED,
                                        const Variant *variant UNUSED, uint64_t seed UNUSED) {
    return NULL;
}
void scripts_end_search(const Entrant *entrant UNUSED, const Variant *variant UNUSED) {}
void own_evaluation_begin(Weights *weights UNUSED, const Position *root UNUSED) {}
void own_evaluation_close(Weights *weights UNUSED) {}

void book_free(Book *book UNUSED) {}

/* Without a file, nothing calls these. */
void book_get(const Book *book UNUSED, const Variant *variant UNUSED, int index UNUSED,
              Position *position UNUSED) {
    abort();
}
bool entrant_create_script(const Entrant *entrant UNUSED, const Variant *variant UNUSED,
                           void **memory UNUSED, Error *error UNUSED) {
    abort();
}
bool own_evaluation_open(const Entrant *entrant UNUSED, const Variant *variant UNUSED,
                         const Spec *settings UNUSED, Weights *weights UNUSED,
                         const Option **parameters UNUSED, Error *error UNUSED) {
    abort();
}
void own_evaluation_set(Weights *weights UNUSED, const Spec *settings UNUSED,
                        const int64_t *values UNUSED) {
    abort();
}
