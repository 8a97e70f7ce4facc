#include "harness/kinds/accuracy/summary.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "harness/kinds/accuracy/findings.h"
#include "harness/kinds/accuracy/job.h"
#include "harness/kinds/accuracy/mistakes.h"
#include "harness/model/key_set.h"

static Phrase show_points(double share) { return phrase("%.2f%%", 100 * share); }

#define SHARE .decimals = 6, .show = show_percent
#define ACCURACY_COLUMNS(COLUMN)                                                                   \
    COLUMN(TEXT, game, "the game", .is_detail = true)                                              \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(TEXT, key, "what was varied", .is_detail = true)                                        \
    COLUMN(TEXT, value, "of what was varied; a time is in seconds")                                \
    COLUMN(INTEGER, positions, "that it was asked")                                                \
    COLUMN(REAL, best, "the share of its moves that had the best score", SHARE,                    \
           .heading = "Best move", .is_in_legend = true)                                           \
    COLUMN(REAL, best_low, "the low end of its 95% interval", SHARE)                               \
    COLUMN(REAL, best_high, "the high end", SHARE)                                                 \
    COLUMN(REAL, kept, "the share that kept a win a win, and a draw a draw", SHARE,                \
           .heading = "Outcome kept", .is_in_legend = true)                                        \
    COLUMN(REAL, kept_low, "the low end of its 95% interval", SHARE)                               \
    COLUMN(REAL, kept_high, "the high end", SHARE)                                                 \
    COLUMN(REAL, best_by_chance, "what random moves would get", SHARE, .is_detail = true)          \
    COLUMN(REAL, kept_by_chance, "likewise", SHARE, .is_detail = true)                             \
    COLUMN(REAL, given_away, "with dice, the chance to win that a move gave away, on average",     \
           .decimals = 6, .show = show_points, .heading = "Chance given away",                     \
           .is_in_legend = true)                                                                   \
    COLUMN(REAL, given_away_low, "the low end of its 95% interval", .decimals = 6,                 \
           .show = show_points)                                                                    \
    COLUMN(REAL, given_away_high, "the high end", .decimals = 6, .show = show_points)
DECLARE_TABLE(AccuracyRow, ACCURACY, "accuracy.csv", ACCURACY_COLUMNS);

static const ColumnSet DICE_COLUMNS = COLUMN_BIT(AccuracyRow, given_away) |
                                      COLUMN_BIT(AccuracyRow, given_away_low) |
                                      COLUMN_BIT(AccuracyRow, given_away_high);

typedef struct {
    double positions, best, scored, kept;          /* `scored` of the positions have scores */
    double shared, given_away, given_away_squared; /* `shared` of them have shares of the points */
} Counts;

typedef struct {
    Counts counts;
    Choices choices;
    Mistakes mistakes;
} Performance;

typedef struct {
    Report *report;
    Phrase key;
    Names values, cells;   /* "game engine value", by their numbers */
    Performance *settings; /* by cell */
    Counts chance[MAX_GAMES];
    KeySet seen;
    bool has_dice, has_other_games;
    long repeats;
    long by_status[TRUTH_TIMEOUT + 1];
} Accuracy;

static Phrase cell_name(int game, int engine, int value) {
    return phrase("%d %d %d", game, engine, value);
}

static bool add_choice(void *context, const void *row, Error *error) {
    Accuracy *accuracy = context;
    const RawChoice *choice = row;
    int game, engine;
    Report *report = accuracy->report;
    if (!names_intern(&report->games, NAME_OF_GAME, choice->game, &game, error)) return false;
    if (!names_intern(&report->engines, NAME_OF_ENGINE, choice->engine, &engine, error))
        return false;
    const int value = names_add(&accuracy->values, choice->value);
    if (value == MAX_ENGINES) return error_set(error, "more than %d values", MAX_ENGINES);
    accuracy->key = phrase("%s", choice->key);
    const int count = accuracy->cells.count;
    const int cell = names_add(&accuracy->cells, cell_name(game, engine, value).text);
    if (cell == count) {
        accuracy->settings = memory_grow(accuracy->settings, (size_t)count, sizeof(Performance));
        accuracy->settings[cell] = (Performance){0};
    }
    Counts *counts = &accuracy->settings[cell].counts;
    const bool has_score = choice->score != UNKNOWN && choice->best_score != UNKNOWN;
    counts->positions++;
    counts->best += (double)choice->is_best;
    if (has_score) {
        counts->scored++;
        counts->kept += choice_keeps_outcome(choice);
    }
    const double given_away = choice_given_away(choice);
    accuracy->has_other_games |= isnan(given_away);
    if (!isnan(given_away)) {
        accuracy->has_dice = true;
        counts->shared++;
        counts->given_away += given_away;
        counts->given_away_squared += given_away * given_away;
    }
    choices_add(&accuracy->settings[cell].choices, choice->id, choice->is_best);
    mistakes_offer(&accuracy->settings[cell].mistakes, choice);
    return true;
}

