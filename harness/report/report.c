#include "harness/report/report.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/text_file.h"
#include "harness/model/quantity.h"
#include "harness/os/console.h"

char *warnings_read(const char *folder, Error *error) {
    if (!folder_has(folder, WARNINGS_FILE)) return memory_printf("%s", "");
    char *path = folder_path(folder, WARNINGS_FILE);
    char *text = text_file_read_all(path, MAX_LINE_BYTES, error);
    free(path);
    return text;
}

/* Warnings that cannot be read must not pass for none. The page is published, so it gets no path.
 */
static char *warnings_to_show(const char *folder) {
    Error error;
    char *text = warnings_read(folder, &error);
    if (text) return text;
    console_note("%s", error.message);
    return memory_printf("%s cannot be read, so its warnings are missing here\n", WARNINGS_FILE);
}

void report_begin(Report *report, const char *folder) {
    *report = (Report){.folder = folder,
                       .replay_title = "Replay",
                       .warnings = folder ? warnings_to_show(folder) : NULL};
    draft_begin(&report->conditions);
    draft_begin(&report->doubts);
    draft_begin(&report->troubles);
    draft_begin(&report->replay);
}

static void topic_free(Topic *topic) {
    free(topic->title);
    draft_discard(&topic->lead);
    draft_discard(&topic->to_paste);
    evidence_free(&topic->evidence);
    draft_discard(&topic->findings);
    for (int i = 0; i < topic->shown_count; i++)
        table_free(&topic->shown[i].table);
    free(topic);
}

void report_free(Report *report) {
    stored_plan_free(&report->plan);
    free(report->warnings);
    names_free(&report->games);
    names_free(&report->engines);
    for (int i = 0; i < report->summary_count; i++) {
        draft_discard(&report->summaries[i].csv);
        free((Column *)report->summaries[i].written.columns);
    }
    for (int i = 0; i < report->topic_count; i++)
        topic_free(report->topics[i]);
    for (int i = 0; i < report->figure_count; i++) {
        figure_free(report->figures[i]);
        free(report->figures[i]);
    }
    if (report->answer) figure_free(report->answer);
    free(report->answer);
    roster_free(&report->roster);
    draft_discard(&report->conditions);
    draft_discard(&report->doubts);
    draft_discard(&report->troubles);
    draft_discard(&report->replay);
}

Phrase report_common_budget(const Report *report) {
    return terms_phrase(report->plan.limits, report->plan.clock);
}

void report_write_budgets(Report *report, Phrase common) {
    FILE *out = report->conditions.out;
    const Roster *roster = &report->roster;
    int own = 0; /* the engines with a budget of their own */
    for (int i = 0; i < roster->count; i++)
        if (*roster->items[i].budget.text) own++;
    const int parts = own + (own < roster->count);
    if (!own) report->budget = common;
    fputs("The budget was ", out);
    int listed = 0;
    for (int i = 0; i < roster->count; i++) {
        const Participant *participant = &roster->items[i];
        if (!*participant->budget.text) continue;
        fprintf(out, "%s%s for %s", text_joint(listed, parts, " and "), participant->budget.text,
                participant->label);
        listed++;
    }
    if (own < parts) fprintf(out, own ? " and %s for the rest" : "%s", common.text);
    fputs(", with ", out);
    roster_write_threads(roster, LANGUAGE_ENGLISH, out);
    fputs(". ", out);
}

void report_write_unbudgeted(Report *report) {
    const Roster *roster = &report->roster;
    if (limits_have_budget(&report->plan.limits) || report->plan.clock) return;
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        if (*roster->items[i].fallback.text) count++;
    if (!count) return;

    FILE *out = report->conditions.out;
    fputs("A depth does not limit ", out);
    int listed = 0;
    for (const Participant *own = roster->items; own < roster->items + roster->count; own++)
        if (*own->fallback.text)
            fprintf(out, "%s%s, which had %s a move", text_joint(listed++, count, ", or "),
                    own->label, own->fallback.text);
    fputs(". ", out);
}

