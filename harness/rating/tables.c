#include "harness/rating/tables.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/rating/verdicts.h"

#define RESULT_COLUMNS(COLUMN)                                                                     \
    COLUMN(INTEGER, wins, "games won")                                                             \
    COLUMN(INTEGER, draws, "games drawn")                                                          \
    COLUMN(INTEGER, losses, "games lost")

#define AS_ELO .decimals = 4, .show = show_elo
#define ELO_COLUMNS(COLUMN, meaning, release)                                                      \
    COLUMN(REAL, elo, meaning, AS_ELO)                                                             \
    COLUMN(REAL, elo_low, "the low end of its 95% interval", AS_ELO, .corrected_in = (release))    \
    COLUMN(REAL, elo_high, "the high end", AS_ELO, .corrected_in = (release))

#define TEST_COLUMNS(COLUMN, ...)                                                                  \
    COLUMN(REAL, llr, "the test's log-likelihood ratio", .decimals = 6, __VA_ARGS__)               \
    COLUMN(TEXT, verdict, "what the match has shown", .corrected_in = RELEASE_1_1, __VA_ARGS__)

#define STANDING_COLUMNS(COLUMN)                                                                   \
    COLUMN(TEXT, game, "the game, or all", .is_detail = true)                                      \
    COLUMN(TEXT, engine, "the engine", .is_foreign = true)                                         \
    COLUMN(INTEGER, games, "games played, without repeats")                                        \
    RESULT_COLUMNS(COLUMN)                                                                         \
    COLUMN(REAL, points, "1 for a win and 0.5 for a draw", .decimals = 1, .shown_decimals = 1)     \
    ELO_COLUMNS(COLUMN, "the rating: the anchor has 0, or else the engines average 0",             \
                RELEASE_1_2)                                                                       \
    COLUMN(INTEGER, rank, "by rating; equal ones share it", .is_detail = true,                     \
           .corrected_in = RELEASE_1_2)                                                            \
    TEST_COLUMNS(COLUMN, .is_detail = true)                                                        \
    TOTAL_COLUMN(COLUMN)
DECLARE_TABLE(StandingRow, STANDINGS, "standings.csv", STANDING_COLUMNS);

#define FINDING_COLUMNS(COLUMN)                                                                    \
    ELO_COLUMNS(COLUMN, "the engine's lead", RELEASE_1_1)                                          \
    COLUMN(REAL, nelo, "the lead in normalised Elo", AS_ELO, .corrected_in = RELEASE_1_1)          \
    COLUMN(REAL, los, "the likelihood of superiority", .decimals = 6, .show = show_percent,        \
           .corrected_in = RELEASE_1_2)                                                            \
    TEST_COLUMNS(COLUMN, .shown_decimals = 2)                                                      \
    COLUMN(REAL, score, "its share of the points", .decimals = 6, .show = show_percent)
#define FINDING_VALUES(finding, words)                                                             \
    .elo = (finding).estimate.elo, .elo_low = (finding).estimate.low,                              \
    .elo_high = (finding).estimate.high, .nelo = (finding).estimate.normalized,                    \
    .los = (finding).estimate.superiority, .llr = (finding).llr, .verdict = (words).text,          \
    .score = (finding).estimate.score

#define MORE_GAMES "for an 80% chance of a verdict, if the gap is as measured"
#define LATER_COLUMNS(COLUMN)                                                                      \
    COLUMN(REAL, more_games, MORE_GAMES, .show = show_count, .presence = ADDED_LATER,              \
           .corrected_in = RELEASE_1_2)                                                            \
    COLUMN(REAL, p_value, "how often equal engines would be as far apart", .decimals = 9,          \
           .shown_decimals = 4, .presence = ADDED_LATER)

#define MATCH_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, game, "the game, or all")                                                         \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(TEXT, opponent, "its opponent")                                                         \
    COLUMN(INTEGER, pairs, "openings played from both sides")                                      \
    COLUMN(REAL, distinct_pairs, "the same without repeats")                                       \
    RESULT_COLUMNS(COLUMN)                                                                         \
    FINDING_COLUMNS(COLUMN)                                                                        \
    COLUMN(INTEGER, rank, "the engine's")                                                          \
    COLUMN(INTEGER, opponent_rank, "the opponent's")                                               \
    LATER_COLUMNS(COLUMN)                                                                          \
    COLUMN(INTEGER, split_pairs, "in which the same side won both games", .presence = ADDED_LATER) \
    TOTAL_COLUMN(COLUMN)
