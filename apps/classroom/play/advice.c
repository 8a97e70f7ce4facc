#include "apps/classroom/play/advice.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/model/dice.h"
#include "harness/model/labels.h"
#include "harness/players/measure/proof.h"

/* A win in N comes with the winner's Nth move from now. */
Phrase advice_describe(const Position *position, const SearchResult *result, Language language) {
    const Game *game = position->variant->game;
    const Proof proof = proof_of(position, result);
    const Score value = result->value;
    if (game->scoring == SCORING_RAW)
        return phrase("%.10g", (position_mover(position) ? -1 : 1) * result_number(result) + 0.0);
    if (position_has_chance(position) && !*proof.outcome)
        return phrase("%.1f%%", 100 * chance_share(value));
    if (!*proof.outcome) return phrase(value ? "%+g" : "%g", result_number(result));
    const char *outcome = translate(language, proof.outcome);
    if (!value || !proof.has_score || !score_plies(value)) return phrase("%s", outcome);
    if (game->scoring == SCORING_MARGIN)
        return phrase(translate(language, "%s by %s"), outcome, label_margin(game, value).text);
    if (game->has_extra_turns)
        return phrase(translate(language, "%s in %d plies"), outcome, score_plies(value));
    return phrase(translate(language, "%s in %d"), outcome, (score_plies(value) + 1) / 2);
}

void advice_print_hint(Player *adviser, const Position *position, double seconds, Language language,
                       FILE *out) {
    const Turn turn = {.limits = {.seconds = seconds}};
    const SearchResult result = player_think(adviser, position, turn).result;
    fprintf(out, translate(language, "Hint: %s (%s"), label_move(position, result.move).text,
            advice_describe(position, &result, language).text);
    if (!search_has_proved(position->variant->game->scoring, &result))
        fprintf(out, translate(language, ", an estimate from %d plies ahead"), result.depth);
    fputs(").\n", out);
}

static bool is_settled(const Position *position, const SearchResult *result) {
    if (result->is_complete) return true;
    return position->variant->game->scoring == SCORING_WINS && score_is_decided(result->value) &&
           score_plies(result->value) <= result->depth;
}

/* Searches each open move to `depth` plies, its own included. False if the time ran out; the first
 * round always finishes. */
static bool rate_to_depth(Player *adviser, Position *position, RatedMove *ratings, int count,
                          int depth, double deadline) {
    static const double LAST_MOMENT = 1e-6;
    for (RatedMove *rating = ratings; rating < ratings + count; rating++) {
        if (is_settled(position, &rating->result)) continue;
        const double left = deadline - clock_seconds();
        const Turn turn = {
            .limits = {.depth = depth - 1, .seconds = left > 0 ? left : LAST_MOMENT}};
        SearchResult result = player_think_after(adviser, position, rating->move, turn).result;
        result.depth++;
        if (result.depth < depth && !is_settled(position, &result)) return false;
        rating->result = result;
    }
    return true;
}

/* Gives the depth of the estimates, or 0 if there are none. */
static int rate(Player *adviser, Position *position, RatedMove *ratings, int count,
                double seconds) {
    const double deadline = clock_seconds() + seconds;
    RatedMove *deeper = memory_zeroed((size_t)count, sizeof *deeper);
    memcpy(deeper, ratings, (size_t)count * sizeof *deeper);
    int depth = 1;
    while (depth <= MAX_DEPTH &&
           rate_to_depth(adviser, position, deeper, count, depth + 1, deadline)) {
        memcpy(ratings, deeper, (size_t)count * sizeof *deeper);
        depth++;
    }
    bool has_estimates = false;
    for (int i = 0; i < count; i++) {
        if (is_settled(position, &deeper[i].result)) ratings[i] = deeper[i];
        if (!search_has_proved(position->variant->game->scoring, &ratings[i].result))
            has_estimates = true;
    }
    free(deeper);
    return has_estimates ? depth : 0;
}

static int best_first(const void *left, const void *right) {
    const RatedMove *a = left, *b = right;
    if (result_is_better(&a->result, &b->result)) return -1;
    return result_is_better(&b->result, &a->result) ? 1 : a->place - b->place;
}

/* In columns that are read downwards. */
static void print_ratings(const Position *position, const RatedMove *ratings, int count,
                          Language language, FILE *out) {
    enum { FEWEST_ROWS = 9, GAP = 4 };
    int name_width = 0;
    int words_width = 0;
    for (int i = 0; i < count; i++) {
        const MoveName name = label_move(position, ratings[i].move);
        name_width = score_max(name_width, text_width(name.text));
        const Phrase words = advice_describe(position, &ratings[i].result, language);
        words_width = score_max(words_width, text_width(words.text));
    }
    const int columns = LINE_WIDTH / (GAP + name_width + 2 + words_width);
    const int rows = score_max(FEWEST_ROWS, (count + columns - 1) / columns);
    for (int row = 0; row < rows && row < count; row++) {
        for (int i = row; i < count; i += rows) {
            const MoveName name = label_move(position, ratings[i].move);
            const Phrase words = advice_describe(position, &ratings[i].result, language);
            const int padded_width = i + rows < count ? words_width : 0; /* none at a line's end */
            fprintf(out, "%*s%-*s  %-*s", GAP, "", name_width, name.text, padded_width, words.text);
        }
        fputc('\n', out);
    }
}

RatedMove *advice_rate(Player *adviser, Position *position, double seconds, int *count,
                       int *depth) {
    Move moves[MAX_MOVES];
    *count = position_moves(position, moves);
    RatedMove *ratings = memory_zeroed((size_t)*count, sizeof *ratings);
    for (int i = 0; i < *count; i++)
        ratings[i] = (RatedMove){.place = i, .move = moves[i]};
    *depth = rate(adviser, position, ratings, *count, seconds);
    qsort(ratings, (size_t)*count, sizeof *ratings, best_first);
    return ratings;
}

void advice_print_scores(Player *adviser, Position *position, double seconds, Language language,
                         FILE *out) {
    int count, depth;
    RatedMove *ratings = advice_rate(adviser, position, seconds, &count, &depth);
    const bool is_raw = position->variant->game->scoring == SCORING_RAW;
    fprintf(out, translate(language, "Your moves, the best first%s:\n"),
            is_raw ? translate(language, ", with MAX's values") : "");
    print_ratings(position, ratings, count, language, out);
    if (depth)
        fprintf(out, translate(language, "Numbers are estimates from %d plies ahead%s.\n"), depth,
                is_raw ? "" : translate(language, "; more is better for you"));
    free(ratings);
}
