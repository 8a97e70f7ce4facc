#include "harness/match/summary.h"

#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "harness/match/conditions.h"
#include "harness/match/openings.h"
#include "harness/match/perfection.h"
#include "harness/match/replay/replay.h"
#include "harness/match/stages.h"
#include "harness/match/troubles.h"
#include "harness/model/dice.h"
#include "harness/rating/game_tables.h"
#include "harness/rating/leads.h"
#include "harness/rating/plots.h"
#include "harness/rating/ranking.h"
#include "harness/rating/tables.h"
#include "harness/rating/verdicts.h"
#include "harness/report/stored_games.h"

/* Why the winner won, as far as figures tell. */
static void print_depths(const Tally *tally, const Section *section, const MoveLog *log,
                         FILE *out) {
    enum { MOST_TOLD = 6 };
    const Cost *costs = log->costs ? log->costs[section - tally->sections] : NULL;
    int engines[MAX_ENGINES];
    int count = 0;
    for (int place = 0; costs && place < section->ranked; place++)
        if (costs[section->ranking[place]].depth.moves > 0)
            engines[count++] = section->ranking[place];
    if (count < 2 || count > MOST_TOLD) return;
    fputs("On average ", out);
    for (int i = 0; i < count; i++)
        fprintf(out, i ? "%s%s %.1f" : "%s%s looked %.1f plies ahead",
                text_joint(i, count, " and "), tally->engines.items[engines[i]],
                mean_of(costs[engines[i]].depth));
    fputs(".\n", out);
}

static bool has_dice(const Report *report, const char *label) {
    Variant variant = {0};
    const bool is_open = report_open_game(report, label, &variant, &(Error){0});
    const bool has_chance = is_open && variant_has_chance(&variant);
    variant_close(&variant);
    return has_chance;
}

/* Where both games of a pair have the same moves, the split says nothing of the opening. */
static void print_sides(const Section *section, const Report *report, bool may_advise, FILE *out) {
    if (!section->split_pairs) return;
    fprintf(out, "%s of the %s pairs of games %s split by side: the same side won both.\n",
            show_count((double)section->split_pairs).text, show_count((double)section->pairs).text,
            section->split_pairs == 1 ? "was" : "were");
    const long explained = section->identical_pairs + section_forfeits(section, -1);
    const bool openings_decide =
        2 * (section->split_pairs - explained) > section->pairs - section->identical_pairs;
    if (!may_advise || !openings_decide) return;
    if (has_dice(report, section->name))
        fputs("With dice that is to be expected, since both games of a pair have the same.\n", out);
    else if (!stored_plan_number(&report->plan, &FLAG_BALANCE))
        fputs("The openings may be deciding the games; --balance keeps only level ones, if the "
              "game has any.\n",
              out);
}

/* Once, for all games. */
static void print_prior(const Tally *tally, FILE *out) {
    Names games = {0};
    for (int i = 0; i < tally_shown_sections(tally); i++)
        if (tally->sections[i].ranked && tally->sections[i].ratings.kind == RATINGS_WITH_PRIOR)
            names_add(&games, i < tally->games.count ? tally->sections[i].name : "the total");
    if (!games.count) return;
    fputs("In ", out);
    names_write(&games, "games", LANGUAGE_ENGLISH, out);
    fprintf(out,
            " some engines took no point from the rest, so no finite rating fits. Those ratings "
            "add a drawn game for each %s, as a prior; the true gaps may be larger.\n",
            tally->engines.count > FEW_PLAYERS ? "who won or lost all" : "engine");
    names_free(&games);
}

static void print_solved(const Tally *tally, FILE *out) {
    int count = 0, listed = 0;
    for (int game = 0; game < tally->games.count; game++)
        count += tally->sections[game].is_solved;
    for (int game = 0; game < tally->games.count; game++)
        if (tally->sections[game].is_solved)
            fprintf(out, "%s%s", text_joint(listed++, count, " and "), tally->games.items[game]);
    if (count)
        fprintf(out, " %s solved at this budget, so %s level games water down the total.\n",
                count == 1 ? "is" : "are", count == 1 ? "its" : "their");
}

/* More games could not change that. */
static bool is_level(const Section *section) {
    return section->is_solved || section_is_identical(section);
}

static void print_remarks(const Tally *tally, const Section *section, bool is_last, FILE *out) {
    int unrated = 0;
    for (int place = 0; section->ratings.kind != RATINGS_IMPOSSIBLE && place < section->ranked;
         place++)
        unrated += isnan(section->ratings.elo[section->ranking[place]]) != 0;
    if (unrated)
        fprintf(
            out,
            "%d players have no rating, such as %s: no chain of matches joins them to the rest.\n",
            unrated, tally->engines.items[section->ranking[section->ranked - 1]]);
    if (section == tally_total(tally)) print_solved(tally, out);
    if (section->repeats)
        fprintf(out,
                "Left out %ld of %ld games as repeats: a game with the same moves counts once.\n",
                section->repeats, section->games_played);
    if (is_last && 2 * section->repeats > section->games_played && !is_level(section))
        fputs("More games will tell more only with more openings.\n", out);
    verdicts_print_endings(tally, section, out);
    if (is_last) print_prior(tally, out);
}