DECLARE_TABLE(MatchRow, MATCHES, "matches.csv", MATCH_COLUMNS);

#define LONE_MATCH_COLUMNS(COLUMN) FINDING_COLUMNS(COLUMN) LATER_COLUMNS(COLUMN)
DECLARE_TABLE(LoneMatch, LONE_MATCH, NULL, LONE_MATCH_COLUMNS);

#define GAP_COLUMNS(COLUMN)                                                                        \
    COLUMN(TEXT, engine, "the one with the higher rating")                                         \
    COLUMN(TEXT, opponent, "its opponent")                                                         \
    COLUMN(TEXT, verdict, "what the match has shown")                                              \
    ELO_COLUMNS(COLUMN, "the engine's lead", RELEASE_1_1)                                          \
    COLUMN(REAL, score, "its share of the points", .show = show_percent)                           \
    COLUMN(REAL, games, "without repeats", .show = show_count)                                     \
    COLUMN(REAL, more_games, MORE_GAMES, .show = show_count, .heading = "Games to a verdict")
DECLARE_TABLE(Gap, GAPS, NULL, GAP_COLUMNS);

#define COST_COLUMNS(COLUMN)                                                                       \
    COLUMN(TEXT, engine, "the engine")                                                             \
    COLUMN(REAL, moves, "that it made", .show = show_count)                                        \
    COLUMN(REAL, nodes, "that it searched for a move, on average", .show = show_count)             \
    COLUMN(REAL, depth, "that it finished, on average", .shown_decimals = 1)                       \
    COLUMN(REAL, time, "that a move took, on average", .show = show_seconds)
DECLARE_TABLE(CostRow, COSTS, NULL, COST_COLUMNS);

#define TRACE_COLUMNS(COLUMN)                                                                      \
    COLUMN(REAL, distinct_pairs, "so far")                                                         \
    COLUMN(REAL, llr, "the log-likelihood ratio", .decimals = 6)                                   \
    COLUMN(REAL, lower, "the ratio at which H0 is accepted", .decimals = 6)                        \
    COLUMN(REAL, upper, "the ratio at which H1 is accepted", .decimals = 6)
DECLARE_TABLE(TraceRow, TRACE, "sprt.csv", TRACE_COLUMNS);

static void add_standings(Sheet *sheet, const Tally *tally, const Section *section, int most) {
    const Ratings *ratings = &section->ratings;
    for (int place = 0; place < section->ranked && place < most; place++) {
        const int engine = section->ranking[place];
        const Standing *own = &section->standings[engine];
        const Match match = section_nth_match(section, engine, 0);
        const Finding finding =
            tally->test.is_set ? section_finding(section, &match) : (Finding){0};
        const Phrase words = verdict_words(&finding);
        const StandingRow row = {.game = section->name,
                                 .engine = tally->engines.items[engine],
                                 .games = standing_games(own),
                                 .wins = own->wins,
                                 .draws = own->draws,
                                 .losses = own->losses,
                                 .points = standing_points(own),
                                 .elo = ratings->elo[engine],
                                 .elo_low = ratings->low[engine],
                                 .elo_high = ratings->high[engine],
                                 .rank = own->rank,
                                 .llr = finding.llr,
                                 .verdict = words.text,
                                 .is_total = section == tally_total(tally)};
        sheet_add(sheet, &row);
    }
}

static void add_matches(Sheet *sheet, const Tally *tally, const Section *section) {
    for (int place = 0; place < section->ranked; place++) {
        const int engine = section->ranking[place];
        for (int i = 0; i < section->standings[engine].opponent_count; i++) {
            const Match match = section_nth_match(section, engine, i);
            const Finding finding = section_finding(section, &match);
            const Phrase words = verdict_words(&finding);
            const MatchRow row = {.game = section->name,
                                  .engine = tally->engines.items[engine],
                                  .opponent = tally->engines.items[match.opponent],
                                  .pairs = match.pairs_played,
                                  .distinct_pairs = outcomes_pairs(&match.outcomes),
                                  .wins = match.wins,
                                  .draws = match.draws,
                                  .losses = match.losses,
                                  FINDING_VALUES(finding, words),
                                  .rank = place + 1,
                                  .opponent_rank = section->standings[match.opponent].place + 1,
                                  .more_games = finding.more_games,
                                  .p_value = finding.estimate.p_value,
                                  .split_pairs = match.split_pairs,
                                  .is_total = section == tally_total(tally)};
            sheet_add(sheet, &row);
        }
    }
}

