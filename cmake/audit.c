/* Stops the build if a game or an engine has a fault that the compiler does not see. */
#include <stdlib.h>
#include <strings.h>

#include "harness/model/position.h"
#include "harness/model/spec.h"
#include "harness/players/external/external.h"

#define LOWER_CASE_WORD "abcdefghijklmnopqrstuvwxyz0123456789_-"

static bool has(bool is_there, const char *file, const char *object, const char *member) {
    if (!is_there) fprintf(stderr, "%s: error: %s must set .%s\n", file, object, member);
    return is_there;
}

static bool differs(const char *file, const char *name, const char *other_file, const char *other) {
    if (!name || !other || strcasecmp(name, other) != 0) return true;
    fprintf(stderr, "%s: error: the name \"%s\" is also that of %s\n", file, name, other_file);
    return false;
}

/* Spaces, commas and colons separate things on the command line, and keys are read in lower case.
 */
static bool is_word(const char *file, const char *name, bool may_have_capitals) {
    const char *letters =
        may_have_capitals ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" LOWER_CASE_WORD : LOWER_CASE_WORD;
    if (!name || (*name && *name != '-' && !name[strspn(name, letters)])) return true;
    fprintf(stderr, "%s: error: the name \"%s\" must be made of %sletters, digits, _ and -\n", file,
            name, may_have_capitals ? "" : "lower-case ");
    return false;
}

static bool is_name(const char *file, const char *name) { return is_word(file, name, true); }

static const char *fault_of_words(const Option *option) {
    if (option->fallback < 0) return "has words, so its default must be the number of one";
    for (int i = 0; i <= option->max; i++) {
        const char *word = option->words[i];
        if (!word) return "needs a word for each value from 0 to its max";
        if (!*word || strchr(word, ',') || strlen(word) >= sizeof(OptionText))
            return "has a word that is empty, holds a comma or is too long";
        for (int earlier = 0; earlier < i; earlier++)
            if (strcasecmp(word, option->words[earlier]) == 0) return "has a word twice";
    }
    return NULL;
}

static const char *fault_of_decimal(const Option *option) {
    return option_decimal(option->min) < -OPTION_LARGEST_DECIMAL ||
                   option_decimal(option->max) > (double)OPTION_LARGEST_DECIMAL
               ? "is a decimal, so its range must lie between -1e9 and 1e9"
               : NULL;
}

/* NULL if it has none. */
static const char *fault_of(const Option *options, int index, bool is_engines) {
    const Option *option = &options[index];
    static const Option COMMON[] = {
        {.name = "name"}, {.name = "depth"}, {.name = "nodes"}, {.name = "time"}, {0}};
    if (index == MAX_OPTIONS) return "is past MAX_OPTIONS; does the array end with {0}?";
    if (option_find(options, option->name) < index) return "is there twice";
    if (is_engines && option_find(COMMON, option->name) >= 0)
        return "is one that every engine has; read it from request->limits, or rename it";
    if (is_engines && !strcmp(option->name, "threads") && option->kind != OPTION_IS_THREADS)
        return "must be THREADS_OPTION, so that workers leave it its cores";
    if (!option->help) return "has no help";
    if (option_follows_cores(option))
        return option->min < 0 ? "cannot have the default -1, which stands for the number of cores"
                               : NULL;
    if (option->fallback < option->min || option->fallback > option->max)
        return "has a default outside its range; the order is name, default, min, max";
    if (option_is_decimal(option)) return fault_of_decimal(option);
    return option->words ? fault_of_words(option) : NULL;
}

static bool audit_options(const char *file, const Option *options, bool is_engines) {
    for (int i = 0; options && options[i].name; i++) {
        if (!is_word(file, options[i].name, false)) return false;
        const char *fault = fault_of(options, i, is_engines);
        if (!fault) continue;
        fprintf(stderr, "%s: error: the option \"%s\" %s\n", file, options[i].name, fault);
        return false;
    }
    return true;
}

static bool starts(const Build *build) {
    Variant variant;
    Position position = {0};
    Error error;
    const bool ok = variant_open(build->game->info->name, &variant, &error) &&
                    position_parse(&variant, "", &position, NULL, &error);
    if (!ok)
        fprintf(stderr,
                "%s: error: the default options and the empty text must give the start: %s\n",
                build->file, error.message);
    position_close(&position);
    variant_close(&variant);
    return ok;
}

static bool audit_game(const Build *build) {
    const GameInfo *info = build->game->info;
#define HAS(member) has(info->member, build->file, "GAME_INFO", #member)
    bool ok = HAS(name) && HAS(summary) && HAS(notation) && HAS(configure) && HAS(defaults) &&
              HAS(parse) && HAS(name_move) && HAS(score);
#undef HAS
    ok = ok && is_name(build->file, info->name) && is_name(build->file, info->alias) &&
         audit_options(build->file, info->options, false);
    for (const Build *other = BUILDS; other < build && other->game->info != info; other++) {
        const GameInfo *taken = other->game->info;
        const char *const names[] = {info->name, info->alias};
        for (int i = 0; ok && i < LENGTH(names); i++)
            ok = differs(build->file, names[i], other->file, taken->name) &&
                 differs(build->file, names[i], other->file, taken->alias);
    }
    return ok;
}

static bool audit_engine(int index) {
    const Engine *const *engines = BUILDS[0].engines, *engine = engines[index];
#define HAS(member) has(engine->member, ENGINE_FILES[index], "ENGINE", #member)
    bool ok = HAS(name) && HAS(summary) && HAS(search) && (!engine->create || HAS(destroy));
#undef HAS
    ok = ok && is_name(ENGINE_FILES[index], engine->name) &&
         audit_options(ENGINE_FILES[index], engine->options, true) &&
         (!external_find(engine->name) || differs(ENGINE_FILES[index], engine->name,
                                                  "a protocol for other programs", engine->name));
    for (int other = 0; ok && other < index; other++)
        ok = differs(ENGINE_FILES[index], engine->name, ENGINE_FILES[other], engines[other]->name);
    return ok;
}

int main(void) {
    bool ok = true;
    for (int i = 0; ok && i < ENGINE_COUNT; i++)
        ok = audit_engine(i);
    for (int i = 0; ok && i < BUILD_COUNT; i++)
        ok = audit_game(&BUILDS[i]);
    for (int i = 0; ok && i < BUILD_COUNT; i++)
        ok = starts(&BUILDS[i]);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
