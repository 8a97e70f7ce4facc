#include "harness/report/terminal.h"

#include "base/text.h"
#include "harness/os/console.h"

static void print_meaning(void *out, const Column *column, Language language) {
    fprintf(out, "%-16s %s\n", column->name, translate(language, column->meaning));
}

static void print_tables(const Topic *topic, FILE *out) {
    for (const Sheet *sheet = topic->shown; sheet < topic->shown + topic->shown_count; sheet++) {
        if (sheet->is_for_page) continue;
        if (sheet->caption) fprintf(out, "%s\n", sheet->caption);
        table_print(&sheet->table, out, TABLE_ALIGNED);
        fputc('\n', out);
    }
}

/* One line of text. */
static void print_wrapped(const char *text, const char *indent, int width, FILE *out) {
    int column = 0;
    while (*text && *text != '\n') {
        const int length = (int)strcspn(text, " \n");
        if (column && column + 1 + length > width) {
            fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%s%.*s", column ? " " : indent, length, text);
        text += length;
        if (*text == ' ') text++;
    }
    fputc('\n', out);
}

/* A sentence stays on its line, for those who search the output, unless it is far too long. */
static void print_lines(const char *text, FILE *out) {
    enum { LONGEST = 160, WIDTH = 100 };
    while (*text) {
        const size_t length = strcspn(text, "\n");
        print_wrapped(text, "", length > LONGEST ? WIDTH : LONGEST, out);
        text += length;
        if (*text == '\n') text++;
    }
}

static void print_doubts(Report *report, FILE *out) {
    if (report->warnings && *report->warnings)
        fprintf(out, "\nThese results may not be fair:\n%s", report->warnings);
    fflush(out);
    const char *line = draft_text(&report->doubts);
    const char *end = strchr(line, '\n');
    while (end) {
        /* As a note, the sentence loses its capital and its full stop. */
        console_note("%c%.*s", to_lower(*line), (int)(end - line) - 2, line + 1);
        line = end + 1;
        end = strchr(line, '\n');
    }
}

void terminal_print(Report *report, TableStyle style) {
    FILE *out = style == TABLE_CSV ? stderr : stdout;
    if (style == TABLE_CSV) {
        fputs(draft_text(&report->summaries[0].csv), stdout);
        fflush(stdout);
    } else {
        Draft legend;
        report_legend(report, false, print_meaning, draft_begin(&legend));
        if (*draft_text(&legend)) printf("%s\n", legend.text);
        draft_discard(&legend);
    }
    for (int i = 0; i < report->topic_count; i++) {
        Topic *topic = report->topics[i];
        fprintf(out, "%s== %s ==\n", i ? "\n" : "", topic->title);
        if (style != TABLE_CSV) print_tables(topic, out);
        print_lines(draft_text(&topic->lead), out);
        if (*draft_text(&topic->to_paste)) fprintf(out, "\n  %s\n\n", topic->to_paste.text);
        print_lines(draft_text(&topic->findings), out);
    }
    if (*draft_text(&report->conditions)) fputc('\n', out);
    print_lines(report->conditions.text, out);
    print_doubts(report, out);
}

void terminal_print_answer(Report *report, FILE *out) {
    Topic *main = report_main_topic(report);
    Draft answer;
    draft_begin(&answer);
    if (main) {
        fprintf(answer.out, "%s ", draft_text(&main->lead));
    } else {
        for (int i = 0; i < report->topic_count; i++)
            fprintf(answer.out, "%s: %s ", report->topics[i]->title,
                    draft_text(&report->topics[i]->lead));
    }
    fputs(draft_text(&report->conditions), answer.out);
    print_wrapped(draft_text(&answer), "  ", 78, out);
    draft_discard(&answer);
    print_doubts(report, out);
}
