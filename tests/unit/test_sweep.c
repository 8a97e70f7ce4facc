/* A sweep's intervals, with simulated players of known strength. */
#include <math.h>

#include "harness/kinds/sweep/curves.h"
#include "harness/stats/elo.h"
#include "tests/unit/support.h"

enum { VALUES = 4, SETTINGS = 2 * VALUES, RUNS = 300 };

typedef struct {
    double per_doubling, lead; /* the second engine's, in doublings */
    double draws;
    int pairs;
} World;

static double true_elo(const World *world, int setting) {
    return world->per_doubling * (setting % VALUES + (setting < VALUES ? 0 : world->lead));
}

static int play(const World *world, double gap, Random *random) {
    const double score = elo_expected_score(gap), draws = world->draws * 4 * score * (1 - score);
    const double luck = random_share(random);
    return luck < draws ? 1 : luck < score + draws / 2 ? 2 : 0;
}

static Section simulate(const World *world, Random *random) {
    Section section = section_open("game", &(Sprt){0}, SETTINGS, true);
    for (int opening = 0; opening < world->pairs; opening++) {
        /* All matches share the opening's luck, half of the time. */
        const Random shared = {random_next(random)};
        for (int a = 0; a < SETTINGS; a++) {
            for (int b = a + 1; b < SETTINGS; b++) {
                if (b != a + VALUES && (b != a + 1 || b == VALUES)) continue;
                Random own = random_below(random, 2) ? shared : (Random){random_next(random)};
                const double gap = true_elo(world, a) - true_elo(world, b);
                Sample pair = {.engine = a, .opponent = b, .games = 2};
                for (int game = 0; game < 2; game++)
                    pair.half_points[game] = play(world, gap, &own);
                section_count_pair(&section, a, b);
                section_add(&section, pair, (uint64_t)opening);
            }
        }
    }
    section_close(&section, 0);
    return section;
}

static Grid grid_of(const char *key) {
    Grid grid = {.key = phrase("%s", key)};
    for (int value = 0; value < VALUES; value++)
        names_add(&grid.values, phrase("%d", 1 << value).text);
    names_add(&grid.engines, "first");
    names_add(&grid.engines, "second");
    return grid;
}

static const int PLAYERS[SETTINGS] = {0, 1, 2, 3, 4, 5, 6, 7};

/* No interval is no false claim, but is counted as a miss. */
static bool covers(Estimate estimate, double truth) {
    return estimate.low <= truth && truth <= estimate.high;
}

TEST(ratings_slopes_and_handicaps_cover_the_truth_93_times_in_100) {
    if (IS_SANITIZED) skip();
    static const World WORLDS[] = {{.per_doubling = 60, .lead = 1.5, .draws = 0.3, .pairs = 50},
                                   {.per_doubling = 150, .lead = 1, .pairs = 25}};
    Random random = {14};
    Grid grid = grid_of("nodes");
    for (const World *world = WORLDS; world < WORLDS + LENGTH(WORLDS); world++) {
        double ratings = 0, slopes = 0, handicaps = 0;
        for (int run = 0; run < RUNS; run++) {
            Section section = simulate(world, &random);
            const EloCurves curves = {&grid, &section, PLAYERS, NULL, 0, false};
            for (int i = 1; i < SETTINGS; i++)
                ratings +=
                    covers(curves_rating(&curves, i / VALUES, i % VALUES), true_elo(world, i));
            for (int engine = 0; engine < 2; engine++)
                slopes += covers(curves_per_doubling(&curves, engine), world->per_doubling);
            const Estimate handicap = curves_handicap(&curves, 1, 0);
            handicaps += isnan(handicap.value) || covers(handicap, world->lead);
            section_free(&section);
        }
        ratings /= RUNS * (SETTINGS - 1);
        slopes /= RUNS * 2;
        handicaps /= RUNS;
        print_message("ratings %.3f, slopes %.3f, handicaps %.3f\n", ratings, slopes, handicaps);
        assert_near(ratings, 0.96, 0.03);
        assert_near(slopes, 0.96, 0.03);
        assert_near(handicaps, 0.96, 0.04);
    }
    grid_free(&grid);
}

TEST(values_that_are_equally_good_are_seldom_told_apart) {
    if (IS_SANITIZED) skip();
    Random random = {15};
    Grid grid = grid_of("c");
    int false_claims = 0;
    for (int run = 0; run < RUNS; run++) {
        Section section = simulate(&(World){.draws = 0.1, .pairs = 20}, &random);
        const EloCurves curves = {&grid, &section, PLAYERS, NULL, 0, false};
        bool claims = false;
        for (int i = 0; i < SETTINGS * SETTINGS; i++)
            claims |= i / SETTINGS != i % SETTINGS &&
                      curves_margin(&curves, i / SETTINGS, i % SETTINGS).is_sure;
        false_claims += claims;
        section_free(&section);
    }
    print_message("false claims %d of %d\n", false_claims, RUNS);
    assert_in_range(false_claims, 1, RUNS / 20);
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_slopes_and_handicaps_cover_the_truth_93_times_in_100),
        cmocka_unit_test(values_that_are_equally_good_are_seldom_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
