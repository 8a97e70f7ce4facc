#include "harness/formats/answers.h"

#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/dice.h"

static bool read_score(const char *text, int *score, Error *error) {
    int64_t value;
    if (!text_to_integer(text, &value) || value > INT32_MAX || value < -INT32_MAX)
        return error_set(error, "'%.40s' is not a score (moves follow the word 'moves')",
                         text_skip_space(text));
    *score = (int)value;
    return true;
}

static bool read_share(const char *text, Answers *answers, Error *error) {
    char *end;
    answers->share = strtod(text, &end);
    answers->has_share = end > text && !*end && answers->share >= 0 && answers->share <= 1;
    return answers->has_share ||
           error_set(
               error,
               "'%.40s' is not a share of the points, from 0 to 1 (moves follow the word 'moves')",
               text_skip_space(text));
}

static void add_best_move(Answers *answers, Move move) {
    answers->best_moves =
        memory_grow(answers->best_moves, (size_t)answers->best_move_count, sizeof move);
    answers->best_moves[answers->best_move_count++] = move;
}

/* Past a move's number, as in 1.e4 or 23...Nf6, and past marks that stand alone. */
static const char *skip_marks(const char *word) {
    const char *dots = word + strspn(word, "0123456789");
    if (*dots == '.' && !is_digit(dots[1])) word = dots + strspn(dots, ".");
    const bool is_only_marks = !word[strspn(word, "!?")] || strcmp(word, "e.p.") == 0;
    return is_only_marks ? "" : word;
}

static bool read_best_moves(const Position *position, char *words, Answers *answers, Error *error) {
    answers->best_move_count = 0;
    while (words) {
        const char *word = skip_marks(strsep(&words, ", \t"));
        if (!*word) continue;
        Move move;
        if (!position_parse_move(position, word, &move, error)) return false;
        add_best_move(answers, move);
    }
    return true;
}

/* All other moves count as best, unless the best are named. */
static bool read_avoided_moves(const Position *position, char *words, Answers *answers,
                               Error *error) {
    Answers avoided = {0};
    const bool ok = read_best_moves(position, words, &avoided, error);
    Move moves[MAX_MOVES];
    const int count = ok && !answers->best_move_count ? position_moves(position, moves) : 0;
    for (int i = 0; i < count; i++)
        if (!answers_has_best_move(&avoided, moves[i])) add_best_move(answers, moves[i]);
    answers_free(&avoided);
    return ok;
}

static bool read_scored_move(const Position *position, char *item, Answers *answers, Error *error) {
    const char *word = strsep(&item, ":");
    int score;
    Move move;
    if (!read_score(item, &score, error) || !position_parse_move(position, word, &move, error))
        return false;
    answers->moves = memory_grow(answers->moves, (size_t)answers->move_count, sizeof(MoveAnswer));
    answers->moves[answers->move_count++] = (MoveAnswer){move, score};
    if (answers->has_score && score < answers->score) return true;
    if (answers->has_score && score > answers->score) answers->best_move_count = 0;
    answers->has_score = true;
    answers->score = score;
    add_best_move(answers, move);
    return true;
}

static bool read_perft(const char *item, Answers *answers, Error *error) {
    const char *at = item + 1;
    int64_t depth, leaves;
    if (!text_take_integer(&at, &depth) || depth > MAX_DEPTH || !text_to_integer(at, &leaves) ||
        leaves < 0)
        return error_set(error, "'%.40s' is not a depth and a count, as in D2 400", item);
    answers->perfts =
        memory_grow(answers->perfts, (size_t)answers->perft_count, sizeof(PerftAnswer));
    answers->perfts[answers->perft_count++] =
        (PerftAnswer){.depth = (int)depth, .leaves = (uint64_t)leaves};
    return true;
}

/* True for an EPD operation that may lack operands, such as draw_offer or c0. A name with any other
 * digit is more likely a move, though not a legal one. */
static bool may_stand_alone(const char *name) {
    if (strchr("cv", *name) && is_digit(name[1]) && !name[2]) return true;
    while (is_letter(*name) || *name == '_')
        name++;
    return !*name;
}

/* EPD: a name, then operands. A move is more likely a slip than an operation, and so is a lone word
 * in a game that has no EPD. */
static bool is_other_operation(const Position *position, const char *item) {
    const int length = text_word_length(item);
    if (!is_letter(*item) || length <= 1) return false;
    const bool has_operands = item[length] != '\0';
    const bool has_epd = game_has_format(position->variant->game, GAME_FORMAT_PGN);
    if (!has_operands && !(has_epd && may_stand_alone(item))) return false;

    char name[16];
    snprintf(name, sizeof name, "%.*s", length, item);
    /* EPD's comments are named c0 to c9. */
    const bool is_comment = to_lower(*name) == 'c' && *text_skip_space(item + length) == '"';
    if (is_comment) return true;
    Move move;
    Error not_a_move;
    return !position_parse_move(position, name, &move, &not_a_move);
}

