#include "harness/rating/section.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "harness/rating/game_tables.h"

struct Opponent {
    int place, match;
};

Section section_open(const char *name, const Sprt *test, int engine_count, bool may_extend) {
    return (Section){.name = name,
                     .test = *test,
                     .engine_count = engine_count,
                     .may_extend = may_extend,
                     .standings = memory_zeroed((size_t)engine_count, sizeof(Standing))};
}

void section_free(Section *section) {
    void *parts[] = {section->standings, section->ranking, section->matches, section->shares,
                     section->opponents};
    for (int i = 0; i < LENGTH(parts); i++)
        free(parts[i]);
    ratings_free(&section->ratings);
    key_set_free(&section->match_index);
    key_set_free(&section->share_index);
}

static uint64_t key_of(int a, int b) {
    const int lower = a < b ? a : b;
    const int higher = a < b ? b : a;
    return hash_mix((uint64_t)lower << 32 | (uint64_t)higher);
}

static Match *stored_match(Section *section, int a, int b) {
    const size_t count = section->match_index.count;
    const size_t number = key_set_number(&section->match_index, key_of(a, b));
    if (number == count) {
        section->matches = memory_grow(section->matches, count, sizeof(Match));
        section->matches[number] = (Match){.engine = a < b ? a : b, .opponent = a < b ? b : a};
    }
    return &section->matches[number];
}

void section_count_pair(Section *section, int engine, int opponent) {
    stored_match(section, engine, opponent)->pairs_played++;
}

static void add_share(Section *section, Share share) {
    const uint64_t key = hash_mix((uint64_t)share.meeting << 32 |
                                  (uint64_t)(share.game * OPENING_GROUPS + share.group));
    const size_t count = section->share_index.count;
    const size_t number = key_set_number(&section->share_index, key);
    if (number == count) {
        section->shares = memory_grow(section->shares, count, sizeof share);
        section->shares[number] = share;
        return;
    }
    for (int side = 0; side < 2; side++)
        section->shares[number].points[side] += share.points[side];
}

void section_add(Section *section, Sample sample, uint64_t group) {
    Match *match = stored_match(section, sample.engine, sample.opponent);
    if (sample.stage > match->stage && match_games(match))
        looks_take(&match->looks, &match->outcomes);
    match->stage = sample.stage;
    int half_points = 0;
    for (int i = 0; i < sample.games; i++) {
        const int own =
            sample.engine == match->engine ? sample.half_points[i] : 2 - sample.half_points[i];
        match->wins += own == 2;
        match->draws += own == 1;
        match->losses += own == 0;
        half_points += own;
    }
    if (sample.games == 2)
        match->outcomes.pairs[half_points]++;
    else
        match->outcomes.singles[half_points]++;
    const bool is_level = sample.games == 2 && half_points == 2;
    const bool is_split = is_level && sample.half_points[0] != 1;
    match->identical_pairs += sample.is_identical;
    match->split_pairs += is_split;
    section->pairs += sample.games == 2;
    section->level_pairs += is_level;
    section->identical_pairs += sample.is_identical;
    section->split_pairs += is_split;
    add_share(section, (Share){.game = sample.game,
                               .group = (int)(group % OPENING_GROUPS),
                               .meeting = (int)(match - section->matches),
                               .points = {half_points / 2.0, sample.games - half_points / 2.0}});
}

static Match seen_by(const Match *stored, int engine) {
    Match match = *stored;
    if (engine == stored->engine) return match;
    match.engine = stored->opponent;
    match.opponent = stored->engine;
    match.wins = stored->losses;
    match.losses = stored->wins;
    match.looks = looks_mirrored(stored->looks);
    for (int bin = 0; bin < PAIR_BINS; bin++)
        match.outcomes.pairs[bin] = stored->outcomes.pairs[PAIR_BINS - 1 - bin];
    for (int bin = 0; bin < SINGLE_BINS; bin++)
        match.outcomes.singles[bin] = stored->outcomes.singles[SINGLE_BINS - 1 - bin];
    return match;
}

Match section_match(const Section *section, int engine, int opponent) {
    const size_t number = key_set_find(&section->match_index, key_of(engine, opponent));
    return number < section->match_index.count ? seen_by(&section->matches[number], engine)
                                               : (Match){.engine = engine, .opponent = opponent};
}

long section_forfeits(const Section *section, int engine) {
    const int first = engine < 0 ? 0 : engine;
    const int end = engine < 0 ? section->engine_count : engine + 1;
    long count = 0;
    for (int i = first; i < end; i++)
        for (int reason = 0; reason < REASON_COUNT; reason++)
            if (reason_is_fault(reason)) count += section->standings[i].endings[reason];
    return count;
}

Match section_nth_match(const Section *section, int engine, int index) {
    return seen_by(&section->matches[section->standings[engine].opponents[index].match], engine);
}

Finding section_finding(const Section *section, const Match *match) {
    if (section->may_extend && !section->test.is_set)
        return finding_after_looks(&match->outcomes, &match->looks, section->level);
    const Sprt test =
        match->engine < match->opponent ? section->test : sprt_mirrored(&section->test);
    return finding_of(&match->outcomes, &test, section->level);
}

FindingKind section_verdict(const Section *section, const Match *match) {
    const bool is_significant = match->p_value <= section->level;
    if (!section->test.is_set && !is_significant) return FOUND_NOTHING;
    return section_finding(section, match).kind;
}

