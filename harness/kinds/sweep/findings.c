#include "harness/kinds/sweep/findings.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/rating/leads.h"
#include "harness/rating/verdicts.h"

static const char CAUTION[] = "among several comparisons chance may give one such";

/* ---- Of an option ---- */

typedef struct {
    Margin margins[MAX_ENGINES][MAX_ENGINES]; /* by setting */
    Contender contenders[MAX_ENGINES];
} Settings;

static Margin look_up_margin(const void *settings, int one, int other) {
    return ((const Settings *)settings)->margins[one][other];
}

/* All gaps are tested at once, so what is below a weaker setting is weaker too. */
static void chain_verdicts(Settings *settings, int count) {
    for (int middle = 0; middle < count; middle++)
        for (int one = 0; one < count; one++)
            for (int other = 0; other < count; other++)
                if (settings->margins[one][middle].is_sure &&
                    settings->margins[middle][other].is_sure)
                    settings->margins[one][other].is_sure = true;
}

/* The caller frees them. */
static Settings *compare_settings(const EloCurves *curves) {
    const Grid *grid = curves->grid;
    const int count = grid->settings.count;
    Settings *settings = memory_zeroed(1, sizeof *settings);
    for (int one = 0; one < count; one++) {
        const int engine = one / grid->values.count, value = one % grid->values.count;
        settings->contenders[one] = (Contender){
            .name = phrase("%s %s", grid->engines.items[engine],
                           value_phrase(grid->key.text, grid->values.items[value]).text),
            .estimate = curves_rating(curves, engine, value),
            .engine = engine,
            .family = grid->engines.items[engine]};
        for (int other = 0; other < count; other++)
            if (other != one) settings->margins[one][other] = curves_margin(curves, one, other);
    }
    chain_verdicts(settings, count);
    return settings;
}

static void write_best_of_engine(Field field, const Grid *grid, int engine, FILE *out) {
    Contender *own = memory_zeroed((size_t)field.count, sizeof *own);
    for (int i = 0; i < field.count; i++) {
        own[i] = field.contenders[i];
        own[i].name = value_phrase(grid->key.text, grid->values.items[i % grid->values.count]);
        if (own[i].engine != engine) own[i].estimate.value = NAN;
    }
    const Phrase is_best = phrase("is the strongest setting of %s", grid->engines.items[engine]);
    const Phrase is_better = phrase("is a stronger setting of %s", grid->engines.items[engine]);
    field.contenders = own;
    field.is_best = is_best.text;
    field.is_better = is_better.text;
    Evidence undrawn = {0};
    if (headline_write(&field, &undrawn, out).runner_up >= 0) fputc('\n', out);
    evidence_free(&undrawn);
    free(own);
}

static void describe_option(const EloCurves *curves, Topic *topic) {
    const Grid *grid = curves->grid;
    Settings *settings = compare_settings(curves);
    Field field = lead_field_of_strength(LANGUAGE_ENGLISH);
    field.contenders = settings->contenders;
    field.count = grid->settings.count;
    field.margin = look_up_margin;
    field.context = settings;
    if (!curves_go_by_matches(curves)) field.has = "is rated";
    field.caution = field.count > 2 ? CAUTION : verdict_caution(curves->section);
    const Headline headline = headline_write(&field, &topic->evidence, topic->lead.out);
    if (headline.runner_up < 0)
        fputs("Too few settings have been rated to compare them.", topic->lead.out);
    for (int engine = 0; headline.leader >= 0 && engine < grid->engines.count; engine++)
        if (engine != settings->contenders[headline.leader].engine)
            write_best_of_engine(field, grid, engine, topic->findings.out);
    free(settings);
}

/* ---- Of a budget ---- */

static void write_slope(const EloCurves *curves, int engine, Evidence *evidence, FILE *out) {
    const char *key = curves->grid->key.text;
    const char *name = curves->grid->engines.items[engine];
    const bool doubles = key_doubles(key);
    const Estimate slope =
        doubles ? curves_per_doubling(curves, engine) : curves_per_ply(curves, engine);
    if (isnan(slope.value)) {
        fprintf(out,
                "What more %s is worth to %s cannot be measured, since at some value it won or "
                "lost every game.",
                strcmp(key, "nodes") ? key : "search", name);
        return;
    }
    const Phrase label = phrase("%s, for %s", doubles ? "a doubling" : "a ply", name);
    const int exhibit =
        evidence_add(evidence, (Exhibit){.label = label, .estimate = slope, .engine = engine});
    const Phrase gain = doubles ? phrase("doubling the %s", key) : phrase("one more ply");
    fprintf(out, "To %s, %s is worth %s%s%s.", name, gain.text, isnan(slope.low) ? "about " : "",
            evidence_quote(evidence, exhibit).text,
            isnan(slope.low) ? "; these games give no interval" : "");
}

