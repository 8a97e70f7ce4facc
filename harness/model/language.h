/* The languages of lessons. Errors and CSV are always in English. */
#pragma once

#include "base/error.h"
#include "base/phrase.h"
#include "base/wording.h"

typedef enum { LANGUAGE_ENGLISH, LANGUAGE_FRENCH } Language;

/* From the value of --lang, which may be NULL. */
bool language_parse(const char *text, Language *language, Error *error);

/* As --lang and HTML name it. */
static inline const char *language_code(Language language) {
    return language == LANGUAGE_FRENCH ? "fr" : "en";
}

/* A text or a format, from po/fr.po. One that is not there, such as an extension's, stays as it is.
 * After marking a new text, run scripts/texts. */
const char *translate(Language language, const char *english) __attribute__((format_arg(2)));

/* Only for an English text that needs a second translation. */
const char *translate_in_context(Language language, const char *context, const char *english)
    __attribute__((format_arg(3)));

/* For wording_use. */
Translator *language_translator(Language language);

/* A figure such as 12,345.6, with the language's marks. */
Phrase translate_number(Language language, Phrase english);

/* What goes before the last item of a list. */
static inline const char *language_and(Language language) { return translate(language, " and "); }
