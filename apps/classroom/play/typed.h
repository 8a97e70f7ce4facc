/* A move as a person types it. */
#pragma once

#include "base/phrase.h"
#include "harness/model/position.h"

/* Short, printable, and without the spaces that do not matter. */
Phrase typed_word(const char *line);

/* As leniently as the game allows. */
bool typed_move(const Position *position, const char *word, Move *move, Error *error);
