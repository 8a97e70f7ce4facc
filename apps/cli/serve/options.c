#include "apps/cli/serve/options.h"

#include <stdlib.h>

#include "apps/cli/serve/reply.h"
#include "base/draft.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/spec.h"

/* GUIs know these two by their capitals. */
static const char *offered_name(const Option *option) {
    if (strcmp(option->name, "hash") == 0) return "Hash";
    if (strcmp(option->name, "threads") == 0) return "Threads";
    return option->name;
}

/* Many GUIs keep the bounds in an int. */
static int bound(int64_t value) {
    if (value < INT32_MIN) return INT32_MIN;
    if (value > INT32_MAX) return INT32_MAX;
    return (int)value;
}

static void describe(const Option *option, int64_t value, FILE *out) {
    const OptionText shown = option_text(option, value);
    if (option_is_decimal(option)) { /* the protocols have no type for it */
        fprintf(out, "string default %s", shown.text);
    } else if (option->words) {
        fprintf(out, "combo default %s", shown.text);
        for (int i = 0; i <= option->max; i++)
            fprintf(out, " var %s", option->words[i]);
    } else if (option->min == 0 && option->max == 1) {
        fprintf(out, "check default %s", value ? "true" : "false");
    } else {
        fprintf(out, "spin default %s min %d max %d", shown.text, bound(option->min),
                bound(option->max));
    }
}

void options_offer(const Entrant *entrant) {
    const Option *options = entrant_engine(entrant)->options;
    for (int i = 0; i < option_count(options); i++) {
        Draft type;
        describe(&options[i], entrant->options[i], draft_begin(&type));
        reply("option name %s type %s", offered_name(&options[i]), draft_text(&type));
        draft_discard(&type);
    }
}

static bool read_setting(const Engine *engine, const char *words, int *index, int64_t *value,
                         Error *error) {
    if (!text_take_word(&words, "name"))
        return error_set(error, "expected 'name NAME value VALUE'");
    const int count = option_count(engine->options);
    for (*index = 0; *index < count; ++*index)
        if (text_take_word(&words, engine->options[*index].name)) break;
    if (*index == count) {
        enum { MOST_SHOWN = 40 };
        const char *name = text_skip_space(words);
        const char *end = strstr(name, " value");
        const size_t length = end ? (size_t)(end - name) : strlen(name);
        const int shown = length < MOST_SHOWN ? (int)length : MOST_SHOWN;
        return error_set(error, "%s has no option '%.*s'", engine->name, shown, name);
    }
    const Option *option = &engine->options[*index];
    if (!text_take_word(&words, "value"))
        return error_set(error, "expected 'name %s value VALUE'", offered_name(option));
    return option_read(option, text_skip_space(words), value, error);
}

bool options_change(const Entrant *entrant, const char *words, Entrant *changed, Error *error) {
    const Engine *engine = entrant_engine(entrant);
    int index;
    int64_t value;
    *changed = (Entrant){0};
    if (!read_setting(engine, words, &index, &value, error)) return false;

    const Option *option = &engine->options[index];
    Spec settings;
    if (!spec_split(entrant->spec, &settings, error)) return false;
    const char *const replaced[] = {option->name, "depth", "nodes",
                                    "time"}; /* the server has the limits */
    for (int i = 0; i < LENGTH(replaced); i++)
        spec_take(&settings, replaced[i]);
    char *head = spec_head(entrant->spec);
    char *others = spec_label(&settings, head);
    char *text = memory_printf("%s%c%s=%s", others, settings.count ? ',' : ':', option->name,
                               option_text(option, value).text);
    const bool ok = entrant_parse(text, changed, error);
    free(text);
    free(others);
    free(head);
    return ok;
}
