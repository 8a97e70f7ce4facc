/* A match's job: one game, and the rows that it leaves. */
#pragma once

#include "harness/run/kind.h"

bool games_play(Job *job, Error *error);

/* Its two halves, for a kind that changes the players between them. */
bool games_seat(Job *job, Player *players[2], Error *error);
bool games_play_seated(Job *job, Player *const players[2], Error *error);

void games_salvage(Job *job, const int *wait_status);
