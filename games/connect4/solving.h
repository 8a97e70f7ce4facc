/* What a solver can know of Connect Four without searching. Part of games/connect4.h. */
#pragma once

#define GAME_HAS_PLIES_LEFT
#define GAME_HAS_BOUNDS
#define GAME_HAS_CANDIDATES
#define GAME_HAS_PROMISE
#define GAME_HAS_CLASS_KEY
#define GAME_TABLE_PLIES 7
#define GAME_PEEK_PLIES 10
#define GAME_NEAR_PLIES 14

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

/* True if one of the safe moves leaves the opponent none. */
ALWAYS_INLINE bool c4_wins_in_three(const Rules *rules, const State *state, Bits safe) {
    const Bits stones = c4_stones(state);
    bool wins = false;
    for (; safe; safe &= safe - 1) {
        const Bits move = safe & -safe;
        const Bits threats = c4_winning_cells(rules, state->mine | move) & ~(stones | move);
        const Bits playable = c4_playable(rules, stones | move);
        wins |= playable && !c4_safe_moves(playable, threats);
    }
    return wins;
}

/* For a position in which the mover cannot win at once, and has several safe moves. */
ALWAYS_INLINE Bounds c4_quiet_bounds(const Rules *rules, const State *state, Bits their_threats,
                                     int ply, Score threshold) {
    const int last_ply = ply + game_plies_left(rules, state);
    Bounds bounds = {-c4_win_by(ply + 4, last_ply), c4_win_by(ply + 3, last_ply)};
    if (threshold > bounds.high) return bounds;
    if (threshold > score_win_in(ply + 5)) {
        const Bits safe = c4_safe_moves(c4_playable(rules, c4_stones(state)), their_threats);
        if (c4_wins_in_three(rules, state, safe)) return (Bounds){bounds.high, bounds.high};
        bounds.high = c4_win_by(ply + 5, last_ply);
    } else if (threshold > -score_win_in(last_ply - 4)) {
        /* Following up wins late, so it cannot answer a question about a quick loss. */
        bounds.high =
            score_min(bounds.high, c4_against_follow_up(rules, state, their_threats, ply));
    }
    return bounds;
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
            const Score own_threshold = (ply - first_ply) % 2 ? 1 - threshold : threshold;
            bounds = c4_quiet_bounds(rules, &state, their_threats, ply, own_threshold);
            break;
        }
        state = (State){state.theirs, state.mine | safe};
        stones |= safe;
    }
    return (ply - first_ply) % 2 ? (Bounds){-bounds.high, -bounds.low} : bounds;
}

/* The fours that are still open to `own`, and of which it has half or more. */
ALWAYS_INLINE int c4_count_twos(const Rules *rules, Bits own, Bits other) {
    const Bits4 first = bits_spread(own), second = first >> rules->steps;
    const Bits4 both = first & second, either = first | second, far = 2 * rules->steps;
    const Bits4 halves = both | both >> far | (either & either >> far);
    const Bits4 twos = c4_lines(rules, rules->board & ~other) & halves;
    return bits_count(twos[0]) + bits_count(twos[1]) + bits_count(twos[2]) + bits_count(twos[3]);
}

/* Threats that the opponent's do not undercut, the more so if they are near or stacked, and few
 * replies; then lines half made, central cells, even rows, and the top of a column, which opens
 * nothing. */
ALWAYS_INLINE int game_promise(const Rules *rules, const State *state, Move move,
                               const State *next) {
    const Bits stones = c4_stones(next);
    const Bits playable = c4_playable(rules, stones);
    const Bits theirs = c4_winning_cells(rules, next->mine) & ~stones;
    const Bits mine = c4_winning_cells(rules, next->theirs) & ~stones;
    const Bits threats = mine & ~(theirs << 1);
    const int column = move / (rules->height + 1);
    const int from_right = rules->width - 1 - column;
    const Bits cell = bit_at(move);
    const Bits top_row = rules->bottom << (rules->height - 1);
    const bool gives_up_threat = c4_winning_cells(rules, state->mine) & cell << 1;
    return 80 * bits_count(threats & playable) + 160 * bits_count(threats & playable << 1) +
           56 * bits_count(threats) + 80 * bits_count(threats & threats << 1) -
           16 * bits_count(c4_safe_moves(playable, mine)) +
           16 * c4_count_twos(rules, next->theirs, next->mine) +
           18 * (column < from_right ? column : from_right) + 15 * !!(cell & rules->centre[2]) -
           18 * !!(cell & rules->odd_rows) + 30 * !!(cell & top_row) - 60 * gives_up_threat;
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
