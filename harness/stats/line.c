#include "harness/stats/line.h"

#include <math.h>

Line line_through(const double *totals, int depths) {
    /* Through three depths the plain slope is already that over two plies. */
    const int groups = depths >= 4 ? 2 : 1;
    double xx = 0, xy = 0, yy = 0;
    for (int group = 0; group < groups; group++) {
        double count = 0, mean_x = 0, mean_y = 0;
        for (int i = group; i < depths; i += groups) {
            count++;
            mean_x += i;
            mean_y += log(totals[i] / totals[0]);
        }
        for (int i = group; i < depths; i += groups) {
            const double x = i - mean_x / count;
            const double y = log(totals[i] / totals[0]) - mean_y / count;
            xx += x * x;
            xy += x * y;
            yy += y * y;
        }
    }
    const int freedom = depths - groups - 1;
    const double residual_squares = fmax(yy - xy * xy / xx, 0);
    return (Line){.slope = xy / xx,
                  .standard_error = sqrt(residual_squares / freedom / xx),
                  .freedom = freedom};
}

Halves line_halves(const double *totals, int depths) {
    if (depths < 4) return (Halves){NAN, NAN};
    const int half = depths < 6 ? 3 : (depths + 1) / 2;
    return (Halves){exp(line_through(totals, half).slope),
                    exp(line_through(totals + depths - half, half).slope)};
}

bool halves_are_bent(Halves halves) {
    static const double LEAST_SHARE = 0.6;
    const double shallow = log(halves.shallow), deep = log(halves.deep);
    return fmin(shallow, deep) < LEAST_SHARE * fmax(shallow, deep);
}
