#include "harness/match/adjudication.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "harness/model/dice.h"
#include "harness/model/spec.h"

enum { MOVE_COUNT, SCORE, THIRD };

#define MOVE_COUNT_OPTION                                                                          \
    { "movecount", 0, 1, MAX_GAME_PLIES }
#define SCORE_OPTION DECIMAL_OPTION("score", 0, 0, OPTION_LARGEST_DECIMAL, NULL)

static const Option RESIGN_OPTIONS[] = {
    MOVE_COUNT_OPTION, SCORE_OPTION, {"twosided", 0, 0, 1}, {0}};
static const Option DRAW_OPTIONS[] = {
    MOVE_COUNT_OPTION, SCORE_OPTION, {"movenumber", 0, 0, MAX_GAME_PLIES}, {0}};

/* Its settings may have spaces between them, as in an experiment file. */
static bool read_rule(const char *text, const Option *options, const char *example,
                      int64_t values[MAX_OPTIONS], Error *error) {
    if (!text) return true;
    char *settings = memory_printf(":%s", text);
    for (char *at = settings + 1; *at; at++)
        if (*at == ' ' && at[-1] != '=' && at[strspn(at, " ")] != '=') *at = ',';
    Spec spec;
    bool ok =
        spec_split(settings, &spec, error) && spec_resolve(&spec, options, NULL, values, error);
    if (ok && (!spec_value(&spec, "movecount") || !spec_value(&spec, "score")))
        ok = error_set(error, "it needs a movecount and a score, as in %s", example);
    free(settings);
    return ok;
}

bool adjudication_parse(const char *resign, const char *draw, Adjudication *rules, Error *error) {
    int64_t resigning[MAX_OPTIONS] = {0}, drawing[MAX_OPTIONS] = {0};
    if (!read_rule(resign, RESIGN_OPTIONS, "movecount=3,score=400", resigning, error))
        return error_prefix(error, "--resign");
    if (!read_rule(draw, DRAW_OPTIONS, "movenumber=40,movecount=8,score=10", drawing, error))
        return error_prefix(error, "--draw");
    *rules = (Adjudication){.resign = {.moves = (int)resigning[MOVE_COUNT],
                                       .score = option_decimal(resigning[SCORE]),
                                       .is_two_sided = resigning[THIRD]},
                            .draw = {.moves = (int)drawing[MOVE_COUNT],
                                     .score = option_decimal(drawing[SCORE]),
                                     .from_move = (int)drawing[THIRD]}};
    return true;
}

typedef struct {
    long whole_moves;
    bool is_irreversible; /* the last one was */
} MoveCount;

/* Chess has both in the last two fields of its FEN. Other games count from the opening. */
static MoveCount count_moves(const Position *position, int plies) {
    if (!game_has_format(position->variant->game, GAME_FORMAT_PGN))
        return (MoveCount){.whole_moves = plies / 2};
    char *fen = position_label(position);
    const char *last = strrchr(fen, ' ');
    const char *before = last ? memrchr(fen, ' ', (size_t)(last - fen)) : NULL;
    MoveCount count = {.whole_moves = plies / 2};
    if (before)
        count = (MoveCount){.whole_moves = strtol(last, NULL, 10) - 1,
                            .is_irreversible = strtol(before, NULL, 10) == 0};
    free(fen);
    return count;
}

static void extend(int *streak, bool holds) { *streak = holds ? *streak + 1 : 0; }

/* With dice, that of an engine of ours is in thousandths of a win. NaN meets no rule. */
static double value_of(const Decision *decision, const Position *position) {
    const SearchResult *result = &decision->result;
    if (decision->is_external || result->number == 0 || !variant_scores_chances(position->variant))
        return decision_value(decision);
    return 1000.0 * result->value / SCORE_SURE;
}

Ruling adjudicate(const Adjudication *rules, Streaks *streaks, int seat, const Decision *decision,
                  const Position *position) {
    const double value = value_of(decision, position);
    const bool is_mate = decision->result.has_value &&
                         position->variant->game->scoring != SCORING_RAW &&
                         score_is_decided(decision->result.value);
    streaks->plies++;
    if (rules->resign.moves) {
        const bool is_decisive = is_mate || fabs(value) >= rules->resign.score;
        extend(&streaks->decisive, is_decisive);
        extend(&streaks->lost[seat], is_decisive && value <= 0);
        const bool has_lasted = rules->resign.is_two_sided
                                    ? streaks->decisive >= 2 * rules->resign.moves
                                    : streaks->lost[seat] >= rules->resign.moves;
        if (has_lasted && value < 0) return MOVER_HAS_LOST;
    }
    if (rules->draw.moves) {
        const MoveCount count = count_moves(position, streaks->plies);
        if (count.is_irreversible) streaks->level = 0;
        extend(&streaks->level, !is_mate && fabs(value) <= rules->draw.score);
        if (count.whole_moves >= rules->draw.from_move && streaks->level >= 2 * rules->draw.moves)
            return IS_DRAWN;
    }
    return PLAYS_ON;
}
