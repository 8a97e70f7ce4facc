#include "harness/rating/plots.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/rating/tables.h"
#include "harness/rating/verdicts.h"

/* A taller panel could not be taken in. */
enum { MOST_ROWS = 60 };

static int rows_for(int engines) { return engines < MOST_ROWS ? engines : MOST_ROWS; }

static void label_ranks(FILE *out, const Tally *tally, const Section *section, bool numbered) {
    const char *labels[MOST_ROWS];
    for (int place = 0; place < rows_for(section->ranked); place++)
        labels[place] = tally->engines.items[section->ranking[place]];
    plot_row_labels(out, labels, rows_for(section->ranked), numbered);
}

static void begin_panel(Report *report, const Tally *tally, int section) {
    report_panel(report, section < tally->games.count ? tally->sections[section].name : NULL, NULL);
}

static void plot_crosstable(Report *report, const Tally *tally) {
    const int engines = tally->engines.count < 4 ? 4 : tally->engines.count;
    const bool is_short = engines > 12;
    const Figure figure = {"crosstable",
                           "Share of the points that each engine (row) took from each opponent",
                           tally_shown_sections(tally),
                           90 + PIXELS_PER_LETTER * names_longest(&tally->engines) +
                               (is_short ? 32 : 58) * engines,
                           120 + (is_short ? 26 : 40) * engines,
                           false};
    FILE *out = report_plot(report, &figure);
    fputs(
        "set palette defined (0 '#e08214', 50 '#f2f2f2', 100 '#5b9bd1')\nset cbrange [0:100]\n"
        "unset colorbox\nunset border\nset xtics 1 scale 0\nset xlabel 'opponent, by its number'\n"
        "set ylabel 'engine'\nset style fill solid noborder\n",
        out);
    for (int i = 0, row = 0; i < figure.panels; i++) {
        const Section *section = &tally->sections[i];
        const int rows = 2 * (int)section->match_count;
        if (!rows) continue;
        begin_panel(report, tally, i);
        label_ranks(out, tally, section, true);
        fprintf(out, "set xrange [0.5:%d.5]\n", section->ranked);
        plot_open(out);
        plot_rows(out, "matches.csv", row, rows);
        fputs("using 'opponent_rank':'rank':(0.48):(0.47):(100 * column('score')) with boxxyerror "
              "linecolor palette notitle",
              out);
        plot_rows(out, "matches.csv", row, rows);
        fprintf(out,
                "using 'opponent_rank':'rank':(sprintf('%s', 100 * column('score'))) with labels "
                "textcolor rgb '#1b1f24' notitle\n",
                is_short ? "%.0f" : "%.1f%%");
        row += rows;
    }
}

/* A figure with its interval, in a row of a CSV file and at a place on the y axis. */
typedef struct {
    double low, elo, high;
    int row, engine;
    bool is_faint;
} Bar;

/* Sets the Elo axis so that every interval fits, with room for the arrows of open ones. */
static void set_elo_range(FILE *out, const Bar *bars, int count) {
    double low = -10, high = 10;
    for (int i = 0; i < count; i++) {
        const double elos[] = {bars[i].low, bars[i].elo, bars[i].high};
        for (int j = 0; j < LENGTH(elos); j++)
            if (isfinite(elos[j])) low = fmin(low, elos[j]), high = fmax(high, elos[j]);
    }
    const double margin = (high - low) / 8, rough_step = (high - low) * 0.55;
    const double unit = pow(10, floor(log10(rough_step)));
    fprintf(out, "left = %.0f\nright = %.0f\nset xrange [left:right]\nset xtics %g\n", low - margin,
            high + margin,
            unit * (rough_step >= 5 * unit   ? 5
                    : rough_step >= 2 * unit ? 2
                                             : 1));
}

static void plot_bar(FILE *out, const char *file, const Bar *bar, int place) {
    if (isnan(bar->elo)) return;
    const Phrase style = phrase("linestyle %d%s notitle", bar->engine + 1,
                                bar->is_faint ? " linewidth 1 pointtype 6" : "");
    if (isfinite(bar->elo)) {
        plot_rows(out, file, bar->row, 1);
        fprintf(out, "using 'elo':(%d):'%s':'%s' with xerrorbars %s", place,
                isfinite(bar->low) ? "elo_low" : "elo", isfinite(bar->high) ? "elo_high" : "elo",
                style.text);
    }
    for (int is_above = 0; is_above < 2; is_above++) {
        if (isfinite(is_above ? bar->high : bar->low)) continue;
        const char *start = isfinite(bar->elo) ? "elo" : is_above ? "elo_low" : "elo_high";
        plot_rows(out, file, bar->row, 1);
        fprintf(out, "using '%s':(%d):(%s - column('%s')):(0) with vectors linestyle %d notitle",
                start, place, is_above ? "right" : "left", start, bar->engine + 1);
    }
}

static void plot_bars(FILE *out, const char *file, const Bar *bars, int count) {
    set_elo_range(out, bars, count);
    fputs("set grid xtics linetype 1 linecolor rgb '#e4e4e4'\n"
          "set arrow 1 from 0, graph 0 to 0, graph 1 nohead linecolor rgb '#555555'\n",
          out);
    plot_open(out);
    for (int i = 0; i < count; i++)
        plot_bar(out, file, &bars[i], i + 1);
    fputc('\n', out);
}

