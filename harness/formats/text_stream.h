/* The bytes of a text file as they arrive, in a form in which ASCII stands for itself: ICU takes
 * off a byte-order mark, and turns UTF-16 into UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct TextStream TextStream;

/* It neither reads from the descriptor yet, nor ever closes it. */
TextStream *text_stream_open(int descriptor);
void text_stream_close(TextStream *stream);

/* From now on, writes all that it reads to `copy`, as the file has it. */
void text_stream_copy_to(TextStream *stream, FILE *copy);

/* The next bytes, valid until the next call. It waits only until there are some, so a program that
 * awaits an answer can be read. A count of 0 is the end. False on error, with errno set. */
bool text_stream_read(TextStream *stream, const char **bytes, size_t *count);

/* True if the bytes are not the file's own, but made from UTF-16. Known after the first read. */
bool text_stream_is_converted(const TextStream *stream);
