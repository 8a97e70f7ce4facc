/* The points that players took from each other. */
#pragma once

#include <stddef.h>

typedef struct {
    int players[2];
    double points[2]; /* that each took from the other */
} Meeting;

typedef struct {
    int player_count;
    Meeting *meetings;
    size_t count;
} Results;

static inline double meeting_games(const Meeting *meeting) {
    return meeting->points[0] + meeting->points[1];
}
