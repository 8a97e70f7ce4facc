#include "apps/cli/serve/go.h"

#include <inttypes.h>
#include <math.h>

#include "apps/cli/serve/reply.h"
#include "base/clock.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/model/dice.h"
#include "harness/players/game_clock.h"

static const double OVERHEAD_SECONDS = 0.01; /* for pipes, and for waking up */
static const double SHORTEST_SECONDS = 1e-5, FOREVER_SECONDS = 1e9;
enum { FALLBACK_NODES = 20000 };

typedef struct {
    Limits limits;
    bool is_infinite; /* the move is held until `stop` */
    bool ponders;     /* the move is held until `stop` or `ponderhit` */
} GoRequest;

static int64_t clamp(int64_t number, int64_t least, int64_t most) {
    if (number < least) return least;
    if (number > most) return most;
    return number;
}

/* Steps over "NAME NUMBER", under either name. */
static bool take_number(const char **words, const char *name, const char *alias, int64_t *number) {
    const char *at = *words;
    const bool is_named = text_take_word(&at, name) || (alias && text_take_word(&at, alias));
    if (!is_named) return false;
    if (!text_take_integer(&at, number)) return false;
    *words = at;
    return true;
}

/* The lower of each limit, where 0 stands for none. */
static Limits tighter(Limits a, Limits b) {
    if (b.depth && (!a.depth || b.depth < a.depth)) a.depth = b.depth;
    if (b.nodes && (!a.nodes || b.nodes < a.nodes)) a.nodes = b.nodes;
    if (b.seconds > 0 && (a.seconds == 0 || b.seconds < a.seconds)) a.seconds = b.seconds;
    return a;
}

static GoRequest read_request(const char *words, int mover) {
    GoRequest request = {0};
    GameClock clock = {0};
    bool has_clock = false;
    int64_t number;
    const char *uci_time = mover ? "btime" : "wtime";
    const char *ugi_time = mover ? "p2time" : "p1time";
    const char *uci_increment = mover ? "binc" : "winc";
    const char *ugi_increment = mover ? "p2inc" : "p1inc";
    for (words = text_skip_space(words); *words; words = text_skip_space(words)) {
        if (take_number(&words, uci_time, ugi_time, &number)) {
            clock.left = fmax(0, (double)number / 1000 - OVERHEAD_SECONDS);
            has_clock = true;
        } else if (take_number(&words, uci_increment, ugi_increment, &number))
            clock.increment = fmax(0, (double)number / 1000);
        else if (take_number(&words, "movestogo", NULL, &number))
            clock.moves_to_go = (int)clamp(number, 0, INT32_MAX);
        else if (take_number(&words, "movetime", NULL, &number))
            request.limits.seconds = fmax(SHORTEST_SECONDS, (double)number / 1000);
        else if (take_number(&words, "depth", NULL, &number))
            request.limits.depth = (int)clamp(number, 1, MAX_DEPTH);
        else if (take_number(&words, "mate", NULL, &number))
            request.limits.depth = 2 * (int)clamp(number, 1, MAX_DEPTH / 2) - 1;
        else if (take_number(&words, "nodes", NULL, &number))
            request.limits.nodes = (uint64_t)clamp(number, 1, INT64_MAX);
        else if (text_take_word(&words, "infinite"))
            request.is_infinite = true;
        else if (text_take_word(&words, "ponder"))
            request.ponders = true;
        else if (text_take_word(&words, "searchmoves"))
            reply("info string searchmoves is not supported; searching all moves");
        else
            words += strcspn(words, " \t"); /* an unknown word, or the opponent's clock */
    }
    if (has_clock)
        request.limits = tighter(request.limits, (Limits){.seconds = game_clock_allowance(clock)});
    return request;
}

typedef struct {
    const Position *position;
    double start;
    SearchResult last_iteration;
} Progress;

