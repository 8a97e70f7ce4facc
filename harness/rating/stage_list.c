#include "harness/rating/stage_list.h"

#include "base/memory.h"
#include "base/text.h"

/* Reads ENGINESxPAIRS, and moves `text` past it. */
static bool take_stage(const char **text, Stage *stage) {
    if (!text_take_integer(text, &stage->engines) || **text != 'x') return false;
    ++*text;
    return text_take_integer(text, &stage->pairs);
}

bool stage_list_parse(const char *text, StageList *list, Error *error) {
    *list = (StageList){0};
    Stage least = {.engines = 2, .pairs = 1};
    if (!text) return true;
    const char *at = text;
    while (*at) {
        Stage stage;
        if (!take_stage(&at, &stage) || stage.engines < least.engines || stage.pairs < least.pairs)
            return error_set(error,
                             "--stages must be growing numbers of engines and pairs, as in "
                             "3x50,4x50, not '%.80s'",
                             text);
        list->items = memory_grow(list->items, (size_t)list->count, sizeof stage);
        list->items[list->count++] = stage;
        least = stage;
        if (*at == ',') at++;
    }
    return true;
}

int stage_list_find(const StageList *list, int newest, long pair) {
    for (int i = 0; i < list->count; i++) {
        const Stage *stage = &list->items[i];
        if (newest < stage->engines && pair <= stage->pairs) return i;
    }
    return list->count;
}
