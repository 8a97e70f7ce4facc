#include "apps/cli/check_output.h"

#include <inttypes.h>
#include <stdlib.h>

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/solved_tree.h"
#include "base/draft.h"
#include "base/text.h"
#include "harness/formats/table/schema.h"
#include "harness/model/words.h"
#include "harness/own/own.h"

#define CHECK_COLUMNS(COLUMN)                                                                      \
    COLUMN(TEXT, kind, "of what was checked")                                                      \
    COLUMN(TEXT, name, "its name", .is_foreign = true)                                             \
    COLUMN(TEXT, checked_for, "what it was held to")                                               \
    COLUMN(INTEGER, cases, "that were tried")                                                      \
    COLUMN(TEXT, ok, "whether it passed; empty without a verdict")                                 \
    COLUMN(TEXT, game, "in which it failed", .is_detail = true)                                    \
    COLUMN(TEXT, position, "at which it failed", .is_detail = true)                                \
    COLUMN(INTEGER, depth, "of that search", .is_detail = true)                                    \
    COLUMN(TEXT, problem, "what was wrong", .is_foreign = true, .is_detail = true)
DECLARE_TABLE(CheckRow, CHECKS, NULL, CHECK_COLUMNS);

static const char *verdict_of(const Subject *subject, TableStyle style) {
    const bool has_failed = check_has_failed(subject->result);
    const bool has_only_broken_games = !subject->result->cases && !has_failed;
    if (has_only_broken_games || subject_is_unmarked(subject)) return "";
    if (style == TABLE_CSV) return has_failed ? "0" : "1";
    return has_failed ? "NO" : "yes";
}

static void add_row(Table *table, const Subject *subject) {
    const CheckResult *result = subject->result;
    const bool has_failed = check_has_failed(result);
    const CheckRow row = {.kind = subject->kind,
                          .name = subject->name,
                          .checked_for = subject->checked_for,
                          .cases = result->cases,
                          .ok = verdict_of(subject, table->style),
                          .game = has_failed ? result->game : "",
                          .position = has_failed ? result->position : "",
                          .depth = known_if(result->limits.depth, result->limits.depth),
                          .problem = result->problem};
    schema_write(&CHECKS, &row, table);
}

static void print_errors(const char *errors, FILE *out) {
    enum { LINES_SHOWN = 12 };
    char copy[CHECK_ERROR_BYTES];
    snprintf(copy, sizeof copy, "%s", errors);
    char *rest = text_trim(copy);
    if (!*rest) return;
    int lines = 1;
    for (const char *at = rest; *at; at++)
        if (*at == '\n') lines++;
    fputs("The end of its standard error:\n", out);
    for (int lines_left = lines; rest; lines_left--) {
        char *line = strsep(&rest, "\n");
        text_make_printable(line);
        if (lines_left <= LINES_SHOWN) fprintf(out, "  | %s\n", line);
    }
}

/* As it is typed, which for a user's own is its file. */
static void print_game(const Subject *subject, FILE *out) {
    char *text = NULL;
    for (int i = 0; subject->setup && !text && i < subject->setup->game_count; i++)
        if (strcmp(subject->setup->variants[i].label, subject->result->game) == 0)
            text = own_variant_text(&subject->setup->variants[i]);
    words_print_quoted(text ? text : subject->result->game, out);
    free(text);
}

static void print_next_step(const Subject *subject, FILE *out) {
    const CheckResult *result = subject->result;
    if (result->is_tree && *result->given) {
        fprintf(out, "To see alpha-beta solve it, step by step:\n");
        fprintf(out, "  plymeter tree '%s' -e alphabeta --trace\n", result->position);
    } else if (*result->given || (subject->engine_spec && result->end != CHECK_RETURNED)) {
        fputs("To see it again:\n  plymeter search ", out);
        print_game(subject, out);
        fputs(" --position ", out);
        words_print_quoted(result->position, out);
        if (result->limits.depth) fprintf(out, " --depth %d", result->limits.depth);
        if (result->limits.nodes) fprintf(out, " --nodes %" PRIu64, result->limits.nodes);
        fputs(result->limits.depth ? " -e minimax -e " : " -e ", out);
        words_print_quoted(subject->engine_spec, out);
        fputc('\n', out);
    }
}

