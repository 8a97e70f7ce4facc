/* growth.csv as curves: for each game and engine, the searches at each depth. */
#pragma once

#include "base/wording.h"
#include "harness/report/report.h"
#include "harness/stats/fit.h"

typedef enum {
    NODES,
    LEAVES,
    SECONDS,
    CUTS,
    FIRST_MOVE_CUTS,
    COMPLETE,
    MOVES_PER_PLY,
    QUANTITY_COUNT
} Quantity;

typedef struct {
    int game, engine, depth;
    uint64_t position;
    bool is_done, is_decided;
    double amounts[QUANTITY_COUNT];
} Measurement;

/* One engine's searches at one depth, sorted by position. */
typedef struct {
    int depth;
    const Measurement *searches;
    int count, timeouts, decided;
    bool is_over_budget;          /* only an engine's first level can be */
    double means[QUANTITY_COUNT]; /* NaN after any timeout: the rest would be the easy positions */
} Level;

typedef struct {
    int game, engine;
    const char *game_name, *name;
    const Level *levels; /* by depth */
    int level_count;
    int whole_levels;  /* the leading ones: consecutive, on the same positions, with no timeout */
    int fitted_levels; /* of those, the ones up to where every game has ended */
    Trend trend;       /* of the leaves */
    GrowthFit fit;     /* the same, unless it is bent or the engine ignores the depth */
    bool ignores_depth, has_passed_budget;
} Curve;

/* The first columns of the summaries. */
#define CURVE_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, TRANSLATABLE("the game"), .is_detail = true)                                \
    COLUMN(TEXT, engine, TRANSLATABLE("the engine"), .heading = TRANSLATABLE("Engine"))
#define COMPARISON_COLUMNS(COLUMN)                                                                 \
    CURVE_COLUMNS(COLUMN)                                                                          \
    COLUMN(TEXT, baseline, TRANSLATABLE("the engine that it is compared with"),                    \
           .heading = TRANSLATABLE("Baseline"))

typedef struct {
    const Curve *first, *end;
    const Curve *baseline; /* minimax, or else the first that searches */
} GameCurves;

typedef struct {
    Names games, engines;
    Measurement *measurements;
    size_t measurement_count;
    Level *levels; /* in the order of the curves */
    int level_count;
    Curve *curves; /* by game, then engine */
    int curve_count;
    GameCurves by_game[MAX_GAMES];
    bool has_dice[MAX_GAMES];
    double shortest_quoted;   /* seconds */
    double budget;            /* or 0 */
    bool has_renamed_minimax; /* 1.0 knew minimax by its label alone */
    int unfinished_positions; /* left out: a run was cut short in the middle of them */
} Curves;

/* Free the curves even if this fails. */
bool curves_read(const char *path, const Report *report, Curves *curves, Error *error);
void curves_free(Curves *curves);

/* NULL if the curve has none at that depth. */
const Level *curve_level(const Curve *curve, int depth);

typedef struct {
    int positions;      /* that both engines finished */
    double nodes, time; /* the baseline's total over the engine's; NaN without positions */
} Speedup;

/* `level` may be NULL. */
Speedup level_speedup(const Level *level, const Level *baseline);

/* The same as one ratio, with its interval. */
GrowthFit level_total_ratio(const Level *level, const Level *baseline, Quantity quantity);

/* Whether both levels' searches were long enough for their times to be quoted. */
bool levels_are_timed(const Curves *curves, const Level *level, const Level *baseline);

/* The ratio for each position that neither has decided. Returns their number, and counts the
 * others.
 */
int level_ratios(const Level *level, const Level *baseline, Quantity quantity, double *ratios,
                 int *decided);

/* The greatest of the baseline's depths whose nodes lie within the curve's, and how deep the
 * curve's engine gets with as many. Positions that it proves are left out, since they stop growing.
 */
typedef struct {
    int baseline_depth; /* 0 if there is none */
    double depth;
} Reach;
Reach curve_reach(const Curve *curve, const Curve *baseline);

/* How deep the curve's engine gets for this much of a quantity, or NaN if that was not measured. */
double curve_depth_at(const Curve *curve, Quantity quantity, double budget);

extern const Flag FLAG_BUDGET;
