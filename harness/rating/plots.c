#include "harness/rating/plots.h"

#include <math.h>

#include "harness/rating/tables.h"
#include "harness/rating/verdicts.h"

/* A taller panel could not be taken in. */
enum { MOST_ROWS = 60 };

static int rows_for(int engines) { return engines < MOST_ROWS ? engines : MOST_ROWS; }

static Panel *add_panel(Figure *figure, const Tally *tally, int section) {
    return figure_add_panel(figure,
                            section < tally->games.count ? tally->sections[section].name : NULL);
}

static void plot_crosstable(Report *report, const Tally *tally) {
    enum { MOST_WITH_DECIMALS = 12 };
    Figure *figure = report_figure(
        report, "crosstable", "Share of the points that each engine (row) took from each opponent");
    for (int i = 0, row = 0; i < tally_shown_sections(tally); i++) {
        const Section *section = &tally->sections[i];
        const int rows = 2 * (int)section->match_count;
        if (!rows) continue;
        Panel *panel = add_panel(figure, tally, i);
        panel->x = (Axis){.label = phrase("opponent, by its number"),
                          .low = 0.5,
                          .high = section->ranked + 0.5,
                          .is_list = true,
                          .step = 1};
        panel->y.label = phrase("engine");
        for (int place = 0; place < section->ranked; place++)
            panel_add_row(
                panel,
                phrase("%s  %d", tally->engines.items[section->ranking[place]], place + 1).text);
        panel_add(panel, (Series){.mark = MARK_SHARES,
                                  .rows = {.file = "matches.csv", .first = row, .count = rows},
                                  .x = "opponent_rank",
                                  .y = "rank",
                                  .low = "score",
                                  .is_brief = tally->engines.count > MOST_WITH_DECIMALS});
        row += rows;
    }
}

/* A figure with its interval, in a row of a CSV file. */
typedef struct {
    double low, elo, high;
    int row, engine;
    bool has_no_verdict;
} Bar;

/* Every interval fits, with room for the arrows of open ones. */
static Axis elo_axis(Phrase label, const Bar *bars, int count) {
    double low = -10, high = 10;
    for (int i = 0; i < count; i++) {
        const double elos[] = {bars[i].low, bars[i].elo, bars[i].high};
        for (int j = 0; j < LENGTH(elos); j++) {
            if (!isfinite(elos[j])) continue;
            low = fmin(low, elos[j]);
            high = fmax(high, elos[j]);
        }
    }
    return axis_around(label, low, high);
}

static void add_bar(Panel *panel, const char *file, const Bar *bar, int place) {
    if (isnan(bar->elo)) return;
    const Rows row = {.file = file, .first = bar->row, .count = 1};
    if (isfinite(bar->elo))
        panel_add(panel, (Series){.mark = MARK_INTERVAL,
                                  .rows = row,
                                  .x = "elo",
                                  .low = isfinite(bar->low) ? "elo_low" : "elo",
                                  .high = isfinite(bar->high) ? "elo_high" : "elo",
                                  .at = place,
                                  .engine = bar->engine,
                                  .stroke = bar->has_no_verdict ? STROKE_HOLLOW : STROKE_PLAIN});
    if (!isfinite(bar->low))
        panel_add(panel, (Series){.mark = MARK_ARROW,
                                  .rows = row,
                                  .x = isfinite(bar->elo) ? "elo" : "elo_high",
                                  .at = place,
                                  .engine = bar->engine,
                                  .points_left = true});
    if (!isfinite(bar->high))
        panel_add(panel, (Series){.mark = MARK_ARROW,
                                  .rows = row,
                                  .x = isfinite(bar->elo) ? "elo" : "elo_low",
                                  .at = place,
                                  .engine = bar->engine});
}

static void add_bars(Panel *panel, Phrase label, const char *file, const Bar *bars, int count) {
    panel->x = elo_axis(label, bars, count);
    panel_add_rule(panel, (Rule){.at = 0, .is_upright = true, .stroke = STROKE_THIN});
    for (int i = 0; i < count; i++)
        add_bar(panel, file, &bars[i], i + 1);
}

