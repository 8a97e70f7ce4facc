/* Turns the text of one file, which does not name its encoding, into UTF-8. ICU tells the encoding
 * from the first text that is not ASCII, and it holds for the rest of the file. */
#pragma once

#include "base/error.h"

/* Starts zeroed. */
typedef struct {
    struct UConverter *converter;
    bool is_utf8;
    long deciding_line;
} Decoder;

/* `bytes` are from that line, and are not all ASCII. The caller frees the result. NULL if they are
 * in another encoding than the file. */
char *decoder_decode(Decoder *decoder, const char *bytes, long line, Error *error);

void decoder_close(Decoder *decoder);
