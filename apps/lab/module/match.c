/* `plymeter tournament` between two engines, a pair of games at a time. */
#include <stdlib.h>

#include "apps/lab/module/request.h"
#include "base/memory.h"
#include "harness/match/perfect_play.h"
#include "harness/match/referee.h"
#include "harness/rating/leads.h"
#include "harness/rating/verdicts.h"

enum { MOST_PAIRS = 1000 }; /* the page lists every game */

static const char *const SEAT_KEYS[2] = {"mine", "rival"};

/* The match in hand, which `match` begins and each `pair` takes further. */
static struct {
    Variant variant;
    Schedule schedule;
    Player players[2];
    uint64_t seed;
    long games_played;
    Match tally;                                            /* of players[0] */
    char *openings[2 * MOST_PAIRS], *lines[2 * MOST_PAIRS]; /* by game */
} match;

static void close_match(void) {
    for (int seat = 0; seat < 2; seat++)
        player_close(&match.players[seat]);
    for (long game = 0; game < match.games_played; game++) {
        free(match.openings[game]);
        free(match.lines[game]);
    }
    schedule_free(&match.schedule);
    variant_close(&match.variant);
    memset(&match, 0, sizeof match);
}

static bool seat_player(Request *request, int seat) {
    const char *engine = request_value(request, SEAT_KEYS[seat]);
    const Limits limits = match.schedule.terms.limits;
    Player *player = &match.players[seat];
    Error *error = &request->error;
    if (!player_open_named(engine ? engine : "", &match.variant, player, error)) return false;
    if (terms_are_timed(&match.schedule.terms, player->entrant))
        return error_set(error,
                         "a match in the lab must repeat, so give nodes or a depth, not time");
    if (seat && strcasecmp(player->entrant->label, match.players->entrant->label) == 0)
        return error_set(error, "both engines are called '%s'; give this one another name=",
                         player->entrant->label);
    return entrant_check_bounded(player->entrant, &match.variant, limits, "a limit", error);
}

static bool draw_openings(Request *request, int pairs) {
    const Variant *variant = &match.variant;
    Schedule *schedule = &match.schedule;
    const Samples samples =
        samples_by_play_within(variant, pairs, variant->defaults.opening_plies, match.seed);
    schedule->openings[0] =
        (Openings){.variant = variant, .samples = samples, .count = samples.count};
    schedule->game_count = 1;
    schedule_add_pairing(schedule, 0, 1);
    schedule_add_block(schedule, (Block){.end_opening = pairs, .pairing_count = 1});
    request->blamed = "game";
    if (samples.count) return true;
    return error_set(&request->error, "found no opening in %s that is still open", variant->label);
}

bool answer_match(Request *request) {
    close_match();
    const char *game = request_value(request, "game");
    if (!variant_open(game ? game : "", &match.variant, &request->error)) return false;
    if (match.variant.game->info->is_endless)
        return error_set(&request->error, "%s never ends, so it has no matches", game);
    int64_t pairs = 1, seed = 1;
    Terms *terms = &match.schedule.terms;
    terms->move_cap = (int)strtol(DEFAULT_MOVE_CAP, NULL, 10);
    if (!request_count(request, "pairs", 1, MOST_PAIRS, &pairs) ||
        !request_count(request, "seed", 0, INT64_MAX - 1, &seed) ||
        !request_limits(request, &terms->limits))
        return false;
    match.seed = (uint64_t)seed;
    if (!seat_player(request, 0) || !seat_player(request, 1) || !draw_openings(request, (int)pairs))
        return false;
    fprintf(request->out, ",\"games\":%ld,\"isShort\":%s", match.schedule.size,
            json_truth(match.schedule.size < 2 * pairs));
    return true;
}

