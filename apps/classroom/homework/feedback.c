#include "apps/classroom/homework/feedback.h"

#include <stdlib.h>

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/solved_tree.h"
#include "apps/classroom/lesson/story.h"
#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/report/page.h"

static const char *tree_heading(const Feedback *feedback) {
    return feedback->mark->is_shrunk
               ? translate(feedback->language, "A smallest tree that shows it")
               : translate(feedback->language, "A tree that shows it");
}

static Phrase instruction(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    return phrase(translate(feedback->language,
                            "To see it yourself, %s%sadd these lines at the end of your file:"),
                  mark->convention.is_as_run
                      ? ""
                      : translate(feedback->language, "take out your own examples, then "),
                  mark->attempt.flaw == FLAW_PRUNING
                      ? translate(feedback->language, "have your function print each leaf, and ")
                      : "");
}

/* A missed cut is shown with the children in the order in which the search took them. */
static const char *tree_to_solve(const Mark *mark) {
    return mark->attempt.flaw == FLAW_PRUNING ? mark->attempt.ordered : mark->tree;
}

void feedback_print(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    fprintf(out, translate(feedback->language, "\n%s: "), feedback->submission->name);
    comment_print(feedback, out);
    fputc('\n', out);
    if (!*mark->attempt.call) return;
    fprintf(out, translate(feedback->language, "%s: %s\n%s\n"), tree_heading(feedback), mark->tree,
            instruction(feedback).text);
    const char *line = mark->attempt.setup;
    for (const char *end = strchr(line, '\n'); end; end = strchr(line, '\n')) {
        fprintf(out, "  %.*s\n", (int)(end - line), line);
        line = end + 1;
    }
    fprintf(out, "  print(%s)\n", mark->attempt.call);
    fprintf(
        out,
        translate(feedback->language,
                  "To see alpha-beta solve it, step by step:\n  plymeter tree '%s' -e alphabeta "
                  "--trace\n"),
        tree_to_solve(mark));
}

/* A cut counts as missed only if the strict rule makes it too, so that rule shows it. */
static bool solve(const Feedback *feedback, const Variant *trees, SolvedTree *solved,
                  Error *error) {
    const Mark *mark = feedback->mark;
    const CutRule rule = mark->attempt.flaw == FLAW_PRUNING ? CUT_STRICT : CUT_EQUAL;
    return solved_tree_open(trees, tree_to_solve(mark), rule, solved, error);
}

bool feedback_draw(const Feedback *feedback, const Variant *trees, const char *path, Error *error) {
    SolvedTree solved;
    const bool ok =
        solve(feedback, trees, &solved, error) &&
        draw_trace(&solved.trace, &(DrawOptions){.language = feedback->language}, path, error);
    solved_tree_close(&solved);
    return ok;
}

static void write_solution(const Feedback *feedback, const Trace *trace, Page *page) {
    page_section(page, "solution", translate(feedback->language, "How alpha-beta solves it"), NULL);
    if (strcmp(tree_to_solve(feedback->mark), feedback->mark->tree) != 0)
        html_element(page->out, "p",
                     translate(feedback->language,
                               "The children are in the order in which your function took them."));
    Draft picture, story;
    Error error;
    draft_begin(&picture);
    const bool is_drawn = draw_in_memory(trace, &(DrawOptions){.language = feedback->language},
                                         "svg", &picture, &error);
    const char *svg = is_drawn ? strstr(picture.text, "<svg") : NULL;
    if (svg) fprintf(page->out, "<figure class=drawing>%s</figure>\n", svg);
    if (!is_drawn)
        console_note("%s's page has no picture: %s", feedback->submission->name, error.message);
    story_print(trace, feedback->language, draft_begin(&story));
    html_element(page->out, "pre", "%s", draft_text(&story));
    draft_discard(&picture);
    draft_discard(&story);
}

static void write_tree(const Feedback *feedback, const Variant *trees, Page *page) {
    const Mark *mark = feedback->mark;
    page_section(page, "tree", tree_heading(feedback), NULL);
    html_element(page->out, "pre", "%s", mark->tree);
    html_element(page->out, "p", "%s", instruction(feedback).text);
    html_element(page->out, "pre", "%sprint(%s)", mark->attempt.setup, mark->attempt.call);
    if (mark->attempt.flaw == FLAW_PRUNING && mark->pruning == PRUNES_SOME)
        html_element(
            page->out, "p",
            translate(feedback->language,
                      "Usual causes: only one side cuts, or α and β are not both handed down to "
                      "the children."));
    SolvedTree solved;
    if (solve(feedback, trees, &solved, &(Error){0})) write_solution(feedback, &solved.trace, page);
    solved_tree_close(&solved);
}

char *feedback_page(const Feedback *feedback, const Variant *trees) {
    Page page;
    page_begin(&page, feedback->language);
    Draft verdict;
    comment_print(feedback, draft_begin(&verdict));
    fputs("<div class=answer>\n", page.out);
    html_element(page.out, "p", "%s", draft_text(&verdict));
    fputs("</div>\n", page.out);
    draft_discard(&verdict);
    if (*feedback->mark->attempt.call) write_tree(feedback, trees, &page);
    page_section(&page, "method", translate(feedback->language, "What was tested"), NULL);
    html_element(
        page.out, "p",
        translate(
            feedback->language,
            "The function is called on random trees, with MAX at the root and whole numbers as "
            "leaves. A value must be minimax's, and a move a best child or its index. An "
            "alpha-beta "
            "may take the children in any order, and cut at α ≥ β or at α > β."));
    char *title =
        memory_printf(translate(feedback->language, "Feedback for %s"), feedback->submission->name);
    char *text = page_finish(&page, title);
    free(title);
    return text;
}
