#include "harness/kinds/growth/findings.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/kinds/growth/furthest.h"
#include "harness/report/headline.h"

static Phrase say_ratio(double ratio, Language language) {
    return translate_number(language, show_ratio(ratio));
}

Phrase fit_phrase(GrowthFit fit, Language language) {
    if (!isfinite(fit.low) || !isfinite(fit.high) || fit.high - fit.low < 0.005)
        return say_ratio(fit.factor, language);
    return phrase(translate(language, "%s (95%%: %s to %s)"), say_ratio(fit.factor, language).text,
                  say_ratio(fit.low, language).text, say_ratio(fit.high, language).text);
}

static void write_growth(FILE *out, Language language, const Curve *curve) {
    if (curve->ignores_depth)
        fprintf(out,
                translate(language,
                          "%s does the same work at any depth, so it has no branching factor."),
                curve->name);
    else if (halves_are_bent(curve->trend.halves))
        fprintf(out,
                translate(language,
                          "%s's growth bends, from %s times a ply at first to %s at the end, so "
                          "no one branching factor fits it."),
                curve->name, say_ratio(curve->trend.halves.shallow, language).text,
                say_ratio(curve->trend.halves.deep, language).text);
    else if (isnan(curve->fit.factor))
        fprintf(out, translate(language, "%s finished too few depths to fit its branching factor."),
                curve->name);
    else
        fprintf(out, translate(language, "%s's branching factor is %s."), curve->name,
                fit_phrase(curve->fit, language).text);
}

static void write_ratio(FILE *out, Language language, GrowthFit ratio, const char *above,
                        const char *below) {
    const bool is_below = ratio.factor < 1;
    if (is_below) ratio = (GrowthFit){1 / ratio.factor, 1 / ratio.high, 1 / ratio.low};
    fprintf(out, translate(language, "%s times %s"), fit_phrase(ratio, language).text,
            is_below ? below : above);
}

static bool may_be_one(GrowthFit ratio) { return ratio.low <= 1 && 1 <= ratio.high; }

static void write_nodes(FILE *out, Language language, GrowthFit ratio, const char *baseline) {
    if (fabs(ratio.factor - 1) < 0.005 && !(ratio.high - ratio.low >= 0.01))
        fputs(translate(language, "as many nodes as "), out);
    else
        write_ratio(out, language, ratio, translate(language, "fewer nodes than "),
                    translate(language, "more nodes than "));
    fputs(baseline, out);
    if (may_be_one(ratio) && ratio.high - ratio.low >= 0.01)
        fputs(translate(language, ", which is no sure difference"), out);
}

static void write_speed(FILE *out, Language language, GrowthFit ratio) {
    if (may_be_one(ratio)) {
        fprintf(out,
                translate(language, ", and is not surely faster or slower, at %s times the speed"),
                fit_phrase(ratio, language).text);
        return;
    }
    fputs(translate(language, ", and is "), out);
    write_ratio(out, language, ratio, translate(language, "faster"), translate(language, "slower"));
}

/* One position gives no interval. Its nodes are exact, but its time is not. */
static void write_saving(FILE *out, const Report *report, const Curves *curves,
                         const Curve *curve) {
    const Language language = report->language;
    const Curve *baseline = curves->by_game[curve->game].baseline;
    for (int i = baseline->level_count - 1; i >= 0; i--) {
        const Level *base = &baseline->levels[i];
        const Level *level = curve_level(curve, base->depth);
        if (!isnormal(level_speedup(level, base).nodes)) continue;
        fprintf(out, translate(language, " At depth %d, %s needs "), base->depth, curve->name);
        write_nodes(out, language, level_total_ratio(level, base, NODES), baseline->name);
        const GrowthFit speed = level_total_ratio(level, base, SECONDS);
        if (levels_are_timed(curves, level, base) && isfinite(speed.low)) {
            write_speed(out, language, speed);
            const Participant *participant = roster_find(&report->roster, curve->name);
            if (participant && participant->threads != 1)
                fputs(translate(language, " on its several threads"), out);
        }
        if (!(curves->budget > 0) && level->decided && level->decided < level->count)
            fprintf(out, translate(language, "; it proved the result of %d of the %d positions"),
                    level->decided, level->count);
        fputc('.', out);
        return;
    }
}

