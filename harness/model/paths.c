#include "harness/model/paths.h"

#include <stdbool.h>
#include <string.h>

#include "base/draft.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

/* How a long command is shortened to an engine's name: "uci:...me/ada/engine". */
static const char SHORTENED[] = ":...";

static bool starts_path(const char *text, const char *at) {
    const size_t length = strlen(SHORTENED);
    if ((size_t)(at - text) >= length && !strncmp(at - length, SHORTENED, length)) return true;
    if (*at != '/' || is_space(at[1])) return false;
    if (at[1] == '/') return at[2] == '/'; /* file:///home, but not https://host */
    const bool follows_option = at - text >= 3 && is_space(at[-3]) && at[-2] == '-'; /* -I/home */
    return at == text || follows_option || is_space(at[-1]) || strchr("\"'`=:,;([{<>@", at[-1]);
}

/* A space is a folder's own if a slash soon follows, in a word that starts no other argument. */
static bool is_inner_space(const char *space, const char *stops) {
    enum { MOST_WORDS = 4 };
    int words = 0;
    for (const char *at = space; *at && !strchr(stops, *at); at++) {
        if (*at == '/') return true;
        if (*at != ' ') continue;
        const bool starts_argument = at[1] == '/' || at[1] == '.' || (at[1] == '-' && at[2] != ' ');
        words++;
        if (starts_argument || words > MOST_WORDS) return false;
    }
    return false;
}

/* The slash before the path's last name; or NULL. */
static const char *end_of_folder(const char *text, const char *path) {
    const char *stops = "\n\",;:<>";
    if (path > text && path[-1] == '"') stops = "\n\"";
    if (path > text && path[-1] == '\'') stops = "\n'";
    const char *last = NULL;
    for (const char *at = path + 1; *at && !strchr(stops, *at); at++) {
        if (*at == ' ' && !is_inner_space(at, stops)) break;
        if (*at == '/' && at[1] && at[1] != ' ' && !strchr(stops, at[1])) last = at;
    }
    return last;
}

char *paths_hidden(const char *text) {
    if (!strchr(text, '/')) return memory_printf("%s", text); /* as is each move of a replay */
    Draft hidden;
    FILE *out = draft_begin(&hidden);
    for (const char *at = text; *at; at++) {
        const char *end = starts_path(text, at) ? end_of_folder(text, at) : NULL;
        if (end) {
            fprintf(out, HIDDEN_FOLDER "%04x",
                    (unsigned)hash_bytes(at, (size_t)(end - at)) & 0xffff);
            at = end;
        }
        fputc(*at, out);
    }
    return draft_take(&hidden);
}