static void plot_ratings(Report *report, const Tally *tally) {
    const Figure figure =
        figure_with_rows("ratings",
                         tally->engines.count > MOST_ROWS
                             ? "The 60 highest Elo ratings, with 95% intervals"
                             : "Elo ratings with 95% intervals (an arrow marks an unbounded end)",
                         tally_shown_sections(tally), names_longest(&tally->engines),
                         rows_for(tally->engines.count));
    FILE *out = report_plot(report, &figure);
    for (int i = 0, row = 0; i < figure.panels; i++) {
        const Section *section = &tally->sections[i];
        const Ratings *ratings = &section->ratings;
        if (!section->ranked) continue;
        begin_panel(report, tally, i);
        label_ranks(out, tally, section, false);
        fprintf(out, "set xlabel 'Elo (%s 0%s)'\n", ratings->anchor < 0 ? "mean" : "anchor",
                ratings->kind == RATINGS_WITH_PRIOR ? "; with a prior" : "");
        Bar bars[MOST_ROWS];
        for (int place = 0; place < rows_for(section->ranked); place++) {
            const int engine = section->ranking[place];
            bars[place] = (Bar){ratings->low[engine],
                                ratings->elo[engine],
                                ratings->high[engine],
                                row + place,
                                engine,
                                false};
        }
        plot_bars(out, "standings.csv", bars, rows_for(section->ranked));
        row += section->ranked;
    }
}

/* `row` is the section's first in matches.csv. */
static int list_gaps(const Tally *tally, const Section *section, int row, Bar *bars,
                     Phrase *labels) {
    enum { ALL_OF_FIVE = 10 };
    ListedGap gaps[MOST_ROWS];
    const int count = tables_list_gaps(
        section, section->ranked > ALL_OF_FIVE ? rows_for(section->ranked - 1) : ALL_OF_FIVE, gaps);
    for (int i = 0; i < count; i++) {
        const Match *match = &gaps[i].match;
        const EloEstimate *gap = &gaps[i].finding.estimate;
        bars[i] = (Bar){gap->low,          gap->elo,      gap->high,
                        row + gaps[i].row, match->engine, gaps[i].finding.kind == FOUND_NOTHING};
        labels[i] = phrase("%s v %s", tally->engines.items[match->engine],
                           tally->engines.items[match->opponent]);
    }
    return count;
}

static void plot_gaps(Report *report, const Tally *tally) {
    Bar bars[MOST_ROWS];
    Phrase labels[MOST_ROWS];
    const char *texts[MOST_ROWS];
    int most = 0, letters = 0;
    for (int i = 0; i < tally_shown_sections(tally); i++) {
        const int count = list_gaps(tally, &tally->sections[i], 0, bars, labels);
        most = count > most ? count : most;
        for (int j = 0; j < count; j++)
            letters = text_width(labels[j].text) > letters ? text_width(labels[j].text) : letters;
    }
    const Figure figure = figure_with_rows(
        "gaps", "Head-to-head gaps with 95% intervals (a thin line has no verdict)",
        tally_shown_sections(tally), letters, most);
    FILE *out = report_plot(report, &figure);
    fputs("set xlabel 'lead in Elo'\n", out);
    for (int i = 0, row = 0; i < figure.panels; row += 2 * (int)tally->sections[i++].match_count) {
        const int count = list_gaps(tally, &tally->sections[i], row, bars, labels);
        if (count < 1) continue;
        for (int j = 0; j < count; j++)
            texts[j] = labels[j].text;
        begin_panel(report, tally, i);
        plot_row_labels(out, texts, count, false);
        plot_bars(out, "matches.csv", bars, count);
    }
}

static void label_limit(FILE *out, const Sprt *test, bool is_upper) {
    fprintf(out, "set label 'accept H%d: %g %s' at graph 0.015, first %f offset 0, %g left\n",
            is_upper, is_upper ? test->elo1 : test->elo0, verdict_unit(test),
            is_upper ? SPRT_LIMIT : -SPRT_LIMIT, is_upper ? 0.8 : -0.8);
}

static void plot_test(Report *report, const Tally *tally) {
    const Match match = section_match(tally_total(tally), 0, 1);
    const Finding finding = section_finding(tally_total(tally), &match);
    const double pairs = outcomes_pairs(&match.outcomes);
    char *title = memory_printf("%s against %s: %s", tally->engines.items[0],
                                tally->engines.items[1], verdict_words(&finding).text);
    const Figure figure = {
        "sprt", "The sequential test, pair by pair",
        1,      (int)fmax(PHONE_WIDTH, 90 + PIXELS_PER_LETTER * text_width(title)),
        380,    false};
    FILE *out = report_plot(report, &figure);
    report_panel(report, tally->sections[0].name, title);
    free(title);
    fprintf(out,
            "set xlabel 'distinct pairs of games'\nset ylabel 'log-likelihood ratio (LLR)'\n"
            "set grid linetype 1 linecolor rgb '#e4e4e4'\nset xrange [0:%.0f]\n"
            "set yrange [-%.1f:%.1f]\n%sunset label\n",
            ceil(1.02 * pairs), fmax(4, 1.1 * fabs(finding.llr)), fmax(4, 1.1 * fabs(finding.llr)),
            pairs < 10 ? "set xtics 1\n" : "");
    label_limit(out, &tally->test, true);
    label_limit(out, &tally->test, false);
    plot_open(out);
    for (int side = -1; side <= 1; side += 2) {
        plot_next(out);
        fprintf(out, "%f with lines dashtype 2 linewidth 1.5 linecolor rgb '#444444' notitle",
                side * SPRT_LIMIT);
    }
    plot_next(out);
    fputs("'sprt.csv' using 'distinct_pairs':'llr' with lines linestyle 1 notitle\n", out);
}

void tournament_plot(const Tally *tally, Report *report) {
    if (tally->engines.count <= FEW_PLAYERS) plot_gaps(report, tally);
    plot_ratings(report, tally);
    if (tally->engines.count <= FEW_PLAYERS) plot_crosstable(report, tally);
    if (tally->test.is_set) plot_test(report, tally);
}
