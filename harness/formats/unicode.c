#include "harness/formats/unicode.h"

#include <utf8proc.h>

#include "base/memory.h"

/* Text that is not UTF-8 stays as it is. */
static char *map(const char *text, utf8proc_option_t options) {
    utf8proc_uint8_t *mapped;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | options) < 0)
        return memory_printf("%s", text);
    return (char *)mapped;
}

char *unicode_compose(const char *text) { return map(text, UTF8PROC_COMPOSE); }

char *unicode_fold(const char *text) { return map(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD); }
