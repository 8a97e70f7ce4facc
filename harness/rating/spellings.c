#include "harness/rating/spellings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/unicode.h"
#include "harness/os/console.h"

const char *spellings_settle(Spellings *spellings, const char *name) {
    const int count = spellings->given.count;
    const int index = names_add(&spellings->given, name);
    if (index == count) {
        spellings->composed = memory_grow(spellings->composed, (size_t)count, sizeof(char *));
        spellings->composed[index] = unicode_compose(name);
    }
    return spellings->composed[index];
}

void spellings_note_case(const Spellings *spellings) {
    enum { MOST_NAMED = 5 };
    Names players = {0}, folded = {0};
    const char **first_spellings =
        memory_zeroed((size_t)spellings->given.count + 1, sizeof(char *));
    int alike = 0;
    for (int i = 0; i < spellings->given.count; i++) {
        const char *name = spellings->composed[i];
        if (names_find(&players, name) >= 0) continue;
        names_add(&players, name);
        char *key = unicode_fold(name);
        const char **first = &first_spellings[names_add(&folded, key)];
        free(key);
        if (!*first) {
            *first = name;
            continue;
        }
        alike++;
        if (alike <= MOST_NAMED)
            console_note("'%s' and '%s' differ only in letter case, and are rated as two players",
                         *first, name);
    }
    if (alike > MOST_NAMED) console_note("likewise %d more of the names", alike - MOST_NAMED);
    free(first_spellings);
    names_free(&players);
    names_free(&folded);
}

void spellings_free(Spellings *spellings) {
    for (int i = 0; i < spellings->given.count; i++)
        free(spellings->composed[i]);
    free(spellings->composed);
    names_free(&spellings->given);
}
