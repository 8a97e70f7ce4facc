/* Stops the build if a game or an engine has a fault that the compiler does not see. */
#include <stdlib.h>
#include <strings.h>

#include "harness/model/audit.h"
#include "harness/players/external/external.h"

static bool has(bool is_there, const char *object, const char *member, Error *error) {
    return is_there || error_set(error, "%s must set .%s", object, member);
}

static bool differs(const char *name, const char *other_file, const char *other, Error *error) {
    if (!name || !other || strcasecmp(name, other) != 0) return true;
    return error_set(error, "the name \"%s\" is also that of %s", name, other_file);
}

static bool check_start(const Build *build, Error *error) {
    Variant variant;
    bool ok = variant_open(build->game->info->name, &variant, error);
    if (!ok)
        error_write_before(error, "the default options and the empty text must give the start");
    ok = ok && audit_start(&variant, error);
    variant_close(&variant);
    return ok;
}

static bool check_game(const Build *build, Error *error) {
    const GameInfo *info = build->game->info;
#define HAS(member) has(info->member, "GAME_INFO", #member, error)
    bool ok = HAS(name) && HAS(summary) && HAS(notation) && (!info->options || HAS(configure)) &&
              HAS(defaults) && (info->start || HAS(parse)) && HAS(name_move) && HAS(score);
#undef HAS
    ok = ok && audit_name(info->name, error) && audit_name(info->alias, error) &&
         audit_options(info->options, false, error);
    for (const Build *other = BUILDS; other < build && other->game->info != info; other++) {
        const GameInfo *taken = other->game->info;
        const char *const names[] = {info->name, info->alias};
        for (int i = 0; ok && i < LENGTH(names); i++)
            ok = differs(names[i], other->file, taken->name, error) &&
                 differs(names[i], other->file, taken->alias, error);
    }
    return ok;
}

static bool check_engine(int index, Error *error) {
    const Engine *const *engines = BUILDS[0].engines, *engine = engines[index];
    bool ok = has(engine->name, "ENGINE", "name", error) &&
              has(engine->summary, "ENGINE", "summary", error) && audit_name(engine->name, error) &&
              audit_engine(engine, error);
    if (ok && external_find(engine->name))
        ok = differs(engine->name, "a protocol for other programs", engine->name, error);
    for (int other = 0; ok && other < index; other++)
        ok = differs(engine->name, ENGINE_FILES[other], engines[other]->name, error);
    return ok;
}

static int refuse(const char *file, const Error *error) {
    fprintf(stderr, "%s: error: %s\n", file, error->message);
    return EXIT_FAILURE;
}

int main(void) {
    Error error;
    for (int i = 0; i < ENGINE_COUNT; i++)
        if (!check_engine(i, &error)) return refuse(ENGINE_FILES[i], &error);
    for (int i = 0; i < BUILD_COUNT; i++)
        if (!check_game(&BUILDS[i], &error)) return refuse(BUILDS[i].file, &error);
    for (int i = 0; i < BUILD_COUNT; i++)
        if (!check_start(&BUILDS[i], &error)) return refuse(BUILDS[i].file, &error);
    return EXIT_SUCCESS;
}
