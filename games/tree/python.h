/* As much of Python's spelling as it takes to find the literals in a text. Nothing is run. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* A part of the text. */
typedef struct {
    const char *start;
    size_t length;
} Span;

static inline bool python_is_quote(char c) { return c == '\'' || c == '"'; }

/* The bracket that closes `c`, or 0. */
static inline char python_closing(char c) {
    return (char)(c == '[' ? ']' : c == '(' ? ')' : c == '{' ? '}' : 0);
}

/* Past white space and # comments. */
const char *python_skip_blanks(const char *text);

/* Past a string, a name or number with any sign and dots, or else one character. */
const char *python_skip_token(const char *text);

/* The bracket that a list, a tuple, a dictionary or `chance(...)` opens with; else NULL. */
const char *python_opening(const char *value);

/* As python_skip_token, but past all that such a bracket encloses. */
const char *python_skip_value(const char *text);

/* To the first of `stops` that is outside brackets, strings and comments, or to the end. */
const char *python_skip_until(const char *text, const char *stops);

/* The name that the text starts with; it is empty if there is none. */
Span python_name(const char *text);

/* What is between the quotes that the text starts with. */
Span python_string(const char *text);

/* In any letter case. */
bool span_is(Span span, const char *word);

/* Its length, or as much of it as a message should quote. */
static inline int span_shown(Span span) { return span.length < 40 ? (int)span.length : 40; }

/* True for None, and for brackets with nothing in them. */
bool python_is_empty(const char *value);

/* Of a dictionary. */
typedef struct {
    Span key;
    const char *value, *end;
} Entry;

/* Steps from an entry to the next; the first comes after {.end = the opening brace}. False at the
 * closing brace, and at anything but a string and a colon: entry->end is then that place. */
bool python_next_entry(Entry *entry);

/* Refuses a dictionary whose entries have stopped at anything but its closing brace. */
bool python_check_closed(const char *text, const char *opening, const Entry *last, Error *error);

long python_line(const char *text, const char *place);

/* Adds the line and column of `place` in `text` to the error, and is false. */
bool python_blame(const char *text, const char *place, Error *error);
