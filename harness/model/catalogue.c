/* libc's gettext would take the language from the process's locale and the catalogue from a file,
 * and WebAssembly has neither. So this reads msgfmt's output, whose numbers have four bytes:
 *
 *     at 8: the count of texts    at 12: where the keys are    at 16: where the translations are
 *
 * Both are tables of a length and an offset for each text, in the order of the keys. */
#include "harness/model/catalogue.h"

#include <stdint.h>
#include <string.h>

static const char FRENCH[] = {
#include "embedded/fr.mo.inc"
};

enum { COUNT = 8, KEYS = 12, TRANSLATIONS = 16 };

static uint32_t number_at(uint32_t offset) {
    const unsigned char *bytes = (const unsigned char *)FRENCH + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *text_at(uint32_t table, uint32_t index) {
    enum { LENGTH_BYTES = 4, ENTRY_BYTES = 8 };
    const uint32_t entry = number_at(table) + ENTRY_BYTES * index;
    return FRENCH + number_at(entry + LENGTH_BYTES);
}

const char *catalogue_french(const char *key) {
    /* The first key is the empty one, whose translation is the catalogue's header. */
    uint32_t low = 1;
    uint32_t high = number_at(COUNT);
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        const int order = strcmp(key, text_at(KEYS, middle));
        if (order == 0) return text_at(TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}
