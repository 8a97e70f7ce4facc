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
    return phrase(TRANSLATED(language, "%s (95%%: %s to %s)", "%s (95\u00a0%% : de %s à %s)"),
                  say_ratio(fit.factor, language).text, say_ratio(fit.low, language).text,
                  say_ratio(fit.high, language).text);
}

static void write_growth(FILE *out, Language language, const Curve *curve) {
    if (curve->ignores_depth)
        fprintf(out,
                TRANSLATED(language,
                           "%s does the same work at any depth, so it has no branching factor.",
                           "%s fait le même travail à toute profondeur, et n'a donc pas de facteur "
                           "de branchement."),
                curve->name);
    else if (halves_are_bent(curve->trend.halves))
        fprintf(
            out,
            TRANSLATED(language,
                       "%s's growth bends, from %s times a ply at first to %s at the end, so "
                       "no one branching factor fits it.",
                       "Avec %s, la croissance s'infléchit, de %s fois par demi-coup au début à "
                       "%s à la fin : aucun facteur de branchement unique ne convient."),
            curve->name, say_ratio(curve->trend.halves.shallow, language).text,
            say_ratio(curve->trend.halves.deep, language).text);
    else if (isnan(curve->fit.factor))
        fprintf(
            out,
            TRANSLATED(
                language, "%s finished too few depths to fit its branching factor.",
                "%s a terminé trop peu de profondeurs pour estimer son facteur de branchement."),
            curve->name);
    else
        fprintf(out,
                TRANSLATED(language, "%s's branching factor is %s.",
                           "Avec %s, le facteur de branchement est %s."),
                curve->name, fit_phrase(curve->fit, language).text);
}

static void write_ratio(FILE *out, Language language, GrowthFit ratio, const char *above,
                        const char *below) {
    const bool is_below = ratio.factor < 1;
    if (is_below) ratio = (GrowthFit){1 / ratio.factor, 1 / ratio.high, 1 / ratio.low};
    fprintf(out, TRANSLATED(language, "%s times %s", "%s fois %s"),
            fit_phrase(ratio, language).text, is_below ? below : above);
}

static bool may_be_one(GrowthFit ratio) { return ratio.low <= 1 && 1 <= ratio.high; }

static void write_nodes(FILE *out, Language language, GrowthFit ratio, const char *baseline) {
    if (fabs(ratio.factor - 1) < 0.005 && !(ratio.high - ratio.low >= 0.01))
        fputs(TRANSLATED(language, "as many nodes as ", "autant de nœuds que "), out);
    else
        write_ratio(out, language, ratio,
                    TRANSLATED(language, "fewer nodes than ", "moins de nœuds que "),
                    TRANSLATED(language, "more nodes than ", "plus de nœuds que "));
    fputs(baseline, out);
}

static void write_speed(FILE *out, Language language, GrowthFit ratio) {
    if (may_be_one(ratio)) {
        fprintf(out,
                TRANSLATED(language, ", and is not surely faster or slower, at %s times the speed",
                           ", et sa vitesse ne diffère pas sûrement, avec un rapport de %s"),
                fit_phrase(ratio, language).text);
        return;
    }
    fputs(TRANSLATED(language, ", and is ", ", et il est "), out);
    write_ratio(out, language, ratio, TRANSLATED(language, "faster", "plus rapide"),
                TRANSLATED(language, "slower", "plus lent"));
}

