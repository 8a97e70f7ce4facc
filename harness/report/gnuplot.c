#include "harness/report/gnuplot.h"

#include <math.h>
#include <stdlib.h>

#include "base/draft.h"
#include "base/text.h"
#include "harness/model/paths.h"
#include "harness/model/registry.h"
#include "harness/report/layout.h"

/* Okabe and Ito's colours, which stay apart for colour-blind readers, and four more. All show on
 * white and on black. The counts have no common factor, so each pair comes once in 130 styles. */
static const char *const COLOURS[] = {"#d55e00", "#1f83c8", "#009e73", "#e69f00", "#cc79a7",
                                      "#56b4e9", "#8f6fe8", "#d6336c", "#999933", "#888888"};
static const int MARKERS[] = {7, 5, 9, 10, 13, 15, 4, 6, 12, 3, 11, 2, 8};
enum { STYLE_COUNT = LENGTH(COLOURS) * LENGTH(MARKERS), CLASSIC_STYLES = 4 };

/* An engine has the style of its rank in every figure. A second of its kind, or one with a name
 * of its own, takes a style that is left. */
static void define_styles(const Names *engines, FILE *out) {
    enum { NO_STYLE = -1 };
    int styles[MAX_ENGINES];
    bool is_taken[STYLE_COUNT] = {false};
    for (int i = 0; i < engines->count; i++) {
        const int engine = registry_find_engine(engines->items[i], NULL);
        const int own = engine < 0 ? NO_STYLE : BUILDS[0].engines[engine]->rank - 1;
        styles[i] = NO_STYLE;
        if (own >= 0 && own < STYLE_COUNT && !is_taken[own]) {
            styles[i] = own;
            is_taken[own] = true;
        }
    }
    int spare = CLASSIC_STYLES;
    for (int i = 0; i < engines->count; i++) {
        if (styles[i] == NO_STYLE) {
            while (spare < STYLE_COUNT && is_taken[spare])
                spare++;
            styles[i] = spare++;
        }
        fprintf(out,
                "set style line %d linecolor rgb '%s' pointtype %d pointsize 1.1 linewidth 2\n",
                i + 1, COLOURS[styles[i] % LENGTH(COLOURS)], MARKERS[styles[i] % LENGTH(MARKERS)]);
    }
}

/* As a string in which gnuplot interprets nothing. */
static void write_text(FILE *out, const char *text) {
    char *printable = paths_hidden(text);
    text_make_printable(printable);
    fputc('\'', out);
    for (const char *at = printable; *at; at++) {
        /* gnuplot misreads a doubled quote at the start, and after a bare one expands @macros. */
        if (*at == '\'')
            fputs("'.\"\\047\".'", out);
        else
            fputc(*at, out);
    }
    fputc('\'', out);
    free(printable);
}

/* A tic's label is a format, so its percent signs are doubled. */
static void write_tic(FILE *out, const Tic *tic) {
    Draft label;
    draft_begin(&label);
    for (const char *at = tic->label.text; *at; at++)
        fprintf(label.out, *at == '%' ? "%%%c" : "%c", *at);
    write_text(out, draft_text(&label));
    draft_discard(&label);
    fprintf(out, " %.12g", tic->at);
}

static Phrase bound(const Axis *axis, double end) {
    return isnan(end) || axis->low == axis->high ? phrase("*") : phrase("%.12g", end);
}

static void write_captions(FILE *out, const Axis *axis) {
    fputs("set border 1\nset lmargin 2.5\n", out);
    for (const Tic *tic = axis->tics; tic < axis->tics + axis->tic_count; tic++) {
        fputs("set label ", out);
        write_text(out, tic->label.text);
        fprintf(out, " at graph 0, first %g\nset label ", tic->at - CAPTIONED_DROP);
        write_text(out, tic->caption.text);
        fprintf(out, " at graph 1, first %g right\n", tic->at - CAPTIONED_DROP);
    }
}

static void write_axis(FILE *out, char name, const Axis *axis) {
    fprintf(out, "set %crange [%s:%s]\n", name, bound(axis, axis->low).text,
            bound(axis, axis->high).text);
    fprintf(out, "%s logscale %c\nset %clabel ", axis->is_log ? "set" : "unset", name, name);
    write_text(out, axis->label.text);
    fprintf(out, "\nunset %ctics\n", name);
    if (axis->has_captions) {
        write_captions(out, axis);
        return;
    }
    fprintf(out, "set %ctics nomirror scale %s ", name, axis->is_list ? "0" : "default");
    if (axis->step > 0) fprintf(out, "%g", axis->step);
    for (int i = 0; i < axis->tic_count; i++) {
        fputs(i ? ", " : "(", out);
        write_tic(out, &axis->tics[i]);
    }
    fputs(axis->tic_count ? ")\n" : "\n", out);
    if (axis->has_grid) fprintf(out, "set grid %ctics linetype 1 linecolor rgb '#e4e4e4'\n", name);
}

