/* A tournament's job: one game, and the rows that it leaves. */
#pragma once

#include "harness/run/kind.h"

bool tournament_play(Job *job, Error *error);
void tournament_salvage(Job *job, const int *wait_status);
