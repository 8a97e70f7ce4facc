/* The user's cache of compiled modules, in $XDG_CACHE_HOME/plymeter or ~/.cache/plymeter. A module
 * is named by a hash of all its inputs and ends with a checksum, and it appears whole or not at
 * all, so any number of runs may share the cache. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* The path of the module, if it is there and undamaged; else NULL. The caller frees it. */
char *cache_find(uint64_t key);

/* Copies a module in. Without a cache that can be written, it does nothing. */
void cache_add(uint64_t key, const char *module);
