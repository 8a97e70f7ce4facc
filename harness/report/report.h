/* What an experiment has found: summary tables, sentences and figures. A kind fills it in, and the
 * terminal, the page and a study's index show it. */
#pragma once

#include "harness/command/command.h"
#include "harness/formats/ini_file.h"
#include "harness/formats/table/schema.h"
#include "harness/report/evidence.h"
#include "harness/report/ledger.h"
#include "harness/report/plot.h"
#include "harness/report/roster.h"
#include "harness/report/sheet.h"
#include "harness/report/stored_plan.h"

/* Lines on what makes a run's comparisons unfair, kept to be shown with every report. */
#define WARNINGS_FILE "warnings.txt"

enum { MOST_SUMMARIES = 8, MOST_FIGURES = 8, MOST_SHOWN = 6 };

/* The findings on one game, or on all together. */
typedef struct {
    char *title;
    bool is_overall;
    Draft lead;        /* the headline */
    Evidence evidence; /* that it quotes */
    Draft to_paste;    /* a line for a shell, which follows it; it may stay empty */
    Phrase extent;     /* of that, such as "72 games"; or empty */
    Draft findings;    /* a sentence a line */
    Sheet shown[MOST_SHOWN];
    int shown_count;
} Topic;

/* It must not be moved. */
typedef struct {
    const char *folder; /* or NULL */
    StoredPlan plan;
    Vintage vintage;
    bool is_trusted; /* the folder's own code may be run */
    bool is_in_study;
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
    Figure *figures[MOST_FIGURES];
    int figure_count;
    Figure *answer; /* the picture of the headlines; or NULL */
    Gnuplot gnuplot;
    Draft troubles; /* HTML on what went wrong for each engine; it may stay empty */
    Draft replay;   /* HTML that shows games or positions; it may stay empty */
    const char *replay_title;
} Report;

void report_begin(Report *report, const char *folder);
void report_free(Report *report);

/* Empty if the folder has none, and NULL on error. The caller frees them. */
char *warnings_read(const char *folder, Error *error);

/* The limits and the clock of run.ini, such as "1 ms a move". */
Phrase report_common_budget(const Report *report);

/* Adds the engines' limits and threads to the conditions. `common` is for those without their own.
 */
void report_write_budgets(Report *report, Phrase common);

/* Names the engines that were given only a depth, and do not search to one. */
void report_write_unbudgeted(Report *report);

Sheet *report_summary(Report *report, const Schema *schema);
Sheet *report_summary_without(Report *report, const Schema *schema, ColumnSet omitted);
Topic *report_topic(Report *report, const char *title);

/* Starts a table for people. With `schema` NULL it has `columns` columns, and no header yet. */
Sheet *topic_table(Topic *topic, const char *caption, const Schema *schema, int columns);
Sheet *topic_table_without(Topic *topic, const char *caption, const Schema *schema,
                           ColumnSet omitted);

/* `name` is that of its files. Both texts must last. */
Figure *report_figure(Report *report, const char *name, const char *title);

/* The user's question, or else what was run. The caller frees it. */
char *report_title(const Report *report);

/* What holds overall, or in the only game; or NULL. */
Topic *report_main_topic(const Report *report);

/* A terminal ends with what holds overall, and a page or a paper begins with it. */
Topic *report_topic_for_readers(const Report *report, int place);
const char *report_heading(const Report *report, const Topic *topic);

/* Adds a doubt if the run has fewer of `what`, such as "games", than it was asked for. */
void report_shortfall(Report *report, const char *what, long done, long wanted);

/* Calls `visit` for each column that the shown tables explain in a legend. */
void report_legend(const Report *report, bool is_page,
                   void (*visit)(void *context, const Column *, Language), void *context);

/* After the kind has filled it in: translates the shown tables, and describes the answer's picture.
 */
void report_complete(Report *report);

bool report_save_summaries(Report *report, Ledger *ledger, Error *error);

/* Without gnuplot it says so, and still succeeds. */
bool report_draw(Report *report, Ledger *ledger, Error *error);