Unit unit_of_factors(Language language) {
    return (Unit){.show = show_ratio,
                  .axis = phrase("%s", translate(language, "branching factor (lower is better)")),
                  .even = NAN};
}

/* An interval that is too narrow to show is none, but one that is unknown stays so. */
Estimate fit_estimate(GrowthFit fit) {
    if (!isfinite(fit.low) || !isfinite(fit.high)) return (Estimate){fit.factor, NAN, NAN};
    if (fit.high - fit.low < 0.005) return (Estimate){fit.factor, fit.factor, fit.factor};
    return (Estimate){fit.factor, fit.low, fit.high};
}

static const char *why_no_factor(Language language, const GameCurves *game) {
    for (const Curve *curve = game->first; curve < game->end; curve++)
        if (!curve->ignores_depth && halves_are_bent(curve->trend.halves))
            return translate(language,
                             "The growth bends with depth, so no one branching factor fits it.");
    if (game->first->ignores_depth)
        return translate(language,
                         "The work does not depend on the depth, so there is no branching factor.");
    return translate(language, "Too few depths were finished to fit a branching factor.");
}

/* One of them may well need the fewest nodes. */
static void write_unfitted(const GameCurves *game, Language language, FILE *out) {
    Names unfitted = {0};
    for (const Curve *curve = game->first; curve < game->end; curve++)
        if (isnan(curve->fit.factor)) names_add(&unfitted, curve->name);
    if (!unfitted.count) return;
    fputs(translate(language, " No single factor fits "), out);
    names_write(&unfitted, translate(language, "engines"), language, out);
    fputs(translate(language, ", so compare the nodes below."), out);
    names_free(&unfitted);
}

static void write_factors(const GameCurves *game, Topic *topic) {
    const Language language = topic->evidence.language;
    const int count = (int)(game->end - game->first);
    Contender *engines = memory_zeroed((size_t)count, sizeof *engines);
    for (int i = 0; i < count; i++)
        engines[i] = (Contender){phrase("%s", game->first[i].name),
                                 fit_estimate(game->first[i].fit), game->first[i].engine, NULL};
    Field field = {.contenders = engines,
                   .count = count,
                   .margin = margin_by_intervals,
                   .context = &field,
                   .unit = unit_of_factors(language),
                   .is_best = translate(language, "has the lowest branching factor"),
                   .is_better = translate(language, "has a lower branching factor"),
                   .less_is_better = true};
    FILE *out = topic->lead.out;
    const Headline headline = headline_write(&field, &topic->evidence, out);
    if (headline.leader < 0)
        fputs(why_no_factor(language, game), out);
    else if (headline.runner_up < 0)
        fprintf(out, translate(language, "The branching factor is %s with %s."),
                evidence_quote(&topic->evidence, 0).text, engines[headline.leader].name.text);
    if (headline.leader >= 0) write_unfitted(game, language, out);
    free(engines);
}

/* Then it is the game that has stopped it, and not the budget. */
static bool has_solved(const Curve *curve) {
    const Level *last = &curve->levels[curve->level_count - 1];
    return last->decided == last->count;
}

static Furthest reach_of(const Curve *curve) {
    const Level *last = &curve->levels[curve->whole_levels ? curve->whole_levels - 1 : 0];
    return (Furthest){.name = curve->name,
                      .engine = curve->engine,
                      .depth = last->depth,
                      .falls_short = !curve->whole_levels || last->is_over_budget,
                      .has_passed_budget = curve->has_passed_budget,
                      .positions = last->count,
                      .decided = last->decided};
}

