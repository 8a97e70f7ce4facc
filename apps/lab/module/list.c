/* The games of this build, their weights, and the engines that are made for one thread. */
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
        fprintf(out, ",\"isTraceable\":%s,\"searchesToDepth\":%s,\"evaluates\":%s}",
                json_truth(engine->is_traceable), json_truth(promise_has_depth(promise_of(engine))),
                json_truth(option_of_kind(engine->options, OPTION_IS_EVALUATION) >= 0));
    }
    fputc(']', out);
    return true;
}

bool answer_terms(Request *request) {
    if (!request_game(request)) return false;
    FILE *out = request->out;
    const Option *terms = request->variant.game->terms;
    fputs(",\"terms\":[", out);
    for (int i = 0; i < option_count(terms); i++) {
        fprintf(out, "%s{\"weight\":%g", i ? "," : "", option_decimal(terms[i].fallback));
        json_member(out, "name", terms[i].name);
        json_member(out, "meaning", translate(request->language, terms[i].help));
        fputc('}', out);
    }
    fputc(']', out);
    return true;
}
