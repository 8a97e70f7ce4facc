#include "harness/stats/theory.h"

#include <gsl/gsl_integration.h>
#include <math.h>

typedef struct {
    int branching, depth;
} Uniform;

/* The expected leaves are b^ceil(d/2) plus the integral of R(x) * -S'(x) from 0 to 1. With F the
 * chance that a child's value is below x, and G = 1 - F, R is the product over MAX's levels of
 * 1 + F + ... + F^(b-1), and S that over MIN's levels of 1 + G + ... + G^(b-1). */
static double integrand(double x, void *context) {
    const Uniform *shape = context;
    double below = x, slope = 1; /* F and F', from the leaves up */
    double r = 1, s = 1, s_slope = 0;
    for (int level = shape->depth - 1; level >= 0; level--) {
        const int is_min = level % 2;
        const double chance = is_min ? 1 - below : below;
        double sum = 0, sum_slope = 0;
        for (int power = 0; power < shape->branching; power++) {
            sum_slope = sum_slope * chance + sum;
            sum = sum * chance + 1;
        }
        if (is_min) {
            s_slope = s_slope * sum - s * sum_slope * slope;
            s *= sum;
        } else {
            r *= sum;
        }
        slope *= shape->branching * pow(chance, shape->branching - 1);
        below = is_min ? 1 - pow(chance, shape->branching) : pow(chance, shape->branching);
    }
    return -r * s_slope;
}

static double random_order_integral(int branching, int depth) {
    const gsl_function function = {integrand, &(Uniform){branching, depth}};
    gsl_integration_cquad_workspace *workspace = gsl_integration_cquad_workspace_alloc(500);
    double integral = NAN;
    gsl_integration_cquad(&function, 0, 1, 0, 1e-12, workspace, &integral, NULL, NULL);
    gsl_integration_cquad_workspace_free(workspace);
    return integral;
}

double theory_leaves_of_choices(TreeKind kind, double first_player, double second_player) {
    return kind == TREE_FULL ? first_player * second_player : first_player + second_player - 1;
}

double theory_leaves(TreeKind kind, double branching, int depth) {
    const int min_levels = depth / 2, max_levels = depth - min_levels;
    if (kind != TREE_RANDOM)
        return theory_leaves_of_choices(kind, pow(branching, max_levels),
                                        pow(branching, min_levels));
    return pow(round(branching), max_levels) + random_order_integral((int)round(branching), depth);
}
