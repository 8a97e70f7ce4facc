/* Text files as people save them. Whatever the line ends, byte-order mark, UTF-16, Windows-1252 or
 * typographic minus, readers get plain UTF-8 lines. */
#pragma once

#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

typedef struct {
    FILE *file;
    const char *name; /* for messages */
    long line_number;
    char *line;
    char *bytes; /* the line as the file has it, if that is not UTF-8; else NULL */
    size_t length, capacity, limit;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    iconv_t converter; /* NULL until a line needs it */
    bool after_return, is_put_back;
    bool failed; /* tells an error from the end, once text_file_next is false */
} TextFile;

/* "-" is standard input. Close it even if this fails. */
bool text_file_open(const char *path, TextFile *file, Error *error);
void text_file_close(TextFile *file);

/* Reads the next line into file->line, without its end. */
bool text_file_next(TextFile *file, Error *error);

/* The line in the file's own bytes, for a format that names its encoding. UTF-16 is converted. */
static inline const char *text_file_bytes(const TextFile *file) {
    return file->bytes ? file->bytes : file->line;
}

/* Makes text_file_next give the line that it has just given once more. */
static inline void text_file_put_back(TextFile *file) { file->is_put_back = true; }

/* True for a blank line, and for a spreadsheet's empty row. */
static inline bool line_is_empty(const char *line) { return !line[strspn(line, ",;|\t \"")]; }

/* Puts "name:line" before the error, and is false. */
bool text_file_blame(const TextFile *file, Error *error);

/* The whole file, if it has at most `limit` bytes, with each line ended by \n. The caller frees
 * it. NULL on error. */
char *text_file_read_all(const char *path, size_t limit, Error *error);
