#include "harness/rating/leads.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/formats/table/numbers.h"
#include "harness/rating/verdicts.h"

Field lead_field_of_strength(Language language) {
    return (Field){
        .unit = {.show = show_elo,
                 .name = " Elo",
                 .ends = {translate(language, "no point"), translate(language, "every point")},
                 .axis = phrase("Elo")},
        .is_best = translate(language, "is the strongest"),
        .is_better = translate(language, "is stronger"),
        .has = translate(language, "scored"),
        .quotes_gaps = true};
}

static Estimate gap_of(const Match *match) {
    const EloEstimate gap = elo_estimate(&match->outcomes);
    return (Estimate){gap.elo, gap.low, gap.high};
}

static bool has_beaten(const Section *section, int one, int other) {
    const Match match = section_match(section, one, other);
    return match_games(&match) && section_verdict(section, &match) == FOUND_STRONGER;
}

/* As in a gauntlet. */
static bool has_beaten_a_better(const Section *section, int one, int other) {
    for (int i = 0; i < section->standings[one].opponent_count; i++) {
        const int middle = section_nth_match(section, one, i).opponent;
        if (has_beaten(section, one, middle) && has_beaten(section, middle, other)) return true;
    }
    return false;
}

Margin lead_margin(const void *section, int one, int other) {
    const Match match = section_match(section, one, other);
    if (match_games(&match)) return (Margin){has_beaten(section, one, other), gap_of(&match)};
    return (Margin){has_beaten_a_better(section, one, other), {NAN, NAN, NAN}};
}

/* The caller frees them. */
static Contender *contenders_of(const Tally *tally, const Section *section, const Roster *roster) {
    const Ratings *ratings = &section->ratings;
    Contender *contenders = memory_zeroed((size_t)section->engine_count, sizeof *contenders);
    for (int engine = 0; engine < section->engine_count; engine++) {
        const bool has_played = standing_games(&section->standings[engine]) > 0;
        contenders[engine] = (Contender){.name = roster_name(roster, tally->engines.items[engine]),
                                         .estimate = {has_played ? ratings->elo[engine] : NAN,
                                                      ratings->low[engine], ratings->high[engine]},
                                         .engine = engine};
    }
    return contenders;
}

/* Empty if they are the usual ones. */
static Phrase error_rates_of(const Sprt *test) {
    if (test->alpha == ERROR_RATE && test->beta == ERROR_RATE) return (Phrase){""};
    return phrase(" with alpha %g and beta %g", test->alpha, test->beta);
}

/* The test asks about the first engine, whichever is ahead. */
static void write_test(const Section *section, const Field *field, Evidence *evidence, FILE *out) {
    const char *name = field->contenders[0].name.text;
    const char *opponent = field->contenders[1].name.text;
    const Match match = section_match(section, 0, 1);
    const Finding finding = section_finding(section, &match);
    evidence->unit = field->unit;
    evidence->unit.axis = phrase("lead of %s, in Elo", name);
    const int gap =
        evidence_add(evidence, (Exhibit){.label = phrase("over %s", opponent),
                                         .subject = phrase("%s", name),
                                         .estimate = gap_of(&match),
                                         .lacks_verdict = finding.kind == FOUND_NOTHING});
    if (finding.kind == FOUND_NOTHING)
        fprintf(out, "The sequential test has not decided yet, whatever the interval: %s", name);
    else
        fprintf(out, "%s is %s, by the sequential test%s: it", name,
                verdict_against(&finding, opponent).text, error_rates_of(&finding.test).text);
    fprintf(out, " scored %s against %s.", evidence_quote(evidence, gap).text, opponent);
}

/* No luck went into such gaps, so they get no interval. */
static void show_level(const Field *field, Evidence *evidence) {
    headline_write(field, evidence, NULL);
    for (Exhibit *gap = evidence->items; gap < evidence->items + evidence->count; gap++) {
        gap->estimate = (Estimate){gap->estimate.value, NAN, NAN};
        gap->lacks_verdict = false;
    }
}

static void write_identical(const Tally *tally, const Section *section, FILE *out) {
    Names names = {0};
    for (int place = 0; place < section->ranked; place++)
        names_add(&names, tally->engines.items[section->ranking[place]]);
    names_write(&names, "engines", LANGUAGE_ENGLISH, out);
    fputs(" played identical moves in every game, so every match is level.", out);
    names_free(&names);
}

const char *lead_of_solved_game(Language language) {
    return translate(
        language,
        "The openings decide these games, which are solved at this budget: no engine ever "
        "gave away a win or a draw, so every match is level, whatever their strength.");
}

void lead_write_forfeits(const Tally *tally, const Section *section, FILE *out) {
    const long forfeits = section_forfeits(section, -1);
    if (!forfeits) return;
    int worst = 0;
    for (int engine = 1; engine < section->engine_count; engine++) {
        const long more = section_forfeits(section, engine) - section_forfeits(section, worst);
        const bool comes_first =
            strcmp(tally->engines.items[engine], tally->engines.items[worst]) < 0;
        if (more > 0 || (!more && comes_first)) worst = engine;
    }
    fprintf(out, " Faults, such as crashes, decided %s of the %s games, and %s lost %s of those.",
            show_count((double)forfeits).text, show_count((double)section->games_played).text,
            tally->engines.items[worst], show_count((double)section_forfeits(section, worst)).text);
}

bool lead_write(const Tally *tally, const Section *section, const Roster *roster,
                Evidence *evidence, FILE *out) {
    Contender *contenders = contenders_of(tally, section, roster);
    Field field = lead_field_of_strength(LANGUAGE_ENGLISH);
    field.contenders = contenders;
    field.count = section->engine_count;
    field.margin = lead_margin;
    field.context = section;
    field.caution = verdict_caution(section);
    if (section->ranked > FEW_PLAYERS) { /* single matches are then short or missing */
        field.is_best = "has the highest rating";
        field.has = NULL;
        field.quotes_gaps = false;
        field.margin = margin_by_intervals;
        field.context = &field;
    }

    bool gives_caution = false;
    if (section->ratings.kind == RATINGS_IMPOSSIBLE) {
        fputs("There are no ratings, since no chain of matches joins all engines.", out);
    } else if (section->is_solved) {
        fputs(lead_of_solved_game(LANGUAGE_ENGLISH), out);
        show_level(&field, evidence);
    } else if (section_is_identical(section)) {
        write_identical(tally, section, out);
        show_level(&field, evidence);
    } else if (tally->test.is_set && section->ranked == 2) {
        write_test(section, &field, evidence, out);
    } else {
        gives_caution = headline_write(&field, evidence, out).gives_caution;
    }
    lead_write_forfeits(tally, section, out);
    free(contenders);
    return gives_caution;
}
