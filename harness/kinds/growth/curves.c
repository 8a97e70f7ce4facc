#include "harness/kinds/growth/curves.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/kinds/growth/raw.h"
#include "harness/model/key_set.h"
#include "harness/model/quantity.h"
#include "harness/model/registry.h"
#include "harness/players/measure/timing.h"
#include "harness/stats/change.h"

static double real_of(int64_t count) { return count == UNKNOWN ? NAN : (double)count; }

static bool read_amounts(const RawSearch *row, double amounts[QUANTITY_COUNT], Error *error) {
    amounts[NODES] = real_of(row->nodes);
    amounts[LEAVES] = real_of(row->leaves);
    amounts[SECONDS] = row->seconds;
    amounts[CUTS] = real_of(row->cuts);
    amounts[FIRST_MOVE_CUTS] = real_of(row->first_move_cuts);
    amounts[COMPLETE] = real_of(row->complete);
    amounts[MOVES_PER_PLY] = row->moves_per_ply;
    if (isnan(amounts[NODES] + amounts[LEAVES] + amounts[SECONDS]))
        return error_set(error, "a search that is done needs nodes, leaves and seconds");
    return true;
}

typedef struct {
    Curves *curves;
    KeySet seen;
    Scoring scorings[MAX_GAMES];
} Reader;

static bool add_row(void *context, const void *read, Error *error) {
    Reader *reader = context;
    Curves *curves = reader->curves;
    const RawSearch *row = read;
    /* The sample's number survives a spreadsheet, which rounds a long Connect Four position. */
    char sample[24];
    snprintf(sample, sizeof sample, "%lld", (long long)row->sample);
    if (row->sample == UNKNOWN && !csv_check_unrounded("position", row->position, error))
        return false;
    const bool is_new_game = names_find(&curves->games, row->game) < 0;
    Measurement search = {.depth = (int)row->depth,
                          .position = hash_text(row->sample == UNKNOWN ? row->position : sample),
                          .is_done = row->status == STATUS_DONE};
    if (!names_intern(&curves->games, NAME_OF_GAME, row->game, &search.game, error)) return false;
    if (!names_intern(&curves->engines, NAME_OF_ENGINE, row->engine, &search.engine, error))
        return false;
    if (search.is_done && !read_amounts(row, search.amounts, error)) return false;
    if (is_new_game) {
        const Build *build = registry_find_game(row->game, NULL);
        reader->scorings[search.game] = build ? build->game->scoring : SCORING_WINS;
    }
    curves->has_dice[search.game] |= row->dice == 1;
    search.is_decided = search.is_done && search_is_decided(row, reader->scorings[search.game]);
    const uint64_t level =
        (uint64_t)search.game << 32 | (uint64_t)search.engine << 16 | (uint64_t)search.depth;
    const bool is_new = key_set_add(&reader->seen, hash_pair(search.position, level));
    if (!is_new) return error_set(error, "this search is listed twice");
    curves->measurements =
        memory_grow(curves->measurements, curves->measurement_count, sizeof search);
    curves->measurements[curves->measurement_count++] = search;
    return true;
}

static int compare_levels(const Measurement *a, const Measurement *b) {
    if (a->game != b->game) return a->game - b->game;
    if (a->engine != b->engine) return a->engine - b->engine;
    return a->depth - b->depth;
}

