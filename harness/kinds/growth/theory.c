#include "harness/kinds/growth/theory.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/registry.h"

Shape shape_of(const Curves *curves, int game) {
    if (curves->has_dice[game])
        return (Shape){.branching = NAN}; /* the theory is of no such tree */
    double moves = NAN;
    const GameCurves *own = &curves->by_game[game];
    for (const Curve *curve = own->first; curve < own->end; curve++) {
        if (!curve->fitted_levels) continue;
        const Level *deepest = &curve->levels[curve->fitted_levels - 1];
        if (curve->trend.whole.factor > 1.001 && deepest->means[CUTS] == 0)
            return (Shape){.branching = curve->trend.whole.factor, .unpruned = curve};
        moves = deepest->means[MOVES_PER_PLY];
    }
    return (Shape){.branching = moves >= 1 ? moves : NAN, .unpruned = NULL};
}

/* The plies above the first measured depth share its leaves evenly, and those below the last take
 * the fitted factor. */
static double factor_at(const Shape *shape, int ply) {
    const Curve *curve = shape->unpruned;
    if (!curve) return shape->branching;
    const int index = ply - curve->levels[0].depth;
    if (index >= curve->fitted_levels) return shape->branching;
    if (index <= 0) return pow(curve->levels[0].means[LEAVES], 1.0 / curve->levels[0].depth);
    return curve->levels[index].means[LEAVES] / curve->levels[index - 1].means[LEAVES];
}

double shape_leaves(const Shape *shape, TreeKind kind, int depth) {
    if (kind == TREE_RANDOM) return theory_leaves(kind, shape->branching, depth);
    double choices[2] = {1, 1}; /* each player's, multiplied along a line */
    for (int ply = 1; ply <= depth; ply++)
        choices[ply % 2] *= factor_at(shape, ply);
    return theory_leaves_of_choices(kind, choices[1], choices[0]);
}

static void predict(Prediction *predictions, const Theory *theory, const Shape *shape,
                    TreeKind kind, const Curve *baseline) {
    const Level *deepest =
        &baseline->levels[baseline->fitted_levels ? baseline->fitted_levels - 1 : 0];
    /* Even the minimal tree costs as much at a little over twice the depth as the full one. */
    const int known = 2 * (theory->first_depth + theory->depths);
    double *nodes = memory_zeroed((size_t)known, sizeof *nodes);
    /* Each level is entered as often as it would be if it were the last. */
    for (int depth = 0; depth < known; depth++)
        nodes[depth] = (depth ? nodes[depth - 1] : 0) + shape_leaves(shape, kind, depth);

    for (int i = 0; i < theory->depths; i++) {
        const int depth = theory->first_depth + i;
        const Level *level = curve_level(baseline, depth);
        const double measured = level ? level->means[NODES] : NAN;
        predictions[i] = (Prediction){
            .amounts = {[NODES] = nodes[depth],
                        [LEAVES] = shape_leaves(shape, kind, depth),
                        [SECONDS] = nodes[depth] * deepest->means[SECONDS] / deepest->means[NODES]},
            .speedup = measured / nodes[depth],
            .depth_reached =
                level && !level->timeouts ? fit_depth_at_cost(nodes, known, measured) : NAN};
    }
    free(nodes);
}

Theory theory_of(const Curves *curves, int game) {
    const Shape shape = shape_of(curves, game);
    Theory theory = {.branching = shape.branching, .first_depth = MAX_DEPTH};
    int last_depth = 0;
    for (int i = 0; i < curves->curve_count; i++) {
        const Curve *curve = &curves->curves[i];
        if (curve->game != game || !curve->fitted_levels) continue;
        if (curve->levels[0].depth < theory.first_depth)
            theory.first_depth = curve->levels[0].depth;
        if (curve->levels[curve->fitted_levels - 1].depth > last_depth)
            last_depth = curve->levels[curve->fitted_levels - 1].depth;
    }
    if (isnan(theory.branching)) return theory;

    const Build *build = registry_find_game(curves->games.items[game], NULL);
    theory.kinds = build && build->game->info->is_uniform ? TREE_RANDOM + 1 : TREE_RANDOM;
    theory.is_even = theory.kinds > TREE_RANDOM || !shape.unpruned;
    theory.depths = last_depth - theory.first_depth + 1;
    theory.predictions =
        memory_zeroed((size_t)theory.kinds * (size_t)theory.depths, sizeof(Prediction));
    for (int kind = 0; kind < theory.kinds; kind++)
        predict(&theory.predictions[kind * theory.depths], &theory, &shape, (TreeKind)kind,
                curves->by_game[game].baseline);
    return theory;
}
