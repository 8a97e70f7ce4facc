#include "harness/report/paper/macros.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/latex.h"

enum { LONGEST_NAME = 120 };

/* A macro's name has only letters: "connect4 over tt" is ConnectFourOverTt. A byte that is not
 * ASCII becomes two, so that such names stay apart. */
static Phrase letters_of(const char *text) {
    static const char *const DIGITS[] = {"Zero", "One", "Two",   "Three", "Four",
                                         "Five", "Six", "Seven", "Eight", "Nine"};
    Phrase name = {""};
    for (const char *at = text; *at && strlen(name.text) < LONGEST_NAME; at++) {
        const bool starts_word = at == text || !is_letter(at[-1]);
        const int byte = (unsigned char)*at;
        if (byte > 127) name = phrase("%s%c%c", name.text, 'A' + byte / 16, 'a' + byte % 16);
        if (is_digit(*at)) name = phrase("%s%s", name.text, DIGITS[*at - '0']);
        if (is_letter(*at)) name = phrase("%s%c", name.text, starts_word ? toupper(*at) : *at);
    }
    return name;
}

static const char *const PARTS[] = {"", "Low", "High"};

static bool is_taken(const Macros *macros, const char *name) {
    for (int i = 0; i < LENGTH(PARTS); i++)
        if (names_find(&macros->names, phrase("%s%s", name, PARTS[i]).text) >= 0) return true;
    return false;
}

static Phrase new_name(const Macros *macros, const char *scope, const char *label) {
    const Phrase stem = phrase("pm%s%s", letters_of(scope).text, letters_of(label).text);
    Phrase name = stem;
    for (int number = 2; is_taken(macros, name.text); number++)
        name = phrase("%.200s%s", stem.text, letters_of(phrase("%d", number).text).text);
    return name;
}

static FILE *begin_definition(Macros *macros, const char *name) {
    names_add(&macros->names, name);
    fprintf(macros->definitions.out, "\\newcommand{\\%s}{", name);
    return macros->definitions.out;
}

/* Gives the name of its value's, to which Low and High are added for its interval. */
static Phrase define_exhibit(Macros *macros, const char *scope, const Evidence *evidence,
                             int index) {
    const Exhibit *exhibit = &evidence->items[index];
    const Phrase name =
        new_name(macros, scope, phrase("%s %s", exhibit->subject.text, exhibit->label.text).text);
    const Numerals numerals = evidence_numerals(evidence, index);
    const char *value = *numerals.value.text ? numerals.value.text : evidence_end(evidence, index);
    const char *const texts[] = {value, numerals.low.text, numerals.high.text};
    for (int part = 0; part < LENGTH(PARTS); part++) {
        if (!*texts[part]) continue;
        FILE *out = begin_definition(macros, phrase("%s%s", name.text, PARTS[part]).text);
        latex_text(out, texts[part]);
        fputs("}\n", out);
    }
    return name;
}

static void write_piece(FILE *out, const char *text, size_t length) {
    char *piece = memory_printf("%.*s", (int)length, text);
    latex_text(out, piece);
    free(piece);
}

/* It is spelt with the bytes 1 to 3 for its parts, and those become the macros. */
static void write_quotation(FILE *out, const Evidence *evidence, int index, const char *name) {
    Numerals marks = evidence_numerals(evidence, index);
    Phrase *const parts[] = {&marks.value, &marks.low, &marks.high};
    for (int part = 0; part < LENGTH(PARTS); part++)
        if (*parts[part]->text) *parts[part] = phrase("%c", part + 1);
    const Phrase spelt = evidence_spell(evidence, index, &marks);
    for (const char *at = spelt.text; *at;) {
        const size_t length = strcspn(at, "\1\2\3");
        write_piece(out, at, length);
        at += length;
        if (*at) fprintf(out, "\\%s%s{}", name, PARTS[*at++ - 1]);
    }
}

/* The first that is quoted at this word of the lead, and has not been found before; or -1. */
static int find_quotation(Evidence *evidence, const char *word, const bool *is_found) {
    for (int i = 0; i < evidence->count; i++) {
        if (!evidence->items[i].is_quoted || is_found[i]) continue;
        const Phrase quoted = evidence_quote(evidence, i);
        const size_t length = strlen(quoted.text);
        if (strncmp(word, quoted.text, length) != 0) continue;
        const char *after = word + length;
        const bool goes_on =
            *after && (is_digit(*after) || (strchr(".,", *after) && is_digit(after[1])));
        if (!goes_on) return i;
    }
    return -1;
}

static void write_lead(FILE *out, const char *lead, Evidence *evidence, const Phrase *names) {
    bool *is_found = memory_zeroed((size_t)evidence->count + 1, sizeof *is_found);
    const char *unwritten = lead;
    for (const char *at = lead; *at; at++) {
        const int index =
            at > unwritten && at[-1] == ' ' ? find_quotation(evidence, at, is_found) : -1;
        if (index < 0) continue;
        is_found[index] = true;
        write_piece(out, unwritten, (size_t)(at - unwritten));
        write_quotation(out, evidence, index, names[index].text);
        unwritten = at + strlen(evidence_quote(evidence, index).text);
    }
    latex_text(out, unwritten);
    free(is_found);
}

Phrase macros_define(Macros *macros, const char *scope, Topic *topic) {
    Evidence *evidence = &topic->evidence;
    Phrase *names = memory_zeroed((size_t)evidence->count + 1, sizeof *names);
    fputc('\n', macros->definitions.out);
    for (int i = 0; i < evidence->count; i++)
        names[i] = define_exhibit(macros, scope, evidence, i);
    const Phrase name = new_name(macros, scope, "finding");
    FILE *out = begin_definition(macros, name.text);
    write_lead(out, draft_text(&topic->lead), evidence, names);
    fputs("}\n", out);
    free(names);
    return name;
}