static bool add_truth(void *context, const void *row, Error *error UNUSED) {
    Accuracy *accuracy = context;
    const RawTruth *truth = row;
    const int game = names_find(&accuracy->report->games, truth->game);
    accuracy->by_status[truth->status]++;
    if (truth->status != TRUTH_KNOWN || game < 0) return true;
    const uint64_t key = hash_pair(hash_text(truth->game), hash_text(truth->position));
    const bool is_new = key_set_add(&accuracy->seen, key);
    if (!is_new) accuracy->repeats++;

    Counts *chance = &accuracy->chance[game];
    chance->positions++;
    chance->best += (double)truth->best_moves / (double)truth->moves;
    if (truth->keeping_moves != UNKNOWN) {
        chance->scored++;
        chance->kept += (double)truth->keeping_moves / (double)truth->moves;
    }
    for (int cell = 0; cell < accuracy->cells.count; cell++)
        mistakes_learn(&accuracy->settings[cell].mistakes, truth);
    return true;
}

/* Wilson's interval, which holds near 0 and 1 too. `side` is -1 or 1. */
static double share_bound(double hits, double count, int side) {
    static const double Z = 1.959963984540054; /* the normal quantile for 95% */
    return (hits + Z * Z / 2 + side * Z * sqrt(hits * (count - hits) / count + Z * Z / 4)) /
           (count + Z * Z);
}

/* Most moves give away nothing and a few give much, so a normal interval would be too low, and
 * empty without a mistake. Losses are taken as gamma-distributed, and the high end allows for one
 * more of the largest size there is, a whole win (Fay and Feuer, 1997). */
static double loss_bound(const Counts *counts, int side) {
    if (counts->shared == 0) return NAN;
    const double unseen = side > 0;
    const double sum = counts->given_away + unseen;
    if (sum <= 0) return 0;
    const double scale = (counts->given_away_squared + unseen) / sum;
    const double total = gsl_cdf_gamma_Pinv(side > 0 ? 0.975 : 0.025, sum / scale, scale);
    return fmin(1, total / counts->shared);
}

static const Performance *setting_of(const Accuracy *accuracy, int game, int engine, int value) {
    static const Performance NONE = {0};
    const int cell = names_find(&accuracy->cells, cell_name(game, engine, value).text);
    return cell < 0 ? &NONE : &accuracy->settings[cell];
}

static AccuracyRow row_of(const Accuracy *accuracy, int game, int engine, int value) {
    const Counts own = setting_of(accuracy, game, engine, value)->counts;
    const Counts chance = accuracy->chance[game];
    return (AccuracyRow){.game = accuracy->report->games.items[game],
                         .engine = accuracy->report->engines.items[engine],
                         .key = accuracy->key.text,
                         .value = accuracy->values.items[value],
                         .positions = (int64_t)own.positions,
                         .best = own.best / own.positions,
                         .best_low = share_bound(own.best, own.positions, -1),
                         .best_high = share_bound(own.best, own.positions, 1),
                         .kept = own.kept / own.scored,
                         .kept_low = share_bound(own.kept, own.scored, -1),
                         .kept_high = share_bound(own.kept, own.scored, 1),
                         .best_by_chance = chance.best / chance.positions,
                         .kept_by_chance = chance.kept / chance.scored,
                         .given_away = own.given_away / own.shared,
                         .given_away_low = loss_bound(&own, -1),
                         .given_away_high = loss_bound(&own, 1)};
}

static Phrase name_of(const AccuracyRow *row) {
    return *row->key ? phrase("%s %s %s", row->engine, key_is_budget(row->key) ? "at" : "with",
                              value_phrase(row->key, row->value).text)
                     : phrase("%s", row->engine);
}

