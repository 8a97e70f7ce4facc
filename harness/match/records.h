/* games.pgn, games.pdn, games.sgf and games/ID.sgf: the games of games.csv, for other programs. */
#pragma once

#include "harness/report/report.h"

/* Writes only the files that one of `games` has a notation for. */
bool records_save(const Report *report, Ledger *ledger, const Names *games, Error *error);
