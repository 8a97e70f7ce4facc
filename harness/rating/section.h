/* The results of one game, or of all together: its matches, and once it is closed its ratings and
 * verdicts. Only those who have met take room, so it holds a rating list as well as a match. */
#pragma once

#include "harness/model/key_set.h"
#include "harness/players/reason.h"
#include "harness/stats/finding.h"
#include "harness/stats/ratings.h"

/* One engine's results against another, without repeats. */
typedef struct {
    int engine, opponent;
    int wins, draws, losses;
    int pairs_played;    /* with repeats */
    int identical_pairs; /* both games had the same moves */
    int split_pairs;     /* the same side won both */
    int stage;           /* of its latest games */
    Outcomes outcomes;
    Looks looks;
    double p_value; /* adjusted for the looks */
} Match;

/* One engine's results against all. */
typedef struct {
    long wins, draws, losses;
    long endings[REASON_COUNT]; /* of the games played that it did not win */
    long resignations;          /* games that --resign took from it */
    int place;                  /* in the ranking */
    int rank;                   /* from 1; equal ratings share it */
    int opponent_count;
    struct Opponent *opponents;
} Standing;

typedef struct {
    const char *name;
    Sprt test; /* of engine 0 against engine 1 */
    int engine_count;
    bool may_extend;     /* its games are a run's, and not those of a file from elsewhere */
    Standing *standings; /* by engine */
    long games_played, repeats, adjudicated;
    long pairs, level_pairs, identical_pairs, split_pairs; /* of all matches, without repeats */
    bool is_solved;                                        /* see perfection.h */

    Ratings ratings;
    int *ranking; /* the engines that played, the best first */
    int ranked;
    long match_count, verdict_count, withheld_count;
    int most_looks; /* at any match, the present one included */

    /* For section.c. */
    Match *matches; /* from the side of the lower number */
    Share *shares;
    KeySet match_index, share_index;
    struct Opponent *opponents;
    double level; /* of Holm's correction */
} Section;

/* A pair or a single game, from the side of `engine`. */
typedef struct {
    int game, engine, opponent;
    int games, half_points[2];
    bool is_identical;
    int stage; /* of the run, which grows by one with each --extend */
} Sample;

Section section_open(const char *name, const Sprt *test, int engine_count, bool may_extend);
void section_free(Section *section);

/* Counts a pair that was played, repeat or not. */
void section_count_pair(Section *section, int engine, int opponent);

/* The bootstrap draws the samples of one `group` together. */
void section_add(Section *section, Sample sample, uint64_t group);

/* Rates, ranks and judges. `anchor` may be -1. */
void section_close(Section *section, int anchor);

/* The games that an engine lost by its own fault; or all such, for -1. */
long section_forfeits(const Section *section, int engine);

/* It has no games if they have not met. */
Match section_match(const Section *section, int engine, int opponent);

/* The engine's matches, by the rank of the opponent. */
Match section_nth_match(const Section *section, int engine, int index);

/* What a match has shown of its engine: in short, which is quick, and in full. */
FindingKind section_verdict(const Section *section, const Match *match);
Finding section_finding(const Section *section, const Match *match);

static inline bool section_is_identical(const Section *section) {
    return section->pairs && section->identical_pairs == section->pairs;
}
static inline long match_games(const Match *match) {
    return (long)match->wins + match->draws + match->losses;
}
static inline bool match_is_identical(const Match *match) {
    return match->identical_pairs && 2L * match->identical_pairs == match_games(match);
}
static inline double standing_points(const Standing *standing) {
    return (double)standing->wins + (double)standing->draws / 2;
}
static inline long standing_games(const Standing *standing) {
    return standing->wins + standing->draws + standing->losses;
}
