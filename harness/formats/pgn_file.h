/* Reads the games of a PGN file. */
#pragma once

#include "harness/formats/left_out.h"
#include "harness/formats/text_file.h"

enum { PDN_ENGLISH = 21 }; /* a GameType */

#define OWN_EVENT "plymeter tournament"

/* A tag that is missing reads as "". */
typedef struct {
    const char *white, *black, *fen, *variant, *game_type;
    const char *marker; /* the result that ends the moves */
    const char *result; /* the Result tag, else the marker */
    const char *moves;  /* the main line: only the moves, with one space between them */
    int book_length;    /* of the start of `moves` that comments mark as {book} */
    bool is_own;        /* a tournament of plymeter wrote it, so its FEN is the whole opening */
    long line;          /* on which the game begins */
    Damage damage;
} PgnGame;

typedef bool PgnVisitor(void *context, const PgnGame *game, Error *error);

/* A damaged game is visited too. Errors get the file and a line: for the visitor's, the line on
 * which the game begins. */
bool pgn_file_read(const char *path, PgnVisitor *visit, void *context, Error *error);

/* The same from a file that is open, such as a pipe whose first line has been looked at. */
bool pgn_file_read_rest(TextFile *file, PgnVisitor *visit, void *context, Error *error);

/* The first player's half points, or -1. Lists for people also have 1 - 0 and 1:0. */
int pgn_half_points(const char *result);

/* True if the text starts as PGN does, with a tag. */
bool pgn_starts_with_tag(const char *text);
