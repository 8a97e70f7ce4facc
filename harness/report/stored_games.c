#include "harness/report/stored_games.h"

#include <stdlib.h>

#include "harness/os/folder.h"
#include "harness/own/own.h"

/* Its text in run.ini, if it is a file; else NULL. */
static const char *own_text(const Report *report, const char *label) {
    for (int i = 0; i < report->plan.games.count; i++) {
        const char *text = report->plan.games.items[i];
        Spec spec;
        if (!spec_is_file(text) || !spec_split(text, &spec, &(Error){0})) continue;
        char *name = spec_name(text);
        char *own_label = spec_label(&spec, name);
        const bool is_same = names_are_same(own_label, label);
        free(own_label);
        free(name);
        if (is_same) return text;
    }
    return NULL;
}

const Build *report_find_game(const Report *report, const char *label) {
    return own_text(report, label) ? NULL : registry_find_game(label, NULL);
}

bool report_open_game(const Report *report, const char *label, Variant *variant, Error *error) {
    const char *text = own_text(report, label);
    if (!text) return variant_open(label, variant, error);
    *variant = (Variant){0};
    if (!report->is_trusted)
        return error_set(error, "the rules of %s are run only with --trust", label);
    char *whole = folder_path(report->folder, text);
    const bool ok = own_variant_open(whole, variant, error);
    free(whole);
    return ok;
}

const char *report_untrusted_game(const Report *report) {
    for (int i = 0; !report->is_trusted && i < report->games.count; i++)
        if (own_text(report, report->games.items[i])) return report->games.items[i];
    return NULL;
}
