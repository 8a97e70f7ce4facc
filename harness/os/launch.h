/* Starts another program so that neither it nor its children outlive this process. */
#pragma once

#include <sys/types.h>

#include "base/error.h"

/* Debian's engines live there, which is not on root's or cron's PATH. */
#define GAMES_FOLDER "/usr/games"

typedef struct {
    pid_t id;                  /* also of its process group; 0 if it is not running */
    int input, output, errors; /* our ends of its standard streams; they never block */
    int unread;                /* its end of `input`, kept so that a write never raises SIGPIPE */
    int lifeline;
} Child;

/* Ours, with one NAME=VALUE put in. The caller frees the array. */
char **environment_with(const char *setting);

/* In `folder`, or in ours if that is NULL. */
bool child_start(char *const *words, const char *folder, Child *child, Error *error);

bool child_has_ended(const Child *child);

/* The processor time that it and its descendants have used. */
double child_busy_seconds(const Child *child);

/* Kills its whole group and gives its wait status. Its streams can still be read. */
int child_kill(Child *child);
void child_close(Child *child);