static void plot_ratings(Report *report, const Tally *tally) {
    Figure *figure =
        report_figure(report, "ratings",
                      tally->engines.count > MOST_ROWS
                          ? "The 60 highest Elo ratings, with 95% intervals"
                          : "Elo ratings with 95% intervals (an arrow marks an unbounded end)");
    for (int i = 0, row = 0; i < tally_shown_sections(tally); i++) {
        const Section *section = &tally->sections[i];
        const Ratings *ratings = &section->ratings;
        if (!section->ranked) continue;
        Panel *panel = add_panel(figure, tally, i);
        Bar bars[MOST_ROWS];
        for (int place = 0; place < rows_for(section->ranked); place++) {
            const int engine = section->ranking[place];
            panel_add_row(panel, tally->engines.items[engine]);
            bars[place] = (Bar){.low = ratings->low[engine],
                                .elo = ratings->elo[engine],
                                .high = ratings->high[engine],
                                .row = row + place,
                                .engine = engine};
        }
        const Phrase label = phrase("Elo (%s 0%s)", ratings->anchor < 0 ? "mean" : "anchor",
                                    ratings->kind == RATINGS_WITH_PRIOR ? "; with a prior" : "");
        add_bars(panel, label, "standings.csv", bars, rows_for(section->ranked));
        row += section->ranked;
    }
}

/* `row` is the section's first in matches.csv. */
static void add_gaps(Panel *panel, const Tally *tally, const Section *section, int row) {
    enum { ALL_OF_FIVE = 10 }; /* the matches of a round robin among five engines */
    ListedGap gaps[MOST_ROWS];
    Bar bars[MOST_ROWS];
    const int count = tables_list_gaps(
        section, section->ranked > ALL_OF_FIVE ? rows_for(section->ranked - 1) : ALL_OF_FIVE, gaps);
    for (int i = 0; i < count; i++) {
        const Match *match = &gaps[i].match;
        const EloEstimate *gap = &gaps[i].finding.estimate;
        bars[i] = (Bar){.low = gap->low,
                        .elo = gap->elo,
                        .high = gap->high,
                        .row = row + gaps[i].row,
                        .engine = match->engine,
                        .has_no_verdict = gaps[i].finding.kind == FOUND_NOTHING};
        panel_add_row(panel, phrase("%s v %s", tally->engines.items[match->engine],
                                    tally->engines.items[match->opponent])
                                 .text);
    }
    add_bars(panel, phrase("lead in Elo"), "matches.csv", bars, count);
}

static void plot_gaps(Report *report, const Tally *tally) {
    Figure *figure = report_figure(
        report, "gaps", "Head-to-head gaps with 95% intervals (a thin line has no verdict)");
    for (int i = 0, row = 0; i < tally_shown_sections(tally); i++) {
        const Section *section = &tally->sections[i];
        if (section->match_count) add_gaps(add_panel(figure, tally, i), tally, section, row);
        row += 2 * (int)section->match_count;
    }
}

static void plot_test(Report *report, const Tally *tally) {
    const Sprt *test = &tally->test;
    const Match match = section_match(tally_total(tally), 0, 1);
    const Finding finding = section_finding(tally_total(tally), &match);
    const double pairs = outcomes_pairs(&match.outcomes);
    const double widest = fmax(sprt_upper_limit(test), -sprt_lower_limit(test));
    const double height = fmax(ceil(1.3 * widest), 1.1 * fabs(finding.llr));
    Panel *panel =
        add_panel(report_figure(report, "sprt", "The sequential test, pair by pair"), tally, 0);
    panel->title = phrase("%s against %s: %s", tally->engines.items[0], tally->engines.items[1],
                          verdict_words(&finding).text);
    panel->x = (Axis){.label = phrase("distinct pairs of games"),
                      .low = 0,
                      .high = ceil(1.02 * pairs),
                      .has_grid = true,
                      .step = pairs < 10 ? 1 : 0};
    panel->y = (Axis){.label = phrase("log-likelihood ratio (LLR)"),
                      .low = -height,
                      .high = height,
                      .has_grid = true};
    panel_add_rule(panel,
                   (Rule){.at = sprt_upper_limit(test),
                          .stroke = STROKE_DASHED,
                          .label = phrase("accept H1: %g %s", test->elo1, verdict_unit(test))});
    panel_add_rule(panel,
                   (Rule){.at = sprt_lower_limit(test),
                          .stroke = STROKE_DASHED,
                          .label = phrase("accept H0: %g %s", test->elo0, verdict_unit(test)),
                          .has_label_below = true});
    panel_add(panel, (Series){.mark = MARK_LINE,
                              .rows = {.file = "sprt.csv"},
                              .x = "distinct_pairs",
                              .y = "llr"});
}

void tournament_plot(const Tally *tally, Report *report) {
    if (tally->engines.count <= FEW_PLAYERS) plot_gaps(report, tally);
    plot_ratings(report, tally);
    if (tally->engines.count <= FEW_PLAYERS) plot_crosstable(report, tally);
    if (tally->test.is_set) plot_test(report, tally);
}
