/* How large a figure is drawn, and where its panels lie. */
#pragma once

#include "harness/report/figure.h"

/* In pixels. */
typedef struct {
    int width, height, columns, rows;
    int panel_width; /* a lone panel may be narrower than the title, and is then centred */
} Layout;

Layout layout_of(const Figure *figure);

/* One panel in a column of a paper, in inches. */
typedef struct {
    double width, height;
    double font_size; /* as gnuplot's PDF counts it */
} Print;

Print print_of(const Panel *panel);
