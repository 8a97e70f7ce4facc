/* The names of backgammon's rolls and plays. A roll is 31. A play is written as usual, with + for
 * the spaces: 8/5+6/5, 24/14*, bar/22+6/off, 13/7(2). */
#pragma once

#include "games/info.h"

MoveName backgammon_name_move(const Rules *rules, const State *state, Move move);

/* Reads any order of the steps, with or without spaces, stars and the points on the way. */
bool backgammon_parse_move(const Rules *rules, const State *state, const char *word, Move *move,
                           Error *error);

size_t backgammon_measure_move(const State *state, const char *text);
