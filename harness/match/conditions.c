#include "harness/match/conditions.h"

#include "base/text.h"
#include "harness/match/openings.h"

Phrase conditions_count_games(const Section *section) {
    const long games = section->games_played - section->repeats;
    return phrase("%s game%s", show_count((double)games).text, text_plural(games));
}

void conditions_write_games(const Tally *tally, Report *report) {
    FILE *out = report->conditions.out;
    const long games = tally_total(tally)->games_played;
    fprintf(out, "They played %s games of ", show_count((double)games).text);
    names_write(&tally->games, "kinds", LANGUAGE_ENGLISH, out);
    fprintf(out, ", from %s%s openings.",
            stored_plan_number(&report->plan, &FLAG_BALANCE) ? "balanced " : "",
            stored_plan_text(&report->plan, &FLAG_OPENINGS) ? "book" : "random");
}

void conditions_write(const Tally *tally, Report *report) {
    if (!report->roster.count) return;
    report_write_budgets(report, report_common_budget(report));
    report_write_unbudgeted(report);
    conditions_write_games(tally, report);
}
