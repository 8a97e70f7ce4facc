/* Writes a gnuplot script that draws a grid of panels from a CSV file, and runs it. */
#pragma once

#include "harness/report/ledger.h"

/* A plot's size in pixels, and the grid of its panels. */
typedef struct {
    const char *name, *title;
    int width, height, columns, rows;
    int panel_width; /* a lone panel may be narrower than the title, and is then centred */
} Layout;

/* It must not be moved. */
typedef struct {
    Layout layout;
    Draft script;
    char *games[MAX_GAMES + 1]; /* of the panels that have been drawn */
    int panel_count;
    bool lacks_png; /* gnuplot has no cairo, or the picture is too tall for it */
} Plot;

typedef struct {
    const char *name; /* of the .gp, .svg and .png files */
    const char *title;
    int panels;
    int panel_width, panel_height; /* in pixels */
    bool has_key;                  /* below each panel */
} Figure;

enum { PIXELS_PER_LETTER = 9 }; /* as gnuplot reckons in SVG */
enum { PHONE_WIDTH = 420 };     /* of a panel whose letters can be read on one */

/* Panels with a grid, and a key of so many entries of so many letters. */
Figure figure_with_key(const char *name, const char *title, int panels, int letters, int entries);

/* Panels with a label of so many letters for each row. */
Figure figure_with_rows(const char *name, const char *title, int panels, int letters, int rows);

/* Starts the script. Line style n + 1 is then engine n's colour and marker. */
FILE *plot_begin(Plot *plot, const Figure *figure, const Names *engines);

void plot_free(Plot *plot);

/* Saves the script, and runs it unless gnuplot is, or turns out to be, missing. */
bool plot_draw(Plot *plot, Ledger *ledger, bool *lacks_gnuplot, Error *error);

/* Writes `text` as a string in which gnuplot interprets nothing. */
void plot_quote(FILE *out, const char *text);

/* The same for the label of a tic. */
void plot_tic(FILE *out, const char *text);

void plot_panel(Plot *plot, const char *game, const char *title);

/* Makes the y axis a list: the first label at 1, on top. */
void plot_row_labels(FILE *out, const char *const *labels, int count, bool numbered);

/* Starts the next item of a `plot` command: rows `first` to `first + count - 1` of a CSV file,
 * where the first under the header is 0. The caller goes on with `using`. */
void plot_rows(FILE *out, const char *file, int first, int count);

/* Starts the next item of a `plot` command that is not from a file. */
void plot_next(FILE *out);

/* Begins a `plot` command. */
void plot_open(FILE *out);
