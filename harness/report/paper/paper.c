#include "harness/report/paper/paper.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/latex.h"

#define MACROS_FILE "findings.tex"

static const char PREAMBLE[] = {
#include "embedded/preamble.tex.inc"
    '\0'};

/* What fits on a page. */
enum { MOST_PANELS = 4, MOST_ROWS = 40 };

enum { MOST_WAITING_FLOATS = 48 }; /* LaTeX has room for 52 */

/* One report's part of the paper. */
typedef struct {
    Paper *paper;
    Report *report;
    const char *name;               /* or "" */
    Phrase findings[MAX_GAMES + 1]; /* the macro of each topic's lead */
} Chapter;

bool paper_check_folder(const char *folder, Error *error) {
    if (folder_has(folder, MACROS_FILE) && folder_has(folder, LEDGER_FILE)) return true;
    if (!folder_has(folder, ".") || folder_is_empty(folder, (const char *[]){NULL})) return true;
    return error_set(error, "'%.300s' holds other files; give --paper a new folder", folder);
}

bool paper_open(Paper *paper, const char *folder, Error *error) {
    *paper = (Paper){0};
    if (!paper_check_folder(folder, error) || !folder_create(folder, error)) return false;
    ledger_open(&paper->ledger, folder);
    draft_begin(&paper->body);
    fputs("% Each finding, and each figure in it with the ends of its 95% interval.\n",
          draft_begin(&paper->macros.definitions));
    return true;
}

/* For a file and a label: plain letters, digits and hyphens, and new in this paper. */
static Phrase new_stem(const Chapter *chapter, const char *what, const char *game) {
    enum { LONGEST = 100 };
    const Phrase words = phrase("%.60s %s %s", chapter->name, what, game);
    Phrase plain = {""};
    int length = 0;
    for (const char *at = words.text; *at && length < LONGEST; at++) {
        if (!is_letter(*at) && !is_digit(*at)) continue;
        if (length && !is_letter(at[-1]) && !is_digit(at[-1])) plain.text[length++] = '-';
        plain.text[length++] = to_lower(*at);
    }
    Names *stems = &chapter->paper->stems;
    Phrase stem = plain;
    for (int number = 2; names_find(stems, stem.text) >= 0; number++)
        stem = phrase("%.200s-%d", plain.text, number);
    names_add(stems, stem.text);
    return stem;
}

/* Ends the draft. */
static bool save_float(const Chapter *chapter, const char *stem, Draft *text, Error *error) {
    Paper *paper = chapter->paper;
    draft_text(text);
    const bool ok =
        ledger_save(&paper->ledger, phrase("%s.tex", stem).text, text->text, text->length, error);
    draft_discard(text);
    fprintf(paper->body.out, "\\input{%s}\n", stem);
    paper->floats++;
    if (paper->floats % MOST_WAITING_FLOATS == 0) fputs("\\clearpage\n", paper->body.out);
    return ok;
}

static void write_sentences(FILE *out, const char *text) {
    if (!text || !*text) return;
    fputc(' ', out);
    latex_text(out, text);
}

static void write_answer_caption(const Chapter *chapter, FILE *out) {
    Report *report = chapter->report;
    const Topic *main = report_main_topic(report);
    for (int i = 0; i < report->topic_count; i++) {
        if (main && report->topics[i] != main) continue;
        if (!main) {
            latex_text(out, report->topics[i]->title);
            fputs(": ", out);
        }
        fprintf(out, "\\%s{} ", chapter->findings[i].text);
    }
    latex_text(out, draft_text(&report->conditions));
    if (*report->warnings) {
        char *text = memory_printf(
            translate(report->language, "These results may not be fair:\n%s"), report->warnings);
        write_sentences(out, text);
        free(text);
    }
    write_sentences(out, draft_text(&report->doubts));
}

static void write_figure_caption(const Chapter *chapter, const Figure *figure, FILE *out) {
    fputs("\\caption{", out);
    if (figure == chapter->report->answer) {
        write_answer_caption(chapter, out);
    } else {
        latex_text(out, figure->title);
        fputc('.', out);
        write_sentences(out, figure->note);
    }
    fputs("}\n", out);
}

static bool add_panels(const Chapter *chapter, const Figure *figure, int first, Error *error) {
    const Report *report = chapter->report;
    const Phrase stem = new_stem(chapter, phrase("figure %s", figure->name).text, "");
    Draft text;
    FILE *out = draft_begin(&text);
    fputs("\\begin{figure}[!htbp]\n\\centering\\lineskip=2ex\n", out);
    bool ok = true;
    for (int i = first; ok && i < figure->panel_count && i < first + MOST_PANELS; i++) {
        const Panel *panel = &figure->panels[i];
        const char *game = figure->panel_count > 1 ? panel->game.text : "";
        const Phrase file = phrase("%s.pdf", new_stem(chapter, figure->name, game).text);
        ok = plot_print(panel, &report->engines, report->folder, &chapter->paper->ledger, file.text,
                        error);
        fprintf(out, "\\plymeterpanel{%s}{", file.text);
        latex_text(out, panel->title.text);
        fputs("}\n", out);
    }
    write_figure_caption(chapter, figure, out);
    fprintf(out, "\\label{%s}\n\\end{figure}\n", stem.text);
    if (ok) return save_float(chapter, stem.text, &text, error);
    draft_discard(&text);
    return false;
}

static bool add_figure(const Chapter *chapter, const Figure *figure, Error *error) {
    for (int first = 0; first < figure->panel_count; first += MOST_PANELS)
        if (!add_panels(chapter, figure, first, error)) return false;
    return true;
}

