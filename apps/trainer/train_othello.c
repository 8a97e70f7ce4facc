/* Makes the weights of games/othello/patterns.h from nothing but the rules and a seed.
 *
 * It plays games, and then fits the stages from the last to the first, by least squares. A late
 * position is labelled with its true margin, by `solver`. An earlier one gets the value of a search
 * that reaches the stages that are fitted already. Any number of threads gives the same file. */
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/game.h"
#include "harness/players/player.h"

enum {
    SEED = 1,
    PLAYING_DEPTH = 2,
    SOLVED_EMPTIES = 12,
    EPOCHS = 8,
    HELD_OUT = 50, /* one game in so many measures the error, and is not fitted */
};
static const float RATE = 0.35F; /* of Adagrad, in discs */

typedef struct {
    uint8_t squares[60];
    uint8_t length; /* passes aside */
    uint8_t labelling_depth;
} Transcript;

typedef struct {
    State state;
    float margin; /* NAN where the game was over by then */
} Sample;

/* One thread's engines. */
typedef struct {
    Player player, solver, labeller;
} Staff;

static Variant othello;

static SearchResult think(Player *player, const State *state, int depth) {
    return player->engine->search(&(SearchRequest){.rules = othello.rules,
                                                   .state = state,
                                                   .options = player->entrant->options,
                                                   .memory = player->memory,
                                                   .limits = {.depth = depth},
                                                   .evaluation = player->evaluator.evaluation});
}

static State after(State state, Move move) {
    State next;
    game_play(othello.rules, &state, move, &next);
    return next;
}

static State start(void) {
    return othello_state(othello.rules, bit_at(034) | bit_at(043), bit_at(033) | bit_at(044), 0);
}

/* A search meets mostly positions in which a side has blundered, so each side has its own rate of
 * random moves. */
static Transcript play_game(Player *player, int number) {
    enum { RANDOM_OPENING = 8 };
    static const int PERCENT_RANDOM[] = {0, 0, 5, 10, 20, 50};
    Random random = {hash_pair(SEED, (uint64_t)number)};
    int percent[2];
    for (int side = 0; side < 2; side++)
        percent[side] = PERCENT_RANDOM[random_below(&random, LENGTH(PERCENT_RANDOM))];
    Transcript game = {0};
    for (State state = start(); !game_over(othello.rules, &state);) {
        const Move move =
            game.length < RANDOM_OPENING || random_below(&random, 100) < percent[state.mover]
                ? game_random_move(othello.rules, &state, &random)
                : think(player, &state, PLAYING_DEPTH).move;
        if (move != OTHELLO_PASS) game.squares[game.length++] = (uint8_t)move;
        state = after(state, move);
    }
    /* A search flatters whoever moves last in it, and at one depth that would add up over stages.
     */
    game.labelling_depth = (uint8_t)(3 + random_below(&random, 2));
    return game;
}

static Sample label(Staff *staff, const Transcript *game, int empties) {
    Sample sample = {start(), NAN};
    if (60 - empties >= game->length) return sample;
    for (int ply = 0; ply < 60 - empties; ply++)
        sample.state = after(sample.state.moves ? sample.state : after(sample.state, OTHELLO_PASS),
                             game->squares[ply]);
    const Score value = empties <= SOLVED_EMPTIES
                            ? think(&staff->solver, &sample.state, 0).value
                            : think(&staff->labeller, &sample.state, game->labelling_depth).value;
    sample.margin =
        score_is_decided(value) ? (float)score_margin(value) : (float)value / PATTERN_POINT;
    return sample;
}

/* Columns become rows. */
static Bits transposed(Bits discs) {
    Bits rows = 0;
    for (int column = 0; column < 8; column++)
        rows |= (discs >> column & 0x0101010101010101) * 0x0102040810204080 >> 56 << 8 * column;
    return rows;
}

/* The patterns turn with the board but have no mirror images, so the samples get them. */
static State mirrored(const State *state) {
    return (State){transposed(state->mine), transposed(state->theirs), transposed(state->moves),
                   state->mover};
}

static void learn(float *weights, float *squared_errors, const State *state, float margin) {
    int features[OTHELLO_FEATURES];
    othello_features(othello.rules, state, features);
    float error = margin;
    for (int i = 0; i < OTHELLO_FEATURES; i++)
        error -= weights[features[i]];
    for (int i = 0; i < OTHELLO_FEATURES; i++) {
        squared_errors[features[i]] += error * error;
        weights[features[i]] += RATE * error / sqrtf(100 + squared_errors[features[i]]);
    }
}

static bool is_held_out(int sample) { return sample / OTHELLO_STAGE_PLIES % HELD_OUT == 0; }

