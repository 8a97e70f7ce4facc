#include "harness/kinds/sweep/findings.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"

static Phrase elo_phrase(Estimate elo) {
    if (isnan(elo.low))
        return phrase("about %s Elo (these games give no interval)", show_elo(elo.value).text);
    return phrase("%s Elo (95%%: %s to %s)", show_elo(elo.value).text, show_elo(elo.low).text,
                  show_elo(elo.high).text);
}

static void write_slope(FILE *out, const EloCurves *curves, int engine) {
    const char *key = curves->grid->key.text;
    const char *name = curves->grid->engines.items[engine];
    const Estimate slope =
        key_doubles(key) ? curves_per_doubling(curves, engine) : curves_per_ply(curves, engine);
    if (isnan(slope.value))
        fprintf(out,
                "What more %s is worth to %s cannot be measured, since at some value it won or "
                "lost every game.",
                strcmp(key, "nodes") ? key : "search", name);
    else if (key_doubles(key))
        fprintf(out, "Doubling the %s is worth %s to %s.", key, elo_phrase(slope).text, name);
    else
        fprintf(out, "One more ply is worth %s to %s.", elo_phrase(slope).text, name);
}

/* Writes nothing if the other's curve does not surely rise. */
static bool write_worth(FILE *out, const EloCurves *curves, int engine, int other,
                        const char *before) {
    const Grid *grid = curves->grid;
    const Estimate shift = curves_handicap(curves, engine, other);
    if (isnan(shift.value)) return false;
    const double first = strtod(grid->values.items[0], NULL);
    const double last = strtod(grid->values.items[grid->values.count - 1], NULL);
    const bool doubles = key_doubles(grid->key.text);
    fprintf(out, "%s%s plays as well as %s with ", before, grid->engines.items[engine],
            grid->engines.items[other]);
    if (doubles)
        fprintf(out, "%s times the %s (95%%: %s to %s)", show_ratio(exp2(shift.value)).text,
                grid->key.text, show_ratio(exp2(shift.low)).text,
                show_ratio(exp2(shift.high)).text);
    else if (fabs(shift.high) + fabs(shift.low) < 1e-3)
        fputs("the same depth", out);
    else
        fprintf(out, "%+.1f plies (95%%: %+.1f to %+.1f)", shift.value, shift.low, shift.high);
    const double range_tried = fabs(doubles ? log2(last / first) : last - first);
    if (fabs(shift.value) > range_tried)
        fputs(", if its line goes on beyond the values that were tried.", out);
    else
        fputs(".", out);
    return true;
}

/* All gaps are tested at once, so what is below a weaker value is weaker too. */
static void mark_weaker(const EloCurves *curves, int engine, int better, bool *is_weaker) {
    for (int value = 0; value < curves->grid->values.count; value++) {
        if (value == better || is_weaker[value]) continue;
        if (!curves_tell_apart(curves, engine, better, value)) continue;
        is_weaker[value] = true;
        mark_weaker(curves, engine, value, is_weaker);
    }
}

static void write_best(FILE *out, const EloCurves *curves, int engine) {
    enum { MOST_NAMED = 8 };
    const Grid *grid = curves->grid;
    int best = 0;
    for (int value = 1; value < grid->values.count; value++)
        if (curves_elo(curves, engine, value) > curves_elo(curves, engine, best) + 1e-6)
            best = value;
    bool is_weaker[MAX_ENGINES] = {0};
    mark_weaker(curves, engine, best, is_weaker);
    int rivals[MAX_ENGINES];
    int count = 0;
    for (int value = 0; value < grid->values.count; value++)
        if (value != best && !is_weaker[value]) rivals[count++] = value;
    const Phrase setting = value_phrase(grid->key.text, grid->values.items[best]);
    const char *name = grid->engines.items[engine];
    if (!count) {
        fprintf(out, "%s is strongest with %s, and surely weaker with each other value.", name,
                setting.text);
    } else if (count + 1 == grid->values.count) {
        fprintf(out,
                "These games do not show which value of %s is best for %s: none is surely weaker "
                "than %s.",
                grid->key.text, name, setting.text);
    } else {
        fprintf(out, "%s was rated highest with %s, which cannot be told from ", name,
                setting.text);
        if (count > MOST_NAMED) {
            fprintf(out, "%d other values", count);
        } else {
            for (int i = 0; i < count; i++)
                fprintf(out, "%s%s", text_joint(i, count, " or "), grid->values.items[rivals[i]]);
        }
        fputs("; the rest are weaker.", out);
    }
}

/* The lead is on the first engine, and on what the last is worth in its terms. */
void sweep_describe(const EloCurves *curves, Topic *topic) {
    const int engines = curves->grid->engines.count;
    const bool is_budget = key_is_budget(curves->grid->key.text);
    for (int engine = 0; engine < engines; engine++) {
        FILE *out = engine == 0 ? topic->lead.out : topic->findings.out;
        if (is_budget)
            write_slope(out, curves, engine);
        else
            write_best(out, curves, engine);
        if (engine == 0) continue;
        if (is_budget)
            write_worth(engine + 1 < engines ? topic->findings.out : topic->lead.out, curves,
                        engine, 0, " ");
        fputc('\n', topic->findings.out);
    }
    if (curves->section->ratings.kind == RATINGS_WITH_PRIOR)
        fputs("Some settings took no point from the rest, so the ratings rest on a prior, and the "
              "true gaps may be larger. "
              "Closer values, or more --pairs, would measure them.\n",
              topic->findings.out);
}
