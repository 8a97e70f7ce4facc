#include "harness/rating/stage_list.h"

#include "base/memory.h"
#include "base/text.h"

static bool take_stage(const char **text, Stage *stage) {
    if (!text_take_integer(text, &stage->engines) || **text != 'x') return false;
    ++*text;
    return text_take_integer(text, &stage->pairs);
}

bool stage_list_parse(const char *text, StageList *list, Error *error) {
    *list = (StageList){0};
    Stage least = {.engines = 2, .pairs = 1};
    for (const char *at = text; at && *at; at += *at == ',') {
        Stage stage;
        if (!take_stage(&at, &stage) || stage.engines < least.engines || stage.pairs < least.pairs)
            return error_set(error,
                             "--stages must be growing numbers of engines and pairs, as in "
                             "3x50,4x50, not '%.80s'",
                             text);
        list->items = memory_grow(list->items, (size_t)list->count, sizeof stage);
        list->items[list->count++] = stage;
        least = stage;
    }
    return true;
}

int stage_list_find(const StageList *list, int newest, long pair) {
    int stage = 0;
    while (stage < list->count &&
           (list->items[stage].engines <= newest || list->items[stage].pairs < pair))
        stage++;
    return stage;
}
