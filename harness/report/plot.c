#include "harness/report/plot.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/model/paths.h"
#include "harness/model/registry.h"
#include "harness/os/tool.h"

/* Okabe and Ito's colours, which stay apart for colour-blind readers, and four more. All show on
 * white and on black. The counts have no common factor, so each pair comes once in 130 styles. */
static const char *const COLOURS[] = {"#d55e00", "#1f83c8", "#009e73", "#e69f00", "#cc79a7",
                                      "#56b4e9", "#8f6fe8", "#d6336c", "#999933", "#888888"};
static const int MARKERS[] = {7, 5, 9, 10, 13, 15, 4, 6, 12, 3, 11, 2, 8};
enum { STYLE_COUNT = LENGTH(COLOURS) * LENGTH(MARKERS), CLASSIC_STYLES = 4 };

/* An engine has the style of its rank in every figure. A second of its kind, or one with a name
 * of its own, takes a style that is left. */
static void define_styles(const Names *engines, FILE *out) {
    int styles[MAX_ENGINES];
    bool is_taken[STYLE_COUNT] = {false};
    for (int i = 0; i < engines->count; i++) {
        const int engine = registry_find_engine(engines->items[i], NULL);
        const int own = engine < 0 ? -1 : BUILDS[0].engines[engine]->rank - 1;
        styles[i] = own >= 0 && own < STYLE_COUNT && !is_taken[own] ? own : -1;
        if (styles[i] >= 0) is_taken[own] = true;
    }
    for (int i = 0, spare = CLASSIC_STYLES; i < engines->count; i++) {
        for (; styles[i] < 0; spare++)
            if (spare >= STYLE_COUNT || !is_taken[spare]) styles[i] = spare;
        fprintf(out,
                "set style line %d linecolor rgb '%s' pointtype %d pointsize 1.1 linewidth 2\n",
                i + 1, COLOURS[styles[i] % LENGTH(COLOURS)], MARKERS[styles[i] % LENGTH(MARKERS)]);
    }
}

