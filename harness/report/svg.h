/* Cuts gnuplot's SVG file into one picture for each panel, so that a page can rearrange them. */
#pragma once

#include "harness/report/figure.h"

/* `id` is unique on the page. False if the file cannot be read. */
bool svg_write_panels(const char *folder, const Figure *figure, const char *id, FILE *out);
