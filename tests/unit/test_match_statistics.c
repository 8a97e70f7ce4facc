/* The sequential test and intervals, against known figures and against simulation. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/rating/tally.h"
#include "harness/stats/sequence.h"
#include "tests/unit/support.h"

static const Sprt NO_TEST = {0};

static Sprt parse_test(const char *bounds, const char *model) {
    Sprt test;
    Error error;
    assert_true(sprt_parse(bounds, model, &test, &error));
    return test;
}

/* Half points. Whatever the expected score, a third of the most draws that it allows occur. */
static int play(Random *random, double score) {
    const double draws = 2 * fmin(score, 1 - score) / 3, luck = random_share(random);
    return luck < draws ? 1 : luck < draws / 2 + score ? 2 : 0;
}

static void check_llr(const char *const *cells) {
    enum { MODEL, ELO0, ELO1, COUNTS, LLR = COUNTS + PAIR_BINS };
    char bounds[64];
    snprintf(bounds, sizeof bounds, "%s,%s", cells[ELO0], cells[ELO1]);
    const Sprt test = parse_test(bounds, cells[MODEL]), mirrored = sprt_mirrored(&test);
    Outcomes own = {0}, opposite = {0};
    for (int bin = 0; bin < PAIR_BINS; bin++)
        own.pairs[bin] = opposite.pairs[PAIR_BINS - 1 - bin] = number_in(cells[COUNTS + bin]);
    assert_near(sprt_llr(&test, &own), number_in(cells[LLR]), 0.002);
    assert_near(sprt_llr(&mirrored, &opposite), -number_in(cells[LLR]), 0.002);
}

TEST(the_ratio_matches_fastchess) {
    static const char *const COLUMNS[] = {"model", "elo0", "elo1", "ll", "ld",
                                          "dd_wl", "wd",   "ww",   "llr"};
    for_each_known("sprt-vectors.csv", COLUMNS, LENGTH(COLUMNS), check_llr);
}

TEST(single_games_have_the_textbook_figures) {
    /* Without draws the test is Wald's own. */
    const Outcomes outcomes = {.singles = {400, 0, 600}};
    const Sprt test = parse_test("0,20", NULL);
    const double score = elo_expected_score(20);
    assert_near(sprt_llr(&test, &outcomes), 600 * log(2 * score) + 400 * log(2 - 2 * score), 0.001);
    const EloEstimate estimate = elo_estimate(&outcomes);
    assert_near(estimate.high, elo_of_score(0.6 + 1.96 * sqrt(0.24 / 1000)), 0.3);
    assert_near(estimate.normalized, NORMALIZED_ELO_SCALE * 0.1 / sqrt(0.24), 1e-9);
}

static void add_pair(Sequence *sequence, uint64_t opening, int as_first, int as_second) {
    sequence_add(sequence, &(SequenceGame){opening, 1, true, as_first});
    sequence_add(sequence, &(SequenceGame){opening, 1, false, 2 - as_second});
}

/* Equal engines sweep a pair at most half of the time, so no pair may be worth more than ln 2. */
TEST(a_one_sided_run_moves_the_ratio_in_small_steps) {
    const Sprt tests[] = {parse_test("0,5", "logistic"), parse_test("0,5", "normalized"),
                          parse_test("0,1000", "logistic"), parse_test("0,231", "normalised")};
    for (int i = 0; i < LENGTH(tests); i++) {
        Sequence *sequence = &(Sequence){.test = tests[i]};
        uint64_t pairs = 0;
        while (sprt_decide(&sequence->test, sequence->llr) == SPRT_UNDECIDED) {
            const double before = sequence->llr;
            add_pair(sequence, pairs++, 2, 2);
            assert_true(sequence->llr > before && sequence->llr < before + log(2));
        }
        assert_true(pairs >= (tests[i].elo1 == 5 ? 140 : 5));
        add_pair(sequence, pairs, 0, 0);
        assert_int_equal(sprt_decide(&sequence->test, sequence->llr), SPRT_ACCEPT_H1);
        sequence_free(sequence);
    }
}

