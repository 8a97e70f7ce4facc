#include "harness/formats/json.h"

#include <stdlib.h>

#include "base/text.h"
#include "harness/model/paths.h"

void json_quote(FILE *out, const char *given) {
    char *shown = paths_hidden(given);
    const bool is_utf8 = text_is_utf8(shown);
    fputc('"', out);
    for (const char *text = shown; *text; text++) {
        const unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte == '<' || byte == '"' || byte == '\\')
            fprintf(out, "\\u%04x", byte);
        else
            fputc(is_utf8 || byte < 0x80 ? byte : '?', out);
    }
    fputc('"', out);
    free(shown);
}

void json_member(FILE *out, const char *key, const char *text) {
    fprintf(out, ",\"%s\":", key);
    json_quote(out, text);
}
