/* Joint ratings, against another program's figures and against simulation. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/stats/elo.h"
#include "harness/stats/ratings.h"
#include "tests/unit/support.h"

static Meeting known_meetings[15];
static Results known_results = {6, known_meetings, 0};
static Ratings known_ratings;

static void add_result(const char *const *cells) {
    const double halves = number_in(cells[3]) / 2;
    known_meetings[known_results.count++] =
        (Meeting){{cells[0][1] - '1', cells[1][1] - '1'},
                  {number_in(cells[2]) + halves, number_in(cells[4]) + halves}};
}

static void check_rating(const char *const *cells) {
    assert_near(known_ratings.elo[cells[0][1] - '1'], number_in(cells[1]), 0.001);
}

TEST(ratings_match_ordo) {
    static const char *const RESULTS[] = {"player_a", "player_b", "wins_a", "draws", "losses_a"};
    static const char *const RATINGS[] = {"player", "elo_mle"};
    for_each_known("ratings-results.csv", RESULTS, LENGTH(RESULTS), add_result);
    known_ratings = ratings_of(&known_results, NULL, 0, -1);
    assert_int_equal(known_ratings.kind, RATINGS_FITTED);
    for_each_known("ratings-expected.csv", RATINGS, LENGTH(RATINGS), check_rating);
    ratings_free(&known_ratings);
}

TEST(a_sweep_gets_a_prior_and_a_split_pool_no_ratings) {
    Meeting gauntlet[] = {{{0, 1}, {10, 0}}, {{0, 2}, {10, 0}}, {{0, 3}, {10, 0}}};
    Ratings ratings = ratings_of(&(Results){4, gauntlet, 3}, NULL, 0, 3);
    assert_int_equal(ratings.kind, RATINGS_WITH_PRIOR);
    assert_near(ratings.elo[0], 400 * log10(10.5 / 0.5), 1e-6);
    ratings_free(&ratings);
    Meeting split[] = {{{0, 1}, {1, 1}}, {{2, 3}, {1, 1}}};
    assert_int_equal(results_make_fittable(&(Results){4, split, 2}), RATINGS_IMPOSSIBLE);
}

TEST(rating_intervals_cover_the_truth_about_95_times_in_100) {
    enum { MATCHES = 200, OPENINGS = 100, WINS_IN_100 = 64 };
    const double truth = elo_of_score((double)WINS_IN_100 / 100) / 2;
    Random random = {6};
    int covered = 0;
    for (int match = 0; match < MATCHES; match++) {
        Meeting meeting = {.players = {0, 1}};
        Share shares[OPENINGS];
        for (int opening = 0; opening < OPENINGS; opening++) { /* the opening decides both games */
            const int loser = random_below(&random, 100) < WINS_IN_100;
            shares[opening] = (Share){.group = opening};
            meeting.points[!loser] += shares[opening].points[!loser] = 2;
        }
        Ratings ratings = ratings_of(&(Results){2, &meeting, 1}, shares, OPENINGS, -1);
        covered += ratings.low[0] <= truth && truth <= ratings.high[0];
        ratings_free(&ratings);
    }
    assert_in_range(covered, 180, 197);
}

TEST(an_engine_that_almost_never_scores_has_a_wide_interval) {
    enum { OPENINGS = 20 };
    for (int draws = 0; draws < 2; draws++) {
        Meeting meetings[] = {{.players = {0, 1}}, {.players = {0, 2}}, {.players = {1, 2}}};
        Share shares[3 * OPENINGS];
        for (int i = 0; i < LENGTH(shares); i++) {
            const double points = i % 3 == 0 ? (i / 3 % 5) * 0.5 : i == 1 ? 2 - draws * 0.5 : 2;
            shares[i] = (Share){0, i / 3, i % 3, {points, 2 - points}};
            meetings[i % 3].points[0] += points;
            meetings[i % 3].points[1] += 2 - points;
        }
        Ratings ratings = ratings_of(&(Results){3, meetings, 3}, shares, LENGTH(shares), -1);
        assert_true(draws ? ratings.low[2] < ratings.elo[2] - 300 : ratings.low[2] == -INFINITY);
        assert_true(ratings.high[2] > ratings.elo[2] + 100);
        ratings_free(&ratings);
    }
}

