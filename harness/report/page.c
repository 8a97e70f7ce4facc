#include "harness/report/page.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/html.h"
#include "harness/report/layout.h"
#include "harness/report/provenance.h"
#include "harness/report/svg.h"

static const char STYLE[] = {
#include "embedded/page.css.inc"
#include "embedded/theme.css.inc"
    '\0'};

static const char PANELS_SCRIPT[] = {
#include "embedded/panels.js.inc"
    '\0'};

/* The policy keeps the page from loading anything, whatever a run's files hold. */
static const char HEAD[] =
    "<meta charset=utf-8>\n"
    "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; img-src data:; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
    "<link rel=icon href=\"data:,\">\n";

void page_begin(Page *page, Language language) {
    *page = (Page){.language = language};
    page->out = draft_begin(&page->body);
    draft_begin(&page->links);
}

void page_section(Page *page, const char *id, const char *link, const char *title) {
    fprintf(page->links.out, "<a href=#%s>", id);
    html_text(page->links.out, link);
    fputs("</a>\n", page->links.out);
    fprintf(page->out, "<h2 id=%s>", id);
    html_text(page->out, title ? title : link);
    fputs("</h2>\n", page->out);
}

char *page_finish(Page *page, const char *title) {
    Draft whole;
    FILE *out = draft_begin(&whole);
    fprintf(out, "<!DOCTYPE html>\n<html lang=%s>\n%s", language_code(page->language), HEAD);
    html_element(out, "title", "%s", title);
    fprintf(out, "<style>\n%s</style>\n<header>\n<p>%s</p>\n", STYLE,
            translate(page->language, "plymeter report"));
    html_element(out, "h1", "%s", title);
    fprintf(out, "<nav>\n%s</nav>\n</header>\n<main>\n%s</main>\n</html>\n",
            draft_text(&page->links), draft_text(&page->body));
    draft_discard(&page->body);
    draft_discard(&page->links);
    return draft_take(&whole);
}

static void write_lines(FILE *out, const char *tag, const char *lines) {
    const char *end = strchr(lines, '\n');
    while (end) {
        html_element(out, tag, "%.*s", (int)(end - lines), lines);
        lines = end + 1;
        end = strchr(lines, '\n');
    }
}

static void write_doubts(Report *report, FILE *out) {
    if (*report->warnings)
        html_element(out, "aside",
                     translate(report->language, "These results may not be fair:\n%s"),
                     report->warnings);
    write_lines(out, "aside", draft_text(&report->doubts));
}

/* A terminal ends with what holds overall, and a page begins with it. */
static Topic *topic_at(const Report *report, int place) {
    const int count = report->topic_count;
    if (!report->topics[count - 1]->is_overall) return report->topics[place];
    return report->topics[place == 0 ? count - 1 : place - 1];
}

static const char *heading_of(const Report *report, const Topic *topic) {
    return topic->is_overall ? translate(report->language, "All games") : topic->title;
}

/* The caller frees it. */
static char *words_of_leads(Report *report) {
    Draft words;
    char *title = report_title(report);
    fprintf(draft_begin(&words), "%s %s", title, draft_text(&report->conditions));
    free(title);
    for (int i = 0; i < report->topic_count; i++)
        fprintf(words.out, " %s", draft_text(&report->topics[i]->lead));
    return draft_take(&words);
}

void page_write_answer(Page *page, Report *report) {
    Topic *main = report_main_topic(report);
    fputs("<div class=answer>\n", page->out);
    if (main) {
        html_element(page->out, "p", "%s", draft_text(&main->lead));
    } else {
        for (int i = 0; i < report->topic_count; i++)
            html_element(page->out, "p", translate(report->language, "%s: %s"),
                         report->topics[i]->title, draft_text(&report->topics[i]->lead));
    }
    fputs("</div>\n", page->out);
    for (int i = 0; main && i < main->shown_count; i++)
        if (main->shown[i].is_answer) table_print(&main->shown[i].table, page->out, TABLE_HTML);
    if (*draft_text(&report->conditions))
        html_element(page->out, "p", "%s", report->conditions.text);
    write_doubts(report, page->out);
    char *words = words_of_leads(report);
    /* Explain every term afresh, since a reader may start at any answer. */
    page->glossary = (Glossary){.language = report->language};
    glossary_explain(&page->glossary, words, report, page->out);
    free(words);
}

/* The answer above has the main topic's lead, or else all of them. */
static void write_findings(Page *page, const Report *report) {
    const bool has_main = report_main_topic(report);
    for (int i = 0; i < report->topic_count; i++) {
        Topic *topic = topic_at(report, i);
        const bool is_main = topic == report_main_topic(report);
        const bool is_long = strlen(draft_text(&topic->findings)) > 1000;
        if (!has_main && !*draft_text(&topic->findings)) continue;
        if (is_main && is_long)
            fputs(translate(report->language, "<details><summary>In detail</summary>\n"),
                  page->out);
        if (!is_main) {
            fputs("<details><summary>", page->out);
            html_element(page->out, "span",
                         has_main ? translate(report->language, "%s:")
                                  : translate(report->language, "More on %s"),
                         heading_of(report, topic));
            if (has_main) html_text(page->out, draft_text(&topic->lead));
            fputs("</summary>\n", page->out);
        }
        write_lines(page->out, "p", draft_text(&topic->findings));
        if (!is_main || is_long) fputs("</details>\n", page->out);
    }
    for (int i = 0; i < report->topic_count; i++)
        glossary_explain(&page->glossary, report->topics[i]->findings.text, NULL, page->out);
}

