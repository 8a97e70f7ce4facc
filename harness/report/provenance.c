#include "harness/report/provenance.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/html.h"
#include "harness/model/paths.h"
#include "harness/model/words.h"
#include "harness/os/folder.h"

/* A cluster may have hundreds of ranks. */
enum { MOST_SECTIONS = 4 };

static void write_list(const IniFile *ini, const char *title, const char *name, FILE *out) {
    fputs("<div>", out);
    html_element(out, "h3", "%s (%s)", title, name);
    if (!ini->count) html_element(out, "p", "%s is missing or cannot be read.", name);
    fputs("<dl>", out);
    int sections = 0;
    for (const IniEntry *entry = ini->entries; entry != ini_file_end(ini); entry++) {
        if (strcmp(entry->section, "plymeter") == 0) continue;
        const bool opens = !sections || strcmp(entry->section, entry[-1].section) != 0;
        if (opens && sections++) {
            fputs("</dl>", out);
            html_element(out, "p", sections > MOST_SECTIONS ? "%s, and more: see the file." : "%s:",
                         entry->section);
            fputs("<dl>", out);
        }
        if (sections > MOST_SECTIONS) break;
        if (opens || strcmp(entry->key, entry[-1].key) != 0)
            html_element(out, "dt", "%s", entry->key);
        html_element(out, "dd", "%s", entry->value);
    }
    fputs("</dl></div>\n", out);
}

void provenance_write_facts(const Report *report, FILE *out) {
    char *path = folder_path(report->folder, "machine.ini");
    IniFile machine;
    Error ignored;
    if (!ini_file_read(path, &machine, &ignored)) ini_file_free(&machine);
    fputs("<div class=facts>\n", out);
    write_list(&report->plan.file, translate(report->language, "The experiment"), "run.ini", out);
    write_list(&machine, translate(report->language, "The machine"), "machine.ini", out);
    fputs("</div>\n", out);
    ini_file_free(&machine);
    free(path);
}

/* A key that is no flag is an operand. */
static void write_setting(const Command *command, const IniEntry *entry, FILE *out) {
    const Flag *const *place = command->flags;
    while (*place && strcmp((*place)->name, entry->key) != 0)
        place++;
    const Flag *flag = *place;
    if (flag && flag->is_repeatable && flag->letter)
        fprintf(out, " -%c", flag->letter);
    else if (flag)
        fprintf(out, " --%s", flag->name);
    if (flag && !flag->value_name) return;
    fputs(flag && flag_names_path(flag) ? " DIR/" : " ", out);
    words_print_quoted(entry->value, out);
}

void provenance_write_commands(const Report *report, FILE *out) {
    const IniFile *settings = &report->plan.file;
    const char *command = report->plan.command->name;
    fputs(translate(
              report->language,
              "<p><code>DIR</code> is the folder of this page, and <code>NEW</code> a new one. To "
              "run the experiment again:</p>\n<pre>plymeter run DIR/run.ini --out NEW</pre>\n<p>To "
              "run it again, and compare all that does not depend on timing:</p>\n<pre>plymeter "
              "verify DIR</pre>\n<p>The same experiment as a plain command:</p>\n"),
          out);
    Draft line;
    fprintf(draft_begin(&line), "plymeter %s", command);
    for (int i = 0; i < settings->count; i++)
        if (strcmp(settings->entries[i].section, command) == 0)
            write_setting(report->plan.command, &settings->entries[i], line.out);
    html_element(out, "pre", "%s --out NEW", draft_text(&line));
    char *shown = paths_hidden(line.text);
    if (strcmp(shown, line.text) != 0)
        html_element(
            out, "p",
            translate(report->language, "%s\u2026 stands for a folder, which run.ini names."),
            HIDDEN_FOLDER);
    free(shown);
    draft_discard(&line);
}
