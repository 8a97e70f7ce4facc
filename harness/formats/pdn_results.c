#include "harness/formats/pdn_results.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"

typedef enum { UNTOLD, BLACK_BEGINS, WHITE_BEGINS } Beginner;

enum { FIRST_DRAUGHTS_TYPE = 20, LAST_DRAUGHTS_TYPE = 49, POOL = 23, THAI = 31 };
enum { ENGLISH_SQUARES = 32 };

static long type_of(const PgnGame *game) { return strtol(game->game_type, NULL, 10); }

/* As in 21, or in full 21,B,8,8,N1,0. */
static Beginner told_by_type(const PgnGame *game) {
    if (!is_digit(*game->game_type)) return UNTOLD;
    const long type = type_of(game);
    if (type < FIRST_DRAUGHTS_TYPE || type > LAST_DRAUGHTS_TYPE) return WHITE_BEGINS;
    const char *comma = strchr(game->game_type, ',');
    if (comma) return to_lower(*text_skip_space(comma + 1)) == 'b' ? BLACK_BEGINS : WHITE_BEGINS;
    return type == PDN_ENGLISH || type == POOL || type == THAI ? BLACK_BEGINS : WHITE_BEGINS;
}

/* If the text starts as 11-15 or 10x14 does, gives the first square; else 0. */
static int64_t first_square(const char *moves) {
    int64_t square;
    if (!is_digit(*moves) || !text_take_integer(&moves, &square)) return 0;
    const bool has_next_square = *moves && strchr("-xX:", *moves) && is_digit(moves[1]);
    return has_next_square ? square : 0;
}

static bool has_draughts_fen(const PgnGame *game) { return *game->fen && game->fen[1] == ':'; }

/* As in c3-d4. Chess has no first move along a diagonal. */
static bool is_diagonal_step(const char *move) {
    if (strcspn(move, " ") != strlen("c3-d4") || move[2] != '-' || !is_letter(*move)) return false;
    return abs(move[0] - move[3]) == 1 && abs(move[1] - move[4]) == 1;
}

/* White's first move in Russian draughts: c3-d4, or cd4 for short. */
static bool is_russian_opening(const char *move) {
    if (is_diagonal_step(move)) return move[1] == '3';
    return strspn(move, "abcdefgh") == 2 && move[2] == '4';
}

static bool looks_like_draughts(const PgnGame *game) {
    if (is_digit(*game->game_type))
        return type_of(game) >= FIRST_DRAUGHTS_TYPE && type_of(game) <= LAST_DRAUGHTS_TYPE;
    if (*game->fen) return has_draughts_fen(game);
    const char *moves = game->moves;
    return first_square(moves) || is_diagonal_step(moves) || is_russian_opening(moves);
}

/* Such as chess: it has a board, or its first move names a square by letter and digit. */
static bool looks_like_other_game(const PgnGame *game) {
    if (looks_like_draughts(game)) return false;
    if (is_digit(*game->game_type) || strchr(game->fen, '/')) return true;
    for (const char *at = game->moves; *at && *at != ' '; at++)
        if (to_lower(*at) >= 'a' && to_lower(*at) <= 'h' && is_digit(at[1])) return true;
    return false;
}

/* The side's men are on just these squares. The list is as in W21,22 or W21-32. */
static bool stands_on(const char *fen, char side, int first, int last) {
    const char *at = strcasestr(fen, phrase(":%c", side).text);
    if (!at) return false;
    at += strlen(":W");
    int64_t count = 0;
    int64_t from;
    while (text_take_integer(&at, &from)) {
        int64_t to = from;
        if (*at == '-') {
            at++;
            if (!text_take_integer(&at, &to)) return false;
        }
        if (from < first || to > last || to < from) return false;
        count += to - from + 1;
        if (*at == ',') at++;
    }
    return count == last - first + 1;
}

