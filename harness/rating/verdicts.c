#include "harness/rating/verdicts.h"

#include <math.h>

#include "base/text.h"
#include "harness/formats/table/numbers.h"

static const char *const KIND_WORDS[] = {[FOUND_NOTHING] = "not yet known",
                                         [FOUND_STRONGER] = "stronger",
                                         [FOUND_WEAKER] = "weaker",
                                         [FOUND_NOT_STRONGER] = "not stronger",
                                         [FOUND_NOT_WEAKER] = "not weaker"};

const char *verdict_unit(const Sprt *test) {
    return test->model == SPRT_NORMALIZED ? "normalized Elo" : "Elo";
}

/* Such as " by 5 Elo", where the verdict would say too much without it. */
static Phrase margin_of(const Finding *finding) {
    if (finding->kind != FOUND_NOT_STRONGER && finding->kind != FOUND_NOT_WEAKER)
        return (Phrase){""};
    return phrase(" by %g %s",
                  finding->kind == FOUND_NOT_STRONGER ? finding->test.elo1 : -finding->test.elo0,
                  verdict_unit(&finding->test));
}

Phrase verdict_words(const Finding *finding) {
    return phrase("%s%s", KIND_WORDS[finding->kind], margin_of(finding).text);
}

Phrase verdict_against(const Finding *finding, const char *opponent) {
    return phrase("%s than %s%s", KIND_WORDS[finding->kind], opponent, margin_of(finding).text);
}

const char *verdict_caution(const Section *section) {
    if (section->most_looks < 2) return "among several matches chance may give one such";
    if (section->match_count == 1) return "the run was extended, and each look gives chance a try";
    return "there are several matches, and each look at an extended run gives chance a try";
}

static Phrase verdict_gap(const EloEstimate *estimate) {
    return isinf(estimate->elo) ? phrase("%s point", estimate->elo > 0 ? "every" : "no")
                                : phrase("%s Elo", show_elo(estimate->elo).text);
}

static Phrase verdict_interval(const EloEstimate *estimate) {
    if (isinf(estimate->high)) return phrase("95%%: at least %s Elo", show_elo(estimate->low).text);
    if (isinf(estimate->low)) return phrase("95%%: at most %s Elo", show_elo(estimate->high).text);
    return phrase("95%%: %s to %s", show_elo(estimate->low).text, show_elo(estimate->high).text);
}

/* No number of games gives certainty. */
static Phrase show_likelihood(double share) {
    if (share > 0.999) return phrase("over 99.9%%");
    return share < 0.001 ? phrase("under 0.1%%") : show_percent(share);
}

static void print_estimate(const EloEstimate *estimate, FILE *out) {
    fprintf(out, "%s (%s)", verdict_gap(estimate).text, verdict_interval(estimate).text);
    if (!isnan(estimate->normalized))
        fprintf(out, ", normalized %s", show_elo(estimate->normalized).text);
    fprintf(out, ", LOS %s\n", show_likelihood(estimate->superiority).text);
}

Phrase verdict_of_match(const Section *section, const Match *match, const Finding *finding) {
    const bool leaves_out_zero = finding->estimate.low > 0 || finding->estimate.high < 0;
    if (match_is_identical(match)) return phrase("identical moves");
    if (finding->kind != FOUND_NOTHING || !leaves_out_zero || finding->test.is_set)
        return verdict_words(finding);
    return phrase("not yet known, among %s",
                  section->match_count > 1 ? "many matches" : "many looks");
}

static void print_test(const Finding *finding, FILE *out) {
    static const char *const DECISIONS[] = {[SPRT_UNDECIDED] = "no decision",
                                            [SPRT_ACCEPT_H0] = "H0 accepted",
                                            [SPRT_ACCEPT_H1] = "H1 accepted"};
    fprintf(out, "SPRT of H0 = %g against H1 = %g %s: LLR %.2f (limits %.2f and %.2f), %s\n",
            finding->test.elo0, finding->test.elo1, verdict_unit(&finding->test),
            fabs(finding->llr) < 0.005 ? 0 : finding->llr, sprt_lower_limit(&finding->test),
            sprt_upper_limit(&finding->test), DECISIONS[sprt_decide(&finding->test, finding->llr)]);
}

