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
#include "harness/rating/game_tables.h"
#include "harness/rating/leads.h"
#include "harness/rating/plots.h"
#include "harness/rating/ranking.h"
#include "harness/rating/tables.h"
#include "harness/rating/verdicts.h"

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

static void print_sides(const Section *section, const Report *report, FILE *out) {
    if (!section->pairs) return;
    fprintf(out, "%s of the %s pairs of games %s split by side: the same side won both.",
            show_count((double)section->split_pairs).text, show_count((double)section->pairs).text,
            section->split_pairs == 1 ? "was" : "were");
    if (2 * section->split_pairs > section->pairs &&
        !stored_plan_number(&report->plan, &FLAG_BALANCE) &&
        section_forfeits(section, -1) < section->split_pairs)
        fputs("\nThe openings may be deciding the games; --balance keeps only level ones, if the "
              "game has any.",
              out);
    fputc('\n', out);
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

static void print_remarks(const Tally *tally, const Section *section, FILE *out) {
    if (section->ratings.kind == RATINGS_WITH_PRIOR)
        fprintf(out,
                "Some engines took no point from the rest, so no finite rating fits. These ratings "
                "add a drawn game for each %s, as a prior; the true gaps may be larger.\n",
                section->ranked > FEW_PLAYERS ? "who won or lost all" : "engine");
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
    if (2 * section->repeats > section->games_played)
        fputs("More games will tell more only with more openings.\n", out);
    verdicts_print_endings(tally, section, out);
}

void tournament_describe(const Tally *tally, const MoveLog *log, Report *report) {
    report->games = names_copy(&tally->games);
    report->engines = names_copy(&tally->engines);
    tables_summarise(tally, report);
    for (int i = 0; i < tally_shown_sections(tally); i++) {
        const Section *section = &tally->sections[i];
        if (!section->ranked) continue;
        Topic *topic = report_topic(report, section->name);
        topic->is_overall = section == tally_total(tally);
        tables_show(tally, section, log, topic);
        if (stored_plan_text(&report->plan, &FLAG_CONTEST)) {
            ranking_show(tally, section, topic, i == tally_shown_sections(tally) - 1);
            lead_write(tally, section, &report->roster, topic->findings.out);
            fputc('\n', topic->findings.out);
        } else {
            lead_write(tally, section, &report->roster, topic->lead.out);
        }
        verdicts_print(tally, section, topic->findings.out);
        print_depths(tally, section, log, topic->findings.out);
        print_sides(section, report, topic->findings.out);
        print_remarks(tally, section, topic->findings.out);
    }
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
