/* Reads the games of an SGF file. */
#pragma once

#include "harness/formats/left_out.h"
#include "harness/formats/text_file.h"

enum { SGF_GO = 1, SGF_HEX = 11 }; /* values of GM */

/* A property that is missing reads as "". In the two lists, a space ends each word. */
typedef struct {
    const char *game, *size, *komi;     /* GM, SZ and KM */
    const char *black, *white, *result; /* PB, PW and RE */
    const char *opening;                /* ON */
    const char *mover;                  /* PL, before the first move */
    const char *set_up; /* before the first move, as in "Bdd Waa:bb Eab ", where E is empty */
    const char *moves;  /* the main line up to any resignation, as in "Bdd Wqq B " */
    bool has_late_set_up;
    int book_moves; /* those up to the comment C[book], or -1 */
    long line;      /* on which the game begins */
    Damage damage;
} SgfGame;

typedef bool SgfVisitor(void *context, const SgfGame *game, Error *error);

/* True if the line may start a game. */
bool sgf_starts(const char *line);

/* As text_file_next, for a file that may be SGF. A line that starts a game is not decoded, since
 * the game may name its encoding. */
bool sgf_or_text_next(TextFile *file, Error *error);

/* A damaged game is visited too. Errors get the file and a line: for the visitor's, the line on
 * which the game begins. */
bool sgf_file_read(const char *path, SgfVisitor *visit, void *context, Error *error);

/* The same from a file that is open, such as a pipe whose first line has been looked at. */
bool sgf_file_read_rest(TextFile *file, SgfVisitor *visit, void *context, Error *error);

/* Black's half points, or -1. */
int sgf_half_points(const char *result);

static inline const char *sgf_next_word(const char *word) { return strchr(word, ' ') + 1; }