void plot_quote(FILE *out, const char *text) {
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

Figure figure_with_key(const char *name, const char *title, int panels, int letters, int entries) {
    enum { SAMPLE_LETTERS = 6, LINE_HEIGHT = 20 }; /* gnuplot may give the key a single column */
    const int width = PIXELS_PER_LETTER * (letters + SAMPLE_LETTERS);
    return (Figure){
        name, title, panels, width > PHONE_WIDTH ? width : PHONE_WIDTH, 300 + LINE_HEIGHT * entries,
        true};
}

Figure figure_with_rows(const char *name, const char *title, int panels, int letters, int rows) {
    const int width = 230 + PIXELS_PER_LETTER * letters;
    return (Figure){name, title, panels, width > PHONE_WIDTH ? width : PHONE_WIDTH, 130 + 30 * rows,
                    false};
}

/* A tic's label is a format, so its percent signs are doubled. */
void plot_tic(FILE *out, const char *text) {
    Draft label;
    for (draft_begin(&label); *text; text++)
        fprintf(label.out, *text == '%' ? "%%%c" : "%c", *text);
    plot_quote(out, draft_text(&label));
    draft_discard(&label);
}

void plot_row_labels(FILE *out, const char *const *labels, int count, bool numbered) {
    fprintf(out, "set yrange [%d.5:0.5]\nunset ytics\nset ytics nomirror scale 0 (", count);
    for (int row = 0; row < count; row++) {
        fputs(row ? ", " : "", out);
        plot_tic(out, numbered ? phrase("%s  %d", labels[row], row + 1).text : labels[row]);
        fprintf(out, " %d", row + 1);
    }
    fputs(")\n", out);
}

static Layout lay_out(const Figure *figure) {
    enum { TITLE_HEIGHT = 40, NARROWEST = 760 };
    const int most_columns = figure->panel_width <= 520 && figure->panels > 4 ? 3 : 2;
    const int columns = figure->panels < most_columns ? figure->panels : most_columns;
    const int rows = (figure->panels + columns - 1) / columns;
    const int panel_width = figure->panel_width < PHONE_WIDTH ? PHONE_WIDTH : figure->panel_width;
    const int width = columns * panel_width;
    return (Layout){figure->name,
                    figure->title,
                    width < NARROWEST ? NARROWEST : width,
                    rows * figure->panel_height + TITLE_HEIGHT,
                    columns,
                    rows,
                    panel_width};
}

FILE *plot_begin(Plot *plot, const Figure *figure, const Names *engines) {
    const Layout layout = plot->layout = lay_out(figure);
    FILE *out = draft_begin(&plot->script);
    fprintf(out, "# To draw this again, run `gnuplot %s.gp` in its folder.\n", figure->name);
    fputs("set encoding utf8\nset datafile separator comma\nset datafile columnheaders\n"
          "set tics nomirror\nset border 3 linecolor rgb '#444444'\nset rmargin 2.5\n"
          "set xlabel offset 0, 0.4\nset ylabel offset 1, 0\nset title offset 0, -0.4\n",
          out);
    define_styles(engines, out);
    if (figure->has_key)
        fputs("set key bmargin center horizontal Left reverse samplen 2 height 1\n"
              "set grid linetype 1 linecolor rgb '#e4e4e4'\n",
              out);
    fprintf(out, "width = %d\nheight = %d\n", layout.width, layout.height);
    fprintf(out,
            "if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }\n"
            "has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000\n"
            "\ndo for [format in has_png ? 'svg png' : 'svg'] {\n"
            "if (format eq 'svg') {\n"
            "    set terminal svg size width,height noenhanced font 'sans,13' background 'white'\n"
            "} else {\n"
            "    set terminal pngcairo size width,height noenhanced font 'sans,10'\n"
            "}\n"
            "set output '%s.' . format\n"
            "set multiplot layout %d,%d scale %g,1 title ",
            figure->name, layout.rows, layout.columns,
            (double)(layout.columns * layout.panel_width) / layout.width);
    plot_quote(out, figure->title);
    fputs(" font (format eq 'svg' ? 'sans,17' : 'sans,13')\n", out);
    return out;
}

void plot_free(Plot *plot) {
    draft_discard(&plot->script);
    while (plot->panel_count)
        free(plot->games[--plot->panel_count]);
}

void plot_panel(Plot *plot, const char *game, const char *title) {
    FILE *out = plot->script.out;
    plot->games[plot->panel_count++] = memory_printf("%s", game);
    fputs("\nset title ", out);
    plot_quote(out, title);
    fputc('\n', out);
}

/* An empty first item lets every real one start with a comma. */
void plot_open(FILE *out) { fputs("plot NaN notitle", out); }

void plot_next(FILE *out) { fputs(", \\\n    ", out); }

void plot_rows(FILE *out, const char *file, int first, int count) {
    plot_next(out);
    fprintf(out, "'%s' every ::%d::%d ", file, first, first + count - 1);
}

/* gnuplot does not notice a full disk, so look for the picture's last bytes. */
static bool is_whole(const char *folder, const char *name, const char *format, const char *ending) {
    char *path = memory_printf("%s/%s.%s", folder, name, format);
    char tail[16];
    FILE *file = fopen(path, "rb");
    const bool whole = file && fseek(file, -(long)sizeof tail, SEEK_END) == 0 &&
                       fread(tail, sizeof tail, 1, file) == 1 &&
                       memmem(tail, sizeof tail, ending, strlen(ending));
    if (file) fclose(file);
    if (!whole) unlink(path);
    free(path);
    return whole;
}

static bool run_script(Plot *plot, const char *folder, char *name, bool *lacks_gnuplot,
                       Error *error) {
    const Phrase png = phrase("%s.png", plot->layout.name);
    int status = 0;
    char *words[] = {"gnuplot", "--default-settings", name, NULL};
    const int failure =
        *lacks_gnuplot ? ENOENT : tool_run(words, (ToolPlace){folder, -1, STDERR_FILENO}, &status);
    *lacks_gnuplot = failure == ENOENT;
    if (failure)
        return *lacks_gnuplot || error_fail(error, "cannot run gnuplot: %s", strerror(failure));
    const bool has_svg = is_whole(folder, plot->layout.name, "svg", "</svg>");
    plot->lacks_png = !folder_has(folder, png.text);
    const bool has_png = is_whole(folder, plot->layout.name, "png", "IEND");
    return (status == 0 && has_svg && (has_png || plot->lacks_png)) ||
           error_fail(error,
                      "gnuplot could not draw %s/%s (is the disk full, or gnuplot older than "
                      "5.4?); the CSV files are complete",
                      folder, name);
}

bool plot_draw(Plot *plot, Ledger *ledger, bool *lacks_gnuplot, Error *error) {
    Phrase name = phrase("%s.gp", plot->layout.name);
    fputs("\nunset multiplot\nunset output\n}\n", plot->script.out);
    const char *script = draft_text(&plot->script);
    if (!ledger_save(ledger, name.text, script, strlen(script), error)) return false;

    const Phrase pictures[] = {phrase("%s.svg", plot->layout.name),
                               phrase("%s.png", plot->layout.name)};
    Replacement replacements[LENGTH(pictures)];
    int begun = 0;
    while (begun < LENGTH(pictures) &&
           ledger_begin(ledger, pictures[begun].text, &replacements[begun], error))
        begun++;
    const bool ok = begun == LENGTH(pictures) &&
                    run_script(plot, ledger->folder, name.text, lacks_gnuplot, error);
    for (int i = 0; i < begun; i++)
        ledger_end(ledger, &replacements[i], ok && !*lacks_gnuplot);
    return ok;
}
