/* The part of position.h that reads moves as people write them. */
#include <stdlib.h>
#include <strings.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/model/dice.h"

static const char SEPARATORS[] = ", \t\r\n"; /* between moves */

bool position_reads_pgn(const Variant *variant) {
    return variant->game->info->formats & (GAME_FORMAT_PGN | GAME_FORMAT_PGN_BOOK);
}

static bool has_pgn(const Position *position) { return position_reads_pgn(position->variant); }

/* The length of the name for a pass that the text starts with, or 0. */
static size_t pass_length(const Position *position, const char *text) {
    if (strncasecmp(text, "pass", strlen("pass")) == 0) return strlen("pass");
    const char *const *aliases = position->variant->game->info->pass_aliases;
    for (const char *const *alias = aliases; alias && *alias; alias++)
        if (strncasecmp(text, *alias, strlen(*alias)) == 0) return strlen(*alias);
    return 0;
}

static bool is_pass(const Position *position, const char *word) {
    return *word && !word[pass_length(position, word)];
}

bool position_parse_move(const Position *position, const char *word, Move *move, Error *error) {
    const Variant *variant = position->variant;
    const State *state = position_state(position);
    const GameInfo *info = variant->game->info;
    if (info->parse_move && info->parse_move(variant->rules, state, word, move, error)) return true;

    /* Not position_moves: recorded games do go on past a draw that nobody claimed. */
    Move moves[MAX_MOVES];
    const int count = variant->game->moves(variant->rules, state, moves);
    if (!count) return error_set(error, "the game is over");
    if (info->parse_move) return false;

    const char *name = is_pass(position, word) ? "pass" : word;
    *move = MOVE_NONE;
    for (int i = 0; i < count; i++) {
        const MoveName own = position_name_move(position, moves[i]);
        const bool is_exact = strcmp(own.text, name) == 0;
        if (is_exact || (*move == MOVE_NONE && strcasecmp(own.text, name) == 0)) *move = moves[i];
        if (is_exact) break;
    }
    if (*move != MOVE_NONE) return true;

    enum { MOST_SHOWN = 16 };
    error_write(error, ERROR_INPUT, "'%.40s' is not legal here; %s", word,
                position_awaits_roll(position) ? "a roll comes first, one of" : "the moves are");
    for (int i = 0; i < count && i < MOST_SHOWN; i++)
        error_write_after(error, " %s", position_name_move(position, moves[i]).text);
    if (count > MOST_SHOWN) error_write_after(error, " ...");
    return false;
}

/* Published games leave out a pass when it is the only move. Chess has no passes. */
static void pass_if_forced(Position *position, const char *word) {
    if (game_has_format(position->variant->game, GAME_FORMAT_PGN)) return;
    if (is_pass(position, word) || !position_must_pass(position)) return;
    Move moves[MAX_MOVES];
    const int count = position_moves(position, moves);
    if (count) position_play(position, moves[0]);
}

/* As in "1. e4 e5 2.Nf3". */
static void skip_move_number(const Position *position, const char **text) {
    const char *dots = *text + strspn(*text, "0123456789");
    if (has_pgn(position) && dots > *text && *dots == '.')
        *text = text_skip_space(dots + strspn(dots, "."));
}

/* As in "e4 {the king's pawn}". False if one is left open. */
static bool skip_comments(const Position *position, const char **text) {
    while (has_pgn(position) && **text == '{') {
        const char *end = strchr(*text, '}');
        if (!end) return false;
        *text = end + 1 + strspn(end + 1, SEPARATORS);
    }
    return true;
}

static bool is_game_result(const Position *position, const char *word) {
    return has_pgn(position) && (!strcmp(word, "1-0") || !strcmp(word, "0-1") ||
                                 !strcmp(word, "1/2-1/2") || !strcmp(word, "*"));
}

/* Where a game has no notation of its own, a move's name may hold anything but a space, such as the
 * comma of (1,2). */
static size_t word_length(const Position *position, const char *text) {
    const GameInfo *info = position->variant->game->info;
    if (info->measure_move) return info->measure_move(position_state(position), text);
    size_t longest = 0;
    Move moves[MAX_MOVES];
    const int count = info->parse ? 0 : position_moves(position, moves);
    for (int i = 0; i < count; i++) {
        const MoveName name = position_name_move(position, moves[i]);
        const size_t length = strlen(name.text);
        const bool fits = !strncasecmp(text, name.text, length) &&
                          (ends_word(text[length]) || text[length] == ',');
        if (fits && length > longest) longest = length;
    }
    if (longest) return longest;
    return 1 + strcspn(text + 1, *text == '(' && count ? "; \t\r\n" : ",;{ \t\r\n");
}

bool position_play_text(Position *position, const char **text, Error *error) {
    for (int number = 1;; number++) {
        *text += strspn(*text, SEPARATORS);
        skip_comments(position, text);
        skip_move_number(position, text);
        if (!skip_comments(position, text))
            return error_set(error, "move %d: a comment's '{' is never closed", number);
        if (**text == '#' || **text == '%') *text += strlen(*text);
        if (!**text || **text == ';') return true;
        const size_t length = word_length(position, *text);
        char word[sizeof(MoveName)];
        snprintf(word, sizeof word, "%.*s", (int)length, *text);
        *text += length;

        if (is_game_result(position, word)) continue;
        if (number > MAX_LISTED_MOVES)
            return error_set(error, "more than %d moves", MAX_LISTED_MOVES);
        pass_if_forced(position, word);
        Move move;
        if (!position_parse_move(position, word, &move, error))
            return error_prefix(error, "move %d", number);
        position_play(position, move);
    }
}

bool position_play_typed(Position *position, const char *text, Error *error) {
    char *plain = memory_printf("%s", text);
    text_plain_typography(plain);
    const char *rest = plain;
    bool ok = position_play_text(position, &rest, error);
    if (ok && *rest) ok = error_set(error, "put spaces between the moves, not ';'");
    free(plain);
    return ok;
}

/* Plays the move whose name is the longest that the text starts with, and steps over the name. */
static bool play_leading_name(Position *position, const char **text) {
    const int plies = position->plies;
    pass_if_forced(position, "");
    const size_t written_pass = position->plies > plies ? pass_length(position, *text) : 0;
    *text += written_pass;
    if (written_pass) return true;
    Move moves[MAX_MOVES];
    Move found = MOVE_NONE;
    size_t longest = 0;
    for (int i = position_moves(position, moves) - 1; i >= 0; i--) {
        const MoveName name = position_name_move(position, moves[i]);
        const size_t length = strlen(name.text);
        if (length > longest && strncasecmp(*text, name.text, length) == 0) {
            longest = length;
            found = moves[i];
        }
    }
    if (longest) position_play(position, found);
    *text += longest;
    return longest;
}

void position_spell_out(Position *position, const char *text) {
    const Variant *variant = position->variant;
    const uint64_t set_up = variant->game->key(variant->rules, position->steps[0].state);
    Position spelled;
    position_start(variant, &spelled);
    bool is_reached = false;
    while (!is_reached && play_leading_name(&spelled, &text)) {
        is_reached = position_key(&spelled) == set_up;
        text = text_skip_space(text);
    }
    if (!is_reached) {
        position_close(&spelled);
        return;
    }
    for (int ply = 1; ply <= position->plies; ply++)
        position_play(&spelled, position->steps[ply].move);
    position_close(position);
    *position = spelled;
}
