#include "harness/rating/game_tables.h"

const char *const RESULT_WORDS[] = {"0", "0.5", "1", NULL};

const Schema RAW_GAMES = SCHEMA("games.csv", GAME_COLUMNS);
const Schema RAW_MOVES = SCHEMA("moves.csv", MOVE_COLUMNS);
const Schema RAW_FAULTS = SCHEMA("faults.csv", FAULT_COLUMNS);
const Schema ABSENTS = SCHEMA("absent.csv", ABSENT_COLUMNS);
