#include "harness/os/entropy.h"

#include <stdlib.h>
#include <unistd.h>

uint64_t entropy_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) abort();
    return seed >> 2;
}