static void write_legend(const Sheet *sheet, Language language, FILE *out) {
    for (int i = 0; i < sheet->schema.count; i++) {
        const Column *column = &sheet->schema.columns[i];
        if (!sheet_explains(sheet, i)) continue;
        write_sentences(out,
                        phrase(translate(language, "%s: %s"), column_heading(column, language).text,
                               translate(language, column->meaning))
                            .text);
        fputc('.', out);
    }
}

static bool is_first_with_tables(const Report *report, const Topic *topic) {
    int place = 0;
    while (!report_topic_for_readers(report, place)->shown_count)
        place++;
    return report_topic_for_readers(report, place) == topic;
}

/* A game's first table has its finding, unless the answer's picture has. */
static bool add_rows(const Chapter *chapter, int topic_index, const Sheet *sheet, int first,
                     Error *error) {
    const Report *report = chapter->report;
    const Topic *topic = report->topics[topic_index];
    const char *caption = sheet->caption ? sheet->caption : "Results";
    const char *game = report_heading(report, topic);
    const Phrase what = phrase("table %.*s", (int)strcspn(caption, ",;"), caption);
    const Phrase stem = new_stem(chapter, what.text, report->topic_count > 1 ? game : "");
    Draft text;
    FILE *out = draft_begin(&text);
    fputs("\\begin{table}[!htbp]\n\\centering\n\\caption{", out);
    latex_text(out, phrase("%s (%s).", caption, game).text);
    const Topic *main = report_main_topic(report);
    const bool has_picture = report->answer && (!main || topic == main);
    if (sheet == topic->shown && !first && !has_picture)
        fprintf(out, " \\%s{}", chapter->findings[topic_index].text);
    if (is_first_with_tables(report, topic)) write_legend(sheet, report->language, out);
    fprintf(out, "}\n\\label{%s}\n\\medskip\n\\plymetertable{", stem.text);
    const int rest = sheet_rows(sheet) - first;
    sheet_print(sheet, first, rest < MOST_ROWS ? rest : MOST_ROWS, TABLE_LATEX, report->language,
                out);
    fputs("}\n\\end{table}\n", out);
    return save_float(chapter, stem.text, &text, error);
}

static bool add_tables(const Chapter *chapter, const Topic *topic, Error *error) {
    int index = 0;
    while (chapter->report->topics[index] != topic)
        index++;
    for (const Sheet *sheet = topic->shown; sheet < topic->shown + topic->shown_count; sheet++)
        for (int first = 0; first < sheet_rows(sheet); first += MOST_ROWS)
            if (!add_rows(chapter, index, sheet, first, error)) return false;
    return true;
}

bool paper_add(Paper *paper, Report *report, const char *name, Error *error) {
    Chapter *chapter = memory_zeroed(1, sizeof *chapter);
    *chapter = (Chapter){.paper = paper, .report = report, .name = name ? name : ""};
    for (int i = 0; i < report->topic_count; i++) {
        Topic *topic = report->topics[i];
        const Phrase scope =
            phrase("%s %s", chapter->name, report->topic_count > 1 ? topic->title : "");
        chapter->findings[i] = macros_define(&paper->macros, scope.text, topic);
    }
    FILE *out = paper->body.out;
    char *title = report_title(report);
    fputs("\n\\section{", out);
    latex_text(out, title);
    fputs("}\n", out);
    free(title);
    latex_text(out, report->method ? report->method : "");
    fputs("\n\n", out);

    bool ok = !report->answer || add_figure(chapter, report->answer, error);
    for (int i = 0; ok && i < report->figure_count; i++)
        ok = add_figure(chapter, report->figures[i], error);
    for (int i = 0; ok && i < report->topic_count; i++)
        ok = add_tables(chapter, report_topic_for_readers(report, i), error);
    fputs("\\clearpage\n", out);
    paper->floats = 0;
    free(chapter);
    return ok;
}

static bool save_main(Paper *paper, const char *title, Error *error) {
    Draft main;
    FILE *out = draft_begin(&main);
    fputs("\\documentclass[a4paper]{article}\n"
          "\\usepackage[margin=2cm]{geometry}\n"
          "\\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}\n"
          "\\input{preamble}\n"
          "\\input{findings}\n"
          "\\begin{document}\n",
          out);
    if (title) {
        fputs("\\begin{center}\\LARGE ", out);
        latex_text(out, title);
        fputs("\\end{center}\n", out);
    }
    fprintf(out, "%s\\end{document}\n", draft_text(&paper->body));
    draft_text(&main);
    const bool ok = ledger_save(&paper->ledger, "main.tex", main.text, main.length, error);
    draft_discard(&main);
    return ok;
}

bool paper_close(Paper *paper, const char *title, bool ok, Error *error) {
    Ledger *ledger = &paper->ledger;
    const char *macros = draft_text(&paper->macros.definitions);
    Error later; /* even after a failure the folder must be known for a paper's */
    if (!ledger_save(ledger, MACROS_FILE, macros, strlen(macros), ok ? error : &later)) ok = false;
    ok = ok && ledger_save(ledger, "preamble.tex", PREAMBLE, strlen(PREAMBLE), error) &&
         save_main(paper, title, error);
    draft_discard(&paper->body);
    draft_discard(&paper->macros.definitions);
    names_free(&paper->macros.names);
    names_free(&paper->stems);
    return ledger_close(ledger, ok, error);
}
