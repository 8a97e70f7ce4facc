/* The languages of lessons. Errors and CSV are always in English. */
#pragma once

#include "base/error.h"
#include "base/phrase.h"

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_FRENCH } Language;

/* From the value of --lang, which may be NULL. */
bool language_parse(const char *text, Language *language, Error *error);

/* For code that knows the language. A macro, so that the compiler checks both texts as formats. */
#define TRANSLATED(language, english, french) ((language) == LANGUAGE_FRENCH ? (french) : (english))

/* For what games, engines and tables declare, since they know no language. A text that french.c
 * lacks, such as an extension's, stays as it is. */
const char *translate(Language language, const char *english) __attribute__((format_arg(2)));

/* The same for a text that was made from a format, such as "column 4 is full". */
Phrase translate_message(Language language, const char *english);

/* A figure such as 12,345.6, with the language's marks. */
Phrase translate_number(Language language, Phrase english);

/* What goes before the last item of a list. */
static inline const char *language_and(Language language) {
    return TRANSLATED(language, " and ", " et ");
}
