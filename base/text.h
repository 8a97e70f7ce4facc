/* Words, numbers and characters in text, the same in every locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline char to_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c); }
static inline bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }
static inline bool continues_character(char c) { return ((unsigned char)c & 0xc0) == 0x80; }
static inline bool ends_word(char c) { return !c || c == ';' || is_space(c); }

/* The ending of an English noun, after its count. */
static inline const char *text_plural(int64_t count) { return count == 1 ? "" : "s"; }

/* What goes before item `index` in a list such as "a, b and c". */
static inline const char *text_joint(int index, int count, const char *last) {
    return index == 0 ? "" : index + 1 < count ? ", " : last;
}

const char *text_skip_space(const char *text);

/* Cuts the space off both ends, in place. */
char *text_trim(char *text);

/* Up to the first space or semicolon. */
int text_word_length(const char *text);

/* The bytes of the first UTF-8 character, so that a message can quote it whole. */
int text_character_length(const char *text);

/* Its last whole characters, in up to `most` bytes. */
const char *text_tail(const char *text, size_t most);

/* Columns on a terminal, taking each character for one. */
int text_width(const char *text);

/* If the next word is `word`, in any letter case, steps over it. */
bool text_take_word(const char **text, const char *word);

/* If an integer comes next, with or without a sign, steps over it. One too large for 64 bits
 * reads as the nearest that fits, so that range checks refuse it. */
bool text_take_integer(const char **text, int64_t *value);

/* True if the whole text is one integer. */
bool text_to_integer(const char *text, int64_t *value);

/* True if the whole text is yes, no, on, off, true or false, in any letter case, or 1 or 0. */
bool text_to_switch(const char *text, bool *is_on);

/* Makes a point, in place, of a comma between the text's first digits and more. False if that is a
 * guess: 1,500 is one and a half to some, and fifteen hundred to others. */
bool text_point_for_comma(char *digits);
#define TEXT_UNCLEAR_COMMA                                                                         \
    "%s: the comma in '%.40s' may mark decimals or thousands; write a point, or leave it out"

/* True if a spreadsheet would run a cell that starts so. */
bool text_starts_formula(const char *text);

/* Replaces, in place, what word processors put for a minus or a space, and drops zero-width
 * marks. */
void text_plain_typography(char *text);

/* The index of `word` among the candidates, in any letter case; or -1. */
int text_find(const char *word, const char *const *candidates, int count);

/* The candidate that `word` is most likely a slip for, or NULL. */
const char *text_closest(const char *word, const char *const *candidates, int count);

/* The length of a number such as 2.25E+36 or 2,25E+36 at the start of the text, or 0. A
 * spreadsheet saves a long row of digits in that way. */
size_t text_rounded_length(const char *text);

bool text_is_utf8(const char *text);

/* Replaces, in place, control characters with spaces and bytes that are not UTF-8 with '?'. */
void text_make_printable(char *text);
