/* Puts gnuplot's SVG files into a page. Each panel becomes a picture of its own, so that panels can
 * stack on a narrow screen. */
#pragma once

#include "harness/report/figure.h"

enum { EVERY_PANEL = -1 };

/* `id` keeps the figure's point shapes apart from others on the page. False if there is no file. */
bool svg_write_panels(const char *folder, const Figure *figure, int only, const char *id,
                      FILE *out);
