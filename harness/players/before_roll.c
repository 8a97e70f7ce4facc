#include "harness/players/before_roll.h"

#include "harness/model/dice.h"

static Turn share_of(Turn turn, int rolls, double seconds_spent) {
    static const double LAST_MOMENT = 1e-6;
    if (turn.limits.nodes) turn.limits.nodes = 1 + (turn.limits.nodes - 1) / (uint64_t)rolls;
    turn.limits.seconds /= rolls;
    if (turn.timeout > 0) turn.timeout = fmax(LAST_MOMENT, turn.timeout - seconds_spent);
    return turn;
}

/* All but the value. The depth is the least of any roll that was not searched to the end. */
static void add_decision(Decision *total, const Decision *part) {
    SearchResult *sum = &total->result;
    const SearchResult *result = &part->result;
    if (sum->is_complete)
        sum->depth = result->is_complete ? score_max(sum->depth, result->depth) : result->depth;
    else if (!result->is_complete)
        sum->depth = score_min(sum->depth, result->depth);
    sum->has_value &= result->has_value;
    sum->is_complete &= result->is_complete;
    sum->timed_out |= result->timed_out;
    sum->lacks_cuts |= result->lacks_cuts;
    sum->hides_guesses |= result->hides_guesses;
    counters_add(&sum->counters, &result->counters);
    total->seconds += part->seconds;
    total->waited += part->waited;
    total->forfeit = part->forfeit;
    total->lacks_nodes |= part->lacks_nodes;
}

Decision think_before_roll(Player *player, const Position *position, Turn turn, Thinker *think) {
    const Scoring scoring = position->variant->game->scoring;
    const Observer *observer = turn.observer;
    Rolls rolls;
    rolls_of(position->variant, position_state(position), &rolls);
    /* Another program's values are on no known scale, so they have no mean. */
    Decision total = {.result = {.move = MOVE_NONE,
                                 .has_value = !player->external,
                                 .is_complete = true,
                                 .counters = {.interior = 1}}};
    int64_t sum = 0;
    for (int i = 0; i < rolls.count && !total.forfeit && !total.result.timed_out; i++) {
        if (i && player->external) player_new_game(player, &(Error){0});
        Position rolled = position_look_ahead(position, rolls.moves[i]);
        if (observer)
            observer->enter(observer->context, rolls.moves[i], false, -SCORE_INFINITE,
                            SCORE_INFINITE);
        const Decision part = think(player, &rolled, share_of(turn, rolls.count, total.seconds));
        if (observer) observer->leave(observer->context, part.result.value);
        add_decision(&total, &part);
        const int64_t term = chance_term(scoring, part.result.value);
        sum +=
            rolls.weights[i] * (position_mover(&rolled) == position_mover(position) ? term : -term);
        position_close_lookahead(&rolled);
    }
    total.result.is_complete &= total.result.has_value;
    if (total.result.has_value) total.result.value = chance_mean(scoring, sum, rolls.total_weight);
    return total;
}
