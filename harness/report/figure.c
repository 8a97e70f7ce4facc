#include "harness/report/figure.h"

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

void axis_add_tic(Axis *axis, double at, const char *label) {
    axis->tics = memory_grow(axis->tics, (size_t)axis->tic_count, sizeof(Tic));
    axis->tics[axis->tic_count++] = (Tic){at, phrase("%s", label)};
}

void panel_add_row(Panel *panel, const char *label) {
    Axis *axis = &panel->y;
    axis_add_tic(axis, axis->tic_count + 1, label);
    axis->is_list = true;
    axis->low = axis->tic_count + 0.5;
    axis->high = 0.5;
}
