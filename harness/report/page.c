#include "harness/report/page.h"

#include <stdlib.h>
#include <string.h>

#include "harness/formats/html.h"
#include "harness/report/layout.h"
#include "harness/report/svg.h"

static const char STYLE[] = {
#include "embedded/page.css.inc"
#include "embedded/theme.css.inc"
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
    glossary_begin(&page->glossary, language);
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
    fprintf(out, "<style>\n%s</style>\n<header>\n<p>%s", STYLE,
            translate(page->language, "plymeter report"));
    if (page->is_in_study)
        fprintf(out, " \u00b7 <a href=../" INDEX_PAGE ">%s</a>",
                translate(page->language, "back to the study"));
    fputs("</p>\n", out);
    html_element(out, "h1", "%s", title);
    fprintf(out, "<nav>\n%s</nav>\n</header>\n<main>\n%s</main>\n</html>\n",
            draft_text(&page->links), draft_text(&page->body));
    draft_discard(&page->body);
    draft_discard(&page->links);
    glossary_free(&page->glossary);
    return draft_take(&whole);
}

void page_write_lines(Page *page, const char *tag, const char *lines) {
    glossary_add_text(&page->glossary, lines);
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1)
        html_element(page->out, tag, "%.*s", (int)(end - lines), lines);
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

void page_open_figure(Page *page, const Report *report, const Figure *figure, const char *id) {
    fputs("<figure>", page->out);
    html_element(page->out, "figcaption", "%s", figure->title);
    fprintf(page->out, "<div class=panels data-name=%s data-save=\"%s\" style=--width:%dpx>\n",
            figure->name, translate(report->language, "save"), layout_of(figure).panel_width);
    if (!svg_write_panels(report->folder, figure, id, page->out))
        html_element(page->out, "p", translate(report->language, "See %s.svg."), figure->name);
    fputs("</div>\n", page->out);
    if (figure->note) html_element(page->out, "small", "%s", figure->note);
    char *words = words_of_figure(figure);
    glossary_add_text(&page->glossary, words);
    free(words);
}

static void write_leads(Page *page, Report *report) {
    const Topic *main = report_main_topic(report);
    fputs("<div class=answer>\n", page->out);
    for (int i = 0; i < report->topic_count; i++) {
        Topic *topic = report->topics[i];
        glossary_add_text(&page->glossary, draft_text(&topic->lead));
        if (!main)
            html_element(page->out, "p", translate(report->language, "%s: %s"), topic->title,
                         topic->lead.text);
        else if (topic == main)
            html_element(page->out, "p", "%s", topic->lead.text);
        if (*draft_text(&topic->to_paste))
            html_element(page->out, "pre", "%s", topic->to_paste.text);
    }
    fputs("</div>\n", page->out);
}

static void write_cautions(Page *page, Report *report) {
    if (*report->warnings)
        html_element(page->out, "aside",
                     translate(report->language, "These results may not be fair:\n%s"),
                     report->warnings);
    page_write_lines(page, "aside", draft_text(&report->doubts));
    if (!*draft_text(&report->conditions)) return;
    glossary_add_text(&page->glossary, report->conditions.text);
    html_element(page->out, "p", "%s", report->conditions.text);
}

void page_write_answer(Page *page, Report *report, const char *id, const char *more) {
    glossary_add_names(&page->glossary, report);
    fputs("<div class=entry>\n", page->out);
    write_leads(page, report);
    if (report->answer && !report->gnuplot.is_missing) {
        page_open_figure(page, report, report->answer, id);
        fputs("</figure>\n", page->out);
    }
    fputs("<div class=conditions>\n", page->out);
    write_cautions(page, report);
    fprintf(page->out, "%s</div>\n</div>\n", more);
}

void page_write_glossary(Page *page) {
    page_section(page, "terms", translate(page->language, "Terms"), NULL);
    glossary_write(&page->glossary, page->out);
}