static void write_reaches(const GameCurves *game, const Curves *curves, Topic *topic) {
    const int count = (int)(game->end - game->first);
    Furthest reaches[MAX_ENGINES];
    for (int i = 0; i < count; i++)
        reaches[i] = reach_of(&game->first[i]);
    furthest_write(reaches, count, curves->budget, &topic->evidence, topic->lead.out);
}

void findings_describe(const Curves *curves, int game, const Report *report, Topic *topic) {
    const Language language = report->language;
    const GameCurves *own = &curves->by_game[game];
    if (curves->budget > 0)
        write_reaches(own, curves, topic);
    else
        write_factors(own, topic);
    for (const Curve *curve = own->first; curve < own->end; curve++) {
        Draft line; /* its sentences start with a space, unless they come first */
        FILE *out = draft_begin(&line);
        const bool is_in_lead = !(curves->budget > 0) && !isnan(curve->fit.factor);
        if (!is_in_lead) write_growth(out, language, curve);
        if (curve != own->baseline && !curve->ignores_depth)
            write_saving(out, report, curves, curve);
        const Furthest reach = reach_of(curve);
        if (curves->budget > 0) furthest_write_proofs(&reach, language, out);
        if (*draft_text(&line)) fprintf(topic->findings.out, "%s\n", text_skip_space(line.text));
        draft_discard(&line);
    }
}

static long count_positions(const Curves *curves) {
    long positions = 0;
    for (int game = 0; game < curves->games.count; game++)
        positions += curves->by_game[game].baseline->levels[0].count;
    return positions;
}

void findings_write_conditions(const Curves *curves, Report *report) {
    const Language language = report->language;
    FILE *out = report->conditions.out;
    const long positions = count_positions(curves);
    fprintf(out, translate(language, "Each engine searched the same %s position%s of "),
            translate_number(language, show_count((double)positions)).text, text_plural(positions));
    names_write(&curves->games, translate(language, "games"), language, out);
    if (curves->games.count > 1) fputs(translate(language, " together"), out);
    if (curves->budget > 0) {
        report->budget = phrase(translate(language, "%s nodes"),
                                translate_number(language, show_count(curves->budget)).text);
        fprintf(out, translate(language, ", ever deeper while its mean stayed within %s"),
                report->budget.text);
    } else {
        int deepest = 0;
        for (int i = 0; i < curves->level_count; i++)
            if (curves->levels[i].depth > deepest) deepest = curves->levels[i].depth;
        fprintf(out, translate(language, ", to depths of up to %d"), deepest);
    }
    if (report->roster.count) fputs(translate(language, ", with "), out);
    roster_write_threads(&report->roster, language, out);
    fputc('.', out);
    if (curves->budget > 0 && curves->games.count > 1)
        fputs(translate(language,
                        " Depths for the same work are interpolated, on the positions that stayed "
                        "unproved."),
              out);
}

void findings_doubt(const Curves *curves, Report *report) {
    const Language language = report->language;
    long timeouts = 0, unfinished = 0;
    for (int i = 0; i < curves->level_count; i++)
        timeouts += curves->levels[i].timeouts;
    for (const Curve *curve = curves->curves; curve < curves->curves + curves->curve_count; curve++)
        if (curves->budget > 0 && !curve->has_passed_budget && !has_solved(curve)) unfinished++;
    report_shortfall(report, "positions", count_positions(curves),
                     report->plan.samples * report->plan.games.count);
    if (curves->unfinished_positions)
        fprintf(report->doubts.out,
                translate(language, "Left out %d position%s that the run did not get through.\n"),
                curves->unfinished_positions, text_plural(curves->unfinished_positions));
    if (timeouts)
        fprintf(report->doubts.out,
                translate(language,
                          "%ld of %zu searches are logged as timeout; an engine's fit and means "
                          "stop at its first depth with one.\n"),
                timeouts, curves->measurement_count);
    if (unfinished)
        fprintf(report->doubts.out,
                translate(language,
                          "In %ld of %d cases an engine stopped before it met the budget, at a "
                          "timeout, a limit of depth or the end of the run; it may get deeper.\n"),
                unfinished, curves->curve_count);
}
