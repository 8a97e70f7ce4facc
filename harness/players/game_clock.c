#include "harness/players/game_clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/quantity.h"

static bool read_time_or_zero(const char *text, double *seconds, Error *error) {
    return quantity_is_no_time(text) || quantity_seconds("", text, seconds, error);
}

/* Also minutes and seconds, as in 1:30. In PGN's 40/7200:3600 the colon means something else. */
static bool read_period(const char *text, double *seconds, Error *error) {
    enum { MOST_MINUTES = 100000 };
    if (!strchr(text, ':')) return quantity_seconds("", text, seconds, error);
    int64_t minutes;
    if (!text_take_integer(&text, &minutes) || minutes < 0 || minutes > MOST_MINUTES) return false;
    if (*text != ':') return false;
    if (!read_time_or_zero(text + 1, seconds, error) || *seconds >= 60) return false;
    *seconds += 60 * (double)minutes;
    return *seconds > 0;
}

/* Steps over "MOVES/", if the text has a slash. */
static bool take_moves(const char **text, int64_t *moves) {
    if (!strchr(*text, '/')) return true;
    if (!text_take_integer(text, moves) || *moves <= 0 || *moves > MAX_GAME_PLIES) return false;
    if (**text != '/') return false;
    ++*text;
    return true;
}

bool game_clock_parse(const char *what, const char *text, GameClock *clock, Error *error) {
    char *copy = memory_printf("%s", text);
    char *increment = copy;
    const char *period = strsep(&increment, "+");
    *clock = (GameClock){0};
    int64_t moves = 0;
    bool ok = take_moves(&period, &moves) && read_period(period, &clock->period, error);
    if (ok && increment) ok = read_time_or_zero(increment, &clock->increment, error);
    free(copy);
    clock->left = clock->period;
    clock->moves_to_go = clock->period_moves = (int)moves;
    if (ok) return true;
    return error_set(error,
                     "%s must be [MOVES/]TIME[+INCREMENT], such as 10+0.1, 1min or "
                     "40/1:30, not '%.40s'",
                     what, text);
}

/* A clock that is overdrawn within the margin is left all but empty. */
void game_clock_charge(GameClock *clock, double seconds) {
    static const double LAST_MOMENT = 1e-6;
    clock->left = fmax(LAST_MOMENT, clock->left - seconds) + clock->increment;
    if (!clock->moves_to_go) return; /* one period for the whole game */
    clock->moves_to_go--;
    if (clock->moves_to_go) return;
    clock->left += clock->period;
    clock->moves_to_go = clock->period_moves;
}

double game_clock_allowance(GameClock clock) {
    enum { MOVES_ASSUMED = 20 };
    static const double SHORTEST = 1e-5; /* since 0 would mean no limit */
    const int moves =
        clock.moves_to_go && clock.moves_to_go < MOVES_ASSUMED ? clock.moves_to_go : MOVES_ASSUMED;
    /* Some of the increment is saved, so that a reserve builds up against a busy machine. */
    return fmax(SHORTEST, fmin(clock.left / moves + 0.75 * clock.increment, clock.left / 2));
}
