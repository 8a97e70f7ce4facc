#include "harness/model/language.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "harness/model/catalogue.h"

bool language_parse(const char *text, Language *language, Error *error) {
    *language = text && strcasecmp(text, "fr") == 0 ? LANGUAGE_FRENCH : LANGUAGE_ENGLISH;
    if (!text || *language == LANGUAGE_FRENCH || strcasecmp(text, "en") == 0) return true;
    return error_set(error, "--lang must be en or fr, not '%.40s'", text);
}

static const char *in_french(const char *english) {
    const char *french = catalogue_french(english);
    return french ? french : english;
}

const char *translate(Language language, const char *english) {
    return language == LANGUAGE_FRENCH ? in_french(english) : english;
}

const char *translate_in_context(Language language, const char *context, const char *english) {
    if (language == LANGUAGE_ENGLISH) return english;
    char *key = memory_printf("%s\4%s", context, english);
    const char *french = catalogue_french(key);
    free(key);
    return french ? french : english;
}

Translator *language_translator(Language language) {
    return language == LANGUAGE_FRENCH ? in_french : NULL;
}

Phrase translate_number(Language language, Phrase english) {
    if (language == LANGUAGE_ENGLISH) return english;
    Phrase french = {""};
    for (const char *at = english.text; *at; at++) {
        if (*at == ',')
            french = phrase("%s\u00a0", french.text);
        else
            french = phrase("%s%c", french.text, *at == '.' ? ',' : *at);
    }
    return french;
}