/* Gives the half points of players[0]. */
static int play_game(GameRecord *record, FILE *out) {
    const long id = ++match.games_played;
    const Fixture fixture = schedule_fixture(&match.schedule, id);
    Player *const players[2] = {&match.players[fixture.seats[0]], &match.players[fixture.seats[1]]};
    for (int seat = 0; seat < 2; seat++)
        player_forget(players[seat]);
    Position position;
    openings_get(match.schedule.openings, fixture.opening, &position);
    char *opening = position_label(&position);
    const int side = position_mover(&position) ^ fixture.seats[0];
    referee_play(&position, players, &match.schedule.terms,
                 schedule_seeds(&match.schedule, id, match.seed), NULL, record);
    position_close(&position);

    const int half_points = fixture.seats[0] ? 2 - record->half_points : record->half_points;
    match.tally.wins += half_points == 2;
    match.tally.draws += half_points == 1;
    match.tally.losses += half_points == 0;
    fprintf(out, "{\"side\":%d,\"halfPoints\":%d", side, half_points);
    json_member(out, "opening", opening);
    json_member(out, "moves", record->line);
    fputc('}', out);
    match.openings[id - 1] = opening;
    match.lines[id - 1] = memory_printf("%s", record->line);
    return half_points;
}

static Margin margin_of(const void *context, int one, int other UNUSED) {
    const Finding *finding = context;
    const EloEstimate *gap = &finding->estimate;
    if (one) return (Margin){finding->kind == FOUND_WEAKER, {-gap->elo, -gap->high, -gap->low}};
    return (Margin){finding->kind == FOUND_STRONGER, {gap->elo, gap->low, gap->high}};
}

static void write_headline(const Finding *finding, Language language, FILE *out) {
    const double elo = finding->estimate.elo;
    const Contender contenders[2] = {{phrase("%s", match.players[0].entrant->label), {elo}},
                                     {phrase("%s", match.players[1].entrant->label), {-elo}}};
    Field field = lead_field_of_strength(language);
    field.contenders = contenders;
    field.count = 2;
    field.margin = margin_of;
    field.context = finding;
    Evidence evidence = {.language = language};
    headline_write(&field, &evidence, out);
    evidence_free(&evidence);
}

static bool is_solved(void) {
    if (2 * match.tally.outcomes.pairs[2] < match.games_played) return false;
    Judge judge;
    bool is_perfect = judge_open(&judge, &match.variant);
    for (long game = 0; is_perfect && game < match.games_played; game++)
        is_perfect = judge_finds_perfect(&judge, match.openings[game], match.lines[game]);
    judge_close(&judge);
    return is_perfect;
}

typedef struct {
    const Finding *finding;
    bool is_solved;
} Ending;

static void write_verdict(const void *context, Language language, FILE *out) {
    const Ending *ending = context;
    const Finding *finding = ending->finding;
    if (ending->is_solved) {
        fputs(lead_of_solved_game(language), out);
        return;
    }
    if (match_is_identical(&match.tally)) {
        fputs(translate(language,
                        "They played identical moves in every game, so the match is level."),
              out);
        return;
    }
    write_headline(finding, language, out);
    if (finding->kind == FOUND_NOTHING)
        fprintf(out, " %s", verdict_more_games(&match.tally.outcomes, finding, language).text);
}

bool answer_pair(Request *request) {
    if (match.games_played == match.schedule.size)
        return error_set(&request->error, "the match is over");
    FILE *out = request->out;
    GameRecord *records = memory_zeroed(2, sizeof *records);
    fputs(",\"games\":[", out);
    const int half_points = play_game(&records[0], out);
    fputc(',', out);
    match.tally.outcomes.pairs[half_points + play_game(&records[1], out)]++;
    match.tally.identical_pairs += strcmp(records[0].line, records[1].line) == 0;
    free(records);

    const Finding finding =
        finding_after_looks(&match.tally.outcomes, &match.tally.looks, ERROR_RATE);
    const EloEstimate *gap = &finding.estimate;
    fprintf(out, "],\"score\":%f,\"low\":%f,\"high\":%f", gap->score, elo_expected_score(gap->low),
            elo_expected_score(gap->high));
    /* Whoever stops a match when it looks good gives chance many tries, so only its end is judged.
     */
    if (match.games_played < match.schedule.size) return true;
    json_member(out, "verdict", verdict_words(&finding).text);
    request_write_in_each_language(request, "headline", write_verdict,
                                   &(Ending){&finding, is_solved()});
    return true;
}
