#include "harness/formats/html.h"

#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/paths.h"

void html_text(FILE *out, const char *given) {
    char *shown = paths_hidden(given);
    for (const char *text = shown; *text; text++) {
        switch (*text) {
        case '&': fputs("&amp;", out); break;
        case '<': fputs("&lt;", out); break;
        case '>': fputs("&gt;", out); break;
        case '"': fputs("&quot;", out); break;
        default: fputc(*text, out);
        }
    }
    free(shown);
}

void html_path(FILE *out, const char *name) {
    for (; *name; name++) {
        const bool is_plain = is_letter(*name) || is_digit(*name) || *name == '-';
        fprintf(out, is_plain ? "%c" : "%%%02X", (unsigned char)*name);
    }
}

void html_element(FILE *out, const char *tag, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = memory_vprintf(format, arguments);
    va_end(arguments);
    fprintf(out, "<%s>", tag);
    html_text(out, text);
    fprintf(out, "</%s>\n", tag);
    free(text);
}
