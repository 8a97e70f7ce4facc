#include "harness/match/perfect_play.h"

#include "harness/model/dice.h"

/* In a game that is too large, the first search shows it. */
static const uint64_t NODES_FOR_ONE = 1000000, NODES_FOR_ALL = 20000000;

bool judge_open(Judge *judge, const Variant *variant) {
    *judge = (Judge){.variant = variant};
    return variant->game->scoring != SCORING_RAW && !variant_has_chance(variant) &&
           player_open_named("tt:hash=4", variant, &judge->reference, &(Error){0});
}

void judge_close(Judge *judge) { player_close(&judge->reference); }

/* Solves the position: `outcome` is 1, 0 or -1 for mover 0. False if the nodes do not suffice. */
static bool find_outcome(Judge *judge, const Position *position, int *outcome) {
    const SearchResult result =
        player_think(&judge->reference, position, (Turn){.limits = {.nodes = NODES_FOR_ONE}})
            .result;
    judge->nodes += counters_nodes(&result.counters);
    *outcome = score_sign(result.value) * (position_mover(position) ? -1 : 1);
    return judge->nodes < NODES_FOR_ALL &&
           search_has_proved(position->variant->game->scoring, &result);
}

bool judge_finds_perfect(Judge *judge, const char *opening, const char *moves) {
    Position position;
    Error ignored;
    int first = 0, outcome = 0;
    bool is_perfect = position_parse(judge->variant, opening, &position, NULL, &ignored) &&
                      find_outcome(judge, &position, &first);
    const int opening_plies = position.plies;
    is_perfect = is_perfect && position_play_text(&position, &moves, &ignored) &&
                 position_is_over(&position);
    while (is_perfect && position.plies > opening_plies) {
        is_perfect = find_outcome(judge, &position, &outcome) && outcome == first;
        position_undo(&position);
    }
    position_close(&position);
    return is_perfect;
}
