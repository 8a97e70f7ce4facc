/* Whose win 1-0 is. In PGN it is White's. In PDN it is the win of the side that begins, which is
 * Black in English checkers, and most files do not name their game. */
#pragma once

#include "harness/formats/pgn_file.h"

/* What the games of one file tell. */
typedef struct {
    bool is_draughts;
    long black_line, white_line; /* of the first game which shows that this side begins; or 0 */
} PdnSurvey;

bool pdn_survey(const char *path, PdnSurvey *survey, Error *error);

/* True for any kind of draughts. */
bool pdn_is_draughts(const PdnSurvey *survey, const PgnGame *game);

/* Of the side that begins, or -1. International draughts has 2-0, 1-1 and 0-2. */
int pdn_half_points(const char *result);

/* Fails where nothing tells, or the file's games tell both. */
bool pdn_black_begins(const PdnSurvey *survey, const PgnGame *game, bool *black_begins,
                      Error *error);
