#include "harness/command/arguments.h"

#include <getopt.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "base/text.h"
#include "harness/command/flags.h"
#include "harness/command/other_runners.h"
#include "harness/model/quantity.h"
#include "harness/players/entrant.h"

enum { OPERAND = 1, FIRST_LONG = 256 };

/* A command's flags as getopt_long wants them. */
typedef struct {
    int count;
    const char *names[MAX_FLAGS];
    struct option longs[MAX_FLAGS + 2];
    char letters[2 * MAX_FLAGS + 4];
} Grammar;

void arguments_add(Arguments *arguments, const Flag *flag, const char *value) {
    arguments->items = memory_grow(arguments->items, (size_t)arguments->count, sizeof(Argument));
    arguments->items[arguments->count++] =
        (Argument){.flag = flag, .value = memory_printf("%s", value)};
}

/* False for the first word of a path such as "my engine.py". */
static bool is_whole_item(const char *item, const char *end) {
    char *word = memory_printf("%.*s", (int)(end - item), item);
    const bool is_whole =
        !spec_is_file(item) || entrant_is_known(word) || registry_find_game(word, NULL);
    free(word);
    return is_whole;
}

void arguments_add_list(Arguments *arguments, const Flag *flag, const char *text) {
    char *copy = memory_printf("%s", text);
    char *item = text_trim(copy);
    for (;;) {
        char *end = item + strcspn(item, ", \t:");
        char *next = end + strspn(end, ", \t");
        if (!*end || *next == ':') break; /* an item with options takes the rest of the text */
        if (!is_whole_item(item, end)) break;
        *end = '\0';
        if (!*next) break;
        arguments_add(arguments, flag, item);
        item = next;
    }
    arguments_add(arguments, flag, item);
    free(copy);
}

void arguments_remove(Arguments *arguments, const Flag *flag) {
    int kept = 0;
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->items[i].flag == flag)
            free(arguments->items[i].value);
        else
            arguments->items[kept++] = arguments->items[i];
    }
    arguments->count = kept;
}

void arguments_set(Arguments *arguments, const Flag *flag, const char *value) {
    arguments_remove(arguments, flag);
    arguments_add(arguments, flag, value);
}

void arguments_default(Arguments *arguments, const Flag *flag, const char *value) {
    if (!arguments_has(arguments, flag)) arguments_add(arguments, flag, value);
}

void arguments_free(Arguments *arguments) {
    for (int i = 0; i < arguments->count; i++)
        free(arguments->items[i].value);
    free(arguments->items);
    *arguments = (Arguments){0};
}

const char *arguments_nth(const Arguments *arguments, const Flag *flag, int index) {
    for (int i = 0; i < arguments->count; i++) {
        if (arguments->items[i].flag != flag) continue;
        if (index == 0) return arguments->items[i].value;
        index--;
    }
    return NULL;
}

int arguments_count(const Arguments *arguments, const Flag *flag) {
    int count = 0;
    for (int i = 0; i < arguments->count; i++)
        count += arguments->items[i].flag == flag;
    return count;
}

const char *arguments_value(const Arguments *arguments, const Flag *flag) {
    const char *value = arguments_nth(arguments, flag, 0);
    if (!value && flag) return flag->fallback;
    return value;
}

bool arguments_number(const Arguments *arguments, const Flag *flag, int64_t min, int64_t max,
                      int64_t *number, Error *error) {
    const char *value = arguments_value(arguments, flag);
    if (!value) return true;
    return quantity_count(phrase("--%s", flag->name).text, value, min, max, number, error);
}

static void describe(const Command *command, Grammar *grammar) {
    /* '-' keeps operands in their place, and ':' reports a missing value apart. */
    *grammar = (Grammar){.letters = "-:h"};
    char *letter = grammar->letters + strlen(grammar->letters);
    for (; command->flags[grammar->count]; grammar->count++) {
        const Flag *flag = command->flags[grammar->count];
        grammar->names[grammar->count] = flag->name;
        grammar->longs[grammar->count] =
            (struct option){.name = flag->name,
                            .has_arg = flag->value_name ? required_argument : no_argument,
                            .val = FIRST_LONG + grammar->count};
        if (flag->letter) *letter++ = flag->letter;
        if (flag->letter && flag->value_name) *letter++ = ':';
    }
    grammar->longs[grammar->count] =
        (struct option){.name = "help", .has_arg = no_argument, .val = 'h'};
}

