#include "games/support/notation.h"

#include <stdarg.h>

MoveName move_name(const char *format, ...) {
    MoveName name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

MoveName name_by_number(const Rules *rules UNUSED, const State *state UNUSED, Move move) {
    return move_name("%d", move);
}

int score_as_hundred(const Rules *rules UNUSED, const State *state UNUSED, Score value) {
    return 100 * ((value > 0) - (value < 0));
}

int score_as_margin(const Rules *rules UNUSED, const State *state UNUSED, Score value) {
    return score_margin(value);
}

int score_as_is(const Rules *rules UNUSED, const State *state UNUSED, Score value) { return value; }
