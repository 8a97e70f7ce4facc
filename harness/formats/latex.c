#include "harness/formats/latex.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ustring.h>

#include "base/compiler.h"
#include "base/text.h"
#include "harness/model/paths.h"

static const struct {
    UChar32 character;
    const char *spelling;
} SPELLINGS[] = {{'\\', "\\textbackslash{}"},
                 {'^', "\\textasciicircum{}"},
                 {'~', "\\textasciitilde{}"},
                 {'`', "\\textasciigrave{}"},
                 {'"', "\\textquotedbl{}"},
                 {u'\u00a0', "~"},
                 {u'\u202f', "\\,"},
                 {u'\u2013', "--"},
                 {u'\u2014', "---"},
                 {u'\u2018', "`"},
                 {u'\u2019', "'"},
                 {u'\u201c', "``"},
                 {u'\u201d', "''"},
                 {u'\u2026', "\\dots{}"},
                 {u'\u03b1', "$\\alpha$"},
                 {u'\u03b2', "$\\beta$"},
                 {u'\u2264', "$\\le$"},
                 {u'\u2265', "$\\ge$"}};

/* Latin-1, and what the T1 encoding has of Latin Extended-A. */
static bool has_glyph(UChar32 character) {
    return character < 0x180 && !u_strchr32(u"ĦħĸĿŀŉŦŧſ", character);
}

/* `at` is where the character starts, in `text`. */
static void write_character(FILE *out, const char *text, const char *at, UChar32 character,
                            int length) {
    for (int i = 0; i < LENGTH(SPELLINGS); i++) {
        if (SPELLINGS[i].character != character) continue;
        fputs(SPELLINGS[i].spelling, out);
        return;
    }
    const bool starts_word = at == text || at[-1] == ' ' || at[-1] == '(';
    if (*at == '-' && starts_word && is_digit(at[1]))
        fputs("$-$", out);
    else if (strchr("#$%&_{}", *at))
        fprintf(out, "\\%c", *at);
    else if (strchr("[]*", *at)) /* a row that starts so would be an argument of the one before */
        fprintf(out, "{%c}", *at);
    else if (strchr("-<>,'", *at) && at[1] == *at) /* two would be a ligature */
        fprintf(out, "%c\\kern0pt{}", *at);
    else if (has_glyph(character))
        fprintf(out, "%.*s", length, at);
    else
        fprintf(out, "\\plymeterchar{%04X}", (unsigned)character);
}

void latex_text(FILE *out, const char *given) {
    char *text = paths_hidden(given);
    text_make_printable(text); /* and so valid UTF-8 */
    for (int32_t end = 0; text[end];) {
        const int32_t start = end;
        UChar32 character;
        U8_NEXT_UNSAFE((const uint8_t *)text, end, character);
        write_character(out, text, text + start, character, end - start);
    }
    free(text);
}
