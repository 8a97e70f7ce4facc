/* The part of spec.h for a user's own files. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/draft.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/escapes.h"
#include "harness/model/spec.h"

static bool ends_in_source(const char *text, size_t length) {
    return (length > 2 && strncmp(text + length - 2, ".c", 2) == 0) ||
           (length > 3 && strncasecmp(text + length - 3, ".py", 3) == 0);
}

bool path_is_source(const char *path) { return ends_in_source(path, strlen(path)); }

/* A folder's name may hold a colon, but a setting has begun once an equals sign follows one. */
size_t spec_head_length(const char *text) {
    const size_t first = strcspn(text, ":");
    const size_t last = first + strcspn(text + first, "=");
    for (size_t end = first; end <= last; end++)
        if ((text[end] == ':' || !text[end]) && ends_in_source(text, end)) return end;
    return first;
}

bool spec_is_file(const char *text) { return ends_in_source(text, spec_head_length(text)); }

char *spec_head(const char *text) {
    return memory_printf("%.*s", (int)spec_head_length(text), text);
}

char *spec_file(const char *text) {
    if (!spec_is_file(text)) return NULL;
    char *head = spec_head(text);
    char *path = escapes_remove(head);
    free(head);
    return path;
}

const char *path_last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *spec_name(const char *text) {
    char *head = spec_head(text);
    if (!spec_is_file(text)) return head;
    const char *file = path_last_name(head);
    char *name = memory_printf("%.*s", (int)(strrchr(file, '.') - file), file);
    text_make_printable(name);
    free(head);
    return name;
}

bool spec_check_file_name(const char *text, Error *error) {
    char *name = spec_name(text);
    const bool is_good = *name && strlen(name) <= MAX_NAME_BYTES && !text_starts_formula(name) &&
                         !strpbrk(name, ":\"<>");
    if (!is_good)
        error_write(
            error, ERROR_INPUT,
            "'%.100s' cannot be a name: it has 1 to %d bytes, none of : \" < >, and does not "
            "start like a spreadsheet formula; rename the file",
            name, MAX_NAME_BYTES);
    free(name);
    return is_good;
}

char *spec_evaluation_file(const Spec *spec) {
    Spec copy = *spec; /* its settings still point into the original */
    char *path = spec_take_path(&copy, "eval");
    if (path && path_is_source(path)) return path;
    free(path);
    return NULL;
}

char *spec_path_value(const char *path) {
    char *escaped = escapes_add(path);
    if (!strpbrk(path, ",\"") && !is_space(*path)) return escaped;
    Draft quoted;
    spec_print_path(escaped, draft_begin(&quoted));
    free(escaped);
    return draft_take(&quoted);
}

/* Takes the path over. */
static char *mapped(char *path, PathMap *map, const void *context, char *(*write)(const char *)) {
    char *other = map(context, path);
    char *written = write(other);
    free(other);
    free(path);
    return written;
}

char *spec_map_files(const char *text, PathMap *map, const void *context) {
    Spec spec;
    if (!spec_split(text, &spec, &(Error){0})) return memory_printf("%s", text);
    char *file = spec_file(text);
    char *evaluation = spec_evaluation_file(&spec);
    if (!file && !evaluation) return memory_printf("%s", text);

    char *head = file ? mapped(file, map, context, escapes_add) : spec_head(text);
    char *value = evaluation ? mapped(evaluation, map, context, spec_path_value) : NULL;
    for (int i = 0; value && i < spec.count; i++)
        if (strcmp(spec.settings[i].key, "eval") == 0) spec.settings[i].value = value;
    char *whole = spec_label(&spec, head);
    free(value);
    free(head);
    return whole;
}