TEST(repeated_games_never_decide_a_test) {
    const Sprt test = parse_test("0,100", NULL);
    Sequence *sequence = &(Sequence){.test = test};
    for (int pair = 0; pair < 1000; pair++)
        add_pair(sequence, 7, 2, 2);
    assert_near(sequence->llr, sprt_llr(&test, &(Outcomes){.pairs = {[4] = 1}}), 0);
    sequence_free(sequence);
}

/* The expected score at which `play` has this strength. */
static double score_with_strength(SprtModel model, double elo) {
    if (model == SPRT_LOGISTIC) return elo_expected_score(elo);
    double score = 0.5;
    for (int i = 0; i < 50; i++) {
        const double variance = score * (1 - score) - fmin(score, 1 - score) / 6;
        score = 0.5 + elo * sqrt(variance) / NORMALIZED_ELO_SCALE;
    }
    return score;
}

static double error_rate(const Sprt *test, SprtDecision truth, Random *random) {
    enum { RUNS = 1000 };
    const double score =
        score_with_strength(test->model, truth == SPRT_ACCEPT_H1 ? test->elo1 : test->elo0);
    int errors = 0;
    for (int run = 0; run < RUNS; run++) {
        Sequence *sequence = &(Sequence){.test = *test};
        for (uint64_t pair = 0; sprt_decide(&sequence->test, sequence->llr) == SPRT_UNDECIDED;
             pair++) {
            const int as_first = play(random, score);
            add_pair(sequence, pair, as_first, play(random, score));
        }
        errors += sprt_decide(&sequence->test, sequence->llr) != truth;
        sequence_free(sequence);
    }
    return 100.0 * errors / (double)RUNS;
}

TEST(a_test_errs_about_5_times_in_100) {
    if (IS_SANITIZED) skip();
    Random random = {1};
    for (int i = 0; i < 4; i++) {
        const Sprt test = parse_test("0,60", i / 2 ? "normalized" : "logistic");
        const double rate = error_rate(&test, i % 2 ? SPRT_ACCEPT_H1 : SPRT_ACCEPT_H0, &random);
        print_message("model %d, H%d true: %.1f%% wrong\n", test.model, i % 2, rate);
        assert_near(rate, 4.7, 1.6); /* a little under 5, since the last step passes the limit */
    }
}

TEST(match_intervals_cover_the_truth_95_times_in_100) {
    enum { MATCHES = 2000, PAIRS = 100 };
    Random random = {2};
    int covered[2] = {0};
    for (int match = 0; match < MATCHES; match++) {
        Outcomes outcomes[2] = {0};
        for (int pair = 0; pair < PAIRS; pair++) {
            const double bias = 0.6 * random_share(&random) - 0.3; /* of the opening */
            const int as_first = play(&random, 0.6 + bias);
            outcomes[0].pairs[as_first + play(&random, 0.6 - bias)]++;
            outcomes[1].singles[as_first]++;
        }
        for (int i = 0; i < 2; i++) {
            const EloEstimate estimate = elo_estimate(&outcomes[i]);
            covered[i] += estimate.low <= elo_of_score(0.6) && elo_of_score(0.6) <= estimate.high;
        }
    }
    for (int i = 0; i < 2; i++) {
        print_message("%s: %.1f%%\n", i ? "single games" : "pairs",
                      100.0 * covered[i] / (double)MATCHES);
        assert_near(100.0 * covered[i] / (double)MATCHES, 95, 2);
    }
}

typedef struct {
    char path[32];
    FILE *out;
    long id;
} GamesFile;

static GamesFile begin_games(void) {
    GamesFile file = {.path = "/tmp/plymeter-games-XXXXXX"};
    file.out = fdopen(mkstemp(file.path), "w");
    assert_non_null(file.out);
    fputs("id,game,opening,first,second,result,reason,plies,moves\n", file.out);
    return file;
}

static void write_game(GamesFile *file, int opening, int first, int second, int half_points,
                       long moves) {
    fprintf(file->out, "%ld,nim,%d,%d,%d,%g,normal,1,m%ld\n", ++file->id, opening, first, second,
            half_points / 2.0, moves);
}

static Tally read_games(GamesFile *file, const Sprt *test) {
    assert_int_equal(fclose(file->out), 0);
    Tally tally;
    Error error;
    const bool ok =
        tally_read(file->path, SOURCE_TOURNAMENT, &(TallyOptions){.test = *test}, &tally, &error);
    unlink(file->path);
    assert_true(ok);
    return tally;
}

