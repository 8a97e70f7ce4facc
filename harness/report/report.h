/* What an experiment has found: summary tables, sentences and figures. A kind fills it in, and the
 * terminal, the page and a study's index show it. */
#pragma once

#include "harness/command/command.h"
#include "harness/formats/ini_file.h"
#include "harness/formats/table/schema.h"
#include "harness/report/ledger.h"
#include "harness/report/plot.h"
#include "harness/report/roster.h"

/* Lines on what makes a run's comparisons unfair, kept to be shown with every report. */
#define WARNINGS_FILE "warnings.txt"

#define ALL_GAMES "all games"

enum { MOST_SUMMARIES = 8, MOST_PLOTS = 8, MOST_SHOWN = 5 };

/* A table with its rows: as CSV if it is a summary file, or as cells to be aligned. */
typedef struct {
    Schema schema; /* without columns, if the kind writes the cells itself */
    Table table;
    Draft csv;
    const char *caption;  /* or NULL */
    bool is_for_page;     /* it would crowd a terminal */
    bool is_answer;       /* a page has it at the top */
    Release corrected_in; /* earlier ones made other rows of the same raw files */
} Sheet;

/* The findings on one game, or on all together. */
typedef struct {
    char *title;
    bool is_overall;
    Draft lead;     /* one sentence */
    Draft findings; /* a sentence a line */
    Sheet shown[MOST_SHOWN];
    int shown_count;
} Topic;

/* It must not be moved. */
typedef struct {
    const char *folder;     /* or NULL */
    const Command *command; /* that made the folder */
    IniFile settings;       /* empty without a run.ini */
    Release release;        /* that began the run */
    Release rules;          /* whose summaries are wanted: today's, but to verify older ones */
    Language language;
    const char *method;
    char *warnings;
    Roster roster;

    Phrase budget;    /* for the title, such as "1 ms a move"; or empty */
    Draft conditions; /* a sentence or two, without which the findings mislead */
    Names games, engines;
    Sheet summaries[MOST_SUMMARIES]; /* --csv prints the first */
    int summary_count;
    Topic *topics[MAX_GAMES + 1];
    int topic_count;
    Draft doubts; /* a sentence a line, on what the findings lack */
    Plot plots[MOST_PLOTS];
    int plot_count; /* a study's index shows the first plot: its overall panel, or else its first */
    bool lacks_gnuplot;
    Draft troubles; /* HTML on what went wrong for each engine; it may stay empty */
    Draft replay;   /* HTML that shows games or positions; it may stay empty */
    const char *replay_title;
} Report;

void report_begin(Report *report, const char *folder);
void report_free(Report *report);

/* Empty if the folder has none. The caller frees them. */
char *warnings_read(const char *folder);

/* The value of a key of run.ini, or NULL; as a whole number, or 0; and how often it is there. */
const char *report_setting(const Report *report, const char *key, int index);
long report_number(const Report *report, const char *key);
int report_count(const Report *report, const char *key);

Limits report_common_limits(const Report *report);

/* The limits and the clock of run.ini, such as "1 ms a move". */
Phrase report_common_budget(const Report *report);

/* Adds the engines' limits and threads to the conditions. `common` is for those without their own.
 */
void report_write_budgets(Report *report, Phrase common);

/* Names the engines that were given only a depth, and do not search to one. */
void report_write_unbudgeted(Report *report);

Sheet *report_summary(Report *report, const Schema *schema);
Topic *report_topic(Report *report, const char *title);

/* Starts a table for people. With `schema` NULL it has `columns` columns, and no header yet. */
Sheet *topic_table(Topic *topic, const char *caption, const Schema *schema, int columns);

static inline void sheet_add(Sheet *sheet, const void *row) {
    schema_write(&sheet->schema, row, &sheet->table);
}

/* Starts a figure's script. Line style n + 1 is engine n's colour and marker. */
FILE *report_plot(Report *report, const Figure *figure);

/* Starts that figure's next panel. `game` is NULL for all together, and `title` for the game's. */
void report_panel(Report *report, const char *game, const char *title);

/* The user's question, or else what was run. The caller frees it. */
char *report_title(const Report *report);

/* What holds overall, or in the only game; or NULL. */
Topic *report_main_topic(const Report *report);

/* Adds a doubt if the run has fewer of `what`, such as "games", than it was asked for. */
void report_shortfall(Report *report, const char *what, long done, long wanted);

/* Calls `visit` for each column that the shown tables explain in a legend. */
void report_legend(const Report *report, bool is_page,
                   void (*visit)(const char *name, const char *meaning, FILE *), FILE *out);

/* The tips and the figures of the shown tables. Columns keep the names that they have in CSV. */
void report_translate_tables(Report *report);

bool report_save_summaries(Report *report, Ledger *ledger, Error *error);

/* Without gnuplot it says so, and still succeeds. */
bool report_draw(Report *report, Ledger *ledger, Error *error);
