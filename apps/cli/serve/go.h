/* The `go` command of UCI and UGI: its limits, the search, and the lines that report on it. */
#pragma once

#include "apps/cli/serve/inbox.h"
#include "harness/players/player.h"

/* `words` follow "go". They can tighten `base.limits`, but not loosen them. It always ends by
 * sending bestmove, with the null move if `position` is NULL or has no move. */
void go_answer(const char *words, Player *player, const Position *position, Turn base,
               Inbox *inbox);