static void add_to_standing(Standing *standing, int wins, int draws, int losses) {
    standing->wins += wins;
    standing->draws += draws;
    standing->losses += losses;
    standing->opponent_count++;
}

static void add_up_standings(Section *section) {
    Standing *standings = section->standings;
    for (size_t i = 0; i < section->match_index.count; i++) {
        const Match *match = &section->matches[i];
        if (!match_games(match)) continue;
        add_to_standing(&standings[match->engine], match->wins, match->draws, match->losses);
        add_to_standing(&standings[match->opponent], match->losses, match->draws, match->wins);
        section->match_count++;
    }
}

static void rate(Section *section, int anchor) {
    Results results = {.player_count = section->engine_count,
                       .meetings = memory_zeroed(section->match_index.count, sizeof(Meeting)),
                       .count = section->match_index.count};
    for (size_t i = 0; i < results.count; i++) {
        const Match *match = &section->matches[i];
        results.meetings[i] = (Meeting){
            .players = {match->engine, match->opponent},
            .points = {match->wins + match->draws / 2.0, match->losses + match->draws / 2.0}};
    }
    section->ratings = ratings_of(&results, section->shares, section->share_index.count, anchor);
    free(results.meetings);
}

static bool ranks_above(double elo, double other) {
    if (isnan(elo)) return false;
    return isnan(other) || other < elo - 1e-6;
}

/* Equal ratings keep the order of the engines, and the unrated come last. */
static void rank(Section *section) {
    const double *elo = section->ratings.elo;
    int *ranking = memory_zeroed((size_t)section->engine_count, sizeof *ranking);
    section->ranking = ranking;
    for (int engine = 0; engine < section->engine_count; engine++) {
        if (!standing_games(&section->standings[engine])) continue;
        int place = section->ranked++;
        while (place > 0 && ranks_above(elo[engine], elo[ranking[place - 1]])) {
            ranking[place] = ranking[place - 1];
            place--;
        }
        ranking[place] = engine;
    }
    for (int place = 0; place < section->ranked; place++) {
        Standing *standing = &section->standings[ranking[place]];
        const bool is_tied = place && fabs(elo[ranking[place - 1]] - elo[ranking[place]]) < 1e-4;
        standing->place = place;
        standing->rank = is_tied ? section->standings[ranking[place - 1]].rank : place + 1;
    }
}

static int by_place(const void *left, const void *right) {
    return ((const struct Opponent *)left)->place - ((const struct Opponent *)right)->place;
}

static void list_opponents(Section *section) {
    Standing *standings = section->standings;
    section->opponents = memory_zeroed(2 * (size_t)section->match_count, sizeof(struct Opponent));
    struct Opponent *next = section->opponents;
    for (Standing *standing = standings; standing < standings + section->engine_count; standing++) {
        standing->opponents = next;
        next += standing->opponent_count;
        standing->opponent_count = 0;
    }
    for (size_t i = 0; i < section->match_index.count; i++) {
        const Match *match = &section->matches[i];
        if (!match_games(match)) continue;
        Standing *first = &standings[match->engine];
        Standing *second = &standings[match->opponent];
        first->opponents[first->opponent_count++] =
            (struct Opponent){.place = second->place, .match = (int)i};
        second->opponents[second->opponent_count++] =
            (struct Opponent){.place = first->place, .match = (int)i};
    }
    for (Standing *standing = standings; standing < standings + section->engine_count; standing++)
        qsort(standing->opponents, (size_t)standing->opponent_count, sizeof *next, by_place);
}

static void judge(Section *section) {
    Match *matches = section->matches;
    double *p_values = memory_zeroed((size_t)section->match_count, sizeof *p_values);
    size_t count = 0;
    for (size_t i = 0; i < section->match_index.count; i++) {
        matches[i].p_value = looks_p_value(&matches[i].looks, &matches[i].outcomes);
        if (match_games(&matches[i])) p_values[count++] = matches[i].p_value;
    }
    section->level = finding_level(p_values, count);
    free(p_values);

    for (size_t i = 0; i < section->match_index.count; i++) {
        const Match *match = &matches[i];
        const double alone =
            match->looks.count ? outcomes_p_value(&match->outcomes) : match->p_value;
        if (match->p_value <= section->level)
            section->verdict_count++;
        else if (alone <= ERROR_RATE)
            section->withheld_count++;
        if (match->looks.count >= section->most_looks) section->most_looks = match->looks.count + 1;
    }
}

/* Two engines' ratings are their match over again, and must not contradict it. */
static void take_intervals_from_match(Section *section) {
    Ratings *ratings = &section->ratings;
    for (int place = 0; place < 2; place++) {
        const int engine = section->ranking[place];
        const Match match = section_nth_match(section, engine, 0);
        const EloEstimate gap = elo_estimate(&match.outcomes);
        const double share = ratings->anchor < 0 ? 0.5 : 1;
        if (engine == ratings->anchor) continue;
        ratings->low[engine] = fmin(share * gap.low, ratings->elo[engine]);
        ratings->high[engine] = fmax(share * gap.high, ratings->elo[engine]);
    }
}

void section_close(Section *section, int anchor) {
    add_up_standings(section);
    rate(section, anchor);
    rank(section);
    list_opponents(section);
    judge(section);
    if (section->ranked == 2) take_intervals_from_match(section);
}