/* A semicolon or a closing quote that is missing would hide the answers after it. */
static bool check_hides_nothing(const char *item, Error *error) {
    bool quoted = false;
    for (const char *at = item; *at; at++) {
        const char *word = at;
        if (*at == '"') quoted = !quoted;
        if (!quoted && is_space(*at) &&
            (text_take_word(&word, "bm") || text_take_word(&word, "am")))
            return error_set(error, "a semicolon is missing before '%.20s'", at + 1);
    }
    if (quoted && strchr(item, ';'))
        return error_set(error, "a quote is not closed in '%.40s'", item);
    return true;
}

static void read_id(const char *text, Answers *answers) {
    const bool is_quoted = *text == '"';
    text += is_quoted;
    free(answers->id);
    answers->id = memory_printf("%.*s", (int)strcspn(text, is_quoted ? "\"" : ""), text);
    text_make_printable(answers->id);
}

static bool read_item(const Position *position, char *item, Answers *answers, Error *error) {
    const char *operands = item;
    if (!*item || strcasecmp(item, "noop") == 0) return true;
    if (text_take_word(&operands, "am")) {
        char *moves = item + (operands - item); /* the same place, but writable */
        if (read_avoided_moves(position, moves, answers, error)) return true;
        return error_prefix(error, "am");
    }
    if (text_take_word(&operands, "bm")) {
        operands = text_skip_space(operands);
        if (*operands == '#') {
            answers->has_score = read_score(operands + 1, &answers->score, error);
            return answers->has_score;
        }
        char *moves = item + (operands - item);
        if (read_best_moves(position, moves, answers, error)) return true;
        return error_prefix(error, "bm");
    }
    if (text_take_word(&operands, "id")) {
        read_id(text_skip_space(operands), answers);
        return true;
    }
    if (to_lower(*item) == 'd' && is_digit(item[1]) && !strchr(item, ':'))
        return read_perft(item, answers, error);
    if (memchr(item, ':', (size_t)text_word_length(item)))
        return read_scored_move(position, item, answers, error);
    if (!text_take_word(&operands, "dm") && is_other_operation(position, item)) return true;
    if (answers->has_score || answers->has_share)
        return error_set(error, "'%.40s' is a second score", item);
    answers->has_bare_score = operands == item;
    if (variant_scores_chances(position->variant)) return read_share(item, answers, error);
    answers->has_score = true;
    return read_score(operands, &answers->score, error);
}

/* A comment starts with a word that begins with % or #. So the # of SAN's Qh4# starts none, and
 * nor does that of a mate in EPD, as in bm #3 or bm #-3. */
static bool starts_comment(const char *text, size_t index) {
    const char *at = text + index;
    if (index > 0 && !is_space(at[-1])) return false;
    if (*at == '%') return true;
    if (*at != '#') return false;
    const char *number = at[1] == '-' ? at + 2 : at + 1;
    return !is_digit(*number);
}

/* Up to the next semicolon or comment that is not in quotes. */
static size_t item_length(const char *text) {
    size_t length = 0;
    for (bool quoted = false; text[length]; length++) {
        if (!quoted && (text[length] == ';' || starts_comment(text, length))) break;
        if (text[length] == '"') quoted = !quoted;
    }
    return length;
}

bool answers_parse(const Position *position, const char *text, Answers *answers, Error *error) {
    *answers = (Answers){0};
    bool ok = true;
    while (ok && *text && *text != '#' && *text != '%') {
        const size_t length = item_length(text);
        char *item = memory_printf("%.*s", (int)length, text);
        ok = check_hides_nothing(text_trim(item), error) &&
             read_item(position, text_trim(item), answers, error);
        free(item);
        text += length;
        if (*text == ';') text++;
    }
    if (!ok) return error_prefix(error, "after the position");
    return true;
}

void answers_print(const Position *position, const Answers *answers, FILE *out) {
    for (int i = 0; i < answers->move_count; i++)
        fprintf(out, "; %s:%+d", position_name_move(position, answers->moves[i].move).text,
                answers->moves[i].score);
    if (answers->move_count) return;
    if (answers->has_score) fprintf(out, "; %+d", answers->score);
    if (answers->has_share) fprintf(out, "; %.6f", answers->share);
    for (int i = 0; i < answers->best_move_count; i++)
        fprintf(out, "%s %s", i ? "" : "; bm",
                position_name_move(position, answers->best_moves[i]).text);
}

void answers_free(Answers *answers) {
    free(answers->best_moves);
    free(answers->moves);
    free(answers->perfts);
    free(answers->id);
    *answers = (Answers){0};
}

Answers answers_for_move(const Answers *answers, Move move, bool is_best) {
    for (int i = 0; i < answers->move_count; i++)
        if (answers->moves[i].move == move)
            return (Answers){
                .has_score = true, .score = answers->moves[i].score, .id = answers->id};
    return (Answers){.has_score = is_best && answers->has_score,
                     .score = answers->score,
                     .has_share = is_best && answers->has_share,
                     .share = answers->share,
                     .id = answers->id};
}

bool answers_has_best_move(const Answers *answers, Move move) {
    for (int i = 0; i < answers->best_move_count; i++)
        if (answers->best_moves[i] == move) return true;
    return false;
}