enum { LISTED = IS_SANITIZED ? 100 : 400, MEETINGS = 40 * LISTED };

static double strength_of(int player) { return 3.0 * player - 1.5 * (LISTED - 1); }

/* Each game is between players up to `reach` places apart. There is room for two more meetings. */
static Results play_list(int reach, Random *random) {
    Results results = {LISTED + 3, memory_zeroed(MEETINGS + 2, sizeof(Meeting)), 0};
    while (results.count < MEETINGS) {
        const int a = random_below(random, LISTED), b = a + 1 + random_below(random, reach);
        const bool wins =
            random_share(random) < elo_expected_score(strength_of(a) - strength_of(b));
        if (b < LISTED) results.meetings[results.count++] = (Meeting){{a, b}, {wins, !wins}};
    }
    return results;
}

/* Where only neighbours meet, the errors add up along the list. */
TEST(in_a_list_expected_points_are_actual_points_and_intervals_cover_the_truth) {
    const int runs = IS_SANITIZED ? 1 : 20;
    Random random = {9};
    for (int kind = 0; kind < 4; kind++) {
        const int anchor = kind % 2 ? LISTED / 2 : -1;
        int covered = 0;
        for (int run = 0; run < runs; run++) {
            const Results results = play_list(kind / 2 ? 5 : LISTED, &random);
            Ratings ratings = ratings_of(&results, NULL, 0, anchor);
            double surplus[LISTED] = {0};
            for (const Meeting *at = results.meetings; at < results.meetings + MEETINGS; at++) {
                const double lead = at->points[0] - elo_expected_score(ratings.elo[at->players[0]] -
                                                                       ratings.elo[at->players[1]]);
                surplus[at->players[0]] += lead;
                surplus[at->players[1]] -= lead;
            }
            for (int i = 0; i < LISTED; i++) {
                const double truth = strength_of(i) - (anchor < 0 ? 0 : strength_of(anchor));
                covered += ratings.low[i] <= truth && truth <= ratings.high[i];
                if (ratings.kind == RATINGS_FITTED) assert_near(surplus[i], 0, 1e-8);
            }
            ratings_free(&ratings);
            free(results.meetings);
        }
        print_message("kind %d: %.1f%%\n", kind, 100.0 * covered / runs / LISTED);
        if (runs > 1) assert_near(100.0 * covered / runs / LISTED, 95, 3);
    }
}

TEST(odd_players_leave_the_rest_of_a_list_as_it_is) {
    Results results = play_list(50, &(Random){10});
    Ratings plain = ratings_of(&results, NULL, 0, 0);
    results.meetings[results.count++] = (Meeting){{7, LISTED}, {0, 3}};
    results.meetings[results.count++] = (Meeting){{LISTED + 1, LISTED + 2}, {1, 1}};
    Ratings odd = ratings_of(&results, NULL, 0, 0);
    assert_int_equal(plain.kind, RATINGS_FITTED);
    assert_int_equal(odd.kind, RATINGS_WITH_PRIOR);
    for (int i = 0; i < LISTED; i++)
        assert_near(odd.elo[i], plain.elo[i], 1e-5);
    assert_true(odd.elo[LISTED] > odd.elo[7] && odd.high[LISTED] == INFINITY);
    assert_true(isnan(odd.elo[LISTED + 1]) && isnan(odd.high[LISTED + 2]));
    ratings_free(&plain);
    ratings_free(&odd);
    free(results.meetings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_match_ordo),
        cmocka_unit_test(a_sweep_gets_a_prior_and_a_split_pool_no_ratings),
        cmocka_unit_test(rating_intervals_cover_the_truth_about_95_times_in_100),
        cmocka_unit_test(an_engine_that_almost_never_scores_has_a_wide_interval),
        cmocka_unit_test(in_a_list_expected_points_are_actual_points_and_intervals_cover_the_truth),
        cmocka_unit_test(odd_players_leave_the_rest_of_a_list_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
