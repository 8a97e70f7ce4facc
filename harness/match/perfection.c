#include "harness/match/perfection.h"

#include <string.h>

#include "harness/players/player.h"

/* In a game that is too large, the first search shows it. */
static const uint64_t NODES_FOR_ONE = 1000000, NODES_FOR_ALL = 20000000;

typedef struct {
    Variant variant;
    Player reference;
    uint64_t nodes;
} Judge;

/* Its sign, for mover 0. */
static bool find_outcome(Judge *judge, const Position *position, int *outcome) {
    const SearchResult result =
        player_think(&judge->reference, position, (Turn){.limits = {.nodes = NODES_FOR_ONE}})
            .result;
    judge->nodes += counters_nodes(&result.counters);
    *outcome = score_sign(result.value) * (position_mover(position) ? -1 : 1);
    return judge->nodes < NODES_FOR_ALL &&
           search_has_proved(position->variant->game->scoring, &result);
}

/* It fails, and so ends the reading, at the first doubt. */
static bool judge_game(void *context, const GameRow *row, Error *error) {
    Judge *judge = context;
    if (!row->game || strcmp(row->game, judge->variant.label) != 0) return true;
    if (!row->opening || !row->moves || row->reason != REASON_NORMAL) return false;
    Position position;
    const char *moves = row->moves;
    int first = 0, outcome = 0;
    bool is_perfect = position_parse(&judge->variant, row->opening, &position, NULL, error) &&
                      find_outcome(judge, &position, &first);
    const int opening_plies = position.plies;
    is_perfect =
        is_perfect && position_play_text(&position, &moves, error) && position_is_over(&position);
    for (; is_perfect && position.plies > opening_plies; position_undo(&position))
        is_perfect = find_outcome(judge, &position, &outcome) && outcome == first;
    position_close(&position);
    return is_perfect;
}

void perfection_find(const char *games_path, Tally *tally) {
    for (Section *section = tally->sections; section < tally->sections + tally->games.count;
         section++) {
        if (!section->ranked || section->level_pairs < section->pairs) continue;
        Judge judge = {0};
        Error ignored;
        section->is_solved =
            variant_open(section->name, &judge.variant, &ignored) &&
            !strcmp(judge.variant.label, section->name) &&
            judge.variant.game->scoring != SCORING_RAW &&
            player_open_named("tt:hash=4", &judge.variant, &judge.reference, &ignored) &&
            game_rows_read(games_path, SOURCE_TOURNAMENT, judge_game, &judge, &(long){0}, &ignored);
        player_close(&judge.reference);
        variant_close(&judge.variant);
    }
}
