#include "harness/report/provenance.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/html.h"
#include "harness/os/folder.h"

/* machine.ini has a section for each MPI rank, and a cluster may have hundreds. */
enum { MOST_SECTIONS = 4 };

/* Ends one section's list and begins the next one's, under its name. */
static void write_section_break(const char *section, bool is_left_out, FILE *out) {
    fputs("</dl>", out);
    if (is_left_out)
        html_element(out, "p", "%s, and more: see the file.", section);
    else
        html_element(out, "p", "%s:", section);
    fputs("<dl>", out);
}

/* The first section has no heading, and a key that repeats is shown once. */
static void write_list(const IniFile *ini, const char *title, const char *name, FILE *out) {
    fputs("<div>", out);
    html_element(out, "h3", "%s (%s)", title, name);
    if (!ini->count) html_element(out, "p", "%s is missing or cannot be read.", name);
    fputs("<dl>", out);
    int sections = 0;
    for (const IniEntry *entry = ini->entries; entry != ini_file_end(ini); entry++) {
        if (strcmp(entry->section, "plymeter") == 0) continue;
        const bool opens_section = sections == 0 || strcmp(entry->section, entry[-1].section) != 0;
        if (opens_section) sections++;
        const bool is_left_out = sections > MOST_SECTIONS;
        if (opens_section && sections > 1) write_section_break(entry->section, is_left_out, out);
        if (is_left_out) break;

        const bool is_new_key = opens_section || strcmp(entry->key, entry[-1].key) != 0;
        if (is_new_key) html_element(out, "dt", "%s", entry->key);
        html_element(out, "dd", "%s", entry->value);
    }
    fputs("</dl></div>\n", out);
}

void provenance_write_facts(const Report *report, FILE *out) {
    char *path = folder_path(report->folder, "machine.ini");
    IniFile machine;
    Error ignored;
    /* Freeing leaves it empty, which write_list reports. */
    if (!ini_file_read(path, &machine, &ignored)) ini_file_free(&machine);
    fputs("<div class=facts>\n", out);
    write_list(&report->plan.file, translate(report->language, "The experiment"), "run.ini", out);
    write_list(&machine, translate(report->language, "The machine"), "machine.ini", out);
    fputs("</div>\n", out);
    ini_file_free(&machine);
    free(path);
}
