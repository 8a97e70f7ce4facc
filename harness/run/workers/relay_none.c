/* A cluster of one, which has nobody to send to. */
#include "base/compiler.h"
#include "harness/run/workers/relay.h"

void relay_start(void) {}
void relay_finish(void) {}
int relay_rank(void) { return LEADER; }
int relay_rank_count(void) { return 1; }
void relay_send(int rank UNUSED, int tag UNUSED, const void *bytes UNUSED, size_t size UNUSED) {}
Message *relay_receive(bool waits UNUSED) { return NULL; }