Sheet *report_summary_without(Report *report, const Schema *schema, ColumnSet omitted) {
    Sheet *sheet = &report->summaries[report->summary_count++];
    sheet->schema = *schema;
    Column *columns = memory_zeroed((size_t)schema->count, sizeof *columns);
    sheet->written = (Schema){.file = schema->file, .columns = columns};
    for (int i = 0; i < schema->count; i++)
        if (!(omitted >> i & 1)) columns[sheet->written.count++] = schema->columns[i];
    sheet->table = schema_begin_without(schema, omitted, draft_begin(&sheet->csv), TABLE_CSV);
    return sheet;
}

Sheet *report_summary(Report *report, const Schema *schema) {
    return report_summary_without(report, schema, 0);
}

Topic *report_topic(Report *report, const char *title) {
    Topic *topic = memory_zeroed(1, sizeof *topic);
    report->topics[report->topic_count++] = topic;
    topic->title = memory_printf("%s", title);
    topic->evidence.language = report->language;
    draft_begin(&topic->lead);
    draft_begin(&topic->to_paste);
    draft_begin(&topic->findings);
    return topic;
}

Sheet *topic_table_without(Topic *topic, const char *caption, const Schema *schema,
                           ColumnSet omitted) {
    Sheet *sheet = &topic->shown[topic->shown_count++];
    *sheet = (Sheet){.caption = caption,
                     .schema = *schema,
                     .table = schema_begin_without(schema, omitted, NULL, TABLE_ALIGNED)};
    return sheet;
}

Sheet *topic_table(Topic *topic, const char *caption, const Schema *schema, int columns) {
    if (schema) return topic_table_without(topic, caption, schema, 0);
    Sheet *sheet = &topic->shown[topic->shown_count++];
    *sheet = (Sheet){.caption = caption, .table = table_begin_bare(NULL, TABLE_ALIGNED, columns)};
    return sheet;
}

Figure *report_figure(Report *report, const char *name, const char *title) {
    Figure *figure = memory_zeroed(1, sizeof *figure);
    report->figures[report->figure_count++] = figure;
    figure->name = name;
    figure->title = title;
    return figure;
}

char *report_title(const Report *report) {
    const char *question = report->plan.question;
    const char *kind = report->plan.command->name;
    if (question) return memory_printf("%s", question);
    Draft title;
    FILE *out = draft_begin(&title);
    const Phrase name = phrase("%c%s", *kind - 'a' + 'A', kind + 1); /* capitalised */
    /* Only growth takes --lang. */
    fprintf(out, "%s%s",
            strcmp(kind, "growth") == 0 ? translate(report->language, "Growth") : name.text,
            report->engines.count ? translate(report->language, " of ") : "");
    names_write(&report->engines, translate(report->language, "engines"), report->language, out);
    fputs(translate(report->language, " in "), out);
    names_write(&report->games, translate(report->language, "kinds of game"), report->language,
                out);
    if (*report->budget.text)
        fprintf(out, translate(report->language, ", at %s"), report->budget.text);
    return draft_take(&title);
}

Topic *report_main_topic(const Report *report) {
    Topic *last = report->topics[report->topic_count - 1];
    return last->is_overall || report->topic_count == 1 ? last : NULL;
}

Topic *report_topic_for_readers(const Report *report, int place) {
    const int count = report->topic_count;
    if (!report->topics[count - 1]->is_overall) return report->topics[place];
    return report->topics[place == 0 ? count - 1 : place - 1];
}

const char *report_heading(const Report *report, const Topic *topic) {
    return topic->is_overall ? translate(report->language, ALL_GAMES) : topic->title;
}