static void print_fault(const Subject *subject, FILE *out) {
    const CheckResult *result = subject->result;
    fprintf(out, "\n%s fails: %s.\n", subject->name, result->problem);
    if (result->is_tree) {
        fprintf(out, "  tree        %s%s\n", result->position,
                result->is_shrunk ? "  (shrunk: nothing more can be removed)" : "");
    } else {
        fprintf(out, "  game        %s\n  position    %s\n", result->game, result->position);
        if (result->limits.depth) fprintf(out, "  depth       %d\n", result->limits.depth);
    }
    if (*result->given)
        fprintf(out, "  its answer  %s\n  minimax     %s\n", result->given, result->expected);
    print_errors(result->errors, out);
    print_next_step(subject, out);
}

int check_output_print(const Subject *subjects, int count, TableStyle style) {
    Table table = schema_begin(&CHECKS, stdout, style);
    for (int i = 0; i < count; i++)
        add_row(&table, &subjects[i]);
    table_end(&table);
    int failed = 0;
    for (int i = 0; i < count; i++) {
        FILE *out = style == TABLE_CSV ? stderr : stdout;
        const bool has_failed = check_has_failed(subjects[i].result);
        if (subjects[i].feedback.mark)
            feedback_print(&subjects[i].feedback, out);
        else if (has_failed)
            print_fault(&subjects[i], out);
        if (has_failed) failed++;
    }
    fflush(stdout); /* before the verdict on standard error */
    return failed;
}

/* An answer such as "value 1, move 0", in the language. */
static void print_answer(const char *answer, Language language, FILE *out) {
    static const char *const WORDS[] = {TRANSLATABLE("value"), TRANSLATABLE("no move"),
                                        TRANSLATABLE("move number"), TRANSLATABLE("move")};
    while (*answer) {
        int i = 0;
        while (i < LENGTH(WORDS) && strncmp(answer, WORDS[i], strlen(WORDS[i])) != 0)
            i++;
        if (i == LENGTH(WORDS)) {
            fputc(*answer++, out);
            continue;
        }
        fputs(translate(language, WORDS[i]), out);
        answer += strlen(WORDS[i]);
    }
}

static void print_caption(const Subject *subject, Language language, FILE *out) {
    const CheckResult *result = subject->result;
    fprintf(out, translate(language, "%s: "), subject->name);
    print_answer(*result->given ? result->given : translate(language, "no answer"), language, out);
    if (*result->expected) {
        fputs(translate(language, "\nminimax: "), out);
        print_answer(result->expected, language, out);
    }
    fputs(translate(language, "\nThis is a correct alpha-beta. Move 0 is the leftmost."), out);
}

static bool draw_tree(const Subject *subject, const Variant *variant, Language language,
                      const char *path, Error *error) {
    if (subject->feedback.mark) return feedback_draw(&subject->feedback, variant, path, error);
    Draft caption;
    print_caption(subject, language, draft_begin(&caption));
    SolvedTree solved;
    bool ok = solved_tree_open(variant, subject->result->position, CUT_EQUAL, &solved, error);
    if (ok) {
        const DrawOptions options = {.language = language, .caption = draft_text(&caption)};
        ok = draw_trace(&solved.trace, &options, path, error);
    }
    solved_tree_close(&solved);
    draft_discard(&caption);
    return ok;
}

void check_output_draw(const Subject *subjects, int count, const Variant *trees, Language language,
                       const char *path) {
    const Subject *subject = subjects;
    while (subject < subjects + count && !subject->result->is_tree)
        subject++;
    Error error;
    if (subject == subjects + count)
        console_note("no small tree shows a fault, so %s was not drawn", path);
    else if (draw_tree(subject, trees, language, path, &error))
        console_note("drew the tree in %s", path);
    else
        console_note("%s", error.message);
}
