#include "harness/report/reproduce.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/model/paths.h"
#include "harness/model/words.h"
#include "harness/os/program_path.h"

typedef struct {
    char *program; /* as a word of a command */
    Language language;
    FILE *out;
} Guide;

/* The caller frees its `program`. */
static Guide begin(const char *folder, Language language, FILE *out) {
    char *path = program_path_from(folder);
    if (!path) {
        html_element(
            out, "p", "%s",
            translate(language,
                      "Unless plymeter is installed, first run this at the top of its checkout:"));
        html_element(out, "pre", "export PATH=\"$PWD/build:$PATH\"");
    }
    html_element(out, "p", "%s", translate(language, "Run these in the folder of this page."));
    Draft word;
    words_print_quoted(path ? path : "plymeter", draft_begin(&word));
    free(path);
    return (Guide){.program = draft_take(&word), .language = language, .out = out};
}

static void write_step(const Guide *guide, const char *purpose, const char *words) {
    html_element(guide->out, "p", "%s", purpose);
    html_element(guide->out, "pre", "%s %s", guide->program, words);
}

static bool has_own_code(const char *folder) { return folder_has(folder, "sources"); }

static void write_common_steps(const Guide *guide, bool needs_trust) {
    const Language language = guide->language;
    if (needs_trust)
        write_step(guide,
                   translate(language,
                             "To run it again with the code in sources, which you should read "
                             "first, and compare all that does not depend on timing:"),
                   "verify . --trust");
    else
        write_step(
            guide,
            translate(language, "To run it again, and compare all that does not depend on timing:"),
            "verify .");
    write_step(guide, translate(language, "For its figures as PDF, and its tables in LaTeX:"),
               needs_trust ? "report . --paper paper --trust" : "report . --paper paper");
}

static const Flag *find_flag(const Command *command, const char *name) {
    for (int i = 0; command->flags[i]; i++)
        if (strcmp(command->flags[i]->name, name) == 0) return command->flags[i];
    return NULL;
}

/* One line of run.ini, as words of a command. A key that names no flag is an operand. */
static void write_setting(const Command *command, const IniEntry *entry, FILE *out) {
    const Flag *flag = find_flag(command, entry->key);
    if (!flag) {
        fputc(' ', out);
        words_print_quoted(entry->value, out);
        return;
    }
    if (flag->is_repeatable && flag->letter)
        fprintf(out, " -%c", flag->letter);
    else
        fprintf(out, " --%s", flag->name);
    if (!flag->value_name) return;
    fputc(' ', out);
    words_print_quoted(entry->value, out);
}

/* It is left out if it would give an absolute path away. */
static void write_plain_command(const Guide *guide, const StoredPlan *plan) {
    const IniFile *settings = &plan->file;
    Draft line;
    fputs(plan->command->name, draft_begin(&line));
    for (int i = 0; i < settings->count; i++)
        if (strcmp(settings->entries[i].section, plan->command->name) == 0)
            write_setting(plan->command, &settings->entries[i], line.out);
    fputs(" --out by-command", line.out);
    char *shown = paths_hidden(draft_text(&line));
    if (strcmp(shown, line.text) == 0)
        write_step(guide, translate(guide->language, "The same experiment as a plain command:"),
                   shown);
    free(shown);
    draft_discard(&line);
}

void reproduce_write_run(const Report *report, FILE *out) {
    const Guide guide = begin(report->folder, report->language, out);
    write_step(&guide,
               translate(report->language, "To run the experiment again, into a new folder:"),
               "run run.ini --out again");
    write_plain_command(&guide, &report->plan);
    write_common_steps(&guide, has_own_code(report->folder));
    free(guide.program);
}

void reproduce_write_study(const char *folder, const Names *experiments, FILE *out) {
    const Guide guide = begin(folder, LANGUAGE_ENGLISH, out);
    bool needs_trust = false;
    Draft line;
    fputs("run", draft_begin(&line));
    for (int i = 0; i < experiments->count; i++) {
        const char *name = experiments->items[i];
        char *own = folder_path(folder, name);
        char *file = memory_printf("%s%s/run.ini", *name == '-' ? "./" : "", name);
        needs_trust |= has_own_code(own);
        fputc(' ', line.out);
        words_print_quoted(file, line.out);
        free(file);
        free(own);
    }
    fputs(" --out again", line.out);
    write_step(&guide, "To run the study again, into a new folder:", draft_text(&line));
    write_common_steps(&guide, needs_trust);
    draft_discard(&line);
    free(guide.program);
}
