#include "apps/classroom/check/conformance.h"

#include <inttypes.h>
#include <stdlib.h>

#include "apps/classroom/check/isolation.h"
#include "apps/classroom/check/random_position.h"
#include "base/memory.h"
#include "harness/formats/board/board.h"
#include "harness/model/audit.h"
#include "harness/model/dice.h"
#include "harness/players/player.h"

enum { LONGEST_GAME = 150 };

/* A position under test. Each test leaves it as it was. */
typedef struct {
    Position *position;
    const Game *game;
    const Rules *rules;
    Move moves[MAX_MOVES];
    int count;
    CheckResult *result;
} Case;

#define fail(c, ...) check_fail((c)->result, __VA_ARGS__)

static MoveName name_of(const Case *c, int index) {
    return position_name_move(c->position, c->moves[index]);
}

static bool moves_are_distinct_and_in_bounds(Case *c) {
    Error error;
    if (!audit_position(c->position, c->moves, c->count, &error))
        return fail(c, "%s", error.message);
    for (int i = 0; i < c->count; i++) {
        for (int j = 0; j < i; j++)
            if (c->moves[i] == c->moves[j])
                return fail(c, "the move %s is listed twice", name_of(c, i).text);
    }
    return true;
}

static bool move_names_read_back(Case *c) {
    for (int i = 0; i < c->count; i++) {
        const MoveName name = name_of(c, i);
        Move move = MOVE_NONE;
        Error error;
        if (!position_parse_move(c->position, name.text, &move, &error))
            return fail(c, "the move's name '%s' cannot be read back: %.200s", name.text,
                        error.message);
        if (move != c->moves[i])
            return fail(c, "the name '%s' reads back as another move", name.text);
    }
    return true;
}

static bool is_same_position(const Case *c, const Position *copy, const char *label) {
    const State *state = position_state(c->position);
    const State *other = position_state(copy);
    char *again = position_label(copy);
    const int depth =
        c->game->has_chance(c->rules, state) ? 1 : 2; /* with rolls, one ply is two steps */
    const bool has_own_unit = c->game->info->score_unit && position_has_chance(c->position);
    const bool is_same =
        strcmp(label, again) == 0 &&
        c->game->perft(c->rules, state, depth) == c->game->perft(c->rules, other, depth) &&
        (has_own_unit || c->game->evaluate(c->rules, state) == c->game->evaluate(c->rules, other));
    free(again);
    return is_same;
}

static bool printed_position_reads_back(Case *c) {
    char *label = position_label(c->position);
    Position copy;
    Error error;
    bool ok = true;
    if (!position_parse(c->position->variant, label, &copy, NULL, &error))
        ok = fail(c, "the position '%.150s' cannot be read back: %.200s", label, error.message);
    else if (!is_same_position(c, &copy, label))
        ok = fail(c, "the position '%.150s' reads back as another one", label);
    free(label);
    position_close(&copy);
    return ok;
}

static bool board_shows_every_move_but_a_pass(Case *c) {
    /* A user's board need not show all of a position. */
    if (!c->game->info->print_board || c->position->variant->source ||
        position_awaits_roll(c->position))
        return true;
    char *before = board_text(c->position->variant, position_state(c->position));
    bool ok = true;
    if (!*before || before[strlen(before) - 1] != '\n')
        ok = fail(c, "the board does not end with a newline");
    for (int i = 0; ok && i < c->count; i++) {
        const MoveName name = name_of(c, i);
        const bool passes = strcmp(name.text, "pass") == 0;
        position_play(c->position, c->moves[i]);
        char *after = board_text(c->position->variant, position_state(c->position));
        position_undo(c->position);
        if ((strcmp(before, after) == 0) != passes)
            ok = fail(c, "the move %s %s the board", name.text,
                      passes ? "changes" : "does not change");
        free(after);
    }
    free(before);
    return ok;
}

static bool cells_overlap(const Cell *a, const Cell *b) {
    return abs(a->x - b->x) < 2 && a->y <= b->y + 2 * b->is_tall && b->y <= a->y + 2 * a->is_tall;
}

static bool view_can_be_drawn(Case *c) {
    if (!c->game->info->view) return true;
    BoardView view = {0};
    c->game->info->view(c->rules, position_state(c->position), &view);
    if (view.cell_count < 1 || view.cell_count > VIEW_MOST_CELLS)
        return fail(c, "the view has %d cells, and must have from 1 to %d", view.cell_count,
                    VIEW_MOST_CELLS);
    for (const Cell *cell = view.cells; cell < view.cells + view.cell_count; cell++) {
        const PieceShape shape = cell->piece.shape;
        if (cell->x < 0 || cell->y < 0 || cell->y % 2)
            return fail(c,
                        "the view's cell '%.7s' is at (%d, %d); places start at 0, and y is even",
                        cell->name, cell->x, cell->y);
        if (shape != PIECE_NONE && shape != PIECE_NUMBER && !cell->piece.letter &&
            !(shape == PIECE_DISC && cell->piece.count))
            return fail(c, "the piece on '%.7s' has no letter", cell->name);
        for (const Cell *other = view.cells; other < cell; other++)
            if (cells_overlap(cell, other))
                return fail(c, "the view's cells '%.7s' and '%.7s' overlap", other->name,
                            cell->name);
    }
    return true;
}

