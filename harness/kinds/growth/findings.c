#include "harness/kinds/growth/findings.h"

#include <math.h>

#include "base/text.h"

static Phrase say_ratio(double ratio, Language language) {
    return translate_number(language, show_ratio(ratio));
}

static Phrase say_tenths(double figure, Language language) {
    return translate_number(language, phrase("%.1f", figure));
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
        fprintf(out, translate(language, " At depth %d it needs "), base->depth);
        write_nodes(out, language, level_total_ratio(level, base, NODES), baseline->name);
        const GrowthFit speed = level_total_ratio(level, base, SECONDS);
        if (levels_are_timed(curves, level, base) && isfinite(speed.low)) {
            write_speed(out, language, speed);
            const Participant *participant = roster_find(&report->roster, curve->name);
            if (participant && participant->threads != 1)
                fputs(translate(language, " on its several threads"), out);
        }
        if (level->decided && level->decided < level->count)
            fprintf(out, translate(language, "; it proved the result of %d of the %d positions"),
                    level->decided, level->count);
        fputc('.', out);
        return;
    }
}

static void write_factors(FILE *out, Language language, const GameCurves *game) {
    const Curve *least = NULL, *most = NULL;
    bool is_bent = false;
    for (const Curve *curve = game->first; curve < game->end; curve++) {
        is_bent |= !curve->ignores_depth && halves_are_bent(curve->trend.halves);
        if (isnan(curve->fit.factor)) continue;
        if (!least || curve->fit.factor < least->fit.factor) least = curve;
        if (!most || curve->fit.factor > most->fit.factor) most = curve;
    }
    if (!least || !most) {
        if (is_bent)
            fputs(translate(language,
                            "The growth bends with depth, so no one branching factor fits it."),
                  out);
        else if (game->first->ignores_depth)
            fputs(translate(
                      language,
                      "The work does not depend on the depth, so there is no branching factor."),
                  out);
        else
            fputs(translate(language, "Too few depths were finished to fit a branching factor."),
                  out);
        return;
    }
    if (least == most)
        fprintf(out, translate(language, "The branching factor is %s with %s."),
                fit_phrase(least->fit, language).text, least->name);
    else
        fprintf(out,
                translate(language, "The branching factor ranges from %s with %s to %s with %s."),
                fit_phrase(most->fit, language).text, most->name,
                fit_phrase(least->fit, language).text, least->name);
}

/* Then it is the game that has stopped it, and not the budget. */
static bool has_solved(const Curve *curve) {
    const Level *last = &curve->levels[curve->level_count - 1];
    return last->decided == last->count;
}

static void write_depth(FILE *out, Language language, const Curve *curve, bool names_unit) {
    const Level *last = &curve->levels[curve->whole_levels ? curve->whole_levels - 1 : 0];
    const bool has_none = !curve->whole_levels || last->is_over_budget;
    if (has_none)
        fputs(translate(language, "fewer than "), out);
    else if (!curve->has_passed_budget && !has_solved(curve))
        fputs(translate(language, "at least "), out);
    fprintf(out, "%d", last->depth);
    if (names_unit) fputs(translate(language, " plies ahead"), out);
    if (!has_none && last->decided)
        fprintf(out, translate(language, " (proving %d of %d positions)"), last->decided,
                last->count);
}

static void write_reaches(FILE *out, Language language, const GameCurves *game,
                          const Curves *curves) {
    fprintf(out, translate(language, "Within %s nodes, "),
            translate_number(language, show_count(curves->budget)).text);
    const int count = (int)(game->end - game->first);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s %s", text_joint(i, count, language_and(language)), game->first[i].name,
                i ? "" : translate(language, "looks "));
        write_depth(out, language, &game->first[i], !i);
    }
    fputc('.', out);
}

void findings_describe(const Curves *curves, int game, const Report *report, Topic *topic) {
    const Language language = report->language;
    const GameCurves *own = &curves->by_game[game];
    if (curves->budget > 0)
        write_reaches(topic->lead.out, language, own, curves);
    else
        write_factors(topic->lead.out, language, own);
    for (const Curve *curve = own->first; curve < own->end; curve++) {
        write_growth(topic->findings.out, language, curve);
        if (curve != own->baseline && !curve->ignores_depth)
            write_saving(topic->findings.out, report, curves, curve);
        fputc('\n', topic->findings.out);
    }
}

/* How many times as deep as the baseline it gets for the same work; NaN if that is unknown. */
static double gain_of(const Curves *curves, const Curve *curve) {
    const Curve *baseline = curves->by_game[curve->game].baseline;
    if (curve == baseline) return NAN;
    double gain = NAN;
    if (curves->budget > 0) {
        const Reach reach = curve_reach(curve, baseline);
        if (reach.baseline_depth > 1) gain = reach.depth / reach.baseline_depth;
    } else {
        gain = log(baseline->fit.factor) / log(curve->fit.factor);
    }
    return isnormal(gain) ? gain : NAN;
}

/* An engine's least and greatest gain over the games. */
typedef struct {
    const Curve *least, *most;
    double total;
    int games;
} Gains;

static Gains gains_of(const Curves *curves, int engine) {
    Gains gains = {0};
    for (int i = 0; i < curves->curve_count; i++) {
        const Curve *curve = &curves->curves[i];
        if (curve->engine != engine) continue;
        const double gain = gain_of(curves, curve);
        if (isnan(gain)) continue;
        if (!gains.least || gain <= gain_of(curves, gains.least)) gains.least = curve;
        if (!gains.most || gain > gain_of(curves, gains.most)) gains.most = curve;
        gains.total += gain;
        gains.games++;
    }
    return gains;
}

static void write_reach(FILE *out, Language language, const Curve *curve, const Curve *baseline) {
    const Reach reach = curve_reach(curve, baseline);
    fprintf(out, translate(language, "%s plies against %d in %s"),
            say_tenths(reach.depth, language).text, reach.baseline_depth, curve->game_name);
}

static void write_case(FILE *out, Language language, const Curves *curves, const Curve *curve) {
    const Curve *baseline = curves->by_game[curve->game].baseline;
    if (curves->budget > 0)
        write_reach(out, language, curve, baseline);
    else
        fprintf(out, translate(language, "%s in %s, where %s has %s"),
                fit_phrase(curve->fit, language).text, curve->game_name, baseline->name,
                fit_phrase(baseline->fit, language).text);
}

void findings_sum_up(const Curves *curves, Report *report) {
    const Language language = report->language;
    Gains best = {0};
    for (int engine = 0; engine < curves->engines.count; engine++) {
        const Gains gains = gains_of(curves, engine);
        if (gains.games > best.games || (gains.games == best.games && gains.total > best.total))
            best = gains;
    }
    if (best.games < 2 || !best.least || !best.most) return;
    Topic *topic = report_topic(report, "all");
    topic->is_overall = true;
    FILE *out = topic->lead.out;
    if (curves->budget > 0)
        fprintf(out, translate(language, "For the same work as %s, %s looks ahead "),
                curves->by_game[best.most->game].baseline->name, best.most->name);
    else
        fprintf(out, translate(language, "With %s the branching factor is "), best.most->name);
    fputs(translate(language, "at best "), out);
    write_case(out, language, curves, best.most);
    fputs(translate(language, ", and at worst "), out);
    write_case(out, language, curves, best.least);
    if (best.games < curves->games.count)
        fprintf(out, translate(language, "; %d of the %d games allow this comparison"), best.games,
                curves->games.count);
    fputc('.', out);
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
