/* Says whose code was loaded, when this process crashes with a user's C in it. A worker's crash is
 * left to its parent, which knows the job. */
#pragma once

/* For the program. A library leaves signals to its host. */
void crash_watch(void);

/* Names one more file in the message. */
void crash_suspect(const char *path);