int tables_list_gaps(const Section *section, int most, ListedGap *gaps) {
    /* With too many matches, an engine lists only that with the next opponent below it. */
    const bool only_neighbours =
        section->match_count > most && section->match_count >= section->ranked;
    int count = 0;
    int first_row = 0; /* the engine's, among the section's rows of matches.csv */
    for (int place = 0; place < section->ranked; place++) {
        const int engine = section->ranking[place];
        const int opponent_count = section->standings[engine].opponent_count;
        for (int i = 0; i < opponent_count; i++) {
            if (count == most) return count;
            const Match match = section_nth_match(section, engine, i);
            if (section->standings[match.opponent].place < place) continue;
            gaps[count++] = (ListedGap){
                .match = match, .finding = section_finding(section, &match), .row = first_row + i};
            if (only_neighbours) break;
        }
        first_row += opponent_count;
    }
    return count;
}

static void add_gaps(Topic *topic, const Tally *tally, const Section *section, bool is_for_page) {
    enum { MOST_GAPS = FEW_PLAYERS * FEW_PLAYERS / 2 };
    Sheet *sheet = topic_table(topic,
                               section->match_count > MOST_GAPS ? "Head to head, between neighbours"
                                                                : "Head to head",
                               &GAPS, 0);
    sheet->is_for_page = is_for_page;
    ListedGap *gaps = memory_zeroed(MOST_GAPS, sizeof *gaps);
    const int count = tables_list_gaps(section, MOST_GAPS, gaps);
    for (int i = 0; i < count; i++) {
        const Match *match = &gaps[i].match;
        const EloEstimate *gap = &gaps[i].finding.estimate;
        const Phrase words = verdict_of_match(section, match, &gaps[i].finding);
        const Gap row = {.engine = tally->engines.items[match->engine],
                         .opponent = tally->engines.items[match->opponent],
                         .verdict = words.text,
                         .elo = gap->elo,
                         .elo_low = gap->low,
                         .elo_high = gap->high,
                         .score = gap->score,
                         .games = (double)match_games(match),
                         .more_games = gaps[i].finding.more_games};
        sheet_add(sheet, &row);
    }
    free(gaps);
}

static void add_costs(Sheet *sheet, const Tally *tally, const Section *section,
                      const MoveLog *log) {
    for (int place = 0; place < section->ranked; place++) {
        const int engine = section->ranking[place];
        const Cost *cost = &log->costs[section - tally->sections][engine];
        sheet_add(sheet,
                  &(CostRow){tally->engines.items[engine], cost->seconds.moves,
                             mean_of(cost->nodes), mean_of(cost->depth), mean_of(cost->seconds)});
    }
}

static void add_step(Sheet *sheet, const Sprt *test, double pairs, double llr) {
    sheet_add(sheet, &(TraceRow){pairs, llr, sprt_lower_limit(test), sprt_upper_limit(test)});
}

static void add_trace(Sheet *sheet, const Tally *tally) {
    const Trace *trace = &tally->trace;
    const Match match = section_match(tally_total(tally), 0, 1);
    const Outcomes *outcomes = &match.outcomes;
    add_step(sheet, &tally->test, 0, 0);
    for (int i = 0; i < trace->count; i++)
        add_step(sheet, &tally->test, (double)((i + 1) * trace->stride), trace->llr[i]);
    if ((long)outcomes_pairs(outcomes) % trace->stride)
        add_step(sheet, &tally->test, outcomes_pairs(outcomes), sprt_llr(&tally->test, outcomes));
}

