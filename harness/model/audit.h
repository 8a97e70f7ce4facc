/* Finds the faults of a game or an engine that the compiler does not see. */
#pragma once

#include "harness/model/position.h"

/* A game's or an engine's name, which may be NULL. */
bool audit_name(const char *name, Error *error);

bool audit_options(const Option *options, bool are_an_engines, Error *error);

/* All but its name and summary, which a user's file need not give. */
bool audit_engine(const Engine *engine, Error *error);

/* The empty text must be a position. */
bool audit_start(const Variant *variant, Error *error);

/* Its legal moves, which are given, or its result keep to the limits that the game declares. */
bool audit_position(const Position *position, const Move *moves, int count, Error *error);
