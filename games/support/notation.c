#include "games/support/notation.h"

#include <stdarg.h>

#include "base/text.h"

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

static int bit_of(Grid grid, int place) {
    return grid.first + place % grid.width * grid.across + place / grid.width * grid.down;
}

/* An evaluation in Python asks for this at every leaf, so it is written in one piece. */
void grid_print_rows(Grid grid, uint64_t crosses, uint64_t noughts, char between, FILE *out) {
    char text[2 * 64];
    char *end = text;
    for (int row = 0; row < grid.height; row++) {
        if (row) *end++ = between;
        for (int column = 0; column < grid.width; column++) {
            const int bit = grid.first + column * grid.across + row * grid.down;
            *end++ = ".OXX"[2 * (crosses >> bit & 1) + (noughts >> bit & 1)];
        }
    }
    fwrite(text, 1, (size_t)(end - text), out);
}

void print_grid(Grid grid, uint64_t crosses, uint64_t noughts, FILE *out) {
    grid_print_rows(grid, crosses, noughts, '\n', out);
    fputc('\n', out);
}

bool grid_read_letters(int width, int height, const char **text, char *letters, Error *error) {
    const char *at = *text;
    for (int row = 0; row < height; row++) {
        if (row && *at++ != '/')
            return error_set(error, "the board has %d row%s, but needs %d with '/' between them",
                             row, row == 1 ? "" : "s", height);
        int column = 0;
        for (; *at != '/' && !ends_word(*at); at++) {
            const char c = to_lower(*at);
            if (c != 'x' && c != 'o' && c != '.' && c != '-' && c != '_')
                return error_set(error, "row %d: '%.*s' is not X, O or '.'", row + 1,
                                 text_character_length(at), at);
            if (column < width)
                letters[row * width + column] = (char)(c == 'x' ? 'X' : c == 'o' ? 'O' : 0);
            column++;
        }
        if (column != width)
            return error_set(error, "row %d has %d cells, but needs %d (rows end with '/')",
                             row + 1, column, width);
    }
    if (*at == '/') return error_set(error, "the board has more than %d rows", height);
    *text = at;
    return true;
}

bool grid_read_bits(Grid grid, const char **text, uint64_t *crosses, uint64_t *noughts,
                    Error *error) {
    char letters[64] = "";
    if (!grid_read_letters(grid.width, grid.height, text, letters, error)) return false;
    *crosses = *noughts = 0;
    for (int place = 0; place < grid.width * grid.height; place++) {
        const uint64_t bit = (uint64_t)1 << bit_of(grid, place);
        if (letters[place] == 'X') *crosses |= bit;
        if (letters[place] == 'O') *noughts |= bit;
    }
    return true;
}

int score_as_hundred(const Rules *rules UNUSED, const State *state UNUSED, Score value) {
    return 100 * score_sign(value);
}

int score_as_margin(const Rules *rules UNUSED, const State *state UNUSED, Score value) {
    return score_margin(value);
}

int score_as_is(const Rules *rules UNUSED, const State *state UNUSED, Score value) { return value; }
