#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/compiler.h"

const char *text_skip_space(const char *text) {
    while (is_space(*text))
        text++;
    return text;
}

char *text_trim(char *text) {
    text += text_skip_space(text) - text;
    size_t length = strlen(text);
    while (length && is_space(text[length - 1]))
        text[--length] = '\0';
    return text;
}

int text_word_length(const char *text) {
    int length = 0;
    while (!ends_word(text[length]))
        length++;
    return length;
}

int text_character_length(const char *text) {
    int length = *text != '\0';
    while (length && length < 4 && continues_character(text[length]))
        length++;
    return length;
}

const char *text_tail(const char *text, size_t most) {
    const size_t length = strlen(text);
    const char *tail = text + (length > most ? length - most : 0);
    while (continues_character(*tail))
        tail++;
    return tail;
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text++)
        width += !continues_character(*text);
    return width;
}

bool text_take_word(const char **text, const char *word) {
    const char *at = text_skip_space(*text);
    const size_t length = strlen(word);
    if (strncasecmp(at, word, length) != 0 || !ends_word(at[length])) return false;
    *text = at + length;
    return true;
}

bool text_take_integer(const char **text, int64_t *value) {
    const char *at = text_skip_space(*text);
    const bool has_sign = *at == '-' || *at == '+';
    if (!is_digit(at[has_sign])) return false;
    char *end;
    *value = strtoll(at, &end, 10);
    *text = end;
    return true;
}

bool text_to_integer(const char *text, int64_t *value) {
    return text_take_integer(&text, value) && !*text_skip_space(text);
}

int text_find(const char *word, const char *const *candidates, int count) {
    for (int i = 0; i < count; i++)
        if (strcasecmp(word, candidates[i]) == 0) return i;
    return -1;
}

bool text_to_switch(const char *text, bool *is_on) {
    static const char *const WORDS[] = {"0", "1", "no", "yes", "false", "true", "off", "on"};
    const int found = text_find(text, WORDS, LENGTH(WORDS));
    *is_on = found % 2;
    return found >= 0;
}

bool text_point_for_comma(char *digits) {
    const size_t whole = strspn(digits, "0123456789");
    if (digits[whole] != ',' || !is_digit(digits[whole + 1])) return true;
    digits[whole] = '.';
    const size_t decimals = strspn(digits + whole + 1, "0123456789");
    const bool may_mark_thousands = *digits != '0' && whole >= 1 && whole <= 3 && decimals == 3;
    return !may_mark_thousands;
}

bool text_starts_formula(const char *text) { return *text && strchr("=+-@", *text); }

void text_plain_typography(char *text) {
    static const struct {
        const char *typeset;
        char plain;
    } MARKS[] = {{"\u2212", '-'}, {"\u2010", '-'}, {"\u2011", '-'}, {"\u2012", '-'},
                 {"\u2013", '-'}, {"\u00a0", ' '}, {"\u2002", ' '}, {"\u2003", ' '},
                 {"\u2007", ' '}, {"\u202f", ' '}, {"\u2009", ' '}, {"\ufeff", 0},
                 {"\u200b", 0},   {"\u2026", '.'}};
    char *out = text;
    while (*text) {
        int mark = (unsigned char)*text < 0x80 ? LENGTH(MARKS) : 0;
        while (mark < LENGTH(MARKS) &&
               strncmp(text, MARKS[mark].typeset, strlen(MARKS[mark].typeset)) != 0)
            mark++;
        if (mark == LENGTH(MARKS)) {
            *out++ = *text++;
            continue;
        }
        text += strlen(MARKS[mark].typeset);
        if (MARKS[mark].plain) *out++ = MARKS[mark].plain;
    }
    *out = '\0';
}

/* The bytes of the first character, or 0 if they are not UTF-8. */
static int encoded_length(const char *text) {
    const unsigned char lead = (unsigned char)*text;
    if (lead < 0x80) return 1;
    if (lead < 0xc2 || lead > 0xf4) return 0;
    const int expected = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    return text_character_length(text) < expected ? 0 : expected;
}

bool text_is_utf8(const char *text) {
    while (*text) {
        const int length = encoded_length(text);
        if (!length) return false;
        text += length;
    }
    return true;
}

void text_make_printable(char *text) {
    for (; *text; text += encoded_length(text)) {
        if ((unsigned char)*text < ' ' || *text == 0x7f) *text = ' ';
        if (!encoded_length(text)) *text = '?';
    }
}

size_t text_rounded_length(const char *text) {
    static const char DIGITS[] = "0123456789";
    if (!is_digit(*text)) return 0;
    const char *at = text + 1;
    if (*at == '.' || *at == ',') at += 1 + strspn(at + 1, DIGITS);
    if (to_lower(*at) != 'e' || at[1] != '+' || !is_digit(at[2])) return 0;
    return (size_t)(at + 2 - text) + strspn(at + 2, DIGITS);
}

enum { LONGEST_COMPARED = 32 };

static int smaller(int a, int b) { return a < b ? a : b; }

static int edit_distance(const char *a, const char *b) {
    const int length = (int)strnlen(b, LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int replaced = diagonal + (to_lower(*a) != to_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *text_closest(const char *word, const char *const *candidates, int count) {
    const char *closest = NULL;
    int least = strlen(word) > 4 ? 3 : 2;
    for (int i = 0; i < count; i++) {
        const int distance = edit_distance(word, candidates[i]);
        if (distance < least) {
            least = distance;
            closest = candidates[i];
        }
    }
    return closest;
}
