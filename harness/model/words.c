#include "harness/model/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/escapes.h"

/* Steps over one character, and gives what it stands for: 0 for a quote that opens or closes. */
static char take_character(const char **text, char *quote) {
    char c;
    if (escapes_take(text, &c)) return c;
    c = *(*text)++;
    if (c == '\\' && **text) {
        /* As in a shell: in double quotes only " and \ can be escaped, and in single quotes
         * nothing. */
        const bool is_escape = !*quote || (*quote == '"' && strchr("\"\\", **text));
        if (is_escape) return *(*text)++;
    }
    if (*quote) {
        if (c != *quote) return c;
        *quote = 0;
    } else {
        if (c != '\'' && c != '"') return c;
        *quote = c;
    }
    return 0;
}

size_t words_span(const char *text, const char *stops) {
    const char *at = text;
    char quote = 0;
    while (*at && (quote || !strchr(stops, *at)))
        take_character(&at, &quote);
    return (size_t)(at - text);
}

/* NULL if a quote is left open. */
static char *take_word(const char **text) {
    const size_t span = words_span(*text, " \t");
    const char *end = *text + span;
    char *word = memory_zeroed(span + 1, 1);
    char *out = word;
    char quote = 0;
    while (*text < end) {
        const char c = take_character(text, &quote);
        if (c) *out++ = c;
    }
    if (!quote) return word;
    free(word);
    return NULL;
}

char *words_unquote(const char *word) { return take_word(&word); }

char **words_split(const char *command, Error *error) {
    char **words = memory_zeroed(strlen(command) + 1, sizeof *words);
    int count = 0;
    command = text_skip_space(command);
    while (*command) {
        char *word = take_word(&command);
        if (!word) {
            error_write(error, ERROR_INPUT, "a quote is not closed");
            words_free(words);
            return NULL;
        }
        words[count++] = word;
        command = text_skip_space(command);
    }
    if (!count || !*words[0]) {
        error_write(error, ERROR_INPUT, "the command is empty");
        words_free(words);
        return NULL;
    }

    /* People also quote a whole command, as in cmd="python3 bot.py". */
    const bool is_quoted_whole = count == 1 && strchr(words[0], ' ') && access(words[0], F_OK) != 0;
    if (!is_quoted_whole) return words;
    char **inner = words_split(words[0], error);
    words_free(words);
    return inner;
}

void words_free(char **words) {
    for (int i = 0; words && words[i]; i++)
        free(words[i]);
    free(words);
}

void words_print_quoted(const char *word, FILE *out) {
    bool is_plain = *word != '\0';
    for (const char *at = word; *at; at++)
        is_plain &= is_letter(*at) || is_digit(*at) || strchr("+,-./:=_", *at);
    if (!is_plain) fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'') fputs("'\\'", out);
        fputc(*word, out);
    }
    if (!is_plain) fputc('\'', out);
}
