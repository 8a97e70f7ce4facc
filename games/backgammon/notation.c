#include "games/backgammon/notation.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "base/wording.h"
#include "games/backgammon.h"
#include "games/support/dice.h"

/* ---- Writing ---- */

static MoveName name_point(int point) {
    if (point == BAR) return move_name("bar");
    return point == OFF ? move_name("off") : move_name("%d", point);
}

/* One checker's way. A point on it is named only if a blot is hit there. */
typedef struct {
    int from, to;
    MoveName hits; /* on the way, each with the slash before it */
    bool ends_in_hit;
} Route;

static int highest_first(const void *left, const void *right) {
    const Route *a = left, *b = right;
    if (a->from != b->from) return b->from - a->from;
    return a->to != b->to ? b->to - a->to : b->ends_in_hit - a->ends_in_hit;
}

static int find_routes(const State *state, const Steps *steps, Route *routes) {
    Checkers theirs = state->theirs;
    int count = 0;
    for (int i = 0; i < steps->count; i++) {
        Route *route = routes + count;
        for (Route *earlier = routes; earlier < routes + count; earlier++)
            if (earlier->to == steps->from[i]) route = earlier;
        if (route == routes + count)
            routes[count++] = (Route){.from = steps->from[i]};
        else if (route->ends_in_hit)
            route->hits = move_name("%.20s/%d*", route->hits.text, route->to);
        route->to = steps->to[i];
        route->ends_in_hit = checkers_hit(&theirs, route->to);
    }
    qsort(routes, (size_t)count, sizeof *routes, highest_first);
    return count;
}

static bool routes_are_alike(const Route *a, const Route *b) {
    return a->from == b->from && a->to == b->to && !*a->hits.text && !*b->hits.text;
}

MoveName backgammon_name_move(const Rules *rules UNUSED, const State *state, Move move) {
    if (game_awaits_roll(state)) return move_name("%d%d", move / 8, move % 8);
    if (move == PASS) return move_name("pass");
    const Steps steps = steps_of(move, state->high, state->low);
    Route routes[4];
    const int count = find_routes(state, &steps, routes);
    MoveName name = {""};
    for (const Route *route = routes; route < routes + count;) {
        int times = 1;
        while (route + times < routes + count && routes_are_alike(route, route + times))
            times++;
        name = move_name("%s%s%s%s/%s%s%s", name.text, *name.text ? "+" : "",
                         name_point(route->from).text, route->hits.text, name_point(route->to).text,
                         route->ends_in_hit ? "*" : "",
                         times > 1 ? move_name("(%d)", times).text : "");
        route += times;
    }
    return name;
}

/* ---- Reading ---- */

/* What a text says that a play does. */
typedef struct {
    int gains[PLACES]; /* by point, and below 0 for losses */
    Points visited;
} Reading;

static bool take_point(const char **text, int *point) {
    const bool is_bar = strncasecmp(*text, "bar", 3) == 0;
    if (is_bar || strncasecmp(*text, "off", 3) == 0) {
        *point = is_bar ? BAR : OFF;
        *text += 3;
        return true;
    }
    int64_t number;
    if (!is_digit(**text) || !text_take_integer(text, &number) || number > BAR) return false;
    *point = (int)number;
    return true;
}

static bool take_route(const char **text, Reading *reading) {
    int from, to;
    if (!take_point(text, &from) || **text != '/') return false;
    for (to = from; **text == '/';) {
        const int earlier = to;
        ++*text;
        if (!take_point(text, &to) || to >= earlier) return false;
        reading->visited |= point_at(to);
        *text += **text == '*';
    }
    const char *at = *text;
    const bool is_repeated = at[0] == '(' && at[1] >= '1' && at[1] <= '4' && at[2] == ')';
    const int times = is_repeated ? at[1] - '0' : 1;
    if (is_repeated) *text += at[3] == '*' ? 4 : 3;
    reading->gains[from] -= times;
    reading->gains[to] += times;
    return true;
}

static bool read_routes(const char *text, Reading *reading) {
    if (strcasecmp(text, "pass") == 0) return true;
    do {
        if (!take_route(&text, reading)) return false;
        text += strspn(text, "+, \t");
    } while (*text);
    return true;
}

static bool moves_as_read(const State *state, const State *next, const Reading *reading) {
    for (int point = 0; point < PLACES; point++)
        if (next->theirs.on[point] - state->mine.on[point] != reading->gains[point]) return false;
    return true;
}

/* A blot is hit where the text stops on it. One on the way is too, if there is no other way. */
static bool find_play(const State *state, const char *word, Move *move, Error *error) {
    Reading reading = {0};
    if (!read_routes(word, &reading))
        return error_set(error, wording("'%.40s' is no play: write one as 8/5 6/5 or bar/22"),
                         word);
    const Points blots = points_opposite(state->theirs.occupied & ~state->theirs.made);
    const Points named_hits = blots & reading.visited;
    int with_other_hits = 0;
    MoveList plays;
    game_moves(NULL, state, &plays);
    for (Move play; moves_next(&plays, &play);) {
        State next;
        make_play(state, play, &next);
        const Points hits = blots & ~points_opposite(next.mine.occupied);
        if (!moves_as_read(state, &next, &reading) || named_hits & ~hits) continue;
        *move = play;
        if (hits == named_hits) return true;
        with_other_hits++;
    }
    if (with_other_hits == 1) return true;
    if (with_other_hits)
        return error_set(error, wording("'%.40s' can hit in two ways: name the point between"),
                         word);
    return error_set(error, wording("'%.40s' is not a legal play of %d-%d"), word, state->high,
                     state->low);
}

bool backgammon_parse_move(const Rules *rules UNUSED, const State *state, const char *word,
                           Move *move, Error *error) {
    if (game_over(NULL, state)) return false;
    if (!game_awaits_roll(state)) return find_play(state, word, move, error);
    int dice[2];
    const char *rest = word;
    if (!dice_take_roll(&rest, 2, dice, error) || !*dice || rest[*rest == ':'])
        return error_set(error, "'%.40s' is no roll, and one comes first: write two dice, as in 31",
                         word);
    *move = roll_of(dice[0], dice[1]);
    return true;
}

/* A roll stands between any two plays, so a play is all the words with a slash. */
size_t backgammon_measure_move(const State *state, const char *text) {
    static const char SEPARATORS[] = ", \t\r\n", ENDS[] = ",; \t\r\n";
    size_t length = strcspn(text, ENDS);
    if (game_awaits_roll(state))
        return text[strspn(text, "0123456789-")] == ':' ? strcspn(text, ":") + 1 : length;
    for (;;) {
        const char *next = text + length + strspn(text + length, SEPARATORS);
        const size_t next_length = strcspn(next, ENDS);
        if (!memchr(next, '/', next_length) || memchr(next, ':', next_length)) return length;
        length = (size_t)(next - text) + next_length;
    }
}
