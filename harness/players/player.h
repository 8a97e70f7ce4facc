/* An entrant started for one game: the harness's only way to ask for a move. */
#pragma once

#include "base/phrase.h"
#include "harness/players/completeness.h"
#include "harness/players/evaluator.h"
#include "harness/players/external/external.h"

/* A zeroed Player is closed. */
typedef struct {
    const Entrant *entrant;
    Entrant *own_entrant; /* the same, if it was opened by name; else NULL */
    const Engine *engine;
    const Engine *observed; /* its copy that reports to an Observer, once that was asked for */
    Evaluator evaluator;
    void *memory;      /* of a built-in engine */
    Counting counting; /* likewise */
    Session *external; /* or NULL */
    Fault fault;       /* after a forfeit */
    Phrase warning;    /* of a built-in engine */
} Player;

/* Refuses a game that its protocol cannot express, or that lacks the evaluation that it wants. */
bool player_check_game(const Entrant *entrant, const Variant *variant, Error *error);

/* Refuses a position that its protocol cannot set up, or a written tree whose chance it declines.
 */
bool player_check_position(const Entrant *entrant, const Position *position, Error *error);

/* May start threads, so a process must do its forking first. */
bool player_open(const Entrant *entrant, const Variant *variant, Player *player, Error *error);

/* The same from `name[:key=value,...]`. Close it even if this fails. */
bool player_open_named(const char *text, const Variant *variant, Player *player, Error *error);

/* Between games: makes it the entrant of that text, which differs from its own in values alone. A
 * program keeps running, and an engine keeps its memory unless one of its own options has changed.
 */
bool player_change_values(Player *player, const char *text, const Variant *variant, Error *error);

/* Before a turn that has an observer. Its engine must be traceable. */
bool player_prepare_observer(Player *player, const Variant *variant, Error *error);

/* Stands in for an external engine that must not be started. It resigns every turn. */
Player player_withheld(const Entrant *entrant);

static inline bool player_is_withheld(const Player *player) {
    return player->entrant->protocol && !player->external;
}

void player_close(Player *player);

/* Before each game, after a forfeit, and before any position that does not follow from the last.
 * It fails if an external engine cannot be started again. */
bool player_new_game(Player *player, Error *error);

/* The same for a built-in engine, where nothing can fail. */
void player_forget(Player *player);

/* A finished position counts as one leaf. It has no move, and nor has one that awaits a roll. */
Decision player_think(Player *player, const Position *position, Turn turn);

/* Of the position after the move, with the value that the move has for its player. */
Decision player_think_after(Player *player, Position *position, Move move, Turn turn);

/* One search by a built-in engine that is started for it alone. */
bool player_search_once(const Entrant *entrant, const Position *position, Turn turn,
                        SearchResult *result, Error *error);

/* Makes an error of its last forfeit, with `advice` and its standard error. Always false. */
bool player_fail(const Player *player, const char *advice, Error *error);

/* What makes comparisons with this player doubtful, a line each. */
const char *player_warnings(Player *player);