/* Only the larger boards have squares above 32, and on those White begins. */
static bool has_high_square(const char *fen) {
    /* Counts of moves may follow the squares, as in :H0:F40. */
    for (const char *at = fen; *at && !strchr("HF.", *at); at++)
        if (is_digit(*at) && strtol(at, NULL, 10) > ENGLISH_SQUARES) return true;
    return false;
}

static Beginner told_by_fen(const PgnGame *game) {
    const char *fen = game->fen;
    if (stands_on(fen, 'B', 1, 12) && stands_on(fen, 'W', 21, 32))
        return to_lower(*fen) == 'b' ? BLACK_BEGINS : WHITE_BEGINS;
    /* Where squares have letters, as in Russian draughts, White begins. */
    const bool has_letters = strpbrk(fen, "acdefg") || is_diagonal_step(game->moves);
    return has_letters || has_high_square(fen) ? WHITE_BEGINS : UNTOLD;
}

/* In Spanish draughts White begins from 9 to 12, on a mirrored board. Only it has these moves. */
static bool is_spanish_opening(const char *moves) {
    static const char *const STEPS[] = {"10-13", "11-14", "12-15"};
    const Phrase first_move = phrase("%.*s", (int)strcspn(moves, " "), moves);
    return text_find(first_move.text, STEPS, LENGTH(STEPS)) >= 0;
}

static Beginner told_by_game(const PgnGame *game) {
    if (told_by_type(game)) return told_by_type(game);
    if (has_draughts_fen(game)) return told_by_fen(game);
    if (is_russian_opening(game->moves) || is_spanish_opening(game->moves)) return WHITE_BEGINS;
    const int64_t square = first_square(game->moves);
    if (square >= 9 && square <= 12) return BLACK_BEGINS;
    return (square >= 21 && square <= 24) || square >= 31 ? WHITE_BEGINS : UNTOLD;
}

static bool survey_game(void *context, const PgnGame *game, Error *error UNUSED) {
    PdnSurvey *survey = context;
    if (game->damage.line || !looks_like_draughts(game)) return true;
    survey->is_draughts = true;
    const Beginner beginner = told_by_game(game);
    if (beginner == BLACK_BEGINS && !survey->black_line) survey->black_line = game->line;
    if (beginner == WHITE_BEGINS && !survey->white_line) survey->white_line = game->line;
    return true;
}

bool pdn_survey(const char *path, PdnSurvey *survey, Error *error) {
    const char *extension = strrchr(path, '.');
    *survey = (PdnSurvey){.is_draughts = extension && strcasecmp(extension, ".pdn") == 0};
    return pgn_file_read(path, survey_game, survey, error);
}

bool pdn_is_draughts(const PdnSurvey *survey, const PgnGame *game) {
    return survey->is_draughts && !looks_like_other_game(game);
}

int pdn_half_points(const char *result) {
    static const char *const OUT_OF_TWO[] = {"0-2", "1-1", "2-0"};
    const int points = text_find(result, OUT_OF_TWO, LENGTH(OUT_OF_TWO));
    return points >= 0 ? points : pgn_half_points(result);
}

#define ADVICE "; give each game [GameType \"21\"] for English checkers, or its own number"

bool pdn_black_begins(const PdnSurvey *survey, const PgnGame *game, bool *black_begins,
                      Error *error) {
    *black_begins = told_by_type(game) == BLACK_BEGINS;
    if (told_by_type(game) || !pdn_is_draughts(survey, game)) return true;
    if (survey->black_line && survey->white_line)
        return error_set(error,
                         "cannot tell whose win 1-0 is: Black begins the game at line %ld, and "
                         "White that at line %ld" ADVICE,
                         survey->black_line, survey->white_line);
    if (!survey->black_line && !survey->white_line)
        return error_set(error, "cannot tell whose win 1-0 is: it is Black's in English checkers, "
                                "and White's in most other draughts" ADVICE);
    *black_begins = survey->black_line;
    return true;
}
