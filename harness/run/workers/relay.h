/* Messages between the ranks of a cluster. plymeter links relay_none.c, a cluster of one, and
 * plymeter-mpi links relay_mpi.c. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { LEADER = 0, ALL_HELPERS = -1 };

typedef struct {
    int rank, tag;
    size_t size;
    char bytes[]; /* with a zero byte after them */
} Message;

/* First in main, while there is one thread. */
void relay_start(void);

/* Once every message has been sent and received. Without it, this rank's end ends the others. */
void relay_finish(void);

int relay_rank(void);
int relay_rank_count(void);

/* Never waits for the receiver. */
void relay_send(int rank, int tag, const void *bytes, size_t size);

/* The caller frees it. NULL if the user has interrupted, or if there is none and `waits` is false.
 */
Message *relay_receive(bool waits);
