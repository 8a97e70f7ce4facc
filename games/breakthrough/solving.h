/* What the solver may know of Breakthrough: races that are decided, and forced captures. */
#pragma once

#define GAME_HAS_BOUNDS
#define GAME_HAS_CANDIDATES
#define GAME_HAS_CLASS_KEY

static inline int pawns_steps_left(const Rules *rules, Bits own) {
    return rules->height - 1 - (63 - __builtin_clzll(own)) / 8;
}

/* True if a foremost pawn can go on through squares that no pawn of `other` could attack in time.
 * `lead` is the moves that `other` gets first. */
static inline bool pawns_have_runner(const Rules *rules, Bits own, Bits other, int lead) {
    const int steps = pawns_steps_left(rules, own);
    Bits runners = own & FIRST_ROW << 8 * (rules->height - 1 - steps);
    Bits defenders = other; /* every square that one of them may have reached */
    if (lead) {
        runners &= ~(pawns_beside(other) >> 8);
        defenders |= (defenders | pawns_beside(defenders)) >> 8;
    }
    for (int step = 1; runners && step < steps; step++) {
        runners = (pawns_beside(runners) << 8 | (runners << 8 & ~defenders)) & rules->board &
                  ~(pawns_beside(defenders) >> 8);
        /* Of two squares it could choose only one, but each is safe whatever the defence does. */
        defenders |= (defenders | pawns_beside(defenders)) >> 8 & rules->board;
    }
    return runners;
}

static inline Bounds game_bounds(const Rules *rules, const State *state, int ply UNUSED,
                                 Score threshold UNUSED) {
    if (!state->theirs) return (Bounds){SCORE_WIN, SCORE_WIN};
    const Bits theirs = pawns_turned(rules, state->theirs);
    if (pawns_steps_left(rules, state->mine) <= pawns_steps_left(rules, theirs)) {
        const bool is_won = pawns_have_runner(rules, state->mine, state->theirs, 0);
        return (Bounds){is_won ? SCORE_WIN : -SCORE_WIN, SCORE_WIN};
    }
    const bool is_lost = pawns_have_runner(rules, theirs, pawns_turned(rules, state->mine), 1);
    return (Bounds){-SCORE_WIN, is_lost ? -SCORE_WIN : SCORE_WIN};
}

/* A pawn that is one step from the goal must be taken, unless the mover wins first. */
static inline void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    *moves = pawns_going_to(state, state->mine & rules->last_step ? rules->last_step << 8
                                                                  : state->theirs & FIRST_ROW << 8);
    if (!(moves->ways[0] | moves->ways[2])) game_moves(rules, state, moves);
}

static inline Bits pawns_mirrored(const Rules *rules, Bits pawns) {
    pawns = (pawns >> 1 & 0x5555555555555555) | (pawns & 0x5555555555555555) << 1;
    pawns = (pawns >> 2 & 0x3333333333333333) | (pawns & 0x3333333333333333) << 2;
    return ((pawns >> 4 & 0x0f0f0f0f0f0f0f0f) | (pawns & 0x0f0f0f0f0f0f0f0f) << 4) >>
           (8 - rules->width);
}

static inline uint64_t game_class_key(const Rules *rules, const State *state) {
    const uint64_t key = game_key(rules, state, 0);
    const uint64_t mirrored =
        hash_pair(pawns_mirrored(rules, state->mine), pawns_mirrored(rules, state->theirs));
    return key < mirrored ? key : mirrored;
}
