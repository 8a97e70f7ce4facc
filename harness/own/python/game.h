/* A game in Python, as one more Game: its options, its moves' names and its board. */
#pragma once

#include "harness/model/variant.h"

/* The variant has its source already. */
bool python_game_open(const char *text, Variant *variant, Error *error);