static void describe_game(const Accuracy *accuracy, Sheet *summary, int game) {
    Report *report = accuracy->report;
    Topic *topic = report_topic(report, report->games.items[game]);
    ColumnSet omitted = accuracy->has_dice ? 0 : DICE_COLUMNS;
    if (!accuracy->has_other_games)
        omitted |= COLUMN_BIT(AccuracyRow, kept) | COLUMN_BIT(AccuracyRow, kept_low) |
                   COLUMN_BIT(AccuracyRow, kept_high);
    Sheet *shown = topic_table_without(topic, "How often each is right", &ACCURACY, omitted);
    const int values = accuracy->values.count;
    const int count = report->engines.count * values;
    Contender *settings = memory_zeroed((size_t)count, sizeof *settings);
    const Choices **choices = memory_zeroed((size_t)count, sizeof(Choices *));
    for (int i = 0; i < count; i++) {
        const int engine = i / values, value = i % values;
        const AccuracyRow row = row_of(accuracy, game, engine, value);
        const Performance *performance = setting_of(accuracy, game, engine, value);
        sheet_add(summary, &row);
        sheet_add(shown, &row);
        settings[i] =
            (Contender){name_of(&row), {row.best, row.best_low, row.best_high}, engine, row.engine};
        choices[i] = &performance->choices;
        if (value == values - 1)
            mistakes_write(report, &performance->mistakes, row.game, settings[i].name.text,
                           report->replay.out);
    }
    const AccuracyRow any = row_of(accuracy, game, 0, 0);
    topic->extent =
        phrase("%s position%s", show_count((double)any.positions).text, text_plural(any.positions));
    accuracy_write_headline(settings, choices, count, key_is_budget(any.key), any.best_by_chance,
                            topic);
    if (!isnan(any.kept_by_chance))
        fprintf(topic->findings.out, "A random move would keep the outcome in %s.\n",
                show_percent(any.kept_by_chance).text);
    free(settings);
    free(choices);
}

/* A share of the positions, in three columns. */
typedef struct {
    const char *column, *low, *high, *title;
} PlottedShare;

static Axis share_axis(void) { return axis_of_shares(phrase("%% of the positions")); }

static void plot_curves(Panel *panel, const Accuracy *accuracy, int game,
                        const PlottedShare *share) {
    const Names *engines = &accuracy->report->engines;
    const int values = accuracy->values.count;
    const char *x = grid_set_axis(panel, accuracy->key.text, &accuracy->values);
    panel->y = share_axis();
    for (int engine = 0; engine < engines->count; engine++) {
        const Rows rows = {.file = ACCURACY.file,
                           .first = (game * engines->count + engine) * values,
                           .count = values};
        panel_add_with_band(panel, (Series){.mark = MARK_LINE_AND_POINTS,
                                            .rows = rows,
                                            .x = x,
                                            .y = share->column,
                                            .low = share->low,
                                            .high = share->high,
                                            .engine = engine,
                                            .title = phrase("%s", engines->items[engine])});
    }
    panel_add(panel, (Series){.mark = MARK_KEY,
                              .engine = NO_ENGINE,
                              .stroke = STROKE_DASHED,
                              .title = phrase("chance")});
}

static void plot_intervals(Panel *panel, const Accuracy *accuracy, int game,
                           const PlottedShare *share) {
    const Names *engines = &accuracy->report->engines;
    panel->x = share_axis();
    for (int engine = 0; engine < engines->count; engine++) {
        panel_add_row(panel, engines->items[engine]);
        panel_add(panel, (Series){.mark = MARK_INTERVAL,
                                  .rows = {ACCURACY.file, game * engines->count + engine, 1},
                                  .x = share->column,
                                  .low = share->low,
                                  .high = share->high,
                                  .at = engine + 1,
                                  .engine = engine});
    }
}

static void plot_share(const Accuracy *accuracy, bool is_kept) {
    static const PlottedShare KEPT = {
        "kept", "kept_low", "kept_high",
        "Moves that keep the outcome, with 95% intervals; dashed is chance"};
    static const PlottedShare BEST = {"best", "best_low", "best_high",
                                      "Best moves, with 95% intervals; dashed is chance"};
    const PlottedShare *share = is_kept ? &KEPT : &BEST;
    const bool has_curves = accuracy->values.count > 1;
    Figure *figure = report_figure(accuracy->report, share->column, share->title);
    for (int game = 0; game < accuracy->report->games.count; game++) {
        const AccuracyRow row = row_of(accuracy, game, 0, 0);
        Panel *panel = figure_add_panel(figure, row.game);
        if (has_curves)
            plot_curves(panel, accuracy, game, share);
        else
            plot_intervals(panel, accuracy, game, share);
        const double chance = is_kept ? row.kept_by_chance : row.best_by_chance;
        panel_add_rule(panel,
                       (Rule){.at = chance, .is_upright = !has_curves, .stroke = STROKE_DASHED});
    }
}

