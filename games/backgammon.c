/* Backgammon's positions: GNU Backgammon's Position ID, then the side to move and its roll if they
 * are given, as in 4HPwATDgc/ABMA X 31.
 *
 * The ID is 80 bits in Base64, each byte from its lowest bit. For each point from the 1 point to
 * the bar it has a 1 for every checker and then a 0: first the other side's, then the mover's. */
#include "games/backgammon.h"

#include "base/text.h"
#include "games/backgammon/notation.h"
#include "games/backgammon/view.h"
#include "games/support/dice.h"

enum { ID_LENGTH = 14 };
static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static GameDefaults defaults(const Rules *rules UNUSED) {
    return (GameDefaults){.opening_plies = 2, .sample_plies = 12, .growth_depth = 3};
}

/* The character of the ID that holds a bit, and the bit's value in it. */
static int character_of(int bit) { return (bit ^ 7) / 6; }
static int value_of(int bit) { return 32 >> (bit ^ 7) % 6; }

static bool read_side(const char *id, int *bit, Checkers *side) {
    int count = 0;
    for (int point = 1; point <= BAR; ++*bit) {
        const int digit = (int)(strchr(BASE64, id[character_of(*bit)]) - BASE64);
        if (!(digit & value_of(*bit))) {
            point++;
            continue;
        }
        if (++count > CHECKERS) return false;
        checkers_put(side, point);
    }
    side->on[OFF] = (uint8_t)(CHECKERS - count);
    return true;
}

static void write_id(const State *state, char id[ID_LENGTH]) {
    int digits[ID_LENGTH] = {0};
    int bit = 0;
    for (int side = 0; side < 2; side++)
        for (int point = 1; point <= BAR; point++, bit++)
            for (int left = (side ? state->mine : state->theirs).on[point]; left; left--, bit++)
                digits[character_of(bit)] |= value_of(bit);
    for (int i = 0; i < ID_LENGTH; i++)
        id[i] = BASE64[digits[i]];
}

static bool read_id(const char *id, State *state, Error *error) {
    if (strspn(id, BASE64) != ID_LENGTH)
        return error_set(error, "a position starts with a Position ID of 14 characters, as in "
                                "4HPwATDgc/ABMA");
    int bit = 0;
    if (!read_side(id, &bit, &state->theirs) || !read_side(id, &bit, &state->mine))
        return error_set(error, "impossible position: a side has more than %d checkers", CHECKERS);
    char again[ID_LENGTH];
    write_id(state, again);
    if (memcmp(id, again, ID_LENGTH) != 0)
        return error_set(error, "'%.14s' is no Position ID: it goes on after the last point", id);
    const Points shared = state->mine.occupied & points_opposite(state->theirs.occupied);
    if (shared)
        return error_set(error, "impossible position: both sides are on the mover's point %d",
                         points_highest(shared));
    if (!state->mine.occupied)
        return error_set(error, "impossible position: the side to move has won already");
    return true;
}

static bool parse(const Rules *rules UNUSED, const char *text, ParsedPosition *parsed,
                  Error *error) {
    if (!*text) text = "4HPwATDgc/ABMA";
    text = text_skip_space(text);
    State *state = parsed->state;
    *state = (State){0};
    if (!read_id(text, state, error)) return false;
    text += ID_LENGTH;
    if (*text == ':')
        return error_set(error, "leave out the Match ID; the side to move and the roll follow "
                                "after spaces, as in 4HPwATDgc/ABMA X 31");
    state->mover = dice_take_mover(&text);
    int dice[2];
    if (!dice_take_roll(&text, LENGTH(dice), dice, error)) return false;
    state->high = (uint8_t)dice[0];
    state->low = (uint8_t)dice[1];
    parsed->rest = text;
    return true;
}

static void print(const Rules *rules UNUSED, const State *state, FILE *out) {
    char id[ID_LENGTH];
    write_id(state, id);
    fprintf(out, "%.*s %c", ID_LENGTH, id, "XO"[state->mover]);
    if (!game_awaits_roll(state)) fprintf(out, " %d%d", state->high, state->low);
}

/* X's row, then O's. Each is that side's checkers from those borne off to the bar, as it counts. */
static void print_board(const Rules *rules UNUSED, const State *state, FILE *out) {
    for (int side = 0; side < 2; side++)
        for (int point = 0; point < PLACES; point++)
            fprintf(out, "%d%c", (side == state->mover ? state->mine : state->theirs).on[point],
                    point < BAR ? ' ' : '\n');
}

/* A bear-off with three to six checkers a side. */
static void print_ending(const Rules *rules, Random *random, FILE *out) {
    State awaiting = {0};
    const int count = 3 + random_below(random, 4);
    for (int i = 0; i < 2 * count; i++)
        checkers_put(i % 2 ? &awaiting.mine : &awaiting.theirs,
                     1 + random_below(random, HOME_POINTS));
    const int first = 1 + random_below(random, 6), second = 1 + random_below(random, 6);
    State rolled;
    game_play(rules, &awaiting, roll_of(score_max(first, second), score_min(first, second)),
              &rolled);
    print(rules, &rolled, out);
}

const GameInfo GAME_INFO = {
    .name = "backgammon",
    .summary = "Backgammon: one game, without the cube or gammons",
    .notation = "position \"4HPwATDgc/ABMA X 31\" (Position ID, side, roll), move 8/5+6/5",
    .side_names = {"X", "O"},
    .defaults = defaults,
    .parse = parse,
    .print = print,
    .print_board = print_board,
    .print_ending = print_ending,
    .name_move = backgammon_name_move,
    .parse_move = backgammon_parse_move,
    .measure_move = backgammon_measure_move,
    .score = score_as_hundred,
    .view = backgammon_view,
    .touch = backgammon_touch,
};
