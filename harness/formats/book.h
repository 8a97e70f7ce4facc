/* An opening book, as lines that position_parse reads, with the moves that lead to each. */
#pragma once

#include "harness/formats/left_out.h"
#include "harness/model/position.h"

/* A zeroed Book is empty. Free it even after an error. */
typedef struct {
    char *text;     /* each line ends with a newline */
    size_t *starts; /* of the lines */
    int count;
    LeftOut finished, foreign;
    Phrase foreign_cause;
    Damaged damaged;
} Book;

typedef struct {
    int most;         /* openings to keep, in the file's order */
    int plies;        /* moves to keep of each */
    bool needs_moves; /* an engine cannot set up a board */
} BookTerms;

/* Reads a file of positions, move lists, EPD, PGN, PDN or SGF. It checks every opening. A bad line
 * is an error, but a bad game of an archive is left out. */
bool book_read(const Variant *variant, const char *path, BookTerms terms, Book *book, Error *error);

enum { BOOK_MOST_NOTES = 3 };

/* Says what was left out, and returns the number of notes. */
int book_notes(const Book *book, Phrase notes[BOOK_MOST_NOTES]);

/* Puts the openings in a seeded order, and keeps the first `most`. */
void book_shuffle(Book *book, uint64_t seed, int most);

void book_get(const Book *book, const Variant *variant, int index, Position *position);
void book_free(Book *book);