static const Flag *flag_of(const Command *command, int code) {
    for (int i = 0; command->flags[i]; i++)
        if (code == FIRST_LONG + i || (code && code == command->flags[i]->letter))
            return command->flags[i];
    return NULL;
}

static bool plays_matches(const Command *command) { return command_takes(command, &FLAG_CLOCK); }

static bool refuse_word(const Command *command, const Grammar *grammar, const char *word,
                        Error *error) {
    const Flag *flag = flag_of(command, optopt);
    if (flag && flag->value_name)
        return error_set(error, "--%s needs a value: %s", flag->name, flag->value_name);
    if (flag) return error_set(error, "--%s takes no value", flag->name);
    char name[48];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    if (plays_matches(command) && other_runners_explain_flag(name, error)) return false;
    const char *closest = text_closest(name + strspn(name, "-"), grammar->names, grammar->count);
    if (closest)
        return error_set(error, "unknown option '%s'; did you mean '--%s'?", name, closest);
    return error_set(error, "unknown option '%s'; see 'plymeter %s --help'", name, command->name);
}

/* In `-e a b`, b is an engine too, unless it is plainly an operand. */
static bool continues_engines(const Arguments *arguments, const char *word) {
    if (!arguments->count) return false;
    if (arguments->items[arguments->count - 1].flag != &FLAG_ENGINE) return false;
    if (entrant_is_known(word) && !spec_is_file(word)) return true;
    return arguments_has(arguments, NULL) && !registry_find_game(word, NULL);
}

/* In `--draw movenumber=40 score=10`, the last word belongs to the flag. A game's options follow a
 * colon. */
static bool joins_settings(Arguments *arguments, const char *word) {
    Argument *last = arguments->count ? &arguments->items[arguments->count - 1] : NULL;
    if (!last || !last->flag || !last->flag->takes_settings) return false;
    if (word[strcspn(word, ":=")] != '=') return false;
    char *joined = memory_printf("%s,%s", last->value, word);
    free(last->value);
    last->value = joined;
    return true;
}

static bool take(Arguments *arguments, const Flag *flag, const char *value, Error *error) {
    if (!flag && joins_settings(arguments, value)) return true;
    const bool names_player_or_game = !flag || flag == &FLAG_ENGINE;
    if (names_player_or_game && plays_matches(arguments->command) &&
        other_runners_explain_setting(value, error))
        return false;
    if (flag == &FLAG_ENGINE || (!flag && continues_engines(arguments, value)))
        arguments_add_list(arguments, &FLAG_ENGINE, value);
    else if (flag && !flag->is_repeatable && arguments_has(arguments, flag))
        return error_set(error, "--%s is given twice", flag->name);
    else
        arguments_add(arguments, flag, value ? value : "1");
    return true;
}

static bool check_operands(const Arguments *arguments, Error *error) {
    const Command *command = arguments->command;
    const int count = arguments_count(arguments, NULL);
    if (count < command->min_operands)
        return error_set(error, "%s needs %s, as in: %s", command->name, command->operands,
                         command->example);
    if (count > command->max_operands)
        return error_set(
            error, "unexpected '%.80s' (quote text that has spaces); see 'plymeter %s --help'",
            arguments_nth(arguments, NULL, command->max_operands), command->name);
    return true;
}

bool arguments_parse(const Command *command, int word_count, char **words, Arguments *arguments,
                     Error *error) {
    *arguments = (Arguments){.command = command};
    Grammar grammar;
    describe(command, &grammar);
    while (optind < word_count) {
        const char *word = words[optind];
        if (word[0] == '-' && is_digit(word[1])) { /* a tree that is one negative leaf */
            arguments_add(arguments, NULL, words[optind++]);
            continue;
        }
        /* getopt would read -openings as -o penings. */
        const bool has_one_dash = word[0] == '-' && word[1] != '-';
        if (has_one_dash && plays_matches(command) && other_runners_explain_flag(word, error))
            return false;
        const int code = getopt_long(word_count, words, grammar.letters, grammar.longs, NULL);
        if (code == -1) break;
        arguments->wants_help = code == 'h';
        if (arguments->wants_help) return true;
        if (code == '?' || code == ':') return refuse_word(command, &grammar, word, error);
        const Flag *flag = code == OPERAND ? NULL : flag_of(command, code);
        if (!take(arguments, flag, optarg, error)) return false;
    }
    while (optind < word_count)
        arguments_add(arguments, NULL, words[optind++]);
    return check_operands(arguments, error);
}