static char *words_of_figure(const Figure *figure) {
    Draft words;
    FILE *out = draft_begin(&words);
    fputs(figure->title, out);
    for (int index = 0; index < figure->panel_count; index++) {
        const Panel *panel = &figure->panels[index];
        fprintf(out, "\n%s\n%s\n%s", panel->title.text, panel->x.label.text, panel->y.label.text);
        for (int i = 0; i < panel->series_count; i++)
            fprintf(out, "\n%s", panel->series[i].title.text);
        for (int i = 0; i < panel->rule_count; i++)
            fprintf(out, "\n%s", panel->rules[i].label.text);
    }
    return draft_take(&words);
}

static void write_figure(Page *page, const Report *report, const Figure *figure, int only,
                         const char *id) {
    fputs("<figure>", page->out);
    html_element(page->out, "figcaption", "%s", figure->title);
    fprintf(page->out, "<div class=panels data-name=%s data-save=\"%s\" style=--width:%dpx>\n",
            figure->name, translate(report->language, "save"), layout_of(figure).panel_width);
    if (!svg_write_panels(report->folder, figure, only, id, page->out))
        html_element(page->out, "p", translate(report->language, "See %s.svg."), figure->name);
    fputs("</div>\n", page->out);
    char *words = words_of_figure(figure);
    glossary_explain(&page->glossary, words, NULL, page->out);
    free(words);
    fputs("</figure>\n", page->out);
}

void page_write_picture(Page *page, const Report *report, const char *id) {
    if (!report->figure_count || report->gnuplot.is_missing) return;
    const Figure *figure = report->figures[0];
    const int last = figure->panel_count - 1;
    const bool has_overall_panel =
        last > 0 && strcmp(figure->panels[last].game.text, ALL_GAMES) == 0;
    write_figure(page, report, figure, has_overall_panel ? last : 0, id);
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

static void write_plots(Page *page, const Report *report) {
    if (report->gnuplot.is_missing) {
        fputs(translate(report->language,
                        "<aside>There are no plots, since gnuplot was missing. Install it, and "
                        "run <code>plymeter report</code> on this folder.</aside>\n"),
              page->out);
        return;
    }
    if (report->figures[0]->panel_count > 1) write_chooser(report, page->out);
    for (int i = 0; i < report->figure_count; i++)
        write_figure(page, report, report->figures[i], EVERY_PANEL, report->figures[i]->name);
    fprintf(page->out, "<script>\n%s</script>\n", PANELS_SCRIPT);
}

static void write_meaning(const char *name, const char *meaning, FILE *out) {
    html_element(out, "dt", "%s", name);
    html_element(out, "dd", "%s", meaning);
}

/* Only the first topic's are unfolded. */
static void write_tables(const Report *report, FILE *out) {
    bool is_first = true;
    for (int i = 0; i < report->topic_count; i++) {
        const Topic *topic = topic_at(report, i);
        if (!topic->shown_count) continue;
        fprintf(out, "<details%s><summary>", is_first ? " open" : "");
        html_element(out, "span", "%s", heading_of(report, topic));
        fputs("</summary>\n", out);
        for (int index = 0; index < topic->shown_count; index++) {
            const Sheet *sheet = &topic->shown[index];
            if (sheet->is_answer) continue;
            if (sheet->caption) html_element(out, "h3", "%s", sheet->caption);
            table_print(&sheet->table, out, TABLE_HTML);
        }
        if (is_first) {
            fputs("<dl class=terms>\n", out);
            report_legend(report, true, write_meaning, out);
            fputs("</dl>\n", out);
        }
        fputs("</details>\n", out);
        is_first = false;
    }
}

bool page_save_report(Report *report, Ledger *ledger, Error *error) {
    Page page;
    page_begin(&page, report->language);
    page_section(&page, "findings", translate(report->language, "Findings"), NULL);
    page_write_answer(&page, report);
    write_findings(&page, report);
    if (*draft_text(&report->troubles)) page_section(&page, "troubles", "What went wrong", NULL);
    fputs(report->troubles.text, page.out);
    if (report->figure_count) {
        page_section(&page, "plots", translate(report->language, "Plots"), NULL);
        write_plots(&page, report);
    }
    page_section(&page, "tables", translate(report->language, "Tables"), NULL);
    write_tables(report, page.out);
    if (*draft_text(&report->replay)) page_section(&page, "replay", report->replay_title, NULL);
    fputs(report->replay.text, page.out);
    page_section(&page, "method", translate(report->language, "Method"), NULL);
    html_element(page.out, "p", "%s", report->method);
    provenance_write_facts(report, page.out);
    if (report->plan.games.count) {
        page_section(&page, "reproduce", translate(report->language, "Reproduce"), NULL);
        provenance_write_commands(report, page.out);
    }
    char *title = report_title(report);
    char *text = page_finish(&page, title);
    const bool ok = ledger_save(ledger, REPORT_PAGE, text, strlen(text), error);
    free(text);
    free(title);
    return ok;
}
