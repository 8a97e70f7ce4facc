/* Calls a second of one game's hot functions. Compiled once per game, like an engine. */
#include "bench/workload.h"
#include "games/game.h"

typedef enum { MOVES, PLAY, OVER, EVALUATE, HINT } Primitive;

/* Those that take a move are called for each of the position's, so they include listing them. */
ALWAYS_INLINE uint64_t call(Primitive primitive, const Rules *rules, const State *state) {
    int result = primitive == OVER       ? game_over(rules, state)
                 : primitive == EVALUATE ? game_evaluate(rules, state)
                                         : 0;
    uint64_t calls = 0;
    if (primitive != OVER && primitive != EVALUATE) {
        MoveList moves;
        game_moves(rules, state, &moves);
        for (Move move; moves_next(&moves, &move); calls += primitive != MOVES) {
            State next;
            if (primitive == PLAY) {
                game_play(rules, state, move, &next);
                bench_keep(&next);
            }
            result ^= primitive == HINT ? game_hint(rules, state, move, 4) : move;
        }
    }
    bench_keep(&result);
    return calls ? calls : 1;
}

ALWAYS_INLINE uint64_t call_on_samples(Primitive primitive, const Workload *workload) {
    const Rules *rules = game_rules(workload->variant.rules);
    uint64_t calls = 0;
    for (int i = 0; i < workload->problems.count; i++)
        calls += call(primitive, rules, position_state(&workload->problems.items[i].position));
    return calls;
}

static uint64_t moves(void *workload) { return call_on_samples(MOVES, workload); }
static uint64_t play(void *workload) { return call_on_samples(PLAY, workload); }
static uint64_t over(void *workload) { return call_on_samples(OVER, workload); }
static uint64_t evaluate(void *workload) { return call_on_samples(EVALUATE, workload); }
static uint64_t hint(void *workload) { return call_on_samples(HINT, workload); }

extern const GameInfo GAME_INFO;

/* Runs before main, so that a new game's benchmarks need no list. */
__attribute__((constructor)) static void add_benchmarks(void) {
    const Workload *workload = workload_of(GAME_INFO.name, 50);
    void *context = (void *)workload;
    workload_add("primitive", workload, "moves", moves, context);
    workload_add("primitive", workload, "play", play, context);
    workload_add("primitive", workload, "over", over, context);
    workload_add("primitive", workload, "evaluate", evaluate, context);
    workload_add("primitive", workload, "hint", hint, context);
}