Phrase verdict_more_games(const Outcomes *outcomes, const Finding *finding, Language language) {
    if (isnan(finding->more_games))
        return phrase(
            translate(language,
                      "Nothing points either way. About %s more games would halve the interval."),
            translate_number(language, show_count(finding_games_to_halve(outcomes))).text);
    return phrase(
        translate(language,
                  "If the gap is as measured, about %s more games would settle it 4 times in 5."),
        translate_number(language, show_count(finding->more_games)).text);
}

static void print_more_games(const Match *match, const Finding *finding, FILE *out) {
    fprintf(out, "%s\n", verdict_more_games(&match->outcomes, finding, LANGUAGE_ENGLISH).text);
}

void verdict_print(const Match *match, const Finding *finding, const char *engine,
                   const char *opponent, FILE *out) {
    fprintf(out, "Result of %s against %s: ", engine, opponent);
    print_estimate(&finding->estimate, out);
    if (finding->test.is_set) print_test(finding, out);
    if (finding->kind != FOUND_NOTHING) {
        fprintf(out, "Verdict: %s is %s.\n", engine, verdict_against(finding, opponent).text);
        return;
    }
    fputs("Verdict: not yet known. ", out);
    print_more_games(match, finding, out);
}

/* From the same side as the headline. */
static void print_lone_match(const Tally *tally, const Section *section, FILE *out) {
    const int engine = section->test.is_set ? 0 : section->ranking[0];
    const Match match = section_nth_match(section, engine, 0);
    const Finding finding = section_finding(section, &match);
    if (finding.estimate.score != 0.5) {
        fprintf(out, "For %s the likelihood of superiority (LOS) is %s",
                tally->engines.items[engine], show_likelihood(finding.estimate.superiority).text);
        if (!isnan(finding.estimate.normalized))
            fprintf(out, ", and the normalized Elo %s", show_elo(finding.estimate.normalized).text);
        fputs(".\n", out);
    }
    if (finding.test.is_set) print_test(&finding, out);
    if (finding.kind == FOUND_NOTHING) print_more_games(&match, &finding, out);
}

/* The parts of an engine's line of verdicts, in the order in which they are printed. */
typedef enum { CLAUSE_STRONGER, CLAUSE_WEAKER, CLAUSE_IDENTICAL, CLAUSE_OPEN, CLAUSE_COUNT } Clause;

static Clause clause_of(const Section *section, const Match *match) {
    const FindingKind verdict = section_verdict(section, match);
    if (verdict == FOUND_STRONGER) return CLAUSE_STRONGER;
    if (verdict == FOUND_WEAKER) return CLAUSE_WEAKER;
    return match_is_identical(match) ? CLAUSE_IDENTICAL : CLAUSE_OPEN;
}

static void print_opponent(const Tally *tally, const Section *section, const Match *match,
                           FILE *out) {
    fprintf(out, " %s", tally->engines.items[match->opponent]);
    if (clause_of(section, match) != CLAUSE_OPEN) return;
    const double more_games = section_finding(section, match).more_games;
    if (isnan(more_games))
        fputs(" (level)", out);
    else
        fprintf(out, " (about %s more games)", show_count(more_games).text);
}

/* The engine's matches against those ranked below it, so that each match is told once. */
static void print_matches_of(const Tally *tally, const Section *section, int engine, FILE *out) {
    static const char *const LEAD_INS[CLAUSE_COUNT] = {
        " stronger than", " weaker than", " identical moves to", " not yet known against"};
    const int most_named = section->ranked <= 8 ? 8 : 2;
    const Standing *standing = &section->standings[engine];
    int told = 0;
    for (Clause clause = 0; clause < CLAUSE_COUNT; clause++) {
        int listed = 0;
        for (int i = 0; i < standing->opponent_count; i++) {
            const Match match = section_nth_match(section, engine, i);
            if (section->standings[match.opponent].place < standing->place) continue;
            if (clause_of(section, &match) != clause) continue;
            listed++;
            if (listed > most_named) continue;
            if (!told) fprintf(out, "%s:", tally->engines.items[engine]);
            if (listed > 1)
                fputc(',', out);
            else
                fprintf(out, "%s%s", told ? ";" : "", LEAD_INS[clause]);
            print_opponent(tally, section, &match, out);
            told++;
        }
        if (listed > most_named) fprintf(out, " and %d more", listed - most_named);
    }
    if (told) fputs(".\n", out);
}