/* Writes nothing if the other's curve does not surely rise. */
static void write_handicap(const EloCurves *curves, int leader, int other, FILE *out) {
    const Grid *grid = curves->grid;
    const Estimate shift = curves_handicap(curves, leader, other);
    if (isnan(shift.value) || curves_are_alike(curves, leader, other)) return;
    const bool doubles = key_doubles(grid->key.text);
    fprintf(out, "To play as well as %s, %s needs ", grid->engines.items[leader],
            grid->engines.items[other]);
    if (fabs(shift.high) + fabs(shift.low) < 1e-3)
        fprintf(out, "the same %s", grid->key.text);
    else if (doubles)
        fprintf(out, "%s times the %s (95%%: %s to %s)", show_ratio(exp2(shift.value)).text,
                grid->key.text, show_ratio(exp2(shift.low)).text,
                show_ratio(exp2(shift.high)).text);
    else
        fprintf(out, "%.1f more plies (95%%: %.1f to %.1f)",
                fabs(shift.value) < 0.05 ? 0 : shift.value, shift.low, shift.high);

    const double first = strtod(grid->values.items[0], NULL);
    const double last = strtod(grid->values.items[grid->values.count - 1], NULL);
    if (fabs(shift.value) > fabs(doubles ? log2(last / first) : last - first))
        fputs(", if its line goes on beyond the values that were tried", out);
    fputs(".\n", out);
}

static Margin mean_margin(const void *curves, int engine, int other) {
    return curves_mean_margin(curves, engine, other);
}

/* Gives the strongest; or -1 if none has been rated at every value. */
static int compare_engines(const EloCurves *curves, Evidence *evidence, FILE *out) {
    const Grid *grid = curves->grid;
    Contender *engines = memory_zeroed((size_t)grid->engines.count, sizeof *engines);
    for (int engine = 0; engine < grid->engines.count; engine++) {
        engines[engine] =
            (Contender){.name = phrase("%s", grid->engines.items[engine]), .engine = engine};
        for (int value = 0; value < grid->values.count; value++)
            engines[engine].estimate.value +=
                curves_elo(curves, engine, value) / grid->values.count;
    }
    Field field = lead_field_of_strength(LANGUAGE_ENGLISH);
    field.contenders = engines;
    field.count = grid->engines.count;
    field.margin = mean_margin;
    field.context = curves;
    field.has = "is rated";
    field.caution = field.count > 2 ? CAUTION : verdict_caution(curves->section);
    const Phrase is_best = phrase("is the strongest at equal %s", grid->key.text);
    const Phrase is_better = phrase("is stronger at equal %s", grid->key.text);
    field.is_best = is_best.text;
    field.is_better = is_better.text;
    bool are_alike = field.count > 1;
    for (int engine = 1; engine < field.count; engine++)
        are_alike &= curves_are_alike(curves, 0, engine);
    if (are_alike) fputs("At each value the engines played identical moves.", out);
    Evidence undrawn = {0};
    const int leader =
        headline_write(&field, are_alike ? &undrawn : evidence, are_alike ? NULL : out).leader;
    evidence_free(&undrawn);
    free(engines);
    return leader;
}

/* The lead has what the strongest gains from more, and how it stands against the others. */
static void describe_budget(const EloCurves *curves, Topic *topic) {
    Evidence *evidence = &topic->evidence;
    Evidence gaps = {0};
    Draft ranking;
    const int leader = compare_engines(curves, &gaps, draft_begin(&ranking));
    evidence->unit = lead_field_of_strength(LANGUAGE_ENGLISH).unit;
    evidence->unit.axis = phrase("gain in Elo");
    if (leader < 0) fputs("No engine has been rated at every value.", topic->lead.out);
    if (leader >= 0) write_slope(curves, leader, evidence, topic->lead.out);
    if (*draft_text(&ranking)) fprintf(topic->lead.out, " %s", ranking.text);
    draft_discard(&ranking);

    for (int engine = 0; leader >= 0 && engine < curves->grid->engines.count; engine++) {
        if (engine == leader) continue;
        write_slope(curves, engine, evidence, topic->findings.out);
        fputc('\n', topic->findings.out);
        write_handicap(curves, leader, engine, topic->findings.out);
    }
    for (int i = 0; i < gaps.count; i++) {
        gaps.items[i].engine = NO_ENGINE; /* the colours are the slopes' */
        evidence_add(evidence, gaps.items[i]);
    }
    evidence_free(&gaps);
}

void sweep_describe(const EloCurves *curves, Topic *topic) {
    if (key_is_budget(curves->grid->key.text))
        describe_budget(curves, topic);
    else
        describe_option(curves, topic);
    if (curves->section->ratings.kind == RATINGS_WITH_PRIOR)
        fputs("Some players won or lost every game, so the ratings rest on a prior, and the true "
              "gaps may be larger. Closer opponents, or more --pairs, would measure them.\n",
              topic->findings.out);
}