static bool moves_keep_to_the_cells_of_the_view(Case *c) {
    const GameInfo *info = c->game->info;
    if (!info->view) return true;
    BoardView before = {0};
    info->view(c->rules, position_state(c->position), &before);
    for (int i = 0; i < c->count; i++) {
        BoardView after = {0};
        position_play(c->position, c->moves[i]);
        info->view(c->rules, position_state(c->position), &after);
        position_undo(c->position);
        if (!board_has_same_cells(&before, &after))
            return fail(c, "the move %s gives the view other cells", name_of(c, i).text);
        TouchedCells touched = {0};
        if (info->touch) info->touch(c->rules, position_state(c->position), c->moves[i], &touched);
        for (int j = 0; j < touched.count && j < VIEW_MOST_TOUCHED; j++)
            if (touched.cells[j] < 0 || touched.cells[j] >= before.cell_count)
                return fail(c, "the move %s touches cell %d, but the view has %d",
                            name_of(c, i).text, touched.cells[j], before.cell_count);
    }
    return true;
}

static bool wins_lie_outside_every_evaluation(Case *c) {
    if (c->game->scoring == SCORING_RAW || position_is_over(c->position)) return true;
    Score score = c->game->evaluate(c->rules, position_state(c->position));
    if (!score_is_decided(score) && c->game->has_patterns(c->rules))
        score =
            game_evaluate_with(c->game, c->game->patterns, c->rules, position_state(c->position));
    if (score_is_decided(score))
        return fail(c, "the evaluation %d is as large as a win or a loss", score);
    return true;
}

static bool urgent_moves_lead_at(Case *c, int depth) {
    const State *state = position_state(c->position);
    Move urgent[MAX_MOVES];
    const int count = c->game->urgent_moves(c->rules, state, depth, urgent);
    int found = 0;
    int64_t least_urgent = INT32_MAX;
    int64_t best_other = (int64_t)2 * INT32_MIN; /* far below any hint */
    for (int i = 0; count && i < c->count; i++) {
        const int hint = c->game->hint(c->rules, state, c->moves[i], depth);
        if (found == count || urgent[found] != c->moves[i]) {
            if (hint > best_other) best_other = hint;
            continue;
        }
        found++;
        if (hint < least_urgent) least_urgent = hint;
        position_play(c->position, c->moves[i]);
        const bool ends = position_finished(c->position, &(Score){0});
        position_undo(c->position);
        if (depth > 1 && !ends)
            return fail(c, "%s is urgent at depth %d, but does not end the game",
                        name_of(c, i).text, depth);
    }
    if (found != count) return fail(c, "the urgent moves are not legal moves in natural order");
    if (least_urgent - best_other <= HINT_SURE)
        return fail(c, "an urgent move's hint does not lead the others' by more than HINT_SURE");
    return true;
}

static bool urgent_moves_lead(Case *c) {
    if (!c->count || position_awaits_roll(c->position)) return true;
    return urgent_moves_lead_at(c, 1) && urgent_moves_lead_at(c, 2);
}

static bool turns_alternate_unless_declared(Case *c) {
    const int mover = position_mover(c->position);
    if (mover != 0 && mover != 1) return fail(c, "the mover is %d, and must be 0 or 1", mover);
    if (c->game->has_extra_turns || position_awaits_roll(c->position)) return true;
    for (int i = 0; i < c->count; i++) {
        position_play(c->position, c->moves[i]);
        const bool moves_again = position_mover(c->position) == mover;
        position_undo(c->position);
        if (moves_again)
            return fail(c, "after %s the same side moves again, without GAME_HAS_EXTRA_TURNS",
                        name_of(c, i).text);
    }
    return true;
}

static bool every_move_changes_the_key(Case *c) {
    const uint64_t key = position_key(c->position);
    for (int i = 0; i < c->count; i++) {
        position_play(c->position, c->moves[i]);
        const bool is_same = position_key(c->position) == key;
        position_undo(c->position);
        if (is_same) return fail(c, "the move %s does not change the key", name_of(c, i).text);
    }
    return true;
}

/* Of the position after the move, and of its moves. */
static uint64_t fingerprint_after(Position *position, Move move) {
    Move replies[MAX_MOVES];
    position_play(position, move);
    const size_t count = (size_t)position_moves(position, replies);
    const uint64_t fingerprint =
        hash_pair(position_key(position), hash_bytes(replies, count * sizeof *replies));
    position_undo(position);
    return fingerprint;
}

static bool playing_repeats_and_spares_its_state(Case *c) {
    const uint64_t key = position_key(c->position);
    for (int i = 0; i < c->count; i++) {
        const MoveName name = name_of(c, i);
        const uint64_t first = fingerprint_after(c->position, c->moves[i]);
        if (position_key(c->position) != key)
            return fail(c,
                        "playing %s changes the state that play is given; it must make a new one",
                        name.text);
        if (fingerprint_after(c->position, c->moves[i]) != first)
            return fail(c, "playing %s twice gives two positions, or two lists of moves",
                        name.text);
    }
    return true;
}

