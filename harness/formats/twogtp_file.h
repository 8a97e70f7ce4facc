/* Reads the table of results that gogui-twogtp writes, NAME.dat. */
#pragma once

#include "harness/formats/left_out.h"
#include "harness/formats/text_file.h"

typedef struct {
    const char *black, *white; /* in this game */
    int half_points;           /* of Black; -1 if no one gave a result, or a program failed */
    bool is_disputed;          /* the programs name different winners, and there is no referee */
    const char *identity;      /* the same for a game and its duplicates */
    long line;
    Damage damage;
} TwogtpGame;

typedef bool TwogtpVisitor(void *context, const TwogtpGame *game, Error *error);

bool twogtp_is_header(const char *line);

/* Errors get the file and line. */
bool twogtp_file_read(const char *path, TwogtpVisitor *visit, void *context, Error *error);