/* In a contest the ranking leads, and what the matches have shown comes second. */
static bool write_headline(const Tally *tally, const Section *section, const Report *report,
                           bool is_last, Topic *topic) {
    if (!stored_plan_text(&report->plan, &FLAG_CONTEST))
        return lead_write(tally, section, &report->roster, &topic->evidence, topic->lead.out);
    ranking_show(tally, section, topic, is_last);
    Evidence undrawn = {0};
    const bool gives_caution =
        lead_write(tally, section, &report->roster, &undrawn, topic->findings.out);
    fputc('\n', topic->findings.out);
    evidence_free(&undrawn);
    return gives_caution;
}

static void describe_section(const Tally *tally, int index, const MoveLog *log, Report *report) {
    const Section *section = &tally->sections[index];
    const bool is_last = index == tally_shown_sections(tally) - 1;
    Topic *topic = report_topic(report, section->name);
    topic->is_overall = section == tally_total(tally);
    topic->extent = conditions_count_games(section);
    tables_show(tally, section, log, topic);
    const bool gives_caution = write_headline(tally, section, report, is_last, topic);
    FILE *out = topic->findings.out;
    if (!is_level(section)) {
        verdicts_print(tally, section, out);
        if (!gives_caution) verdicts_print_withheld(section, out);
        print_depths(tally, section, log, out);
    }
    if (!section_is_identical(section)) print_sides(section, report, is_last, out);
    print_remarks(tally, section, is_last, out);
}

void tournament_describe(const Tally *tally, const MoveLog *log, Report *report) {
    report->games = names_copy(&tally->games);
    report->engines = names_copy(&tally->engines);
    tables_summarise(tally, report);
    for (int i = 0; i < tally_shown_sections(tally); i++)
        if (tally->sections[i].ranked) describe_section(tally, i, log, report);
    if (tally->unpaired_games)
        fprintf(report->doubts.out,
                "Left out %ld game%s whose partner from the other side is missing or a repeat.\n",
                tally->unpaired_games, text_plural(tally->unpaired_games));
    if (tally->unfinished_games)
        fprintf(report->doubts.out, "Left out %ld unfinished game%s.\n", tally->unfinished_games,
                text_plural(tally->unfinished_games));
}

static void note_gaps_in_evidence(const Tally *tally, const MoveLog *log, Report *report) {
    const long engines = report->plan.engines.count;
    const long per_opening =
        (stored_plan_number(&report->plan, &FLAG_GAUNTLET) ? 2 : engines) * (engines - 1);
    const Match tested = section_match(tally_total(tally), 0, 1);
    const bool is_balanced = stored_plan_number(&report->plan, &FLAG_BALANCE) != 0;
    int games = report->plan.games.count;
    for (int i = 0; is_balanced && i < report->plan.games.count; i++) {
        if (names_find(&tally->games, report->plan.games.items[i]) >= 0) continue;
        games--;
        fprintf(report->doubts.out,
                "Left out %s: it has no balanced openings, or the run has not reached it.\n",
                report->plan.games.items[i]);
    }
    if (!tally->test.is_set || section_verdict(tally_total(tally), &tested) == FOUND_NOTHING)
        report_shortfall(report, "games", tally_total(tally)->games_played,
                         per_opening * stored_plan_number(&report->plan, &FLAG_PAIRS) * games);
    if (!log->costs && folder_has(report->folder, RAW_MOVES.file))
        fprintf(report->doubts.out, "What the moves cost is unknown: %s.\n", log->failure.message);
    if (stored_plan_text(&report->plan, &FLAG_ANCHOR) && tally_total(tally)->ratings.anchor < 0)
        fprintf(report->doubts.out, "The anchor, %s, has no games, so the ratings average 0.\n",
                stored_plan_text(&report->plan, &FLAG_ANCHOR));
}

bool tournament_summarise(Report *report, Error *error) {
    Sprt test;
    if (!sprt_parse(stored_plan_text(&report->plan, &FLAG_SPRT),
                    stored_plan_text(&report->plan, &FLAG_SPRT_MODEL), &test, error))
        return error_prefix(error, "%s/run.ini", report->folder);
    Tally tally;
    const TallyOptions options = {.test = test,
                                  .anchor = stored_plan_text(&report->plan, &FLAG_ANCHOR),
                                  .roster = &report->roster};
    const bool ok = stages_read_tally(report, options, &tally, error);
    if (ok) {
        Overruns overruns;
        overruns_begin(&overruns, &tally, report);
        const MoveLog log = move_log_read(report->folder, &tally, &overruns);
        perfection_read(report->folder, &tally);
        note_gaps_in_evidence(&tally, &log, report);
        tournament_describe(&tally, &log, report);
        overruns_end(&overruns);
        troubles_write(&tally, &overruns, report);
        conditions_write(&tally, report);
        tournament_plot(&tally, report);
        replay_write(report->replay.out, report, &tally);
        free(log.costs);
    }
    tally_free(&tally);
    return ok;
}
