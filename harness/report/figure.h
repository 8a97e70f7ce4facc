/* A figure as a kind describes it: panels with axes, series and rules. It knows no drawing program.
 */
#pragma once

#include "base/phrase.h"
#include "harness/report/names.h"
#include "harness/stats/estimate.h"

typedef struct {
    double at;
    Phrase label;
    Phrase caption; /* see Axis.has_captions */
} Tic;

/* A zeroed Axis fits itself to the data. */
typedef struct {
    Phrase label;
    double low, high; /* it runs backwards if `low` is the larger. Either may be NAN, to fit */
    bool is_log;
    bool has_grid;
    bool is_list;      /* its tics name rows or columns */
    bool has_captions; /* a list's label and caption then stand above each row, inside the panel */
    double step;       /* between tics, or 0 */
    Tic *tics;         /* or else these, if there are any */
    int tic_count;
} Axis;

typedef enum {
    MARK_LINE,
    MARK_POINTS,
    MARK_LINE_AND_POINTS,
    MARK_BAND, /* between the columns `low` and `high`; an empty cell stands for the panel's edge */
    MARK_INTERVAL, /* a point at x, and a bar from `low` to `high` */
    MARK_ARROW,    /* from x to the right edge, or with `points_left` to the left one */
    MARK_SHARES,   /* at x and y, a cell that shows the column `low` as a percentage */
    MARK_KEY,      /* only an entry in the key */
} MarkKind;

typedef enum {
    STROKE_PLAIN,
    STROKE_THIN,
    STROKE_MINOR,  /* thin, with small points */
    STROKE_HOLLOW, /* thin, with open points: not yet known */
    STROKE_FILLED, /* with round points, whatever the engine */
    STROKE_DOTTED,
    STROKE_DASHED,
    STROKE_DASH_DOT,
    STROKE_WIDE, /* and pale, to lie behind others */
} Stroke;

enum { NO_ENGINE = -1 }; /* grey */

/* Rows of a summary table, where the first under the header is 0. A count of 0 takes all. */
typedef struct {
    const char *file;
    int first, count;
} Rows;

typedef struct {
    double x, y;
    double low, high; /* for MARK_INTERVAL */
} Spot;

typedef struct {
    MarkKind mark;
    Rows rows;
    const char *x,
        *y; /* columns. Without `x` it is the row's place from 0, and without `y`, `at` */
    const char *low, *high;
    double at;
    int engine; /* its place in Report.engines, which gives the colour and the marker */
    Stroke stroke;
    Phrase title; /* for the key */
    bool points_left;
    bool is_brief; /* for MARK_SHARES: without decimals */

    /* In place of rows, for what no table holds. The panel makes its own copy. */
    const Spot *spots;
    int spot_count;
} Series;

/* A straight line across a panel. */
typedef struct {
    double at;
    bool is_upright;
    Stroke stroke;
    Phrase label;
    bool has_label_below;
} Rule;

enum { MOST_RULES = 2 };

typedef struct {
    Phrase game, title;
    Phrase notice; /* in the middle, on why it is empty */
    Axis x, y;
    Series *series;
    int series_count;
    Rule rules[MOST_RULES];
    int rule_count;
} Panel;

/* Its size follows from what it holds. */
typedef struct {
    const char *name; /* of its files */
    const char *title;
    const char *note; /* on how to read it; or NULL */
    Panel panels[MAX_GAMES + 1];
    int panel_count;
} Figure;

/* How far below its place a row's marks lie, to leave room for its caption. */
static const double CAPTIONED_DROP = 0.2;

#define ALL_GAMES TRANSLATABLE("all games")

/* `game` is NULL for all together, and is the panel's title at first. */
Panel *figure_add_panel(Figure *figure, const char *game);
void figure_free(Figure *figure);

void panel_add(Panel *panel, Series series);
void panel_add_rule(Panel *panel, Rule rule);

/* One engine's rows as a line, over the band between `low` and `high`. */
void panel_add_with_band(Panel *panel, Series line);

/* A point and its interval at height `y`, with an arrow for an end that has no bound. The x axis
 * must be set. */
void panel_add_estimate(Panel *panel, Estimate estimate, double y, int engine, Stroke stroke);

/* With a margin, in which arrows have room. */
Axis axis_around(Phrase label, double low, double high);
Axis axis_of_ratios(Phrase label, double low, double high, Language language);
Axis axis_of_shares(Phrase label);

void axis_add_tic(Axis *axis, double at, const char *label);

/* Makes the y axis a list, with the first row at 1, on top. */
void panel_add_row(Panel *panel, const char *label);