static bool could_have_verdict(const Section *section) {
    for (int engine = 0; engine < section->engine_count; engine++) {
        for (int i = 0; i < section->standings[engine].opponent_count; i++) {
            const Outcomes real = section_nth_match(section, engine, i).outcomes;
            const Outcomes sweep = {.pairs = {outcomes_pairs(&real)},
                                    .singles = {outcomes_singles(&real)}};
            if (outcomes_p_value(&sweep) <= section->level) return true;
        }
    }
    return false;
}

void verdicts_print_withheld(const Section *section, FILE *out) {
    if (!section->withheld_count || section->test.is_set) return;
    if (section->match_count == 1)
        fputs("The interval", out);
    else
        fprintf(out, "In %s match%s the interval", show_count((double)section->withheld_count).text,
                section->withheld_count == 1 ? "" : "es");
    fputs(" leaves out 0, but the verdict is withheld: ", out);
    if (section->match_count > 1)
        fprintf(out, "so many comparisons (%s)%s", show_count((double)section->match_count).text,
                section->most_looks > 1 ? " and " : "");
    if (section->most_looks > 1)
        fprintf(out, "%d looks at a run that was extended", section->most_looks);
    fputs(" could give such a gap by chance.\n", out);
}

void verdicts_print(const Tally *tally, const Section *section, FILE *out) {
    if (section->ranked == 2) {
        print_lone_match(tally, section, out);
    } else if (section->ranked > FEW_PLAYERS) {
        fprintf(out, "%s of the %s matches %s a verdict.\n",
                show_count((double)section->verdict_count).text,
                show_count((double)section->match_count).text,
                section->verdict_count == 1 ? "has" : "have");
    } else {
        for (int place = 0; place < section->ranked; place++)
            print_matches_of(tally, section, section->ranking[place], out);
        if (!could_have_verdict(section))
            fputs(
                "The matches are so short that even winning every game could not give a verdict.\n",
                out);
    }
}

const char *verdict_ending(Reason reason) {
    static const char *const PHRASES[REASON_COUNT] = {[REASON_TIME] = "on time",
                                                      [REASON_TIMEOUT] = "by timeout",
                                                      [REASON_CRASH] = "by a crash",
                                                      [REASON_ILLEGAL] =
                                                          "by an illegal move or answer",
                                                      [REASON_RESIGN] = "by resigning",
                                                      [REASON_MOVE_CAP] = "at the move cap",
                                                      [REASON_ADJUDICATION] = "by adjudication"};
    return PHRASES[reason];
}

/* An engine that plays its lost games out gets swindles that the others are denied. */
static void print_reluctant(const Tally *tally, const Section *section, FILE *out) {
    enum { FEWEST_LOSSES = 10, TIMES_RARER = 3 };
    long losses = 0, resignations = 0;
    for (int engine = 0; engine < tally->engines.count; engine++) {
        losses += section->standings[engine].losses;
        resignations += section->standings[engine].resignations;
    }
    for (int engine = 0; engine < tally->engines.count; engine++) {
        const Standing *own = &section->standings[engine];
        const long other_losses = losses - own->losses;
        const long other_resignations = resignations - own->resignations;
        if (own->losses < FEWEST_LOSSES ||
            TIMES_RARER * own->resignations * other_losses >= other_resignations * own->losses)
            continue;
        fprintf(out,
                "That may favour %s: it resigned %ld of its %ld losses, and the rest %ld of %ld. "
                "--resign is fair only if all values are on one scale.\n",
                tally->engines.items[engine], own->resignations, own->losses, other_resignations,
                other_losses);
    }
}

void verdicts_print_endings(const Tally *tally, const Section *section, FILE *out) {
    for (int engine = 0; engine < tally->engines.count; engine++) {
        int listed = 0;
        for (int reason = REASON_NORMAL + 1; reason < REASON_ADJUDICATION; reason++) {
            const long games = section->standings[engine].endings[reason];
            if (!games) continue;
            fprintf(out, "%s %s %ld game%s %s", listed ? "," : tally->engines.items[engine],
                    reason == REASON_MOVE_CAP ? "drew" : "lost", games, text_plural(games),
                    verdict_ending((Reason)reason));
            listed++;
        }
        if (listed) fputs(".\n", out);
    }
    if (section->adjudicated)
        fprintf(out, "Adjudication ended %s of the %s games.\n",
                show_count((double)section->adjudicated).text,
                show_count((double)section->games_played).text);
    print_reluctant(tally, section, out);
}
