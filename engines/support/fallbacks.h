/* What an engine spends when it is given only a depth, and does not search to one. */
#pragma once

enum { FALLBACK_PLAYOUTS = 10000, FALLBACK_NODES = 100000 };