/* A folder without a usable run.ini still has its findings. */
static void write_budgets(Report *report) {
    Grid grid;
    const Phrase common = report_common_budget(report);
    int solvers = 0;
    for (int i = 0; i < report->roster.count; i++) {
        const Engine *engine = report->roster.items[i].engine;
        if (engine && promise_of(engine).goes == GOES_TO_END) solvers++;
    }
    const Phrase fallback = solvers == report->roster.count
                                ? phrase("unlimited")
                                : phrase("%s nodes a move%s", show_count(DEFAULT_NODES).text,
                                         solvers ? " (unlimited for a solver)" : "");
    if (grid_of_report(report, &grid, &(Error){0}) && grid.engines.count)
        grid_write_conditions(&grid, report, *common.text ? common : fallback);
    grid_free(&grid);
}

static void write_conditions(const Accuracy *accuracy) {
    Report *report = accuracy->report;
    const long *counts = accuracy->by_status;
    FILE *out = report->conditions.out;
    write_budgets(report);
    fprintf(out, "Each was asked %s position%s of ", show_count((double)counts[TRUTH_KNOWN]).text,
            text_plural(counts[TRUTH_KNOWN]));
    names_write(&report->games, "games", LANGUAGE_ENGLISH, out);
    if (report->plan.samples)
        fputs(accuracy->has_dice ? ", drawn at random" : ", from random play", out);
    fputc('.', out);
    if (counts[TRUTH_TRIVIAL])
        fprintf(out, " Another %s were left out, since all their moves score alike.",
                show_count((double)counts[TRUTH_TRIVIAL]).text);
    if (counts[TRUTH_TIMEOUT])
        fprintf(report->doubts.out,
                "Left out %ld position%s that the solver did not finish in time; those are the "
                "hardest.\n",
                counts[TRUTH_TIMEOUT], text_plural(counts[TRUTH_TIMEOUT]));
    if (accuracy->repeats)
        fprintf(report->doubts.out,
                "Of the positions, %ld repeat an earlier one, so the intervals are narrower than "
                "they should be.\n",
                accuracy->repeats);
    report_shortfall(report, "positions", counts[TRUTH_KNOWN],
                     report->plan.samples * report->plan.games.count);
}

static bool read_tables(Accuracy *accuracy, Error *error) {
    const char *folder = accuracy->report->folder;
    if (!schema_read(&RAW_CHOICES, folder, add_choice, accuracy, error)) return false;
    if (!schema_read(&RAW_TRUTHS, folder, add_truth, accuracy, error)) return false;
    if (!accuracy->cells.count)
        return error_set(error,
                         "%s: no position can be used: the solver did not finish "
                         "%ld, and in %ld no move is better than another",
                         folder, accuracy->by_status[TRUTH_TIMEOUT],
                         accuracy->by_status[TRUTH_TRIVIAL]);
    return true;
}

bool accuracy_summarise(Report *report, Error *error) {
    Accuracy accuracy = {.report = report};
    const bool ok = read_tables(&accuracy, error);
    if (ok) {
        Sheet *summary =
            report_summary_without(report, &ACCURACY, accuracy.has_dice ? 0 : DICE_COLUMNS);
        bool has_scores = true;
        for (int game = 0; game < report->games.count; game++) {
            describe_game(&accuracy, summary, game);
            has_scores &= accuracy.chance[game].scored > 0;
        }
        plot_share(&accuracy, false);
        if (has_scores) plot_share(&accuracy, true);
        write_conditions(&accuracy);
        report->replay_title = "Worst mistakes";
        if (*draft_text(&report->replay)) mistakes_write_script(report->replay.out);
    }
    for (int cell = 0; cell < accuracy.cells.count; cell++) {
        choices_free(&accuracy.settings[cell].choices);
        mistakes_free(&accuracy.settings[cell].mistakes);
    }
    free(accuracy.settings);
    key_set_free(&accuracy.seen);
    names_free(&accuracy.values);
    names_free(&accuracy.cells);
    return ok;
}
