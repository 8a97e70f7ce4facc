/* What a solver can know of Connect Four without searching. Part of games/connect4.h. */
#pragma once

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_CANDIDATES
#define GAME_HAS_PROMISE
#define GAME_HAS_CLASS_KEY
#define GAME_TABLE_PLIES 6
#define GAME_PEEK_PLIES 12

static inline int game_plies_left(const Rules *rules, const State *state) {
    return rules->width * rules->height - bits_count(c4_stones(state));
}

/* The moves that do not let the opponent win at once. */
static inline Bits c4_safe_moves(Bits playable, Bits their_threats) {
    const Bits forced = playable & their_threats;
    if (forced & (forced - 1)) return 0; /* two threats cannot both be blocked */
    return (forced ? forced : playable) & ~(their_threats >> 1);
}

ALWAYS_INLINE void game_candidates(const Rules *rules, const State *state, MoveList *moves) {
    const Bits stones = c4_stones(state);
    const Bits playable = c4_playable(rules, stones);
    const Bits wins = playable & c4_winning_cells(rules, state->mine);
    const Bits safe = c4_safe_moves(playable, c4_winning_cells(rules, state->theirs) & ~stones);
    *moves = wins ? wins : safe ? safe : playable;
}

/* In each column, the cells up to the lowest of `marks`, or all of them if it has none. */
#define C4_UP_TO_LOWEST(rules, marks)                                                              \
    (((marks) | (rules)->bottom << (rules)->height) ^                                              \
     (((marks) | (rules)->bottom << (rules)->height) - (rules)->bottom))

/* The most that the mover can get if the opponent just answers every move in the same column
 * (Allis, 1988). With an even number of cells left, that wins the opponent every second row from
 * the top. With an odd number it works if a threat in one of the other rows ends its column early.
 * Columns with an odd number left pair off, and the mover is granted their lowest cells. */
ALWAYS_INLINE Score c4_against_follow_up(const Rules *rules, const State *state, Bits their_threats,
                                         int ply) {
    const Bits stones = c4_stones(state), empty = rules->board ^ stones;
    Bits their_rows = rules->height % 2 ? rules->odd_rows : ~rules->odd_rows;
    if (bits_count(empty) % 2) {
        const Bits odd_threats = their_threats & ~their_rows;
        if (!odd_threats) return SCORE_INFINITE;
        their_rows ^= BITS_LOWEST(rules->height)
                      << bits_first(odd_threats) / (rules->height + 1) * (rules->height + 1);
    }
    const Bits claimed = their_rows & empty & ~c4_playable(rules, stones);
    const Bits reached = rules->board & C4_UP_TO_LOWEST(rules, their_threats & claimed);
    const Bits theirs = state->theirs | (claimed & reached);
    const Bits4 my_lines = c4_lines(rules, reached & ~theirs);
    const Bits4 their_lines = c4_lines(rules, theirs);

    /* A line right above one of theirs would be finished after it. */
    if (bits_merge(my_lines & C4_UP_TO_LOWEST(rules, their_lines))) return SCORE_INFINITE;
    return bits_merge(their_lines) ? -score_win_in(ply + bits_count(empty & reached)) : 0;
}

/* A win `plies` from the root if the board lasts that long, and else a draw. */
static inline Score c4_win_by(int plies, int last_ply) {
    return plies <= last_ply ? score_win_in(plies) : 0;
}

/* Plays out forced moves, and bounds the position where they end. */
ALWAYS_INLINE Bounds game_bounds(const Rules *rules, const State *start, int ply, Score threshold) {
    const int last_ply = ply + game_plies_left(rules, start);
    const int first_ply = ply;
    State state = *start;
    Bits stones = c4_stones(start), their_threats;
    if (c4_winning_cells(rules, state.mine) & c4_playable(rules, stones))
        return (Bounds){score_win_in(ply + 1), score_win_in(ply + 1)};

    Bounds bounds;
    for (;; ply++) {
        their_threats = c4_winning_cells(rules, state.theirs) & ~stones;
        const Bits safe = c4_safe_moves(c4_playable(rules, stones), their_threats);
        if (!safe) {
            bounds.low = bounds.high = -c4_win_by(ply + 2, last_ply);
            break;
        }
        if (safe & (safe - 1)) {
            bounds = (Bounds){-c4_win_by(ply + 4, last_ply), c4_win_by(ply + 3, last_ply)};
            const Score own_threshold = (ply - first_ply) % 2 ? 1 - threshold : threshold;
            /* Following up wins late, so it cannot answer a question about a quick loss. */
            if (own_threshold > -score_win_in(last_ply - 4) && own_threshold <= bounds.high)
                bounds.high =
                    score_min(bounds.high, c4_against_follow_up(rules, &state, their_threats, ply));
            break;
        }
        state = (State){state.theirs, state.mine | safe};
        stones |= safe;
    }
    return (ply - first_ply) % 2 ? (Bounds){-bounds.high, -bounds.low} : bounds;
}

/* Threats that the opponent's do not undercut, the more so if they are near or stacked; then
 * central cells, and the top of a column, which opens nothing. */
ALWAYS_INLINE int game_promise(const Rules *rules, const State *state UNUSED, Move move,
                               const State *next) {
    const Bits stones = c4_stones(next);
    const Bits playable = c4_playable(rules, stones);
    const Bits theirs = c4_winning_cells(rules, next->mine) & ~stones;
    const Bits threats = c4_winning_cells(rules, next->theirs) & ~(stones | theirs << 1);
    const int column = move / (rules->height + 1);
    const int from_right = rules->width - 1 - column;
    const Bits cell = bit_at(move);
    const Bits top_row = rules->bottom << (rules->height - 1);
    return 12 * bits_count(threats & playable) + 16 * bits_count(threats & playable << 1) +
           8 * bits_count(threats) + 8 * bits_count(threats & threats << 1) +
           2 * (column < from_right ? column : from_right) + 2 * !!(cell & rules->centre[2]) +
           3 * !!(cell & top_row);
}

/* Mirror images meet only in games that began nearly symmetric, so only early on is it worth the
 * look. */
ALWAYS_INLINE uint64_t game_class_key(const Rules *rules, const State *state) {
    const Bits code = state->mine + c4_stones(state);
    if (bits_count(c4_stones(state)) > 16) return hash_mix(code);
    const int stride = rules->height + 1;
    Bits mirror = 0;
    for (int column = 0; column < rules->width; column++)
        mirror |= (code >> column * stride & BITS_LOWEST(stride))
                  << (rules->width - 1 - column) * stride;
    return hash_mix(code < mirror ? code : mirror);
}