/* It starts from the next stage's weights, which are a fair guess for a pattern that is rare. */
static void fit(float *weights, const Sample *samples, int count) {
    float *squared_errors = memory_zeroed(OTHELLO_STAGE_WEIGHTS, sizeof(float));
    Random random = {SEED};
    for (int64_t step = 0; step < (int64_t)EPOCHS * count; step++) {
        const int i = random_below(&random, count);
        if (is_held_out(i) || isnan(samples[i].margin)) continue;
        const State state = step % 2 ? mirrored(&samples[i].state) : samples[i].state;
        learn(weights, squared_errors, &state, samples[i].margin);
    }
    free(squared_errors);
}

static void install(const float *weights, int stage) {
    for (int i = 0; i < OTHELLO_STAGE_WEIGHTS; i++)
        OTHELLO_WEIGHTS[stage * OTHELLO_STAGE_WEIGHTS + i] =
            (int8_t)fmaxf(-127, fminf(127, roundf(weights[i] * OTHELLO_WEIGHTS_PER_DISC)));
}

static double held_out_error(const Sample *samples, int count) {
    double sum = 0, used = 0;
    for (int i = 0; i < count; i++) {
        if (!is_held_out(i) || isnan(samples[i].margin)) continue;
        const double guess = game_evaluate_patterns(othello.rules, &samples[i].state);
        sum += pow(guess / PATTERN_POINT - samples[i].margin, 2);
        used++;
    }
    return sqrt(sum / used);
}

static void train(Staff *staff, int game_count) {
    Transcript *games = memory_zeroed((size_t)game_count, sizeof *games);
#pragma omp parallel for schedule(dynamic, 256)
    for (int i = 0; i < game_count; i++)
        games[i] = play_game(&staff[omp_get_thread_num()].player, i);

    const int count = game_count * OTHELLO_STAGE_PLIES;
    Sample *samples = memory_zeroed((size_t)count, sizeof *samples);
    float *weights = memory_zeroed(OTHELLO_STAGE_WEIGHTS, sizeof *weights);
    memset(OTHELLO_WEIGHTS, 0, sizeof OTHELLO_WEIGHTS);
    puts("most_empties,held_out_error");
    for (int stage = 0; stage < OTHELLO_STAGES; stage++) {
        const int most_empties = (stage + 1) * OTHELLO_STAGE_PLIES;
        install(weights, stage); /* a line with a pass ends in this stage */
#pragma omp parallel for schedule(dynamic, 256)
        for (int i = 0; i < count; i++)
            samples[i] = label(&staff[omp_get_thread_num()], &games[i / OTHELLO_STAGE_PLIES],
                               most_empties - i % OTHELLO_STAGE_PLIES);
        fit(weights, samples, count);
        install(weights, stage);
        printf("%d,%.2f\n", most_empties, held_out_error(samples, count));
        fflush(stdout);
    }
    free(weights);
    free(samples);
    free(games);
}

static bool run(int games, const char *path, Error *error) {
    FILE *file = fopen(path, "r+b"); /* the old weights stay until the new ones are ready */
    if (!file && !(file = fopen(path, "wb"))) return error_set(error, "cannot write %s", path);
    const int threads = omp_get_max_threads();
    Staff *staff = memory_zeroed((size_t)threads, sizeof *staff);
    bool ok = variant_open("othello", &othello, error);
    for (Staff *own = staff; ok && own < staff + threads; own++)
        ok = player_open_named("ordered", &othello, &own->player, error) &&
             player_open_named("solver:hash=1", &othello, &own->solver, error) &&
             player_open_named("ordered:eval=patterns", &othello, &own->labeller, error);
    if (ok) train(staff, games);
    for (Staff *own = staff; own < staff + threads; own++) {
        player_close(&own->player);
        player_close(&own->solver);
        player_close(&own->labeller);
    }
    free(staff);
    const bool is_written = ok && fwrite(OTHELLO_WEIGHTS, sizeof OTHELLO_WEIGHTS, 1, file);
    return (!fclose(file) && is_written) || (ok && error_set(error, "cannot write %s", path));
}

int main(int argc, char **argv) {
    enum { MOST_GAMES = 100000000 };
    int64_t games;
    if (argc != 3 || !text_to_integer(argv[1], &games) || games < HELD_OUT || games > MOST_GAMES) {
        fprintf(stderr, "usage: train_othello GAMES FILE, with %d to %d games\n", HELD_OUT,
                MOST_GAMES);
        return 2;
    }
    Error error = {0};
    if (run((int)games, argv[2], &error)) return 0;
    fprintf(stderr, "train_othello: %s\n", error.message);
    return 1;
}
