#include "harness/kinds/tune/summary.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/kinds/tune/course.h"
#include "harness/kinds/tune/plan.h"
#include "harness/match/conditions.h"
#include "harness/match/gate.h"
#include "harness/match/replay/replay.h"
#include "harness/match/stages.h"
#include "harness/match/summary.h"
#include "harness/match/troubles.h"
#include "harness/model/words.h"
#include "harness/os/folder.h"
#include "harness/rating/verdicts.h"

static const char *const EDGES[] = {"no", "low", "high", NULL};
enum { INSIDE, AT_LOW_EDGE, AT_HIGH_EDGE };
static const char *const EFFECTS[] = {"none seen", "seen", NULL};

#define TUNED_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, key, "what was tuned")                                                            \
    COLUMN(REAL, start, "its value before", .is_as_given = true)                                   \
    COLUMN(REAL, tuned, "its value after", .is_as_given = true)                                    \
    COLUMN(REAL, low, "the low end of its range", .is_as_given = true, .heading = "Range from")    \
    COLUMN(REAL, high, "the high end", .is_as_given = true)                                        \
    COLUMN(WORD, at_edge, "whether it ended within a twentieth of the range from an end",          \
           .words = EDGES)                                                                         \
    COLUMN(WORD, effect, "on the results of the tuning games", .words = EFFECTS)
DECLARE_TABLE(TunedRow, TUNED_VALUES, "tuned.csv", TUNED_COLUMNS);

#define CONFIRMATION_COLUMNS(COLUMN)                                                               \
    COLUMN(INTEGER, games, "of the tuned values against the start, without repeats")               \
    COLUMN(REAL, elo, "their lead", .decimals = 4)                                                 \
    COLUMN(REAL, elo_low, "the low end of its 95% interval", .decimals = 4)                        \
    COLUMN(REAL, elo_high, "the high end", .decimals = 4)                                          \
    COLUMN(TEXT, verdict, "what the match has shown of them")
DECLARE_TABLE(Confirmation, CONFIRMATION, "confirmation.csv", CONFIRMATION_COLUMNS);

#define POINT_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, key, "what was tuned")                                                            \
    COLUMN(INTEGER, pairs, "that had been played")                                                 \
    COLUMN(REAL, value, "between the two sides, on average since the row before", .decimals = 6)
DECLARE_TABLE(Point, COURSE, "course.csv", POINT_COLUMNS);

static TunedRow row_of(const Course *course, int index) {
    static const double EDGE = 0.05;
    const Parameter *parameter = &course->parameters.items[index];
    const double place = course->is_tuned ? parameter_place(parameter, course->tuned[index]) : NAN;
    int64_t edge = INSIDE;
    if (place <= EDGE) edge = AT_LOW_EDGE;
    if (place >= 1 - EDGE) edge = AT_HIGH_EDGE;
    return (TunedRow){.key = parameter->key.text,
                      .start = option_decimal(parameter->start),
                      .tuned = course->is_tuned ? option_decimal(course->tuned[index]) : NAN,
                      .low = option_decimal(parameter->low),
                      .high = option_decimal(parameter->high),
                      .at_edge = edge,
                      .effect = influence_is_seen(&course->influences[index])};
}

static void add_values(Sheet *sheet, const Course *course) {
    for (int i = 0; i < course->parameters.count; i++) {
        const TunedRow row = row_of(course, i);
        sheet_add(sheet, &row);
    }
}

static void add_points(Sheet *sheet, const Course *course, int index) {
    const Parameter *parameter = &course->parameters.items[index];
    const double low = option_decimal(parameter->low), high = option_decimal(parameter->high);
    sheet_add(sheet, &(Point){parameter->key.text, 0, option_decimal(parameter->start)});
    for (long first = 0; first < course_pairs(course); first += course->stride) {
        const long end = first + course->stride < course_pairs(course) ? first + course->stride
                                                                       : course_pairs(course);
        const double place = course->sums[first / course->stride][index] / (double)(end - first);
        sheet_add(sheet, &(Point){parameter->key.text, end, low + place * (high - low)});
    }
}

