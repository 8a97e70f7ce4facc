#include "harness/rating/leads.h"

#include <math.h>

#include "base/text.h"
#include "harness/formats/table/numbers.h"
#include "harness/rating/verdicts.h"

typedef struct {
    const Tally *tally;
    const Section *section;
    const Roster *roster;
    FILE *out;
} Lead;

static Phrase name_of(const Lead *lead, int engine) {
    return roster_name(lead->roster, lead->tally->engines.items[engine]);
}

static int count_found(const Lead *lead, int engine, FindingKind kind) {
    int count = 0;
    for (int i = 0; i < lead->section->standings[engine].opponent_count; i++) {
        const Match match = section_nth_match(lead->section, engine, i);
        count += section_verdict(lead->section, &match) == kind;
    }
    return count;
}

static void write_list(const Lead *lead, const int *engines, int count, const char *last,
                       const char *many) {
    enum { MOST_NAMED = 5 };
    if (count > MOST_NAMED) {
        fprintf(lead->out, "%s %d engines", many, count);
        return;
    }
    for (int i = 0; i < count; i++)
        fprintf(lead->out, "%s%s", text_joint(i, count, last), name_of(lead, engines[i]).text);
}

/* Such as "+120 Elo against minimax (95%: +80 to +160)". */
static void write_gap(const Lead *lead, int engine, int opponent) {
    const Match match = section_match(lead->section, engine, opponent);
    const EloEstimate gap = elo_estimate(&match.outcomes);
    fprintf(lead->out, "%s against %s (%s)", verdict_gap(&gap).text, name_of(lead, opponent).text,
            verdict_interval(&gap).text);
}

static void write_match(const Lead *lead) {
    const Section *section = lead->section;
    const int engine = lead->tally->test.is_set ? 0 : section->ranking[0];
    const int opponent = section->ranking[0] == engine ? section->ranking[1] : section->ranking[0];
    const Match match = section_match(section, engine, opponent);
    const Finding finding = section_finding(section, &match);
    if (finding.kind == FOUND_NOTHING)
        fprintf(lead->out, "%s: %s",
                finding.test.is_set ? "The sequential test has not decided yet"
                                    : "It is not yet known which is stronger",
                name_of(lead, engine).text);
    else
        fprintf(lead->out, "%s is %s%s: it", name_of(lead, engine).text,
                verdict_words(&finding).text,
                finding.test.is_set ? ", by the sequential test" : "");
    fputs(" scored ", lead->out);
    write_gap(lead, engine, opponent);
    const long games = match_games(&match);
    fprintf(lead->out, " in %s game%s.", show_count((double)games).text, text_plural(games));
}

/* With its gaps to the best and the worst of the others. */
static void write_winner(const Lead *lead, int winner) {
    const int *ranking = lead->section->ranking;
    const int last = lead->section->ranked - 1;
    const int best_other = ranking[0] == winner ? ranking[1] : ranking[0];
    const int worst_other = ranking[last] == winner ? ranking[last - 1] : ranking[last];
    fprintf(lead->out, "%s is the strongest: it scored ", name_of(lead, winner).text);
    write_gap(lead, winner, best_other);
    fputs(" and ", lead->out);
    write_gap(lead, winner, worst_other);
    fputc('.', lead->out);
}

/* The best rated opponent that it has met without a verdict; or -1. */
static int open_rival(const Lead *lead, int engine) {
    for (int i = 0; i < lead->section->standings[engine].opponent_count; i++) {
        const Match match = section_nth_match(lead->section, engine, i);
        if (section_verdict(lead->section, &match) == FOUND_NOTHING) return match.opponent;
    }
    return -1;
}