/* One position gives no interval. Its nodes are exact, but its time is not. */
static void write_saving(FILE *out, const Report *report, const Curves *curves,
                         const Curve *curve) {
    const Language language = report->language;
    const Curve *baseline = curves->by_game[curve->game].baseline;
    for (int i = baseline->level_count; i--;) {
        const Level *base = &baseline->levels[i], *level = curve_level(curve, base->depth);
        if (!isnormal(level_speedup(level, base).nodes)) continue;
        fprintf(out,
                TRANSLATED(language, " At depth %d it needs ", " À la profondeur %d, il lui faut "),
                base->depth);
        write_nodes(out, language, level_total_ratio(level, base, NODES), baseline->name);
        const GrowthFit speed = level_total_ratio(level, base, SECONDS);
        if (levels_are_timed(curves, level, base) && isfinite(speed.low)) {
            write_speed(out, language, speed);
            const Participant *participant = roster_find(&report->roster, curve->name);
            if (participant && participant->threads != 1)
                fputs(TRANSLATED(language, " on its several threads", " sur plusieurs threads"),
                      out);
        }
        if (level->decided && level->decided < level->count)
            fprintf(out,
                    TRANSLATED(language, "; it proved the result of %d of the %d positions",
                               " ; il a prouvé le résultat de %d des %d positions"),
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
    if (!least || !most)
        fputs(is_bent
                  ? TRANSLATED(language,
                               "The growth bends with depth, so no one branching factor fits it.",
                               "La croissance s'infléchit avec la profondeur : aucun facteur de "
                               "branchement unique ne convient.")
              : game->first->ignores_depth
                  ? TRANSLATED(
                        language,
                        "The work does not depend on the depth, so there is no branching factor.",
                        "Le travail ne dépend pas de la profondeur : il n'y a pas de facteur de "
                        "branchement.")
                  : TRANSLATED(language, "Too few depths were finished to fit a branching factor.",
                               "Trop peu de profondeurs ont été terminées pour estimer un facteur "
                               "de branchement."),
              out);
    else if (least == most)
        fprintf(out,
                TRANSLATED(language, "The branching factor is %s with %s.",
                           "Le facteur de branchement est %s avec %s."),
                fit_phrase(least->fit, language).text, least->name);
    else
        fprintf(out,
                TRANSLATED(language, "The branching factor ranges from %s with %s to %s with %s.",
                           "Le facteur de branchement va de %s avec %s à %s avec %s."),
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
    fprintf(out, "%s%d%s",
            has_none ? TRANSLATED(language, "fewer than ", "moins de ")
            : curve->has_passed_budget || has_solved(curve)
                ? ""
                : TRANSLATED(language, "at least ", "au moins "),
            last->depth, names_unit ? TRANSLATED(language, " plies ahead", " demi-coups") : "");
    if (!has_none && last->decided)
        fprintf(out,
                TRANSLATED(language, " (proving %d of %d positions)",
                           " (en prouvant %d positions sur %d)"),
                last->decided, last->count);
}

static void write_reaches(FILE *out, Language language, const GameCurves *game,
                          const Curves *curves) {
    fprintf(out, TRANSLATED(language, "Within %s nodes, ", "Avec %s nœuds, "),
            translate_number(language, show_count(curves->budget)).text);
    const int count = (int)(game->end - game->first);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s %s", text_joint(i, count, language_and(language)), game->first[i].name,
                i ? "" : TRANSLATED(language, "looks ", "explore "));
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
    const Reach reach = curves->budget > 0 ? curve_reach(curve, baseline) : (Reach){0};
    const double gain = curves->budget > 0
                            ? (reach.baseline_depth > 1 ? reach.depth / reach.baseline_depth : NAN)
                            : log(baseline->fit.factor) / log(curve->fit.factor);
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
    for (const Curve *curve = curves->curves; curve < curves->curves + curves->curve_count;
         curve++) {
        const double gain = curve->engine == engine ? gain_of(curves, curve) : NAN;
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
    fprintf(out,
            TRANSLATED(language, "%s plies against %d in %s", "%s demi-coups contre %d sur %s"),
            say_tenths(reach.depth, language).text, reach.baseline_depth, curve->game_name);
}

static void write_case(FILE *out, Language language, const Curves *curves, const Curve *curve) {
    const Curve *baseline = curves->by_game[curve->game].baseline;
    if (curves->budget > 0)
        write_reach(out, language, curve, baseline);
    else
        fprintf(out, TRANSLATED(language, "%s in %s, where %s has %s", "%s sur %s, où %s a %s"),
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
        fprintf(out,
                TRANSLATED(language, "For the same work as %s, %s looks ahead ",
                           "À travail égal avec %s, %s explore "),
                curves->by_game[best.most->game].baseline->name, best.most->name);
    else
        fprintf(out,
                TRANSLATED(language, "With %s the branching factor is ",
                           "Avec %s, le facteur de branchement est "),
                best.most->name);
    fputs(TRANSLATED(language, "at best ", "au mieux "), out);
    write_case(out, language, curves, best.most);
    fputs(TRANSLATED(language, ", and at worst ", ", et au pire "), out);
    write_case(out, language, curves, best.least);
    if (best.games < curves->games.count)
        fprintf(out,
                TRANSLATED(language, "; %d of the %d games allow this comparison",
                           " ; %d des %d jeux permettent cette comparaison"),
                best.games, curves->games.count);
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
    fprintf(out,
            TRANSLATED(language, "Each engine searched the same %s position%s of ",
                       "Tous les moteurs ont exploré le même lot de %s position%s de "),
            translate_number(language, show_count((double)positions)).text, text_plural(positions));
    names_write(&curves->games, TRANSLATED(language, "games", "jeux"), language, out);
    if (curves->budget > 0) {
        report->budget = phrase(TRANSLATED(language, "%s nodes", "%s nœuds"),
                                translate_number(language, show_count(curves->budget)).text);
        fprintf(out,
                TRANSLATED(language, ", ever deeper while its mean stayed within %s",
                           ", toujours plus loin tant que leur moyenne ne dépassait pas %s"),
                report->budget.text);
    } else {
        int deepest = 0;
        for (int i = 0; i < curves->level_count; i++)
            deepest = curves->levels[i].depth > deepest ? curves->levels[i].depth : deepest;
        fprintf(out, TRANSLATED(language, ", to depths of up to %d", ", jusqu'à la profondeur %d"),
                deepest);
    }
    if (report->roster.count) fputs(TRANSLATED(language, ", with ", ", avec "), out);
    roster_write_threads(&report->roster, language, out);
    fputc('.', out);
    if (curves->budget > 0 && curves->games.count > 1)
        fputs(TRANSLATED(language,
                         " Depths for the same work are interpolated, on the positions that stayed "
                         "unproved.",
                         " Les profondeurs à travail égal sont interpolées, sur les positions "
                         "restées sans preuve."),
              out);
}

void findings_doubt(const Curves *curves, Report *report) {
    const Language language = report->language;
    long timeouts = 0, unfinished = 0;
    for (int i = 0; i < curves->level_count; i++)
        timeouts += curves->levels[i].timeouts;
    for (const Curve *curve = curves->curves; curve < curves->curves + curves->curve_count; curve++)
        unfinished += curves->budget > 0 && !curve->has_passed_budget && !has_solved(curve);
    report_shortfall(report, "positions", count_positions(curves),
                     report->plan.samples * report->plan.games.count);
    if (curves->unfinished_positions)
        fprintf(report->doubts.out,
                TRANSLATED(language, "Left out %d position%s that the run did not get through.\n",
                           "Le rapport omet %d position%s que le calcul n'a pas pu finir.\n"),
                curves->unfinished_positions, text_plural(curves->unfinished_positions));
    if (timeouts)
        fprintf(report->doubts.out,
                TRANSLATED(language,
                           "%ld of %zu searches are logged as timeout; an engine's fit and means "
                           "stop at its first depth with one.\n",
                           "%ld recherches sur %zu ont dépassé le délai ; l'ajustement et les "
                           "moyennes d'un moteur s'arrêtent à la première profondeur touchée.\n"),
                timeouts, curves->measurement_count);
    if (unfinished)
        fprintf(
            report->doubts.out,
            TRANSLATED(language,
                       "In %ld of %d cases an engine stopped before it met the budget, at a "
                       "timeout, a limit of depth or the end of the run; it may get deeper.\n",
                       "Dans %ld cas sur %d, un moteur s'est arrêté avant le budget, sur un délai, "
                       "une limite de profondeur ou la fin du calcul ; il peut aller plus loin.\n"),
            unfinished, curves->curve_count);
}
