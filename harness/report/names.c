#include "harness/report/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

int names_find(const Names *names, const char *name) {
    const int index = (int)key_set_find(&names->index, hash_text(name));
    return index < names->count ? index : -1;
}

int names_add(Names *names, const char *name) {
    const int index = (int)key_set_number(&names->index, hash_text(name));
    if (index < names->count) return index;
    names->items = memory_grow(names->items, (size_t)names->count, sizeof *names->items);
    names->items[names->count++] = memory_printf("%s", name);
    return index;
}

bool names_intern(Names *names, NameKind kind, const char *name, int *index, Error *error) {
    static const char *const WORDS[] = {"game", "engine", "player"};
    static const int MOST[] = {MAX_GAMES, MAX_ENGINES, MAX_PLAYERS};
    *index = names_find(names, name);
    if (*index >= 0) return true;
    if (!*name) return error_set(error, "the %s has no name", WORDS[kind]);
    if (kind != NAME_OF_PLAYER && text_starts_formula(name))
        return error_set(error, "the %s's name starts with '%c', like a spreadsheet formula",
                         WORDS[kind], *name);
    if (names->count == MOST[kind])
        return error_set(error, "more than %d %ss", MOST[kind], WORDS[kind]);
    *index = names_add(names, name);
    return true;
}

Names names_copy(const Names *names) {
    Names copy = {0};
    for (int i = 0; i < names->count; i++)
        names_add(&copy, names->items[i]);
    return copy;
}

int names_longest(const Names *names) {
    int longest = 0;
    for (int i = 0; i < names->count; i++)
        if (text_width(names->items[i]) > longest) longest = text_width(names->items[i]);
    return longest;
}

void names_free(Names *names) {
    for (int i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    key_set_free(&names->index);
    *names = (Names){0};
}

bool names_are_same(const char *a, const char *b) {
    if (strcmp(a, b) == 0) return true;
    char *plain[] = {memory_printf("%s", a), memory_printf("%s", b)};
    text_plain_typography(plain[0]);
    text_plain_typography(plain[1]);
    const bool is_same = strcmp(plain[0], plain[1]) == 0;
    free(plain[0]);
    free(plain[1]);
    return is_same;
}

void names_write(const Names *names, const char *plural, Language language, FILE *out) {
    enum { MOST_NAMED = 5 };
    if (names->count > MOST_NAMED) {
        fprintf(out, "%d %s", names->count, plural);
        return;
    }
    for (int i = 0; i < names->count; i++)
        fprintf(out, "%s%s", text_joint(i, names->count, language_and(language)), names->items[i]);
}