static void plot_parameter(Panel *panel, const Course *course, int index, Rows rows) {
    const TunedRow row = row_of(course, index);
    panel->x = (Axis){
        .label = phrase("pairs of games"), .high = (double)course->trials / 2, .has_grid = true};
    panel->y = (Axis){.label = phrase("value"), .low = row.low, .high = row.high, .has_grid = true};
    if (course->is_tuned) {
        panel->title = phrase("%s: %g to %g%s", row.key, row.start, row.tuned,
                              row.effect ? "" : ", no effect seen");
        panel_add_rule(panel, (Rule){.at = row.tuned, .stroke = STROKE_DASHED});
    }
    panel_add(panel, (Series){.mark = MARK_LINE, .rows = rows, .x = "pairs", .y = "value"});
}

static void plot_course(Report *report, Sheet *points, const Course *course) {
    enum { PANELS = 30 };
    static const char *const NAMES[] = {"course", "course-2"};
    _Static_assert(MOST_PARAMETERS <= PANELS * LENGTH(NAMES), "each parameter has a panel");
    Figure *figure = NULL;
    for (int i = 0; i < course->parameters.count; i++) {
        if (i % PANELS == 0) {
            figure =
                report_figure(report, NAMES[i / PANELS], "Each value's course through its range");
            figure->note =
                "The dashed line is the tuned value: the average of the last two fifths.";
        }
        const int first = sheet_rows(points);
        add_points(points, course, i);
        plot_parameter(figure_add_panel(figure, course->parameters.items[i].key.text), course, i,
                       (Rows){COURSE.file, first, sheet_rows(points) - first});
    }
}

static void write_keys(const Names *keys, FILE *out) {
    for (int i = 0; i < keys->count; i++)
        fprintf(out, "%s%s", text_joint(i, keys->count, " and "), keys->items[i]);
}

static void write_remarks(const Course *course, FILE *out) {
    Names at_edge = {0}, idle = {0};
    for (int i = 0; i < course->parameters.count; i++) {
        const TunedRow row = row_of(course, i);
        if (row.at_edge && row.effect) names_add(&at_edge, row.key);
        if (!row.effect) names_add(&idle, row.key);
    }
    if (at_edge.count) {
        write_keys(&at_edge, out);
        fprintf(out,
                " ended at the edge of %s range, so the best may lie outside it, if the engine "
                "allows that.\n",
                at_edge.count == 1 ? "its" : "their");
    }
    if (idle.count) {
        write_keys(&idle, out);
        fprintf(out,
                " seem%s not to matter: no effect showed in %s pairs, so where %s ended may be "
                "chance.\n",
                idle.count == 1 ? "s" : "", show_count((double)course_pairs(course)).text,
                idle.count == 1 ? "it" : "they");
    }
    names_free(&at_edge);
    names_free(&idle);
}

static char *in_folder(const void *folder, const char *path) { return folder_path(folder, path); }

static void write_engine(const Report *report, const Course *course, FILE *out) {
    char *kept =
        parameters_apply(&course->parameters, report->plan.engines.items[0], course->tuned, NULL);
    char *engine = spec_map_files(kept, in_folder, report->folder);
    fputs("-e ", out);
    words_print_quoted(engine, out);
    free(engine);
    free(kept);
}

/* The report then knows the engine by its roles. */
static void cast_roles(Report *report, const Course *course) {
    int64_t starts[MOST_PARAMETERS];
    for (int i = 0; i < course->parameters.count; i++)
        starts[i] = course->parameters.items[i].start;
    while (report->roster.count)
        free(report->roster.items[--report->roster.count].label);
    for (int role = 0; role < ROLE_COUNT; role++) {
        char *text = parameters_apply(&course->parameters, report->plan.engines.items[0], starts,
                                      ROLE_NAMES[role]);
        roster_add(&report->roster, text);
        free(text);
    }
}

static void write_conditions(Report *report, const Course *course) {
    const Participant *engine = report->roster.count ? &report->roster.items[START] : NULL;
    report->budget = engine && *engine->budget.text ? engine->budget : report_common_budget(report);
    fprintf(report->conditions.out, "The budget was %s. Tuning took %s games", report->budget.text,
            show_count(2 * (double)course_pairs(course)).text);
    fputs(course->games > course->trials ? ", and the match had openings of its own. " : ". ",
          report->conditions.out);
}

