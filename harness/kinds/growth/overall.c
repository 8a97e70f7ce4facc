#include "harness/kinds/growth/overall.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "harness/kinds/growth/findings.h"
#include "harness/kinds/growth/furthest.h"

typedef struct {
    const Curve *curve, *baseline;
    double gain; /* how many times as deep as the baseline it gets for the same work */
} Case;

/* One engine's, the greatest gain first. */
typedef struct {
    Case cases[MAX_GAMES];
    int count;
    double total;
} Gains;

static double gain_of(const Curves *curves, const Curve *curve, const Curve *baseline) {
    if (curve == baseline) return NAN;
    if (!(curves->budget > 0)) return log(baseline->fit.factor) / log(curve->fit.factor);
    const Reach reach = curve_reach(curve, baseline);
    return reach.baseline_depth > 1 ? reach.depth / reach.baseline_depth : NAN;
}

static int compare_cases(const void *left, const void *right) {
    const Case *a = left, *b = right;
    if (a->gain != b->gain) return a->gain > b->gain ? -1 : 1;
    return strcmp(a->curve->game_name, b->curve->game_name);
}

static Gains gains_of(const Curves *curves, int engine) {
    Gains gains = {0};
    for (const Curve *curve = curves->curves; curve < curves->curves + curves->curve_count;
         curve++) {
        const Curve *baseline = curves->by_game[curve->game].baseline;
        const double gain = curve->engine == engine ? gain_of(curves, curve, baseline) : NAN;
        if (!isnormal(gain)) continue;
        gains.cases[gains.count++] = (Case){curve, baseline, gain};
        gains.total += gain;
    }
    qsort(gains.cases, (size_t)gains.count, sizeof(Case), compare_cases);
    return gains;
}

static bool is_greater(const Gains *one, const Gains *other) {
    if (one->count != other->count || !one->count) return one->count > other->count;
    if (one->total != other->total) return one->total > other->total;
    return strcmp(one->cases->curve->name, other->cases->curve->name) < 0;
}

static int add_exhibit(Evidence *evidence, const Curve *curve, Estimate estimate) {
    const Phrase label =
        phrase(translate(evidence->language, "%s: %s"), curve->game_name, curve->name);
    return evidence_add(evidence,
                        (Exhibit){.label = label, .estimate = estimate, .engine = curve->engine});
}

/* Gives the engine's exhibit, which the baseline's follows. */
static int add_case(Evidence *evidence, const Case *own, bool has_budget) {
    Estimate estimates[] = {fit_estimate(own->curve->fit), fit_estimate(own->baseline->fit)};
    if (has_budget) {
        const Reach reach = curve_reach(own->curve, own->baseline);
        estimates[0] = (Estimate){reach.depth, NAN, NAN};
        estimates[1] = (Estimate){reach.baseline_depth, NAN, NAN};
    }
    const int exhibit = add_exhibit(evidence, own->curve, estimates[0]);
    add_exhibit(evidence, own->baseline, estimates[1]);
    return exhibit;
}

static void write_best(const Case *best, bool has_budget, Topic *topic) {
    Evidence *evidence = &topic->evidence;
    const int exhibit = add_case(evidence, best, has_budget);
    fprintf(topic->lead.out,
            has_budget
                ? translate(evidence->language,
                            "In %s, %s looks %s plies ahead for the work that takes %s to %s.")
                : translate(evidence->language,
                            "In %s, %s has a branching factor of %s, where %s has %s."),
            best->curve->game_name, best->curve->name, evidence_quote(evidence, exhibit).text,
            best->baseline->name, evidence_quote(evidence, exhibit + 1).text);
}

/* Of many games, only the worst is told. */
static void write_others(const Gains *gains, bool has_budget, Topic *topic) {
    enum { MOST_TOLD = 4 };
    Evidence *evidence = &topic->evidence;
    for (int i = 1; i < gains->count; i++) {
        const int exhibit = add_case(evidence, &gains->cases[i], has_budget);
        const bool is_worst = i == gains->count - 1;
        if (!is_worst && gains->count > MOST_TOLD) continue;
        fprintf(topic->lead.out,
                gains->count > MOST_TOLD
                    ? translate(evidence->language, " It gains least in %s, with %s against %s.")
                    : translate(evidence->language, " In %s it is %s against %s."),
                gains->cases[i].curve->game_name, evidence_quote(evidence, exhibit).text,
                evidence_quote(evidence, exhibit + 1).text);
    }
}

/* Without a test between them, none that does as well in some game may go unnamed. */
static void write_rivals(const Curves *curves, const Gains *gains, Topic *topic) {
    const Language language = topic->evidence.language;
    Names rivals = {0};
    for (const Case *own = gains->cases; own < gains->cases + gains->count; own++) {
        const GameCurves *game = &curves->by_game[own->curve->game];
        for (const Curve *curve = game->first; curve < game->end; curve++)
            if (curve != own->curve && gain_of(curves, curve, own->baseline) >= own->gain)
                names_add(&rivals, curve->name);
    }
    if (rivals.count) {
        fputs(translate(language, " In some game it is matched or passed by "), topic->lead.out);
        names_write(&rivals, translate(language, "engines"), language, topic->lead.out);
        fputc('.', topic->lead.out);
    }
    names_free(&rivals);
}

void overall_describe(const Curves *curves, Report *report) {
    const Language language = report->language;
    Gains best = {0};
    for (int engine = 0; engine < curves->engines.count; engine++) {
        const Gains gains = gains_of(curves, engine);
        if (is_greater(&gains, &best)) best = gains;
    }
    if (best.count < 2) return;

    Topic *topic = report_topic(report, "all");
    topic->is_overall = true;
    const bool has_budget = curves->budget > 0;
    const Unit plies = {.show = show_plies,
                        .axis = phrase("%s", translate(language, "plies, for the same nodes")),
                        .even = NAN};
    topic->evidence.unit = has_budget ? plies : unit_of_factors(language);
    write_best(best.cases, has_budget, topic);
    write_others(&best, has_budget, topic);
    write_rivals(curves, &best, topic);
    if (best.count < curves->games.count)
        fprintf(
            report->doubts.out,
            translate(language, "Only %d of the %d games allow the comparison over all games.\n"),
            best.count, curves->games.count);
}