static int compare_measurements(const void *left, const void *right) {
    const Measurement *a = left, *b = right;
    const int order = compare_levels(a, b);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

static Level level_from(const Measurement *first, const Measurement *end) {
    Level level = {.depth = first->depth, .searches = first};
    for (const Measurement *search = first; search < end && !compare_levels(first, search);
         search++) {
        level.count++;
        level.timeouts += !search->is_done;
        level.decided += search->is_decided;
        for (int quantity = 0; quantity < QUANTITY_COUNT; quantity++)
            level.means[quantity] += search->amounts[quantity];
    }
    for (int quantity = 0; quantity < QUANTITY_COUNT; quantity++)
        level.means[quantity] = level.timeouts ? NAN : level.means[quantity] / level.count;
    return level;
}

static void fit_curve(Curve *curve) {
    const Level *levels = curve->levels;
    const int samples = levels[0].count;
    int whole = 0;
    while (whole < curve->level_count && !levels[whole].timeouts &&
           levels[whole].count == samples && levels[whole].depth == levels[0].depth + whole)
        whole++;
    curve->whole_levels = whole;
    /* Once every line has reached the end of the game, the tree grows no more. */
    int fitted = whole > 0 ? 1 : 0;
    while (fitted < whole && levels[fitted - 1].means[COMPLETE] != 1)
        fitted++;
    curve->fitted_levels = fitted;

    double *leaves = memory_zeroed((size_t)fitted * (size_t)samples, sizeof *leaves);
    for (int level = 0; level < fitted; level++)
        for (int sample = 0; sample < samples; sample++)
            leaves[level * samples + sample] = levels[level].searches[sample].amounts[LEAVES];
    curve->trend = fit_trend(leaves, fitted, samples);
    free(leaves);

    curve->ignores_depth = fitted > 1;
    for (int i = 1; i < fitted; i++)
        curve->ignores_depth &= levels[i].means[LEAVES] == levels[0].means[LEAVES];
    const bool is_straight = !curve->ignores_depth && !halves_are_bent(curve->trend.halves);
    curve->fit = is_straight ? curve->trend.whole : (GrowthFit){NAN, NAN, NAN};
}

static int compare_positions(const void *left, const void *right) {
    const Measurement *a = left, *b = right;
    if (a->game != b->game) return a->game - b->game;
    return (a->position > b->position) - (a->position < b->position);
}

static size_t run_length(const Measurement *first, const Measurement *end) {
    size_t length = 1;
    while (first + length < end && !compare_positions(first, first + length))
        length++;
    return length;
}

/* A position with fewer searches than the others would make the depths incomparable. */
static void drop_unfinished_positions(Curves *curves) {
    Measurement *all = curves->measurements;
    Measurement *end = all + curves->measurement_count;
    qsort(all, curves->measurement_count, sizeof *all, compare_positions);
    size_t most[MAX_GAMES] = {0}; /* the most searches that any position of the game has */
    size_t length;
    size_t kept = 0;
    for (const Measurement *first = all; first < end; first += length) {
        length = run_length(first, end);
        if (length > most[first->game]) most[first->game] = length;
    }
    for (const Measurement *first = all; first < end; first += length) {
        length = run_length(first, end);
        if (length == most[first->game]) {
            memmove(all + kept, first, length * sizeof *all);
            kept += length;
        } else {
            curves->unfinished_positions++;
        }
    }
    curves->measurement_count = kept;
}

/* With a budget, an engine's last depth is the one that showed it to be too deep, or the one that
 * the run was stopped in. Either may lack positions, and is left out. */
static bool is_within_budget(const Curves *curves, Curve *curve, Level *level) {
    const int positions = curve->level_count ? curve->levels[0].count : level->count;
    level->is_over_budget =
        curves->budget > 0 && level->means[NODES] * level->count > curves->budget * positions + 0.5;
    curve->has_passed_budget |= level->is_over_budget;
    if (curves->budget == 0 || !curve->level_count || level->timeouts) return true;
    return level->count == positions && !level->is_over_budget;
}

static void group(Curves *curves) {
    const Measurement *end = curves->measurements + curves->measurement_count;
    const size_t most_curves = (size_t)curves->games.count * (size_t)curves->engines.count;
    curves->curves = memory_zeroed(most_curves, sizeof(Curve));
    size_t most_levels = most_curves * MAX_DEPTH;
    if (curves->measurement_count < most_levels) most_levels = curves->measurement_count;
    curves->levels = memory_zeroed(most_levels, sizeof(Level));
    Curve *curve = NULL;
    for (const Measurement *next = curves->measurements; next < end;) {
        Level *level = &curves->levels[curves->level_count];
        *level = level_from(next, end);
        if (!curve || curve->game != next->game || curve->engine != next->engine) {
            curve = &curves->curves[curves->curve_count++];
            *curve = (Curve){.game = next->game,
                             .engine = next->engine,
                             .game_name = curves->games.items[next->game],
                             .name = curves->engines.items[next->engine],
                             .levels = level};
            GameCurves *game = &curves->by_game[next->game];
            if (!game->first) game->first = curve;
            game->end = curve + 1;
        }
        next += level->count;
        if (is_within_budget(curves, curve, level)) {
            curve->level_count++;
            curves->level_count++;
        }
    }
}

static bool names_minimax(const char *spec) {
    return strcspn(spec, ":") == strlen("minimax") && strstr(spec, "minimax") == spec;
}

/* run.ini says which engine has a label, and without it the label must. */
static bool is_minimax(const Report *report, const char *label) {
    const Participant *participant = roster_find(&report->roster, label);
    return names_minimax(participant && participant->engine ? participant->engine->name : label);
}

static bool searches(const Curve *curve) { return curve->levels[0].means[NODES] != 1; }

static void choose_baselines(const Report *report, Curves *curves) {
    for (GameCurves *game = curves->by_game; game < curves->by_game + curves->games.count; game++) {
        const Curve *minimax = NULL, *searcher = NULL;
        for (const Curve *curve = game->first; curve < game->end; curve++) {
            const bool is_naive = is_minimax(report, curve->name);
            curves->has_renamed_minimax |= is_naive != names_minimax(curve->name);
            if (!minimax && is_naive) minimax = curve;
            if (!searcher && searches(curve)) searcher = curve;
        }
        if (minimax)
            game->baseline = minimax;
        else if (searcher)
            game->baseline = searcher;
        else
            game->baseline = game->first;
    }
}

bool curves_read(const char *path, const Report *report, Curves *curves, Error *error) {
    *curves = (Curves){.shortest_quoted = report->vintage.shortest_quoted};
    Reader reader = {.curves = curves};
    const bool ok = schema_read_file(&RAW_SEARCHES, path, add_row, &reader, error);
    key_set_free(&reader.seen);
    if (!ok) return false;
    if (!curves->measurements) return error_set(error, "%s: no searches yet", path);
    const long budget = stored_plan_number(&report->plan, &FLAG_BUDGET);
    curves->budget = (double)budget;
    if (!budget) drop_unfinished_positions(curves);
    qsort(curves->measurements, curves->measurement_count, sizeof(Measurement),
          compare_measurements);
    group(curves);
    for (int i = 0; i < curves->curve_count; i++)
        fit_curve(&curves->curves[i]);
    choose_baselines(report, curves);
    return true;
}

void curves_free(Curves *curves) {
    names_free(&curves->games);
    names_free(&curves->engines);
    free(curves->measurements);
    free(curves->levels);
    free(curves->curves);
    *curves = (Curves){0};
}

const Level *curve_level(const Curve *curve, int depth) {
    for (int i = 0; i < curve->level_count; i++)
        if (curve->levels[i].depth == depth) return &curve->levels[i];
    return NULL;
}

/* Steps to the next position that both levels finished. Start both indices at -1. */
static bool next_pair(const Level *level, int *i, const Level *baseline, int *j) {
    if (!level) return false;
    ++*i;
    ++*j;
    while (*i < level->count && *j < baseline->count) {
        const Measurement *a = &level->searches[*i];
        const Measurement *b = &baseline->searches[*j];
        if (a->position == b->position && a->is_done && b->is_done) return true;
        if (a->position <= b->position) ++*i;
        if (b->position <= a->position) ++*j;
    }
    return false;
}

Speedup level_speedup(const Level *level, const Level *baseline) {
    double own[SECONDS + 1] = {0}, others[SECONDS + 1] = {0};
    int positions = 0;
    int i = -1, j = -1;
    while (next_pair(level, &i, baseline, &j)) {
        positions++;
        for (int quantity = 0; quantity <= SECONDS; quantity++) {
            own[quantity] += level->searches[i].amounts[quantity];
            others[quantity] += baseline->searches[j].amounts[quantity];
        }
    }
    return (Speedup){.positions = positions,
                     .nodes = positions ? others[NODES] / own[NODES] : NAN,
                     .time = own[SECONDS] > 0 ? others[SECONDS] / own[SECONDS] : NAN};
}

GrowthFit level_total_ratio(const Level *level, const Level *baseline, Quantity quantity) {
    Cluster *clusters = memory_zeroed((size_t)baseline->count, sizeof *clusters);
    size_t count = 0;
    int i = -1, j = -1;
    while (next_pair(level, &i, baseline, &j))
        clusters[count++] = (Cluster){.before = level->searches[i].amounts[quantity],
                                      .after = baseline->searches[j].amounts[quantity],
                                      .rows = 1};
    const Change change =
        change_of(clusters, count, SCALE_RATIO, quantity == SECONDS ? TIMING_ALLOWANCE : 1);
    free(clusters);
    return (GrowthFit){change.change, change.low, change.high};
}

bool levels_are_timed(const Curves *curves, const Level *level, const Level *baseline) {
    double own = 0, others = 0;
    int count = 0;
    int i = -1, j = -1;
    while (next_pair(level, &i, baseline, &j)) {
        count++;
        own += level->searches[i].amounts[SECONDS];
        others += baseline->searches[j].amounts[SECONDS];
    }
    return count && fmin(own, others) >= count * curves->shortest_quoted;
}

int level_ratios(const Level *level, const Level *baseline, Quantity quantity, double *ratios,
                 int *decided) {
    int count = 0;
    *decided = 0;
    int i = -1, j = -1;
    while (next_pair(level, &i, baseline, &j)) {
        const double own = level->searches[i].amounts[quantity];
        const double other = baseline->searches[j].amounts[quantity];
        if (level->searches[i].is_decided || baseline->searches[j].is_decided)
            ++*decided;
        else if (own > 0 && other > 0)
            ratios[count++] = other / own;
    }
    return count;
}

double curve_depth_at(const Curve *curve, Quantity quantity, double budget) {
    double costs[MAX_DEPTH];
    for (int i = 0; i < curve->fitted_levels; i++)
        costs[i] = curve->levels[i].means[quantity];
    return curve->levels[0].depth + fit_depth_at_cost(costs, curve->fitted_levels, budget);
}

/* Over the positions that are undecided in `deepest`, which has the same ones. */
static double undecided_nodes(const Level *level, const Level *deepest) {
    double nodes = 0;
    for (int i = 0; i < level->count; i++)
        if (!deepest->searches[i].is_decided) nodes += level->searches[i].amounts[NODES];
    return nodes;
}

Reach curve_reach(const Curve *curve, const Curve *baseline) {
    const Level *last = &curve->levels[curve->whole_levels ? curve->whole_levels - 1 : 0];
    if (last->decided == last->count || last->count != baseline->levels[0].count) return (Reach){0};
    double costs[MAX_DEPTH];
    for (int i = 0; i < curve->whole_levels; i++)
        costs[i] = undecided_nodes(&curve->levels[i], last);
    for (int i = baseline->whole_levels - 1; i >= 0; i--) {
        const double baseline_cost = undecided_nodes(&baseline->levels[i], last);
        const double depth = fit_depth_at_cost(costs, curve->whole_levels, baseline_cost);
        if (!isnan(depth))
            return (Reach){.baseline_depth = baseline->levels[i].depth,
                           .depth = curve->levels[0].depth + depth};
    }
    return (Reach){0};
}