static void write_unbeaten(const Lead *lead, const int *unbeaten, int count) {
    if (count == lead->section->ranked)
        fputs("No match showed one engine to be stronger than the other", lead->out);
    else {
        fputs("It is not yet known which is the strongest, but every engine except ", lead->out);
        write_list(lead, unbeaten, count, " and ", "a group of");
        fputs(" was shown to be weaker than another", lead->out);
    }
    const int rival = open_rival(lead, unbeaten[0]);
    if (rival >= 0 && count < lead->section->ranked) {
        fprintf(lead->out, "; %s scored ", name_of(lead, unbeaten[0]).text);
        write_gap(lead, unbeaten[0], rival);
    } else
        fprintf(lead->out, ", in %s games",
                show_count((double)(lead->section->games_played - lead->section->repeats)).text);
    fputc('.', lead->out);
}

/* Among so many, single matches are short or missing, and the ratings say more. */
static void write_list_leader(const Lead *lead) {
    const Section *section = lead->section;
    const Ratings *ratings = &section->ratings;
    const int leader = section->ranking[0];
    int rivals = 0;
    for (int place = 1; place < section->ranked; place++)
        rivals += ratings->high[section->ranking[place]] >= ratings->low[leader];
    const EloEstimate rating = {
        .elo = ratings->elo[leader], .low = ratings->low[leader], .high = ratings->high[leader]};
    fprintf(lead->out, "%sOf %s players, %s has the highest rating, %s (%s), ",
            rivals ? "It is not yet known which is the strongest. " : "",
            show_count(section->ranked).text, name_of(lead, leader).text, verdict_gap(&rating).text,
            verdict_interval(&rating).text);
    if (rivals)
        fprintf(lead->out, "but %s other interval%s reach%s that one.", show_count(rivals).text,
                text_plural(rivals), rivals == 1 ? "es" : "");
    else
        fputs("and no other interval reaches that one.", lead->out);
}

static void write_table(const Lead *lead) {
    const Section *section = lead->section;
    int unbeaten[FEW_PLAYERS];
    int count = 0;
    for (int place = 0; place < section->ranked; place++)
        if (!count_found(lead, section->ranking[place], FOUND_WEAKER))
            unbeaten[count++] = section->ranking[place];
    if (!count)
        fputs("Each engine was shown to be weaker than another, so they have no clear order.",
              lead->out);
    else if (count_found(lead, unbeaten[0], FOUND_STRONGER) == section->ranked - 1)
        write_winner(lead, unbeaten[0]);
    else
        write_unbeaten(lead, unbeaten, count);
}

void lead_write_forfeits(const Tally *tally, const Section *section, FILE *out) {
    const long forfeits = section_forfeits(section, -1);
    if (!forfeits) return;
    int worst = 0;
    for (int engine = 1; engine < section->engine_count; engine++)
        if (section_forfeits(section, engine) > section_forfeits(section, worst)) worst = engine;
    fprintf(out, " Faults, such as crashes, decided %s of the %s games, and %s lost %s of those.",
            show_count((double)forfeits).text, show_count((double)section->games_played).text,
            tally->engines.items[worst], show_count((double)section_forfeits(section, worst)).text);
}

void lead_write(const Tally *tally, const Section *section, const Roster *roster, FILE *out) {
    const Lead lead = {tally, section, roster, out};
    if (section->ratings.kind == RATINGS_IMPOSSIBLE) {
        fputs("There are no ratings, since no chain of matches joins all engines.", out);
    } else if (section->is_solved) {
        fputs("From these openings the game is solved at this budget: no engine ever gave away a "
              "win or a draw, so "
              "every match is level, whatever their strength.",
              out);
    } else if (section->pairs && section->identical_pairs == section->pairs) {
        write_list(&lead, section->ranking, section->ranked, " and ", "All");
        fprintf(out, " played identical moves in all %s games, so every match is level.",
                show_count(2 * (double)section->pairs).text);
    } else if (section->ranked == 2) {
        write_match(&lead);
    } else if (section->ranked > FEW_PLAYERS) {
        write_list_leader(&lead);
    } else {
        write_table(&lead);
    }
    lead_write_forfeits(tally, section, out);
}
