/* The games of this build, and the engines that are made for one thread. */
#include "apps/lab/module/request.h"
#include "base/phrase.h"
#include "harness/model/spec.h"

static void write_entry(FILE *out, const char *name, const char *summary, const Option *options) {
    fputs("{\"name\":", out);
    json_quote(out, name);
    json_member(out, "summary", summary ? summary : "");
    fputs(",\"options\":[", out);
    for (int i = 0; i < option_count(options); i++) {
        fputs(i ? "," : "", out);
        const Option *option = &options[i];
        const Phrase setting =
            phrase("%s=%s", option->name, option_text(option, option->fallback).text);
        json_quote(out, setting.text);
    }
    fputc(']', out);
}

bool answer_list(Request *request) {
    FILE *out = request->out;
    fputs(",\"games\":[", out);
    const char *separator = "";
    for (int i = 0; i < BUILD_COUNT; i++) {
        const GameInfo *info = BUILDS[i].game->info;
        if (BUILDS[i].game->is_standard) continue;
        fputs(separator, out);
        separator = ",";
        write_entry(out, info->name, info->summary, info->options);
        json_member(out, "notation", info->notation ? info->notation : "");
        fputc('}', out);
    }
    fputs("],\"engines\":[", out);
    separator = "";
    for (int i = 0; i < ENGINE_COUNT; i++) {
        const Engine *engine = registry_listed_engine(i);
        const int threads = option_of_kind(engine->options, OPTION_IS_THREADS);
        if (threads >= 0 && option_follows_cores(&engine->options[threads])) continue;
        fputs(separator, out);
        separator = ",";
        write_entry(out, engine->name, engine->summary, engine->options);
        fprintf(out, ",\"isTraceable\":%s,\"searchesToDepth\":%s}",
                engine->is_traceable ? "true" : "false",
                promise_has_depth(promise_of(engine)) ? "true" : "false");
    }
    fputc(']', out);
    return true;
}
