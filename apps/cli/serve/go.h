/* The `go` command: its limits, the search, and the lines that report on it. */
#pragma once

#include "apps/cli/serve/inbox.h"
#include "harness/players/player.h"

/* `words` follow "go". The search goes beyond none of `base.limits`. It always ends by sending
 * bestmove, with the null move if `position` is NULL or has no move. */
void go_answer(const char *words, Player *player, const Position *position, Turn base,
               Inbox *inbox);
