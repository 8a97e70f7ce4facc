#include "harness/model/escapes.h"

#include <stdlib.h>
#include <string.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"

char *escapes_add(const char *bytes) {
    char *printable = memory_printf("%s", bytes);
    text_make_printable(printable);
    Draft text;
    draft_begin(&text);
    for (size_t i = 0; bytes[i]; i++) {
        const bool is_stray = printable[i] == '?' && bytes[i] != '?';
        fprintf(text.out, is_stray ? "\\x%02X" : "%c", (unsigned char)bytes[i]);
    }
    free(printable);
    return draft_take(&text);
}

bool escapes_take(const char **text, char *byte) {
    const char *at = *text;
    if (strncmp(at, "\\x", 2) != 0 || !strspn(at + 2, "89ABCDEF")) return false;
    if (!strspn(at + 3, "0123456789ABCDEF")) return false;
    *byte = (char)strtol((const char[]){at[2], at[3], '\0'}, NULL, 16);
    *text += 4;
    return true;
}

char *escapes_remove(const char *text) {
    char *bytes = memory_zeroed(strlen(text) + 1, 1);
    for (char *out = bytes; *text; out++)
        if (!escapes_take(&text, out)) *out = *text++;
    return bytes;
}
