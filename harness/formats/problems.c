#include "harness/formats/problems.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/text_file.h"

static Problem *add(Problems *problems) {
    problems->items = memory_grow(problems->items, (size_t)problems->count, sizeof(Problem));
    problems->items[problems->count] = (Problem){0};
    return &problems->items[problems->count++];
}

bool problems_add_text(Problems *problems, const Variant *variant, const char *text, Error *error) {
    Problem *problem = add(problems);
    const char *rest;
    char *plain = memory_printf("%s", text);
    text_plain_typography(plain);
    const bool ok =
        position_parse(variant, text_trim(plain), &problem->position, &rest, error) &&
        answers_parse(&problem->position, rest + (*rest == ','), &problem->answers, error);
    free(plain);
    return ok;
}

static void free_problem(Problem *problem) {
    position_close(&problem->position);
    answers_free(&problem->answers);
}

/* A line that starts with a semicolon is a comment, unless it holds answers for the start. */
static bool add_line(Problems *problems, const Variant *variant, const char *line, Error *error) {
    if (line_is_empty(line) || *line == '#' || *line == '%') return true;
    const bool ok = problems_add_text(problems, variant, line, error);
    if (*line != ';') return ok;
    const Answers *answers = &problems->items[problems->count - 1].answers;
    const bool has_answers = answers->perft_count || (ok && answers_judge_searches(answers));
    if (has_answers) return ok;
    problems->count--;
    free_problem(&problems->items[problems->count]);
    return true;
}

/* All are kept in memory, with a state for each of their moves. */
static bool check_size(int positions, long moves, Error *error) {
    if (positions > MAX_POSITIONS)
        return error_set(error, "more than %d positions; split the file", MAX_POSITIONS);
    if (moves > MAX_POSITION_MOVES)
        return error_set(error, "more than %d moves in all; split the file", MAX_POSITION_MOVES);
    return true;
}

bool problems_add_file(Problems *problems, const Variant *variant, const char *path, Error *error) {
    TextFile file;
    long moves = 0;
    bool ok = text_file_open(path, &file, error);
    while (ok && text_file_next(&file, error)) {
        const int next = problems->count;
        ok = add_line(problems, variant, text_trim(file.line), error);
        if (problems->count > next) moves += problems->items[next].position.plies;
        ok = ok && check_size(problems->count, moves, error);
        if (!ok) text_file_blame(&file, error);
    }
    ok = ok && !file.failed;
    if (ok && !problems->count) ok = error_set(error, "%s: no positions", file.name);
    text_file_close(&file);
    return ok;
}

void problems_add_samples(Problems *problems, const Samples *samples) {
    for (int i = 0; i < samples->count; i++)
        samples_get(samples, i, &add(problems)->position);
}

void problems_print(const Problems *problems, bool with_answers, FILE *out) {
    for (int i = 0; i < problems->count; i++) {
        position_print_history(&problems->items[i].position, out);
        if (with_answers)
            answers_print(&problems->items[i].position, &problems->items[i].answers, out);
        fputc('\n', out);
    }
}

void problems_free(Problems *problems) {
    for (int i = 0; i < problems->count; i++)
        free_problem(&problems->items[i]);
    free(problems->items);
    *problems = (Problems){0};
}
