#include "harness/formats/text_stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unistd.h>

#include "base/memory.h"

enum { BLOCK_BYTES = 1 << 14, LONGEST_MARK = 4, PIVOT_UNITS = 1024 };

struct TextStream {
    int descriptor;
    FILE *copy;
    bool has_begun, has_ended;
    char block[BLOCK_BYTES];
    const char *next, *end; /* what is left of the block */

    UConverter *marked, *utf8; /* NULL if the bytes pass as they are */
    bool has_more_output;
    UChar pivot[PIVOT_UNITS], *pivot_source, *pivot_target;
    char converted[BLOCK_BYTES];
};

TextStream *text_stream_open(int descriptor) {
    TextStream *stream = memory_zeroed(1, sizeof *stream);
    stream->descriptor = descriptor;
    stream->next = stream->end = stream->block;
    stream->pivot_source = stream->pivot_target = stream->pivot;
    return stream;
}

void text_stream_close(TextStream *stream) {
    if (stream->marked) ucnv_close(stream->marked);
    if (stream->utf8) ucnv_close(stream->utf8);
    free(stream);
}

void text_stream_copy_to(TextStream *stream, FILE *copy) { stream->copy = copy; }

bool text_stream_is_converted(const TextStream *stream) { return stream->marked; }

/* Keeps the first `kept` bytes of the block. */
static bool fill_block(TextStream *stream, size_t kept) {
    const ssize_t count = read(stream->descriptor, stream->block + kept, BLOCK_BYTES - kept);
    if (count < 0) return false;
    if (stream->copy) fwrite(stream->block + kept, 1, (size_t)count, stream->copy);
    stream->has_ended = count == 0;
    stream->next = stream->block;
    stream->end = stream->block + kept + count;
    return true;
}

static bool read_byte_order_mark(TextStream *stream) {
    /* A pipe may bring a byte-order mark in pieces, so read on. But stop at a line's end: the
     * writer may be waiting for an answer to that line. */
    size_t count = 0;
    while (count < LONGEST_MARK && !stream->has_ended && !strpbrk(stream->block, "\r\n")) {
        if (!fill_block(stream, count)) return false;
        count = (size_t)(stream->end - stream->block);
    }
    stream->has_begun = true;

    UErrorCode status = U_ZERO_ERROR;
    int32_t length = 0;
    const char *name = ucnv_detectUnicodeSignature(stream->block, (int32_t)count, &length, &status);
    if (!name) return true;
    stream->next += length;
    if (strcmp(name, "UTF-8") == 0) return true;
    stream->marked = ucnv_open(name, &status);
    stream->utf8 = ucnv_open("UTF-8", &status);
    if (U_SUCCESS(status)) return true;
    errno = ENOTSUP;
    return false;
}

/* Half a surrogate pair becomes U+FFFD. */
static size_t convert_block(TextStream *stream) {
    UErrorCode status = U_ZERO_ERROR;
    char *out = stream->converted;
    ucnv_convertEx(stream->utf8, stream->marked, &out, out + BLOCK_BYTES, &stream->next,
                   stream->end, stream->pivot, &stream->pivot_source, &stream->pivot_target,
                   stream->pivot + PIVOT_UNITS, false, (UBool)stream->has_ended, &status);
    stream->has_more_output = status == U_BUFFER_OVERFLOW_ERROR;
    return (size_t)(out - stream->converted);
}

bool text_stream_read(TextStream *stream, const char **bytes, size_t *count) {
    *count = 0;
    if (!stream->has_begun && !read_byte_order_mark(stream)) return false;
    while (!*count) {
        if (stream->next == stream->end && !stream->has_more_output) {
            if (stream->has_ended) break;
            if (!fill_block(stream, 0)) return false;
        }
        if (stream->marked) {
            *bytes = stream->converted;
            *count = convert_block(stream);
        } else {
            *bytes = stream->next;
            *count = (size_t)(stream->end - stream->next);
            stream->next = stream->end;
        }
    }
    return true;
}