void tables_summarise(const Tally *tally, Report *report) {
    const ColumnSet of_test = COLUMN_BIT(StandingRow, llr) | COLUMN_BIT(StandingRow, verdict);
    Sheet *standings = report_summary_without(report, &STANDINGS, tally->test.is_set ? 0 : of_test);
    Sheet *matches = report_summary(report, &MATCHES);
    for (int i = 0; i < tally->section_count; i++) {
        add_standings(standings, tally, &tally->sections[i], MAX_PLAYERS);
        if (report->folder) add_matches(matches, tally, &tally->sections[i]);
    }
    if (tally->test.is_set) add_trace(report_summary(report, &TRACE), tally);
}

/* Its columns have the engines' names where those fit a terminal, and else their ranks. */
static void add_crosstable(Topic *topic, const Tally *tally, const Section *section) {
    enum { TERMINAL_WIDTH = 100, CELL_WIDTH = 8, SHORT_CELL_WIDTH = 5 };
    const int count = section->ranked;
    const int longest = names_longest(&tally->engines);
    const int heading_width = (int)sizeof "score against" - 1;
    const int start = longest > heading_width ? longest : heading_width;
    int width = start;
    for (int place = 0; place < count; place++) {
        const int letters = text_width(tally->engines.items[section->ranking[place]]) + 2;
        width += letters > CELL_WIDTH ? letters : CELL_WIDTH;
    }
    const bool is_short = width > TERMINAL_WIDTH;
    Sheet *sheet = topic_table(topic, "Each row's share of the points", NULL, count + 1);
    sheet->is_for_page = is_short && start + 3 + SHORT_CELL_WIDTH * count > TERMINAL_WIDTH;
    Table *table = &sheet->table;
    table->tips[0] = "the share of the points that the row took from the column";
    table_text(table, is_short ? "% against" : "score against");
    for (int column = 0; column < count; column++)
        table_text(table, is_short ? phrase("%d", column + 1).text
                                   : tally->engines.items[section->ranking[column]]);
    for (int row = 0; row < count; row++) {
        table_printf(table, "%s%s", is_short ? phrase("%d ", row + 1).text : "",
                     tally->engines.items[section->ranking[row]]);
        for (int column = 0; column < count; column++) {
            const Match match =
                section_match(section, section->ranking[row], section->ranking[column]);
            if (!match_games(&match)) {
                table_text(table, "-");
                continue;
            }
            const double score = (match.wins + match.draws / 2.0) / (double)match_games(&match);
            table_text(table, is_short ? show_count(100 * score).text : show_percent(score).text);
        }
    }
}

/* A terminal has room for the gaps and costs of the last topic, and of a few engines. */
void tables_show(const Tally *tally, const Section *section, const MoveLog *log, Topic *topic) {
    enum { FEW = 6, HEAD_OF_LIST = 100 };
    const bool is_last = section == &tally->sections[tally_shown_sections(tally) - 1];
    const bool is_cut = section->ranked > MAX_ENGINES;
    if (section->ranked <= FEW_PLAYERS) add_crosstable(topic, tally, section);
    add_standings(topic_table(topic,
                              is_cut ? "The 100 highest ratings; --csv prints all" : "Ratings",
                              &STANDINGS, 0),
                  tally, section, is_cut ? HEAD_OF_LIST : MAX_ENGINES);
    add_gaps(topic, tally, section, !is_last || section->ranked > FEW || section->ranked == 2);
    if (!log->costs) return;
    Sheet *costs = topic_table(topic, "What a move cost, on average", &COSTS, 0);
    add_costs(costs, tally, section, log);
    costs->is_for_page = !is_last || section->ranked > FEW_PLAYERS;
}

void tables_print_match(const Outcomes *outcomes, const Sprt *test, TableStyle style) {
    const Finding finding = finding_of(outcomes, test, ERROR_RATE);
    const Phrase words = verdict_words(&finding);
    Table table = schema_begin(&LONE_MATCH, stdout, style);
    const LoneMatch row = {FINDING_VALUES(finding, words), .more_games = finding.more_games,
                           .p_value = finding.estimate.p_value};
    schema_write(&LONE_MATCH, &row, &table);
    table_end(&table);
    if (style == TABLE_ALIGNED) putchar('\n');
    fflush(stdout);
    verdict_print(&(Match){.outcomes = *outcomes}, &finding, "the engine", "its opponent",
                  style == TABLE_CSV ? stderr : stdout);
}
