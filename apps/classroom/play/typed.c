#include "apps/classroom/play/typed.h"

#include "base/text.h"

/* Drops, in place, the spaces of "e2 e4" or "b 2", but not those between two numbers, nor those
 * of "bar/22* 6/off". */
static void close_up(char *text) {
    if (strchr(text, '/')) return;
    char *out = text;
    for (const char *at = text; *at; at++) {
        const bool is_between_digits = out > text && is_digit(out[-1]) && is_digit(at[1]);
        if (!is_space(*at) || is_between_digits) *out++ = *at;
    }
    *out = '\0';
}

Phrase typed_word(const char *line) {
    Phrase word = phrase("%.60s", text_skip_space(line));
    text_make_printable(word.text);
    close_up(word.text);
    text_trim(word.text);
    return word;
}

bool typed_move(const Position *position, const char *word, Move *move, Error *error) {
    const Variant *variant = position->variant;
    const GameInfo *info = variant->game->info;
    if (position_parse_move(position, word, move, error)) return true;
    if (!info->guess_move) return false;
    return info->guess_move(variant->rules, position_state(position), word, move);
}
