#include "harness/model/promise.h"

static Assurance assurance_of(const Engine *engine) {
    if (engine->is_selective) return ANSWER_SOUND;
    if (engine->only_plays) return ANSWER_LEGAL;
    return engine->is_exact ? ANSWER_EXACT : ANSWER_VALUE;
}

static SearchGoal goal_of(const Engine *engine) {
    if (engine->proves_outcomes) return GOES_TO_PROOF;
    if (engine->only_plays) return GOES_BY_BUDGET;
    return engine->is_solver ? GOES_TO_END : GOES_TO_DEPTH;
}

Promise promise_of(const Engine *engine) {
    return (Promise){.answer = assurance_of(engine), .goes = goal_of(engine)};
}

const char *assurance_describe(Assurance assurance) {
    static const char *const TEXTS[] = {[ANSWER_LEGAL] = "a legal move",
                                        [ANSWER_SOUND] = "a legal move, and no false proof",
                                        [ANSWER_VALUE] = "minimax's value and a best move",
                                        [ANSWER_EXACT] = "minimax's value and move"};
    return TEXTS[assurance];
}