/* So many games that the filters make false claims. */
TEST(repeats_are_counted_exactly_and_as_a_running_test_counts_them) {
    enum { OPENINGS = 500, VARIATIONS = 200 };
    const int games = IS_SANITIZED ? 20000 : 300000;
    static bool was_played[OPENINGS][VARIATIONS][2][3];
    const Sprt test = parse_test("-0.1,0.1", NULL);
    Sequence *sequence = &(Sequence){.test = test};
    GamesFile file = begin_games();
    Random random = {3};
    long repeats = 0;
    for (int i = 0; i < games; i++) {
        const int opening = i / 2 % OPENINGS, first = i % 2, result = play(&random, 0.6);
        const int moves = random_below(&random, VARIATIONS);
        repeats += was_played[opening][moves][first][result];
        was_played[opening][moves][first][result] = true;
        write_game(&file, opening, first, !first, result, moves);
        sequence_add(sequence, &(SequenceGame){(uint64_t)opening, (uint64_t)moves, !first, result});
    }
    Tally tally = read_games(&file, &test);
    const Section *total = tally_total(&tally);
    assert_int_equal(total->repeats, repeats);
    const Match match = section_match(total, 0, 1);
    assert_int_equal(match.pairs_played, games / 2);
    assert_int_equal(match_games(&match), games - repeats - tally.unpaired_games);
    assert_near(section_finding(total, &match).llr, sequence->llr, 0);
    tally_free(&tally);
    sequence_free(sequence);
}

/* Returns how many of the four ratings lie in their intervals. */
static int cover_ratings(Random *random, bool is_gauntlet, int openings) {
    enum { PAIRS = 60 };
    static const double TRUTH[] = {20, 110, -40, -90};
    GamesFile file = begin_games();
    for (int pair = 0; pair < PAIRS; pair++) {
        for (int a = 0; a < (is_gauntlet ? 1 : LENGTH(TRUTH)); a++) {
            for (int b = a + 1; b < LENGTH(TRUTH); b++) {
                const double score = elo_expected_score(TRUTH[a] - TRUTH[b]);
                write_game(&file, pair % openings, a, b, play(random, score), pair);
                write_game(&file, pair % openings, b, a, play(random, 1 - score), pair);
            }
        }
    }
    Tally tally = read_games(&file, &NO_TEST);
    const Ratings *ratings = &tally_total(&tally)->ratings;
    int covered = 0;
    for (int i = 0; i < LENGTH(TRUTH); i++)
        covered += ratings->low[i] <= TRUTH[i] && TRUTH[i] <= ratings->high[i];
    tally_free(&tally);
    return covered;
}

TEST(joint_ratings_cover_the_truth_in_round_robins_gauntlets_and_from_one_opening) {
    enum { TOURNAMENTS = 200 };
    if (IS_SANITIZED) skip();
    Random random = {4};
    int total = 0;
    for (int kind = 0; kind < 3; kind++) {
        int covered = 0;
        for (int i = 0; i < TOURNAMENTS; i++)
            covered += cover_ratings(&random, kind == 1, kind == 2 ? 1 : 1000);
        print_message("kind %d: %.1f%%\n", kind, 25.0 * covered / (double)TOURNAMENTS);
        assert_near(25.0 * covered / (double)TOURNAMENTS, 95, 3);
        total += covered;
    }
    assert_near(25.0 * total / (3 * TOURNAMENTS), 95, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ratio_matches_fastchess),
        cmocka_unit_test(single_games_have_the_textbook_figures),
        cmocka_unit_test(a_one_sided_run_moves_the_ratio_in_small_steps),
        cmocka_unit_test(repeated_games_never_decide_a_test),
        cmocka_unit_test(a_test_errs_about_5_times_in_100),
        cmocka_unit_test(match_intervals_cover_the_truth_95_times_in_100),
        cmocka_unit_test(repeats_are_counted_exactly_and_as_a_running_test_counts_them),
        cmocka_unit_test(
            joint_ratings_cover_the_truth_in_round_robins_gauntlets_and_from_one_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
