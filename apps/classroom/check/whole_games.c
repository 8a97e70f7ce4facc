#include "apps/classroom/check/whole_games.h"

#include "apps/classroom/check/agreement.h"
#include "base/random.h"
#include "harness/model/dice.h"

enum { LONGEST_GAME = 300, SAMPLES_PER_GAME = 5, GAMES_PER_LATE_POSITION = 10, LAST_MOVES = 4 };

static bool play_at_random(Position *position, Random *random) {
    if (position->plies >= LONGEST_GAME) return false;
    return position_play_at_random(position, 1, random);
}

/* The same, but it tries not to end the game, so that the board fills up. */
static bool play_on(Position *position, Random *random) {
    enum { TRIES = 10 };
    for (int tries = 1; play_at_random(position, random); tries++) {
        if (tries == TRIES || !position_is_over(position)) return true;
        position_take_back(position);
    }
    return false;
}

/* MOVE_NONE if it fails or resigns. */
static Move ask(Player *bot, Position *position, const CheckPlan *plan, CheckResult *result) {
    Move move = MOVE_NONE;
    result->cases++;
    const Question question = {.position = position, .depth = 1};
    if (!agreement_test(&question, bot, plan, &move, result)) check_locate(result, position);
    return move;
}

static void play_game(const Variant *variant, Player *bot, int side, Random *random,
                      const CheckPlan *plan, CheckResult *result) {
    Position position;
    position_start(variant, &position);
    position_roll_at_random(&position, random);
    while (position.plies < LONGEST_GAME && !position_is_over(&position)) {
        if (position_mover(&position) != side && play_at_random(&position, random)) continue;
        const Move move = ask(bot, &position, plan, result);
        if (move == MOVE_NONE) break;
        position_play(&position, move);
        position_roll_at_random(&position, random);
    }
    position_close(&position);
}

/* A forced pass if one is wanted and comes; else a few moves before the end of the longest game. */
static Position late_position(const Variant *variant, bool wants_pass, Random *random) {
    Position longest = {0};
    for (int game = 0; game < GAMES_PER_LATE_POSITION; game++) {
        Position position;
        position_start(variant, &position);
        bool is_pass = false;
        while (!is_pass && play_on(&position, random))
            is_pass = wants_pass && position_must_pass(&position);
        const bool is_kept = is_pass || !game || position.plies > longest.plies;
        if (is_kept) {
            position_close(&longest);
            longest = position;
        } else {
            position_close(&position);
        }
        if (is_pass) return longest;
    }
    for (int back = 1 + random_below(random, LAST_MOVES); back && longest.plies; back--)
        position_take_back(&longest);
    return longest;
}

bool whole_games_check(const Variant *variant, Player *bot, const CheckPlan *plan,
                       CheckResult *result, Error *error) {
    Random random = {plan->seed};
    for (int sample = 0; sample < plan->samples && !check_has_failed(result); sample++) {
        if (!player_new_game(bot, error)) return false;
        Position position = late_position(variant, sample % 2 == 0, &random);
        if (!position_is_over(&position)) ask(bot, &position, plan, result);
        position_close(&position);
        if (sample % SAMPLES_PER_GAME == 0 && !check_has_failed(result))
            play_game(variant, bot, sample / SAMPLES_PER_GAME % 2, &random, plan, result);
    }
    return true;
}
