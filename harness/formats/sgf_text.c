#include "harness/formats/sgf_text.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/encoding.h"

static bool fail(SgfText *text) {
    text->failed = true;
    return text_file_blame(text->file, text->error);
}

static bool read_line(SgfText *text) {
    if (text->failed) return false;
    if (text->length - text->game_offset > MAX_LINE_BYTES + 1) {
        error_write(text->error, ERROR_INPUT, "the game is longer than %d MB",
                    MAX_LINE_BYTES >> 20);
        return fail(text);
    }
    if (!text_file_next_bytes(text->file, text->error)) {
        text->failed = text->file->failed;
        return false;
    }
    if (!text->place.line) text->place.line = text->file->line_number;
    const char *line = text->file->bytes;
    const size_t needed = text->length + strlen(line) + sizeof "\n";
    if (needed > text->capacity) {
        text->capacity = 2 * needed;
        char *larger = realloc(text->bytes, text->capacity);
        if (!larger) memory_exhausted();
        text->bytes = larger;
    }
    char *end = stpcpy(text->bytes + text->length, line);
    stpcpy(end, "\n");
    text->length = needed - 1;
    return true;
}

char sgf_text_peek(SgfText *text, size_t ahead) {
    while (text->place.offset + ahead >= text->length)
        if (!read_line(text)) return '\0';
    return text->bytes[text->place.offset + ahead];
}

void sgf_text_skip(SgfText *text, size_t count) {
    for (; count && sgf_text_peek(text, 0); count--) {
        if (text->bytes[text->place.offset] == '\n') text->place.line++;
        text->place.offset++;
    }
}

/* Valid until the next look further ahead. */
static char *bytes_at(const SgfText *text, size_t ahead) {
    return text->bytes + text->place.offset + ahead;
}

static bool has_ahead(SgfText *text, size_t ahead, const char *word) {
    return sgf_text_peek(text, ahead) == *word &&
           strncmp(bytes_at(text, ahead), word, strlen(word)) == 0;
}

bool sgf_text_opens_tree(SgfText *text, size_t ahead) {
    if (sgf_text_peek(text, ahead) != '(') return false;
    ahead++;
    while (is_space(sgf_text_peek(text, ahead)))
        ahead++;
    return sgf_text_peek(text, ahead) == ';';
}

/* Names may come before CA, so it is looked for before anything is parsed. */
static iconv_t open_named_encoding(SgfText *text) {
    for (size_t ahead = 1; sgf_text_peek(text, ahead); ahead++) {
        if (has_ahead(text, ahead, ";B[") || has_ahead(text, ahead, ";W[") ||
            sgf_text_opens_tree(text, ahead))
            break;
        if (!has_ahead(text, ahead, "CA[") || is_letter(*bytes_at(text, ahead - 1))) continue;
        const Phrase property = phrase("%.60s", bytes_at(text, ahead));
        char name[40];
        if (sscanf(property.text, "CA[ %39[^] \n]", name) != 1) return NULL;
        return encoding_open(name);
    }
    return NULL;
}

static void forget_past(SgfText *text) {
    const size_t past = text->place.offset;
    if (past > text->length / 2) {
        text->length -= past;
        memmove(text->bytes, text->bytes + past, text->length + 1);
        text->place.offset = 0;
    }
    text->game_offset = text->place.offset;
}

bool sgf_text_find_game(SgfText *text) {
    forget_past(text);
    while (!sgf_text_opens_tree(text, 0)) {
        if (!sgf_text_peek(text, 0)) return false;
        sgf_text_skip(text, 1);
        forget_past(text);
    }
    if (text->converter) iconv_close(text->converter);
    text->converter =
        text_stream_is_converted(text->file->stream) ? NULL : open_named_encoding(text);
    return true;
}

/* Byte by byte if there is no converter. */
static size_t measure_value(SgfText *text, iconv_t converter) {
    size_t length = 0;
    bool is_escaped = false;
    while (sgf_text_peek(text, length)) {
        const char *at = bytes_at(text, length);
        const size_t size = converter ? encoding_character_length(converter, at) : 1;
        if (size == 1 && *at == ']' && !is_escaped) break;
        is_escaped = size == 1 && *at == '\\' && !is_escaped;
        length += size;
    }
    return length;
}

static char *copy_value(const SgfText *text, size_t length) {
    char *copy = memory_zeroed(length + 1, 1);
    return memcpy(copy, bytes_at(text, 0), length);
}

/* ISO 2022 has only seven bits, and shifts with an escape. */
static bool is_ascii(const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)bytes[i] >= 0x80 || bytes[i] == '\033') return false;
    return true;
}

/* In UTF-8 no part of a character looks like a bracket, so a move in such a text is only quoted. */
static bool is_utf8(const SgfText *text, size_t length) {
    char *bytes = copy_value(text, length);
    const bool is_valid = text_is_utf8(bytes) && !strchr(bytes, '\033');
    free(bytes);
    return is_valid;
}

size_t sgf_text_value_length(SgfText *text, Damage *damage) {
    size_t length = measure_value(text, NULL);
    if (is_ascii(bytes_at(text, 0), length)) return length;
    if (text->converter) length = measure_value(text, text->converter);
    const char *value = bytes_at(text, 0);
    const bool holds_move = memmem(value, length, ";B[", 3) || memmem(value, length, ";W[", 3);
    if (holds_move && !is_utf8(text, length))
        damage_note(damage, text->place.line,
                    "a text runs into the next move; CA must name its encoding");
    return length;
}

/* A backslash before a line's end joins the lines. */
static void unescape(char *value) {
    char *out = value;
    for (const char *at = value; *at; at++) {
        const bool is_escape = *at == '\\' && at[1];
        if (is_escape) at++;
        if (!is_escape || *at != '\n') *out++ = *at;
    }
    *out = '\0';
}

/* NULL if the value stays as it is. */
static char *decode(SgfText *text, const char *bytes, Damage *damage) {
    if (is_ascii(bytes, strlen(bytes))) return NULL;
    if (text->converter) return encoding_convert(text->converter, bytes);
    if (strchr(bytes, '\033')) return NULL; /* seven bits say nothing of the file's encoding */
    Error error;
    char *decoded = decoder_decode(&text->file->decoder, bytes, text->place.line, &error);
    if (!decoded) damage_note(damage, text->place.line, error.message);
    return decoded;
}

char *sgf_text_value(SgfText *text, size_t length, Damage *damage) {
    char *bytes = copy_value(text, length);
    char *decoded = decode(text, bytes, damage);
    char *value = decoded ? decoded : bytes;
    unescape(value);
    text_plain_typography(value);
    text_make_printable(value);
    value = memory_printf("%s", text_trim(value));
    free(bytes);
    free(decoded);
    return value;
}

void sgf_text_close(SgfText *text) {
    if (text->converter) iconv_close(text->converter);
    free(text->bytes);
}
