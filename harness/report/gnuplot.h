/* Turns any figure into a gnuplot script, which reads the summary tables beside it. */
#pragma once

#include "harness/report/figure.h"

/* In an SVG file, each panel starts with a speck of this colour. */
#define PANEL_SPECK "rgb(255, 255, 254)"

/* The engines get their colours and markers. The caller frees the script. */
char *gnuplot_script(const Figure *figure, const Names *engines);

/* The same for one panel without its title, as a PDF on standard output. */
char *gnuplot_script_for_print(const Panel *panel, const Names *engines);
