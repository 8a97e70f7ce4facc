#include "games/tree/python.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

const char *python_skip_blanks(const char *text) {
    for (text = text_skip_space(text); *text == '#'; text = text_skip_space(text))
        text += strcspn(text, "\n");
    return text;
}

static bool is_in_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

/* One that is left open ends with its line, as an apostrophe in pasted prose should. */
static const char *skip_string(const char *text) {
    const size_t quotes = text[1] == *text && text[2] == *text ? 3 : 1;
    const char *at = text + quotes;
    for (; *at && (quotes == 3 || *at != '\n'); at += 1 + (*at == '\\' && at[1]))
        if (*at == *text && strncmp(at, text, quotes) == 0) return at + quotes;
    return at;
}

const char *python_skip_token(const char *text) {
    if (python_is_quote(*text)) return skip_string(text);
    const char *at = text + (*text == '-' || *text == '+');
    while (is_in_name(*at) || *at == '.')
        at++;
    return at + (at == text && *text);
}

const char *python_skip_until(const char *text, const char *stops) {
    for (long open = 0; *text && (open || !strchr(stops, *text));) {
        if (python_closing(*text))
            open++;
        else if (open && strchr("])}", *text))
            open--;
        text = *text == '#' ? text + strcspn(text, "\n") : python_skip_token(text);
    }
    return text;
}

const char *python_opening(const char *value) {
    if (python_closing(*value)) return value;
    const Span name = python_name(value);
    const char *bracket = python_skip_blanks(value + name.length);
    return span_is(name, "chance") && *bracket == '(' ? bracket : NULL;
}

const char *python_skip_value(const char *text) {
    const char *opening = python_opening(text);
    return python_skip_token(opening ? python_skip_until(opening + 1, "])}") : text);
}

Span python_name(const char *text) {
    Span name = {text, 0};
    while (!is_digit(*text) && is_in_name(text[name.length]))
        name.length++;
    return name;
}

Span python_string(const char *text) {
    const size_t length = (size_t)(skip_string(text) - text) - 1;
    return (Span){text + 1, length - (length && text[length] == *text)};
}

bool span_is(Span span, const char *word) {
    return span.length == strlen(word) && strncasecmp(span.start, word, span.length) == 0;
}

bool python_is_empty(const char *value) {
    return python_closing(*value)
               ? *python_skip_blanks(value + 1) == python_closing(*value)
               : span_is(python_name(value), "None") || span_is(python_name(value), "null");
}

bool python_next_entry(Entry *entry) {
    if (*entry->end != '{' && *entry->end != ',') return false;
    const char *key = python_skip_blanks(entry->end + 1);
    entry->end = key;
    const char *colon = python_skip_blanks(python_skip_token(key));
    if (!python_is_quote(*key) || *colon != ':') return false;
    *entry = (Entry){python_string(key), python_skip_blanks(colon + 1),
                     python_skip_until(colon + 1, ",])}")};
    return true;
}

bool python_check_closed(const char *text, const char *opening, const Entry *last, Error *error) {
    if (*last->end == '}') return true;
    if (!*last->end) {
        error_write(error, ERROR_INPUT, "this '{' is never closed");
        return python_blame(text, opening, error);
    }
    error_write(error, ERROR_INPUT,
                "expected a name in quotes and a colon, as in {'A': [3, 5]}, or '}'");
    return python_blame(text, last->end, error);
}

long python_line(const char *text, const char *place) {
    long line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

bool python_blame(const char *text, const char *place, Error *error) {
    long column = 1;
    for (const char *at = text; at < place; at += text_character_length(at))
        column = *at == '\n' ? 1 : column + 1;
    error_write_before(error, "column %ld", column);
    error->line = python_line(text, place);
    return false;
}
