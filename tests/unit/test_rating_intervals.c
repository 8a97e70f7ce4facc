/* How often a rating's interval holds the truth, in leagues of every shape. */
#include <math.h>

#include "harness/rating/section.h"
#include "tests/unit/support.h"

typedef enum {
    OWN_LUCK,   /* each game is decided by itself */
    PAIR_LUCK,  /* the opening decides both games of a pair for one player */
    SIDE_LUCK,  /* the opening favours one side, whoever has it */
    TWIN_LUCK,  /* players 1 and 2 play the same moves */
    SAME_START, /* most games have one opening, as in an archive */
} Openings;

typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding): in the order of its table
    int players, rounds, games; /* in each round, every two meet in so many games */
    double range, draws;
    Openings openings;
} League;

static double true_elo(const League *league, int player) {
    if (league->openings == TWIN_LUCK && player > 0) player = 1 + (player > 2);
    return league->range * player / (league->players - 1);
}

static int half_points(const League *league, double score, double luck) {
    const double draws = league->draws * 4 * score * (1 - score);
    if (luck < score - draws / 2) return 2;
    return luck < score + draws / 2;
}

static void meet(Section *section, const League *league, int a, int b, int round, Random *random,
                 Random twins) {
    const double score = elo_expected_score(true_elo(league, a) - true_elo(league, b));
    Random *source = league->openings == TWIN_LUCK && a == 0 && b <= 2 ? &twins : random;
    Sample sample = {.engine = a, .opponent = b, .games = league->games};
    double luck = 0;
    for (int game = 0; game < league->games; game++) {
        if (game && league->openings == SIDE_LUCK)
            luck = 1 - luck;
        else if (!game || league->openings != PAIR_LUCK)
            luck = random_share(source);
        sample.half_points[game] = half_points(league, score, luck);
    }
    uint64_t opening = league->games == 2 ? (uint64_t)round : random_next(random);
    if (league->openings == SAME_START && random_below(random, 10)) opening = 0;
    section_add(section, sample, opening);
}

typedef struct {
    double coverage, margin;
} Figures;

static Figures simulate(const League *league, int runs, Random *random) {
    double mean = 0;
    for (int player = 0; player < league->players; player++)
        mean += true_elo(league, player) / league->players;
    double covered = 0, bounded = 0, margins = 0;
    for (int run = 0; run < runs; run++) {
        Section section = section_open("game", &(Sprt){0}, league->players, false);
        for (int round = 0; round < league->rounds; round++) {
            const Random twins = {random_next(random)};
            for (int a = 0; a < league->players; a++)
                for (int b = a + 1; b < league->players; b++)
                    meet(&section, league, a, b, round, random, twins);
        }
        section_close(&section, -1);
        for (int player = 0; player < league->players; player++) {
            const double truth = true_elo(league, player) - mean;
            const double low = section.ratings.low[player], high = section.ratings.high[player];
            covered += low <= truth && truth <= high;
            if (!isfinite(high - low)) continue;
            bounded++;
            margins += (high - low) / 2;
        }
        section_free(&section);
    }
    return (Figures){covered / runs / league->players, margins / bounded};
}

TEST(intervals_hold_the_truth_93_times_in_100_or_more_and_are_not_far_too_wide) {
    static const League LEAGUES[] = {
        {8, 1, 1, 400, 0.3, OWN_LUCK},    {16, 1, 1, 500, 0.3, OWN_LUCK},
        {16, 1, 1, 500, 0, OWN_LUCK},     {33, 1, 1, 500, 0.3, OWN_LUCK},
        {16, 2, 1, 500, 0.3, SAME_START}, {4, 30, 2, 300, 0, PAIR_LUCK},
        {33, 15, 2, 300, 0, PAIR_LUCK},   {4, 50, 2, 200, 0.2, SIDE_LUCK},
        {4, 50, 2, 200, 0.2, TWIN_LUCK},  {4, 5, 2, 300, 0.1, OWN_LUCK},
        {4, 50, 2, 1200, 0.1, OWN_LUCK}};
    if (IS_SANITIZED) skip();
    Random random = {22};
    for (const League *league = LEAGUES; league < LEAGUES + LENGTH(LEAGUES); league++) {
        const Figures found = simulate(league, 2000 / league->players, &random);
        print_message("league %d: %.1f%%, +-%.0f\n", (int)(league - LEAGUES), 100 * found.coverage,
                      found.margin);
        assert_true(found.coverage >= 0.93 && found.coverage <= 0.99);
    }
}

TEST(one_more_player_than_32_changes_the_intervals_little) {
    Random random = {23};
    const int runs = IS_SANITIZED ? 1 : 10;
    const Figures few = simulate(&(League){32, 1, 1, 500, 0.3, OWN_LUCK}, runs, &random);
    const Figures many = simulate(&(League){33, 1, 1, 500, 0.3, OWN_LUCK}, runs, &random);
    assert_near(few.margin / many.margin, 1, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_hold_the_truth_93_times_in_100_or_more_and_are_not_far_too_wide),
        cmocka_unit_test(one_more_player_than_32_changes_the_intervals_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
