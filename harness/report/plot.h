/* Saves a figure's gnuplot script, and runs it. */
#pragma once

#include "harness/report/figure.h"
#include "harness/report/ledger.h"

/* What this machine's gnuplot has turned out to lack. */
typedef struct {
    bool is_missing;
    bool lacks_png; /* it has no cairo, or a picture is too tall for that */
} Gnuplot;

bool plot_draw(const Figure *figure, const Names *engines, Ledger *ledger, Gnuplot *gnuplot,
               Error *error);

/* One panel as a PDF in the ledger's folder. Its tables are in `folder`. */
bool plot_print(const Panel *panel, const Names *engines, const char *folder, Ledger *ledger,
                const char *name, Error *error);