void report_shortfall(Report *report, const char *what, long done, long wanted) {
    if (done < wanted)
        fprintf(report->doubts.out,
                translate(report->language,
                          "This report rests on %ld of the %ld %s asked for: the run was cut "
                          "short, or a game has too few different positions.\n"),
                done, wanted, what);
}

/* Every topic has tables of the same sorts. */
void report_legend(const Report *report, bool is_page,
                   void (*visit)(void *context, const Column *, Language), void *context) {
    const Topic *topic = report->topics[0];
    for (const Sheet *sheet = topic->shown; sheet < topic->shown + topic->shown_count; sheet++) {
        if (sheet->is_for_page && !is_page) continue;
        for (int i = 0; i < sheet->schema.count; i++) {
            const Column *column = &sheet->schema.columns[i];
            if (sheet_explains(sheet, i)) visit(context, column, report->language);
        }
    }
}

static const char *title_of_answer(const Figure *figure, Language language) {
    bool has_intervals = false, lacks_verdicts = false;
    for (const Panel *panel = figure->panels; panel < figure->panels + figure->panel_count;
         panel++) {
        for (int i = 0; i < panel->y.tic_count; i++)
            has_intervals |= strchr(panel->y.tics[i].caption.text, '(') != NULL;
        for (int i = 0; i < panel->series_count; i++)
            lacks_verdicts |= panel->series[i].stroke == STROKE_HOLLOW;
    }
    if (lacks_verdicts) return "The finding, with 95% intervals; a hollow point has no verdict";
    /* xgettext:no-c-format */
    if (has_intervals) return translate(language, "The finding, with 95% intervals");
    return translate(language, "The finding");
}

/* That of the main topic, or else a panel for each. */
static void describe_answer(Report *report) {
    const Topic *main = report_main_topic(report);
    Figure *figure = memory_zeroed(1, sizeof *figure);
    for (int i = 0; i < report->topic_count; i++) {
        const Topic *topic = report->topics[i];
        if ((main && topic != main) || !topic->evidence.count) continue;
        Panel *panel = figure_add_panel(figure, topic->is_overall ? NULL : topic->title);
        panel->title = phrase("%s", report_heading(report, topic));
        if (*topic->extent.text)
            panel->title = topic->is_overall ? phrase("%s in all", topic->extent.text)
                                             : phrase("%s: %s", topic->title, topic->extent.text);
        evidence_draw(&topic->evidence, panel);
    }
    figure->name = "answer";
    figure->title = title_of_answer(figure, report->language);
    if (figure->panel_count)
        report->answer = figure;
    else
        free(figure);
}

void report_complete(Report *report) {
    for (int i = 0; report->language != LANGUAGE_ENGLISH && i < report->topic_count; i++)
        for (int sheet = 0; sheet < report->topics[i]->shown_count; sheet++)
            sheet_translate(&report->topics[i]->shown[sheet], report->language);
    describe_answer(report);
}

bool report_save_summaries(Report *report, Ledger *ledger, Error *error) {
    for (int i = 0; i < report->summary_count; i++) {
        Sheet *sheet = &report->summaries[i];
        const char *text = draft_text(&sheet->csv);
        if (!ledger_save(ledger, sheet->schema.file, text, sheet->csv.length, error)) return false;
    }
    return true;
}

bool report_draw(Report *report, Ledger *ledger, Error *error) {
    if (report->answer &&
        !plot_draw(report->answer, &report->engines, ledger, &report->gnuplot, error))
        return false;
    for (int i = 0; i < report->figure_count; i++)
        if (!plot_draw(report->figures[i], &report->engines, ledger, &report->gnuplot, error))
            return false;
    if (report->gnuplot.lacks_png)
        console_note("the plots are SVG alone, since this gnuplot cannot draw them as PNG");
    if (report->gnuplot.is_missing)
        console_note("no plots, since gnuplot is missing. Install it (on Debian: apt install "
                     "gnuplot-nox), then run 'plymeter report' on %s",
                     report->folder);
    return true;
}