static Phrase describe_score(const Variant *variant, Score value) {
    const Game *game = variant->game;
    if (variant_scores_chances(variant))
        return phrase(" score cp %ld", lround(1000 * (2 * chance_share(value) - 1)));
    if (game->scoring != SCORING_WINS || !score_is_decided(value) || score_plies(value) <= 0)
        return phrase(" score cp %d", value);
    const int moves = (score_plies(value) + 1) / 2;
    return phrase(" score mate %d", value > 0 ? moves : -moves);
}

static void send_info(const Progress *progress, const SearchResult *result) {
    const Phrase depth = phrase(" depth %d", result->depth);
    const Phrase score = describe_score(progress->position->variant, result->value);
    const uint64_t nodes = counters_nodes(&result->counters);
    const double seconds = fmax(clock_seconds() - progress->start, 1e-6);
    reply("info%s%s nodes %" PRIu64 " nps %.0f time %.0f pv %s", result->depth ? depth.text : "",
          result->has_value ? score.text : "", nodes, (double)nodes / seconds,
          floor(1000 * seconds), position_name_move(progress->position, result->move).text);
}

static void note_iteration(void *context, const SearchResult *so_far) {
    Progress *progress = context;
    progress->last_iteration = *so_far;
    send_info(progress, so_far);
}

/* The limits go to the engine as they are, so that it chooses and counts as it does when built in.
 * So it may not deepen: it may make one search to a fixed depth, or be the solver. If `stop` cuts
 * either short, there is no move worth playing, and a short fallback search finds one. */
static SearchResult search(Player *player, Progress *progress, Turn turn, const atomic_bool *stop) {
    const Listener listener = {
        .stop = stop, .after_iteration = note_iteration, .context = progress};
    turn.listener = &listener;
    turn.plays_on = true; /* a GUI may leave a draw unclaimed */
    SearchResult result = player_think(player, progress->position, turn).result;
    Counters spent = result.counters;
    /* A proof of the outcome alone has no distance to report as "mate N". The last iteration's
     * result is of more use to a GUI, even if its mate is not the quickest. */
    const bool prefers_iteration = result.proves_only_outcome && progress->last_iteration.depth;
    if (result.move == MOVE_NONE || prefers_iteration) result = progress->last_iteration;

    const bool is_solver = promise_of(player->engine).goes == GOES_TO_END;
    const bool is_stopped_solver = is_solver && !result.is_complete && atomic_load(stop);
    if (result.move == MOVE_NONE || is_stopped_solver) {
        turn.limits = tighter(turn.limits, (Limits){.nodes = FALLBACK_NODES});
        turn.listener = NULL;
        const SearchResult fallback = player_think(player, progress->position, turn).result;
        counters_add(&spent, &fallback.counters);
        if (fallback.is_complete || fallback.depth >= result.depth) result = fallback;
    }
    result.counters = spent;
    return result;
}

static bool has_move(const Position *position) {
    Move moves[MAX_MOVES];
    return position->variant->game->moves(position->variant->rules, position_state(position),
                                          moves);
}

void go_answer(const char *words, Player *player, const Position *position, Turn base,
               Inbox *inbox) {
    Progress progress = {
        .position = position, .start = clock_seconds(), .last_iteration = {.move = MOVE_NONE}};
    const GoRequest request = read_request(words, position ? position_mover(position) : 0);
    base.limits = tighter(base.limits, request.limits);
    const bool is_limited = limits_are_set(&base.limits);
    if (!is_limited) base.limits.seconds = FOREVER_SECONDS; /* so that every engine deepens */

    const bool holds_move = request.is_infinite || request.ponders;
    inbox_begin_search(inbox, holds_move || !is_limited);
    SearchResult result = {.move = MOVE_NONE};
    if (position && position_awaits_roll(position))
        reply("info string the position awaits a roll");
    else if (position && has_move(position))
        result = search(player, &progress, base, &inbox->stop);
    else
        reply("info string %s", position ? "the game is over" : "the last position was refused");
    if (holds_move) inbox_await_stop(inbox, !request.is_infinite);
    inbox_end_search(inbox);

    const bool has_chosen = result.move != MOVE_NONE;
    if (has_chosen) send_info(&progress, &result);
    reply("bestmove %s", has_chosen ? position_name_move(position, result.move).text : "0000");
}
