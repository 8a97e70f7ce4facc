/* A log of what a program hears and says. Many processes may add to one file, a whole line at a
 * time. A zeroed Transcript writes nothing. */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "base/phrase.h"

typedef enum {
    TRANSCRIPT_TO = '<',
    TRANSCRIPT_FROM = '>',
    TRANSCRIPT_ERRORS = '!',
} TranscriptSide;

typedef struct {
    bool is_open;
    int descriptor;
    int failure;    /* the errno of a write that failed; or 0 */
    Phrase speaker; /* goes before each line */
} Transcript;

bool transcript_open(Transcript *transcript, const char *path, Error *error);
void transcript_close(Transcript *transcript);

/* An entry for each line of the text. */
void transcript_add(Transcript *transcript, TranscriptSide side, const char *text, size_t length);