static Phrase style_of(int engine, Stroke stroke) {
    static const char *const STROKES[] = {[STROKE_PLAIN] = "",
                                          [STROKE_THIN] = "linewidth 1",
                                          [STROKE_MINOR] = "linewidth 1 pointsize 0.5",
                                          [STROKE_HOLLOW] = "linewidth 1 pointtype 6",
                                          [STROKE_FILLED] = "pointtype 7",
                                          [STROKE_DOTTED] = "dashtype 3 pointsize 0.5",
                                          [STROKE_DASHED] = "dashtype 2",
                                          [STROKE_DASH_DOT] = "dashtype 4"};
    if (stroke == STROKE_WIDE) return phrase("linecolor rgb '#a0808080' linewidth 5");
    if (engine != NO_ENGINE) return phrase("linestyle %d %s", engine + 1, STROKES[stroke]);
    if (stroke == STROKE_DOTTED) return phrase("linecolor rgb '#555555' linewidth 2 dashtype 3");
    if (stroke == STROKE_PLAIN) return phrase("linecolor rgb '#555555' linewidth 2");
    return phrase("linecolor rgb '#555555' %s", STROKES[stroke]);
}

static void write_rule(FILE *out, const Rule *rule) {
    fprintf(out,
            rule->is_upright
                ? "set arrow from %.12g, graph 0 to %.12g, graph 1 nohead %s\n"
                : "set arrow from graph 0, first %.12g to graph 1, first %.12g nohead %s\n",
            rule->at, rule->at, style_of(NO_ENGINE, rule->stroke).text);
    if (!*rule->label.text) return;
    fputs("set label ", out);
    write_text(out, rule->label.text);
    fprintf(out, " at graph 0.02, first %.12g offset 0, %g\n", rule->at,
            rule->has_label_below ? -0.8 : 0.7);
}

/* Starts the next item of the plot command. `block` numbers the series' own spots, if it has any.
 */
static void write_source(FILE *out, const Series *series, int block) {
    const Rows *rows = &series->rows;
    fputs(", \\\n    ", out);
    if (series->spots)
        fprintf(out, "$spots%d", block);
    else if (!rows->file)
        fputs("keyentry", out);
    else if (rows->count)
        fprintf(out, "'%s' every ::%d::%d", rows->file, rows->first, rows->first + rows->count - 1);
    else
        fprintf(out, "'%s'", rows->file);
}

static Phrase cell_or_edge(const char *column, double edge) {
    return phrase("(strcol('%s') eq '' ? %.12g : real(strcol('%s')))", column, edge, column);
}

static void write_shares(FILE *out, const Series *series) {
    fprintf(out,
            " using '%s':'%s':(0.48):(0.47):(100 * column('%s')) with boxxyerror fillstyle solid "
            "noborder "
            "linecolor palette notitle",
            series->x, series->y, series->low);
    write_source(out, series, 0);
    fprintf(out,
            " using '%s':'%s':(sprintf('%s', 100 * column('%s'))) with labels textcolor rgb "
            "'#1b1f24' notitle",
            series->x, series->y, series->is_brief ? "%.0f" : "%.1f%%", series->low);
}

static void write_series(FILE *out, const Panel *panel, const Series *series, int block) {
    static const char *const WITH[] = {
        [MARK_LINE] = "lines", [MARK_POINTS] = "points", [MARK_LINE_AND_POINTS] = "linespoints"};
    const Phrase x = series->x ? phrase("'%s'", series->x) : phrase("(column(0))");
    const Phrase y = series->y ? phrase("'%s'", series->y) : phrase("(%g)", series->at);
    write_source(out, series, block);
    switch (series->mark) {
    case MARK_SHARES: write_shares(out, series); return;
    case MARK_KEY: fputs(" with lines", out); break;
    case MARK_BAND:
        fprintf(out, " using %s:%s:%s with filledcurves fillstyle transparent solid 0.2 noborder",
                x.text, cell_or_edge(series->low, panel->y.low).text,
                cell_or_edge(series->high, panel->y.high).text);
        break;
    case MARK_INTERVAL:
        fprintf(out, " using %s:%s:'%s':'%s' with xerrorbars", x.text, y.text, series->low,
                series->high);
        break;
    case MARK_ARROW:
        fprintf(out, " using %s:%s:(%.12g - column(%s)):(0) with vectors", x.text, y.text,
                series->points_left ? panel->x.low : panel->x.high, x.text);
        break;
    default: fprintf(out, " using %s:%s with %s", x.text, y.text, WITH[series->mark]);
    }
    fprintf(out, " %s %s", style_of(series->engine, series->stroke).text,
            *series->title.text ? "title " : "notitle");
    if (*series->title.text) write_text(out, series->title.text);
}

