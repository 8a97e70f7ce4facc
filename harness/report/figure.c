#include "harness/report/figure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Panel *figure_add_panel(Figure *figure, const char *game) {
    Panel *panel = &figure->panels[figure->panel_count++];
    panel->game = phrase("%s", game ? game : ALL_GAMES);
    panel->title = panel->game;
    return panel;
}

void figure_free(Figure *figure) {
    for (Panel *panel = figure->panels; panel < figure->panels + figure->panel_count; panel++) {
        for (int i = 0; i < panel->series_count; i++)
            free((Spot *)panel->series[i].spots);
        free(panel->series);
        free(panel->x.tics);
        free(panel->y.tics);
    }
    figure->panel_count = 0;
}

void panel_add(Panel *panel, Series series) {
    if (series.spots) {
        Spot *copy = memory_zeroed((size_t)series.spot_count, sizeof *copy);
        memcpy(copy, series.spots, (size_t)series.spot_count * sizeof *copy);
        series.spots = copy;
        series.x = "x";
        series.y = "y";
        series.low = "low";
        series.high = "high";
    }
    panel->series = memory_grow(panel->series, (size_t)panel->series_count, sizeof series);
    panel->series[panel->series_count++] = series;
}

void panel_add_rule(Panel *panel, Rule rule) { panel->rules[panel->rule_count++] = rule; }

void panel_add_with_band(Panel *panel, Series line) {
    Series band = line;
    band.mark = MARK_BAND;
    band.title = (Phrase){""};
    panel_add(panel, band);
    panel_add(panel, line);
}

static void add_spot(Panel *panel, Series series, Spot spot) {
    series.spots = &spot;
    series.spot_count = 1;
    panel_add(panel, series);
}

void panel_add_estimate(Panel *panel, Estimate estimate, double y, int engine, Stroke stroke) {
    const double value = estimate.value, low = estimate.low, high = estimate.high;
    const Series interval = {.mark = MARK_INTERVAL, .engine = engine, .stroke = stroke};
    if (isfinite(value))
        add_spot(panel, interval,
                 (Spot){value, y, isfinite(low) ? low : value, isfinite(high) ? high : value});
    Series arrow = {.mark = MARK_ARROW, .engine = engine};
    if (isinf(high)) add_spot(panel, arrow, (Spot){.x = isfinite(value) ? value : low, .y = y});
    arrow.points_left = true;
    if (isinf(low)) add_spot(panel, arrow, (Spot){.x = isfinite(value) ? value : high, .y = y});
}

Axis axis_around(Phrase label, double low, double high) {
    const double margin = (high - low) / 8;
    const double rough_step = (high - low) * 0.55;
    double step = pow(10, floor(log10(rough_step)));
    if (rough_step >= 5 * step)
        step *= 5;
    else if (rough_step >= 2 * step)
        step *= 2;
    return (Axis){
        .label = label, .low = low - margin, .high = high + margin, .has_grid = true, .step = step};
}

Axis axis_of_ratios(Phrase label, double low, double high, Language language) {
    Axis axis = {.label = label,
                 .low = fmax(low, 1e-6) / 1.3,
                 .high = fmin(high, 1e9) * 1.3,
                 .is_log = true,
                 .has_grid = true};
    const double span = axis.high / axis.low;
    double stride = 2; /* the factor from one tic to the next */
    if (span > 40) stride = 4;
    if (span > 600) stride = 10;
    for (int power = -9; power <= 9; power++) {
        const double at = pow(stride, power);
        if (at > axis.low && at < axis.high)
            axis_add_tic(&axis, at, translate_number(language, phrase("%g", at)).text);
    }
    return axis;
}

Axis axis_of_shares(Phrase label) {
    Axis axis = {.label = label, .low = 0, .high = 1.02, .has_grid = true};
    for (int percent = 0; percent <= 100; percent += 25)
        axis_add_tic(&axis, percent / 100.0, phrase("%d", percent).text);
    return axis;
}

void axis_add_tic(Axis *axis, double at, const char *label) {
    axis->tics = memory_grow(axis->tics, (size_t)axis->tic_count, sizeof(Tic));
    axis->tics[axis->tic_count++] = (Tic){.at = at, .label = phrase("%s", label)};
}

void panel_add_row(Panel *panel, const char *label) {
    Axis *axis = &panel->y;
    axis_add_tic(axis, axis->tic_count + 1, label);
    axis->is_list = true;
    axis->low = axis->tic_count + 0.5;
    axis->high = 0.5;
}
