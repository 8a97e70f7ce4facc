#include "harness/model/audit.h"

#include <stdlib.h>
#include <strings.h>

#include "harness/model/dice.h"
#include "harness/model/spec.h"

#define LOWER_CASE_WORD "abcdefghijklmnopqrstuvwxyz0123456789_-"

/* Spaces, commas and colons separate things on the command line, and keys are read in lower case.
 */
static bool check_word(const char *name, bool may_have_capitals, Error *error) {
    const char *letters =
        may_have_capitals ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" LOWER_CASE_WORD : LOWER_CASE_WORD;
    if (!name || (*name && *name != '-' && !name[strspn(name, letters)])) return true;
    return error_set(error, "the name \"%s\" must be made of %sletters, digits, _ and -", name,
                     may_have_capitals ? "" : "lower-case ");
}

bool audit_name(const char *name, Error *error) { return check_word(name, true, error); }

static const char *fault_of_words(const Option *option) {
    if (option->fallback < 0) return "has words, so its default must be the number of one";
    for (int i = 0; i <= option->max; i++) {
        const char *word = option->words[i];
        if (!word) return "needs a word for each value from 0 to its max";
        if (!*word || strchr(word, ',') || strlen(word) >= sizeof(OptionText))
            return "has a word that is empty, holds a comma or is too long";
        for (int earlier = 0; earlier < i; earlier++)
            if (strcasecmp(word, option->words[earlier]) == 0) return "has a word twice";
    }
    return NULL;
}

static const char *fault_of_decimal(const Option *option) {
    return option_decimal(option->min) < -OPTION_LARGEST_DECIMAL ||
                   option_decimal(option->max) > (double)OPTION_LARGEST_DECIMAL
               ? "is a decimal, so its range must lie between -1e9 and 1e9"
               : NULL;
}

/* NULL if it has none. */
static const char *fault_of(const Option *options, int index, bool is_engines) {
    const Option *option = &options[index];
    static const Option COMMON[] = {{.name = "name"}, {.name = "depth"}, {.name = "nodes"},
                                    {.name = "time"}, {.name = "clock"}, {0}};
    if (index == MAX_OPTIONS) return "is past MAX_OPTIONS; does the array end with {0}?";
    if (option_find(options, option->name) < index) return "is there twice";
    if (is_engines && option_find(COMMON, option->name) >= 0)
        return "is one that every engine has; read it from request->limits, or rename it";
    if (is_engines && !strcmp(option->name, "threads") && option->kind != OPTION_IS_THREADS)
        return "must be THREADS_OPTION, so that workers leave it its cores";
    if (is_engines && !strcmp(option->name, "quiesce") && option->kind != OPTION_IS_QUIESCENCE)
        return "must be QUIESCE_OPTION, or end in OPTION_IS_QUIESCENCE; else it would do nothing";
    if (!option->help) return "has no help";
    if (option_follows_cores(option))
        return option->min < 0 ? "cannot have the default -1, which stands for the number of cores"
                               : NULL;
    if (option->fallback < option->min || option->fallback > option->max)
        return "has a default outside its range; the order is name, default, min, max";
    if (option_is_decimal(option)) return fault_of_decimal(option);
    return option->words ? fault_of_words(option) : NULL;
}

bool audit_options(const Option *options, bool are_an_engines, Error *error) {
    for (int i = 0; options && options[i].name; i++) {
        if (!check_word(options[i].name, false, error)) return false;
        const char *fault = fault_of(options, i, are_an_engines);
        if (fault) return error_set(error, "the option \"%s\" %s", options[i].name, fault);
    }
    return true;
}

bool audit_engine(const Engine *engine, Error *error) {
    if (!engine->search) return error_set(error, "ENGINE must set .search");
    if (engine->create && !engine->destroy) return error_set(error, "ENGINE must set .destroy");
    return audit_options(engine->options, true, error);
}

bool audit_start(const Variant *variant, Error *error) {
    Position position;
    const bool ok = position_parse(variant, "", &position, NULL, error);
    position_close(&position);
    return ok || error_prefix(error, "the default options and the empty text must give the start");
}

static bool audit_result(Scoring scoring, Score score, Error *error) {
    if (scoring == SCORING_RAW || !score) return true;
    if (scoring == SCORING_MARGIN && abs(score) <= SCORE_WIN)
        return error_fail(error, "the result %d is no margin; use score_of_margin", score);
    if (scoring == SCORING_WINS && abs(score) > SCORE_WIN)
        return error_fail(error, "the result %d is a margin, without SCORING_MARGIN", score);
    if (!score_is_decided(score))
        return error_fail(error, "the result %d is neither 0, nor a win, nor a loss", score);
    return true;
}

static bool audit_rolls(const Position *position, int count, Error *error) {
    if (count > MAX_ROLLS)
        return error_fail(error, "there are %d different rolls, and %d are the most", count,
                          MAX_ROLLS);
    Rolls rolls;
    rolls_of(position->variant, position_state(position), &rolls);
    for (int i = 0; i < rolls.count; i++)
        if (rolls.weights[i] < 1)
            return error_fail(error, "a roll has the weight %d, and needs 1 or more",
                              rolls.weights[i]);
    if (rolls.total_weight <= MOST_TOTAL_WEIGHT) return true;
    return error_fail(error, "the rolls' weights add up to more than %d", MOST_TOTAL_WEIGHT);
}

bool audit_position(const Position *position, const Move *moves, int count, Error *error) {
    const Game *game = position->variant->game;
    Score score;
    if (position_finished(position, &score)) return audit_result(game->scoring, score, error);
    if (!count) return error_fail(error, "the game is not over, but there is no move");
    if (count > game->max_moves)
        return error_fail(error, "there are %d moves, but GAME_MAX_MOVES is %d", count,
                          game->max_moves);
    for (int i = 0; i < count; i++)
        if (moves[i] < 0 || moves[i] >= game->move_range)
            return error_fail(error, "a move has the number %d, but GAME_MOVE_RANGE is %d",
                              moves[i], game->move_range);
    return !position_awaits_roll(position) || audit_rolls(position, count, error);
}