static void write_panel(FILE *out, const Panel *panel, const char *title, int *block) {
    fputs("\nunset arrow\nunset label\nunset grid\nset title ", out);
    write_text(out, title);
    fputs(panel->x.is_list ? "\nunset border\n" : "\n", out);
    write_axis(out, 'x', &panel->x);
    write_axis(out, 'y', &panel->y);
    for (int i = 0; i < panel->rule_count; i++)
        write_rule(out, &panel->rules[i]);
    if (*panel->notice.text) {
        fputs("set label ", out);
        write_text(out, panel->notice.text);
        fputs(" at graph 0.5, graph 0.5 center\n", out);
    }
    fputs("plot NaN notitle", out); /* so that each real item can start with a comma */
    for (int i = 0; i < panel->series_count; i++) {
        const Series *series = &panel->series[i];
        if (series->spots) ++*block;
        write_series(out, panel, series, *block);
    }
    fputc('\n', out);
}

/* They come first, since gnuplot takes none inside a loop. */
static void write_spots(FILE *out, const Panel *panel, int *block) {
    for (int index = 0; index < panel->series_count; index++) {
        const Series *series = &panel->series[index];
        if (!series->spots) continue;
        ++*block;
        fprintf(out, "$spots%d << END\nx,y,low,high\n", *block);
        for (const Spot *spot = series->spots; spot < series->spots + series->spot_count; spot++)
            fprintf(out, "%.9g,%.9g,%.9g,%.9g\n", spot->x, spot->y, spot->low, spot->high);
        fputs("END\n", out);
    }
}

static const char SETTINGS[] =
    "set encoding utf8\n"
    "set datafile separator comma\n"
    "set datafile columnheaders\n"
    "set border 3 linecolor rgb '#444444'\n"
    "set rmargin 2.5\n"
    "set xlabel offset 0, 0.4\n"
    "set ylabel offset 0.2, 0\n"
    "set title offset 0, -0.4\n"
    "set key bmargin center horizontal Left reverse samplen 2 height 1\n"
    "set palette defined (0 '#e08214', 50 '#f2f2f2', 100 '#5b9bd1')\n"
    "set cbrange [0:100]\n"
    "unset colorbox\n"
    "set object 1 rectangle from graph 0, 0 to graph 0.002, 0.002 behind fillcolor rgb '#fffffe' "
    "fillstyle solid noborder\n"
    "if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }\n";

static void open_formats(FILE *out, const Figure *figure) {
    const Layout layout = layout_of(figure);
    fprintf(out,
            "width = %d\nheight = %d\n"
            "has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000\n"
            "\ndo for [format in has_png ? 'svg png' : 'svg'] {\n"
            "if (format eq 'svg') {\n"
            "    set terminal svg size width,height noenhanced font 'sans,13' background 'white'\n"
            "} else {\n"
            "    set terminal pngcairo size width,height noenhanced font 'sans,10'\n"
            "}\n"
            "set output '%s.' . format\n"
            "set multiplot layout %d,%d scale %g,1 title ",
            layout.width, layout.height, figure->name, layout.rows, layout.columns,
            (double)(layout.columns * layout.panel_width) / layout.width);
    write_text(out, figure->title);
    fputs(" font (format eq 'svg' ? 'sans,17' : 'sans,13')\n", out);
}

char *gnuplot_script(const Figure *figure, const Names *engines) {
    Draft script;
    FILE *out = draft_begin(&script);
    fprintf(out, "# To draw this again, run `gnuplot %s.gp` in its folder.\n%s", figure->name,
            SETTINGS);
    define_styles(engines, out);
    int block = 0;
    for (int i = 0; i < figure->panel_count; i++)
        write_spots(out, &figure->panels[i], &block);
    open_formats(out, figure);
    block = 0; /* the panels count the same data blocks again */
    for (int i = 0; i < figure->panel_count; i++)
        write_panel(out, &figure->panels[i], figure->panels[i].title.text, &block);
    fputs("\nunset multiplot\nunset output\n}\n", out);
    return draft_take(&script);
}

char *gnuplot_script_for_print(const Panel *panel, const Names *engines) {
    Draft script;
    FILE *out = draft_begin(&script);
    fputs(SETTINGS, out);
    define_styles(engines, out);
    int block = 0;
    write_spots(out, panel, &block);
    const Print print = print_of(panel);
    fprintf(out,
            "set terminal pdfcairo size %.2fin,%.2fin noenhanced font 'sans,%.1f' linewidth 0.7 "
            "pointscale 0.7\n",
            print.width, print.height, print.font_size);
    fputs("set ylabel offset 0, 0\n"
          "set palette defined (0 '#ffffff', 100 '#5b9bd1')\n", /* which still rises in grey */
          out);
    block = 0;
    write_panel(out, panel, "", &block);
    return draft_take(&script);
}
