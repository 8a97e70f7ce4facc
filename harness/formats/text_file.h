/* Text files as people save them. Whatever the line ends, byte-order mark, UTF-16, Windows-1252 or
 * typographic minus, readers get plain UTF-8 lines. */
#pragma once

#include <string.h>

#include "base/error.h"
#include "harness/formats/decoder.h"
#include "harness/formats/text_stream.h"

typedef struct {
    const char *name; /* for messages */
    long line_number;
    char *line;           /* one of the two below */
    size_t length, limit; /* of the line */
    bool is_line_ended;   /* false if the file stops within the line */
    bool failed;          /* tells an error from the end, once text_file_next is false */

    char *bytes;   /* the line before decoding */
    char *decoded; /* NULL for ASCII */
    size_t capacity;
    int descriptor;
    TextStream *stream;
    const char *unread;
    size_t unread_count;
    Decoder decoder;
    bool is_ascii, after_return, is_put_back;
} TextFile;

/* "-" is standard input. Close it even if this fails. */
bool text_file_open(const char *path, TextFile *file, Error *error);
void text_file_close(TextFile *file);

/* Reads the next line into file->line, without its end. */
bool text_file_next(TextFile *file, Error *error);

/* The two halves of text_file_next, for a format that may name its own encoding. */
bool text_file_next_bytes(TextFile *file, Error *error);
bool text_file_decode(TextFile *file, Error *error);

/* Makes text_file_next give the line that it has just given once more. */
static inline void text_file_put_back(TextFile *file) { file->is_put_back = true; }

/* True for a blank line, and for a spreadsheet's empty row. */
static inline bool line_is_empty(const char *line) { return !line[strspn(line, ",;|\t \"")]; }

/* Puts "name:line" before the error, and is false. */
bool text_file_blame(const TextFile *file, Error *error);

/* The whole file, if it has at most `limit` bytes, with each line ended by \n. The caller frees
 * it. NULL on error. */
char *text_file_read_all(const char *path, size_t limit, Error *error);