/* Of the tuned values, whoever is ahead. */
static Match match_of(const Tally *tally) {
    const int tuned = names_find(&tally->engines, ROLE_NAMES[TUNED]);
    return section_match(tally_total(tally), tuned == 1, tuned != 1);
}

static bool read_match(const char *folder, long trials, Tally *tally, Error *error) {
    char *path = folder_path(folder, RAW_GAMES.file);
    const TallyOptions options = {.first_id = trials + 1, .anchor = ROLE_NAMES[START]};
    const bool ok = tally_read(path, SOURCE_TOURNAMENT, &options, tally, error);
    free(path);
    return ok;
}

static bool describe_match(Report *report, const Course *course, Sheet *confirmation,
                           bool *is_weaker, Error *error) {
    Tally tally;
    const bool ok = read_match(report->folder, course->trials, &tally, error);
    if (ok) {
        const Match match = match_of(&tally);
        const Finding finding = section_finding(tally_total(&tally), &match);
        *is_weaker = section_verdict(tally_total(&tally), &match) == FOUND_WEAKER;
        const EloEstimate *gap = &finding.estimate;
        sheet_add(confirmation, &(Confirmation){match_games(&match), gap->elo, gap->low, gap->high,
                                                verdict_words(&finding).text});
        Overruns overruns;
        overruns_begin(&overruns, &tally, report);
        const MoveLog log = move_log_read(report->folder, &tally, &overruns);
        tournament_describe(&tally, &log, report);
        overruns_end(&overruns);
        troubles_write(&tally, &overruns, report);
        conditions_write_games(&tally, report);
        replay_write(report->replay.out, report, &tally);
        free(log.costs);
    }
    tally_free(&tally);
    return ok;
}

static bool describe(Report *report, const Course *course, Error *error) {
    cast_roles(report, course);
    write_conditions(report, course);
    if (course->faults)
        fprintf(report->doubts.out,
                "Faults, such as crashes, decided %s of the tuning games; faults.csv has their "
                "causes, and values.csv the values.\n",
                show_count((double)course->faults).text);
    add_values(report_summary(report, &TUNED_VALUES), course);
    Sheet *confirmation = report_summary(report, &CONFIRMATION);
    plot_course(report, report_summary(report, &COURSE), course);
    if (course->games < course->trials + 2) {
        report->games = names_copy(&report->plan.games);
        fprintf(report_topic(report, "Tuning")->lead.out,
                "There is no finding yet: the run has not reached its match, which follows %s "
                "games of tuning.",
                show_count((double)course->trials).text);
        return true;
    }
    bool is_weaker = false;
    if (!describe_match(report, course, confirmation, &is_weaker, error)) return false;
    Topic *topic = report_main_topic(report);
    if (is_weaker)
        fputs("Keep the start: tuning has made the engine weaker.\n", topic->findings.out);
    else
        write_engine(report, course, topic->to_paste.out);
    Sheet *values = topic_table(topic, "Values", &TUNED_VALUES, 0);
    values->is_answer = true;
    add_values(values, course);
    write_remarks(course, topic->findings.out);
    return true;
}

bool tune_summarise(Report *report, Error *error) {
    Course *course = memory_zeroed(1, sizeof *course);
    const bool ok = course_read(report, course, error) && describe(report, course, error);
    free(course);
    return ok;
}

bool tune_pass_gate(const Plan *plan, const char *folder, Error *error) {
    Tally tally;
    bool ok = read_match(folder, ((const Schedule *)plan->own)->trials, &tally, error);
    if (ok) {
        const Match match = match_of(&tally);
        if (section_verdict(tally_total(&tally), &match) != FOUND_STRONGER)
            ok = error_fail(error,
                            "--gate: the match has not shown the tuned values to be stronger");
        ok = ok && gate_check_baseline(&tally, ROLE_NAMES[START], error);
    }
    tally_free(&tally);
    return ok;
}
