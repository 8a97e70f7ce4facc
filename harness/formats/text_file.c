#include "harness/formats/text_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/compression.h"

bool text_file_open(const char *path, TextFile *file, Error *error) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.name = is_input ? "standard input" : path, .limit = MAX_LINE_BYTES};
    file->descriptor = is_input ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (file->descriptor < 0) return error_set(error, "%.300s: %s", path, strerror(errno));
    file->stream = text_stream_open(file->descriptor);

    struct stat status;
    if (fstat(file->descriptor, &status) == 0 && S_ISDIR(status.st_mode))
        return error_set(error, "%s: %s", file->name, strerror(EISDIR));
    return true;
}

void text_file_close(TextFile *file) {
    if (file->stream) {
        text_stream_close(file->stream);
        if (file->descriptor != STDIN_FILENO) close(file->descriptor);
    }
    decoder_close(&file->decoder);
    free(file->bytes);
    free(file->decoded);
    *file = (TextFile){0};
}

bool text_file_blame(const TextFile *file, Error *error) {
    return error_prefix(error, "%s:%ld", file->name, file->line_number);
}

enum { END_OF_FILE = -1, READ_ERROR = -2 };

static int next_byte(TextFile *file) {
    if (!file->unread_count) {
        if (!text_stream_read(file->stream, &file->unread, &file->unread_count)) return READ_ERROR;
        if (!file->unread_count) return END_OF_FILE;
    }
    file->unread_count--;
    return (unsigned char)*file->unread++;
}

static void put_byte(TextFile *file, int byte) {
    if (file->length == file->capacity) {
        file->bytes = memory_grow(file->bytes, file->capacity, 1);
        file->capacity = file->capacity ? 2 * file->capacity : 1;
    }
    file->bytes[file->length++] = (char)byte;
}

static bool fail(TextFile *file, Error *error) {
    file->failed = true;
    return text_file_blame(file, error);
}

/* Refuses a compressed file. Call it once a line has been read, up to its end or a zero byte. */
static bool check_unpacked(TextFile *file, Error *error) {
    const char *name = file->line_number == 1 ? compression_name(file->bytes, file->length) : NULL;
    if (!name) return true;
    file->failed = true;
    return error_set(error, "%s: it is compressed (%s); unpack it first%s", file->name, name,
                     strcmp(name, "zip") == 0 ? ", or if it is a spreadsheet, save it as CSV" : "");
}

bool text_file_next_bytes(TextFile *file, Error *error) {
    if (file->is_put_back) {
        file->is_put_back = false;
        return true;
    }
    int byte = next_byte(file);
    if (file->after_return && byte == '\n') byte = next_byte(file);
    if (byte == END_OF_FILE) return false;

    file->line_number++;
    int bits_seen = 0;
    for (file->length = 0; byte > 0 && byte != '\n' && byte != '\r'; byte = next_byte(file)) {
        if (file->length >= file->limit) {
            error_write(error, ERROR_INPUT, "the line is longer than %zu MB", file->limit >> 20);
            return fail(file, error);
        }
        bits_seen |= byte;
        put_byte(file, byte);
    }
    if (!check_unpacked(file, error)) return false;
    if (byte == 0 || byte == READ_ERROR) {
        error_write(error, ERROR_INPUT, "%s",
                    byte ? strerror(errno) : "not text: it holds a zero byte; save it as UTF-8");
        return fail(file, error);
    }
    put_byte(file, '\0');
    file->length--; /* the zero at its end */
    file->line = file->bytes;
    file->is_ascii = bits_seen < 0x80;
    file->is_line_ended = byte != END_OF_FILE;
    file->after_return = byte == '\r';
    return true;
}

bool text_file_decode(TextFile *file, Error *error) {
    if (file->is_ascii || file->line != file->bytes) return true;
    free(file->decoded);
    file->decoded = decoder_decode(&file->decoder, file->bytes, file->line_number, error);
    if (!file->decoded) return fail(file, error);
    text_plain_typography(file->decoded);
    file->line = file->decoded;
    file->length = strlen(file->line);
    return true;
}

bool text_file_next(TextFile *file, Error *error) {
    return text_file_next_bytes(file, error) && text_file_decode(file, error);
}

static bool check_size(const TextFile *file, size_t size, Error *error) {
    if (size <= file->limit) return true;
    return error_set(error, "%s: the file is larger than %zu MB", file->name, file->limit >> 20);
}

static bool append_line(const TextFile *file, FILE *out, Error *error) {
    const bool is_written = file->length == 0 || fputs_unlocked(file->line, out) != EOF;
    if (is_written && putc_unlocked('\n', out) != EOF) return true;
    return error_fail(error, "%s: not enough memory to read it", file->name);
}

char *text_file_read_all(const char *path, size_t limit, Error *error) {
    Draft text;
    FILE *out = draft_begin(&text);
    size_t total = 0;
    TextFile file;
    bool ok = text_file_open(path, &file, error);
    file.limit = limit;
    struct stat status; /* a pipe has no size, and shows it only as it is read */
    if (ok && fstat(file.descriptor, &status) == 0)
        ok = check_size(&file, (size_t)status.st_size, error);
    while (ok && text_file_next(&file, error)) {
        total += file.length + 1;
        ok = check_size(&file, total, error) && append_line(&file, out, error);
    }
    ok = ok && !file.failed;
    text_file_close(&file);
    if (ok) return draft_take(&text);
    draft_discard(&text);
    return NULL;
}
