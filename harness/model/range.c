#include "harness/model/range.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/quantity.h"

bool range_split(char *text, char **first, char **last) {
    char *dots = strstr(text, "..");
    if (!dots) return false;
    *dots = '\0';
    *first = text_trim(text);
    *last = text_trim(dots + 2);
    return true;
}

bool range_read(const char *flag, const char *text, int min, int max, const char *example,
                Range *range, Error *error) {
    char *copy = memory_printf("%s", text);
    char *first_text = copy;
    char *last_text = copy;
    const bool is_single = !range_split(copy, &first_text, &last_text);
    int64_t first = 0, last = 0;
    bool ok = quantity_count(flag, first_text, min, max, &first, error);
    if (ok) ok = quantity_count(flag, last_text, first, max, &last, error);
    free(copy);
    if (!ok)
        return error_set(error,
                         "--%s must be a rising range within %d..%d, such as %s, not '%.40s'", flag,
                         min, max, example, text);
    *range = (Range){.first = (int)first, .last = (int)last, .is_single = is_single};
    return true;
}
