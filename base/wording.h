/* Marks the texts that have a translation in po/fr.po, for code that is given no language. */
#pragma once

/* For a text in a table, which is translated where it is shown. */
#define TRANSLATABLE(english) english

/* For a game's caption, or its reason to refuse a move: the text or format as the person who asked
 * reads it. For anyone else, such as the reader of a file, it stays in English. */
const char *wording(const char *english) __attribute__((format_arg(1)));

typedef const char *Translator(const char *english);

/* Sets what `wording` does on this thread. Whoever asks a game on a person's behalf sets it for
 * that one call, and then sets NULL again. */
void wording_use(Translator *translator);
