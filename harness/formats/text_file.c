#include "harness/formats/text_file.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/draft.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/compression.h"

static bool open_converter(TextFile *file) {
    if (!file->converter)
        file->converter = iconv_open("UTF-8", file->encoding == UTF8 ? "CP1252" : "UTF-16BE");
    if ((intptr_t)file->converter == -1) file->converter = NULL;
    return file->converter;
}

bool text_file_open(const char *path, TextFile *file, Error *error) {
    const bool is_input = strcmp(path, "-") == 0;
    *file = (TextFile){.file = is_input ? stdin : fopen(path, "rb"),
                       .name = is_input ? "standard input" : path,
                       .limit = MAX_LINE_BYTES};
    if (!file->file) return error_set(error, "%.300s: %s", path, strerror(errno));

    /* UTF-8 never holds either byte of UTF-16's mark. Its own mark goes with the typography. */
    const int first = getc(file->file);
    if (first == 0xff || first == 0xfe) {
        file->encoding = first == 0xff ? UTF16_LITTLE : UTF16_BIG;
        if (getc(file->file) != (first ^ 1))
            return error_set(error, "%s: not a text file", file->name);
        if (!open_converter(file))
            return error_set(error, "%s: this system cannot read UTF-16; save it as UTF-8",
                             file->name);
    } else {
        ungetc(first, file->file);
    }
    return !ferror(file->file) || error_set(error, "%s: %s", file->name, strerror(errno));
}

void text_file_close(TextFile *file) {
    if (file->file && file->file != stdin) fclose(file->file);
    if (file->converter) iconv_close(file->converter);
    free(file->line);
    free(file->bytes);
    *file = (TextFile){0};
}

bool text_file_blame(const TextFile *file, Error *error) {
    return error_prefix(error, "%s:%ld", file->name, file->line_number);
}

/* A byte, or two in UTF-16: enough to find where a line ends. */
static int next_unit(TextFile *file) {
    const int first = getc_unlocked(file->file);
    if (file->encoding == UTF8 || first == EOF) return first;
    const int second = getc_unlocked(file->file);
    if (second == EOF) return EOF;
    return file->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void put_byte(TextFile *file, int byte) {
    if (file->length == file->capacity) {
        file->line = memory_grow(file->line, file->capacity, 1);
        file->capacity = file->capacity ? 2 * file->capacity : 1;
    }
    file->line[file->length++] = (char)byte;
}

/* Half a surrogate pair becomes '?'. A line that is not Windows-1252 after all stays as it is. */
static void convert(TextFile *file) {
    size_t left = file->length, room = 3 * left;
    char *converted = memory_zeroed(room, 1), *from = file->line, *to = converted;
    while (iconv(file->converter, &from, &left, &to, &room) == (size_t)-1 && file->encoding != UTF8)
        from += 2, left -= 2, *to++ = '?', room--;
    if (!left) file->length = 0;
    for (const char *at = converted; !left && at < to; at++)
        put_byte(file, *at);
    free(converted);
}

static void put_unit(TextFile *file, int unit) {
    if (file->encoding != UTF8) put_byte(file, unit >> 8);
    put_byte(file, unit & 0xff);
}

/* For a line that is not plain ASCII. Excel's plain "CSV" is in Windows-1252. */
static void make_plain(TextFile *file) {
    if (file->encoding == UTF8 && !text_is_utf8(file->line))
        file->bytes = memory_printf("%s", file->line);
    if ((file->encoding != UTF8 || file->bytes) && open_converter(file)) convert(file);
    text_plain_typography(file->line);
    file->length = strlen(file->line) + 1;
}

static bool fail(TextFile *file, Error *error) {
    file->failed = true;
    return text_file_blame(file, error);
}

static bool refuse_length(TextFile *file, Error *error) {
    return error_set(error, "the line is longer than %zu MB", file->limit >> 20) ||
           fail(file, error);
}

/* Once the first line has been read, up to its end or a zero byte. */
static bool check_unpacked(TextFile *file, Error *error) {
    const char *name = file->line_number == 1 ? compression_name(file->line, file->length) : NULL;
    if (!name) return true;
    file->failed = true;
    return error_set(error, "%s: it is compressed (%s); unpack it first%s", file->name, name,
                     strcmp(name, "zip") == 0 ? ", or if it is a spreadsheet, save it as CSV" : "");
}

bool text_file_next(TextFile *file, Error *error) {
    if (file->is_put_back) {
        file->is_put_back = false;
        return true;
    }
    int unit = next_unit(file);
    if (file->after_return && unit == '\n') unit = next_unit(file);
    if (unit == EOF && !ferror(file->file)) return false;

    file->line_number++;
    const bool is_wide = file->encoding != UTF8;
    int bits_seen = 0;
    free(file->bytes);
    file->bytes = NULL;
    for (file->length = 0; unit > 0 && unit != '\n' && unit != '\r'; unit = next_unit(file)) {
        if (file->length >> is_wide >= file->limit) return refuse_length(file, error);
        bits_seen |= unit;
        put_unit(file, unit);
    }
    if (!check_unpacked(file, error)) return false;
    if (unit == 0) {
        error_write(error, ERROR_INPUT, "not text: it holds a zero byte; save it as UTF-8");
        return fail(file, error);
    }
    if (ferror(file->file)) return error_set(error, "%s", strerror(errno)) || fail(file, error);
    file->after_return = unit == '\r';
    put_unit(file, '\0');
    if (is_wide || bits_seen >= 0x80) make_plain(file);
    file->length--; /* the zero at its end */
    return !is_wide || file->length <= file->limit || refuse_length(file, error);
}

static bool check_size(const TextFile *file, size_t size, Error *error) {
    return size <= file->limit ||
           error_set(error, "%s: the file is larger than %zu MB", file->name, file->limit >> 20);
}

char *text_file_read_all(const char *path, size_t limit, Error *error) {
    Draft text;
    FILE *out = draft_begin(&text);
    size_t total = 0;
    TextFile file;
    bool ok = text_file_open(path, &file, error);
    file.limit = limit;
    struct stat status; /* a pipe has no size, and shows it only as it is read */
    if (ok && fstat(fileno(file.file), &status) == 0)
        ok = check_size(&file, (size_t)status.st_size, error);
    while (ok && text_file_next(&file, error)) {
        ok = check_size(&file, total += file.length + 1, error);
        if (ok && ((file.length && fputs_unlocked(file.line, out) == EOF) ||
                   putc_unlocked('\n', out) == EOF))
            ok = error_fail(error, "%s: not enough memory to read it", file.name);
    }
    ok = ok && !file.failed;
    text_file_close(&file);
    if (ok) return draft_take(&text);
    draft_discard(&text);
    return NULL;
}
