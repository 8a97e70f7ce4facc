#include "harness/report/report_page.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/html.h"
#include "harness/report/page.h"
#include "harness/report/provenance.h"
#include "harness/report/reproduce.h"

static const char PANELS_SCRIPT[] = {
#include "embedded/panels.js.inc"
    '\0'};

static void write_answer(Page *page, Report *report) {
    const Topic *main = report_main_topic(report);
    Draft tables;
    draft_begin(&tables);
    for (int i = 0; main && i < main->shown_count; i++) {
        const Sheet *sheet = &main->shown[i];
        if (sheet->is_answer)
            sheet_print(sheet, 0, sheet_rows(sheet), TABLE_HTML, report->language, tables.out);
    }
    page_write_answer(page, report, "answer", draft_text(&tables));
    draft_discard(&tables);
}

/* The answer above has the main topic's lead, or else all of them. */
static void write_topic(Page *page, const Report *report, Topic *topic) {
    enum { LONGEST_UNFOLDED = 1000 };
    const Topic *main = report_main_topic(report);
    const char *findings = draft_text(&topic->findings);
    const bool is_folded = topic != main || strlen(findings) > LONGEST_UNFOLDED;
    const bool has_lead = main && topic != main;
    if (!*findings && has_lead)
        html_element(page->out, "p", translate(report->language, "%s: %s"),
                     report_heading(report, topic), draft_text(&topic->lead));
    if (!*findings) return;
    if (is_folded) {
        fputs("<details><summary>", page->out);
        html_element(page->out, "span",
                     has_lead ? translate(report->language, "%s:")
                              : translate(report->language, "More on %s"),
                     report_heading(report, topic));
        if (has_lead) html_text(page->out, draft_text(&topic->lead));
        fputs("</summary>\n", page->out);
    }
    page_write_lines(page, "p", findings);
    if (is_folded) fputs("</details>\n", page->out);
}

static void write_details(Page *page, const Report *report) {
    if (report->topic_count == 1 && !*draft_text(&report->topics[0]->findings)) return;
    page_section(page, "findings", translate(report->language, "In detail"), NULL);
    fputs("<div class=details>\n", page->out);
    for (int i = 0; i < report->topic_count; i++)
        write_topic(page, report, report_topic_for_readers(report, i));
    fputs("</div>\n", page->out);
}

static void write_chooser(const Report *report, FILE *out) {
    const Figure *figure = report->figures[0];
    fputs(translate(report->language,
                    "<label hidden>Show <select id=plotted autocomplete=off><option "
                    "value=\"\">every panel\n"),
          out);
    for (int i = 0; i < figure->panel_count; i++)
        html_element(out, "option", "%s", figure->panels[i].game.text);
    fputs("</select></label>\n", out);
}

static void write_link(const char *file, FILE *out) {
    fputs("<a href=\"./", out);
    html_path(out, file);
    fputs("\">", out);
    html_text(out, file);
    fputs("</a>\n", out);
}

/* Its pictures, its script, and the tables that it draws. */
static void write_sources(const Report *report, const Figure *figure, FILE *out) {
    static const char *const FORMATS[] = {"svg", "png", "gp"};
    Names files = {0};
    for (int i = 0; i < LENGTH(FORMATS); i++)
        names_add(&files, phrase("%s.%s", figure->name, FORMATS[i]).text);
    for (const Panel *panel = figure->panels; panel < figure->panels + figure->panel_count; panel++)
        for (int i = 0; i < panel->series_count; i++)
            if (panel->series[i].rows.file) names_add(&files, panel->series[i].rows.file);
    fputs("<small class=files>", out);
    for (int i = 0; i < files.count; i++)
        if (folder_has(report->folder, files.items[i])) write_link(files.items[i], out);
    fputs("</small>\n", out);
    names_free(&files);
}

static void write_plots(Page *page, const Report *report) {
    if (report->gnuplot.is_missing) {
        fputs(translate(report->language,
                        "<aside>There are no plots, since gnuplot was missing. Install it, and "
                        "run <code>plymeter report</code> on this folder.</aside>\n"),
              page->out);
        return;
    }
    if (report->figures[0]->panel_count > 1) write_chooser(report, page->out);
    for (int i = 0; i < report->figure_count; i++) {
        page_open_figure(page, report, report->figures[i], report->figures[i]->name);
        write_sources(report, report->figures[i], page->out);
        fputs("</figure>\n", page->out);
    }
    fprintf(page->out, "<script>\n%s</script>\n", PANELS_SCRIPT);
}

/* Only the first topic's are unfolded. */
static void write_tables(const Report *report, FILE *out) {
    bool is_first = true;
    for (int i = 0; i < report->topic_count; i++) {
        const Topic *topic = report_topic_for_readers(report, i);
        if (!topic->shown_count) continue;
        fprintf(out, "<details%s><summary>", is_first ? " open" : "");
        html_element(out, "span", "%s", report_heading(report, topic));
        fputs("</summary>\n", out);
        for (const Sheet *sheet = topic->shown; sheet < topic->shown + topic->shown_count;
             sheet++) {
            if (sheet->is_answer) continue;
            if (sheet->caption) html_element(out, "h3", "%s", sheet->caption);
            sheet_print(sheet, 0, sheet_rows(sheet), TABLE_HTML, report->language, out);
        }
        fputs("</details>\n", out);
        is_first = false;
    }
}

static bool link_data(void *out, const char *path, Error *error UNUSED) {
    static const char *const ENDINGS[] = {".csv", ".pgn", ".ini"};
    const char *ending = strrchr(basename(path), '.');
    for (int i = 0; ending && i < LENGTH(ENDINGS); i++)
        if (strcmp(ending, ENDINGS[i]) == 0) write_link(basename(path), out);
    return true;
}

static void write_files(Page *page, const Report *report) {
    page_section(page, "files", translate(report->language, "Files"), NULL);
    fputs("<p class=files>", page->out);
    folder_visit(report->folder, link_data, page->out, &(Error){0});
    fputs("</p>\n", page->out);
    if (report->answer) write_sources(report, report->answer, page->out);
}

bool page_save_report(Report *report, Ledger *ledger, Error *error) {
    const Language language = report->language;
    Page page;
    page_begin(&page, language);
    page.is_in_study = report->is_in_study;
    write_answer(&page, report);
    write_details(&page, report);
    if (*draft_text(&report->troubles)) page_section(&page, "troubles", "What went wrong", NULL);
    fputs(report->troubles.text, page.out);
    if (report->figure_count) {
        page_section(&page, "plots", translate(language, "Plots"), NULL);
        write_plots(&page, report);
    }
    page_section(&page, "tables", translate(language, "Tables"), NULL);
    write_tables(report, page.out);
    report_legend(report, true, glossary_add_column, &page.glossary);
    if (*draft_text(&report->replay)) page_section(&page, "replay", report->replay_title, NULL);
    fputs(report->replay.text, page.out);
    page_section(&page, "method", translate(language, "Method"), NULL);
    html_element(page.out, "p", "%s", report->method);
    provenance_write_facts(report, page.out);
    write_files(&page, report);
    if (report->plan.games.count) {
        page_section(&page, "reproduce", translate(language, "Reproduce"), NULL);
        reproduce_write_run(report, page.out);
    }
    page_write_glossary(&page);
    char *title = report_title(report);
    char *text = page_finish(&page, title);
    const bool ok = ledger_save(ledger, REPORT_PAGE, text, strlen(text), error);
    free(text);
    free(title);
    return ok;
}
