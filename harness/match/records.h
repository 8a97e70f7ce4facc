/* games.pgn, games.pdn, games.sgf and games/ID.sgf: the games of games.csv, for other programs. */
#pragma once

#include "harness/report/ledger.h"

/* Writes only the files that one of `games` has a notation for. */
bool records_save(Ledger *ledger, const Names *games, Error *error);