/* Not over c->moves: perft goes on past a draw by rule. */
static bool counting_in_bulk_equals_playing(Case *c) {
    if (position_has_chance(c->position))
        return true; /* which counts nothing in bulk before a roll */
    Move moves[MAX_MOVES], replies[MAX_MOVES];
    uint64_t played = 0;
    const int count = c->game->moves(c->rules, position_state(c->position), moves);
    for (int i = count - 1; i >= 0; i--) {
        position_play(c->position, moves[i]);
        played += (uint64_t)c->game->moves(c->rules, position_state(c->position), replies);
        position_undo(c->position);
    }
    const uint64_t counted = c->game->perft(c->rules, position_state(c->position), 2);
    if (counted != played)
        return fail(c, "game_move_count finds %" PRIu64 " replies, but game_moves lists %" PRIu64,
                    counted, played);
    return true;
}

/* `ordered` uses the most of a game: its moves, its evaluation and its hints. */
static SearchResult search_briefly(const Position *position) {
    Player player;
    Error error;
    SearchResult result = {0};
    if (player_open_named("ordered", position->variant, &player, &error))
        result = player_think(&player, position, (Turn){.limits = {.depth = 3}}).result;
    player_close(&player);
    return result;
}

static bool standard_build_searches_like_the_general_one(Case *c) {
    if (!c->game->is_standard || registry_lacks_engine("ordered")) return true;
    Variant general = *c->position->variant;
    general.game = general.general;
    if (!general.source) general.engines = registry_find_game(c->game->info->name, NULL)->engines;
    Position twin = *c->position;
    twin.variant = &general;
    const SearchResult a = search_briefly(c->position);
    const SearchResult b = search_briefly(&twin);
    const bool are_alike = a.has_value && a.value == b.value &&
                           memcmp(&a.counters, &b.counters, sizeof a.counters) == 0;
    if (!are_alike) return fail(c, "GAME_STANDARD_RULES are not the rules of the default options");
    return true;
}

/* Later tests rely on the earlier ones. */
static bool (*const TESTS[])(Case *c) = {
    moves_are_distinct_and_in_bounds,
    playing_repeats_and_spares_its_state,
    turns_alternate_unless_declared,
    move_names_read_back,
    every_move_changes_the_key,
    counting_in_bulk_equals_playing,
    wins_lie_outside_every_evaluation,
    urgent_moves_lead,
    board_shows_every_move_but_a_pass,
    view_can_be_drawn,
    moves_keep_to_the_cells_of_the_view,
    printed_position_reads_back,
    standard_build_searches_like_the_general_one,
};

static void check_along_a_game(const Variant *variant, const CheckPlan *plan, Random *random,
                               CheckResult *result) {
    Position position = random_position(variant, random, 0);
    Case c = {
        .position = &position, .game = variant->game, .rules = variant->rules, .result = result};
    for (;;) {
        isolation_step(plan, &position, (Limits){0});
        result->cases++;
        c.count = position_moves(&position, c.moves);
        bool ok = true;
        for (int i = 0; ok && i < LENGTH(TESTS); i++)
            ok = TESTS[i](&c);
        if (!ok) check_locate(result, &position);
        if (!ok || !c.count || position.plies == LONGEST_GAME) break;
        position_play(&position, c.moves[random_below(random, c.count)]);
    }
    position_close(&position);
}

static bool start_is_playable(const Variant *variant, CheckResult *result) {
    Position start;
    Error error;
    bool ok = true;
    if (!position_parse(variant, "", &start, NULL, &error))
        ok = check_fail(result, "the empty text must read as the start: %.200s", error.message);
    else if (position_is_over(&start))
        ok = check_fail(result, "the game is over before it starts");
    position_close(&start);
    return ok;
}

static void check_games_end(const Variant *variant, const CheckPlan *plan, Random *random,
                            CheckResult *result) {
    enum { ENDLESS = 10000 };
    Position position;
    position_start(variant, &position);
    const Position start = position_at_ply(&position, 0);
    isolation_step(plan, &start, (Limits){0});
    position_play_at_random(&position, ENDLESS, random);
    if (!position_is_over(&position)) {
        check_fail(result,
                   "it never ends: a random game goes on after %d plies. Give it a rule that "
                   "ends it, such as a draw after so many moves",
                   ENDLESS);
        const Position first = position_at_ply(&position, 0);
        check_locate(result, &first);
    }
    position_close(&position);
}

void conformance_check(const Variant *variant, const CheckPlan *plan, CheckResult *result) {
    if (!start_is_playable(variant, result)) {
        result->cases++;
        result->game = variant->label;
        result->position = memory_printf("start");
    }
    Random random = {plan->seed};
    for (int game = 0; 2 * game < plan->samples && !check_has_failed(result); game++)
        check_along_a_game(variant, plan, &random, result);
    const bool must_end = variant->source && !variant->game->info->is_endless;
    for (int game = 0; must_end && 2 * game < plan->samples && !check_has_failed(result); game++)
        check_games_end(variant, plan, &random, result);
}
