/* The bytes of an SGF file, with room to look ahead. Each game may name its own encoding, and in
 * some encodings half a character looks like ] or a backslash, so this cannot go by lines. */
#pragma once

#include <iconv.h>

#include "harness/formats/left_out.h"
#include "harness/formats/text_file.h"

typedef struct {
    size_t offset;
    long line;
} SgfPlace;

/* Starts zeroed, but for the first two members. */
typedef struct {
    TextFile *file;
    Error *error;
    char *bytes; /* whole lines, from the start of the game in hand or before */
    size_t length, capacity, game_offset;
    SgfPlace place;
    iconv_t converter; /* for the encoding that the game names; or NULL */
    bool failed;
} SgfText;

/* The byte so far ahead; 0 past the end, and after an error. */
char sgf_text_peek(SgfText *text, size_t ahead);
void sgf_text_skip(SgfText *text, size_t count);

/* True for "(;", with or without space in it. */
bool sgf_text_opens_tree(SgfText *text, size_t ahead);

/* Skips to the next game, and takes on its encoding. Earlier places are no longer valid. False at
 * the end. */
bool sgf_text_find_game(SgfText *text);

/* Of the value that comes next, up to its ] or the end of the file. */
size_t sgf_text_value_length(SgfText *text, Damage *damage);

/* That value, as one line of UTF-8 without escapes. The caller frees it. */
char *sgf_text_value(SgfText *text, size_t length, Damage *damage);

void sgf_text_close(SgfText *text);
