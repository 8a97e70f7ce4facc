/* Says whose code was loaded, when this process crashes with a user's C in it. A worker's crash is
 * left to its parent. */
#pragma once

#include "base/error.h"

/* For the program. A library leaves signals to its host. */
void crash_watch(void);

/* Names one more file in the message. */
void crash_suspect(const char *path);

/* For a worker that has crashed: true, with that message, if a user's C may be the cause. */
bool crash_has_suspects(int wait_status, Error *error);
