#include "apps/classroom/homework/feedback.h"

#include <stdlib.h>

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/solved_tree.h"
#include "apps/classroom/lesson/story.h"
#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/report/page.h"

#define SAY(english, french) TRANSLATED(feedback->language, english, french)

static const char *tree_heading(const Feedback *feedback) {
    return feedback->mark->is_shrunk
               ? SAY("A smallest tree that shows it", "Un contre-exemple minimal")
               : SAY("A tree that shows it", "Un contre-exemple");
}

static Phrase instruction(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    return phrase(SAY("To see it yourself, %s%sadd these lines at the end of your file:",
                      "Pour le voir vous-même, %s%sajoutez ces lignes à la fin de votre fichier :"),
                  mark->convention.is_as_run ? ""
                                             : SAY("take out your own examples, then ",
                                                   "retirez vos propres exemples, puis "),
                  mark->attempt.flaw == FLAW_PRUNING
                      ? SAY("have your function print each leaf, and ",
                            "faites afficher chaque feuille par votre fonction, et ")
                      : "");
}

/* A missed cut is shown with the children in the order in which the search took them. */
static const char *tree_to_solve(const Mark *mark) {
    return mark->attempt.flaw == FLAW_PRUNING ? mark->attempt.ordered : mark->tree;
}

void feedback_print(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    fprintf(out, SAY("\n%s: ", "\n%s : "), feedback->submission->name);
    comment_print(feedback, out);
    fputc('\n', out);
    if (!*mark->attempt.call) return;
    fprintf(out, SAY("%s: %s\n%s\n", "%s : %s\n%s\n"), tree_heading(feedback), mark->tree,
            instruction(feedback).text);
    for (const char *line = mark->attempt.setup, *end; (end = strchr(line, '\n')); line = end + 1)
        fprintf(out, "  %.*s\n", (int)(end - line), line);
    fprintf(out, "  print(%s)\n", mark->attempt.call);
    fprintf(out,
            SAY("To see alpha-beta solve it, step by step:\n  plymeter tree '%s' -e alphabeta "
                "--trace\n",
                "Pour voir alpha-bêta le résoudre, pas à pas :\n  plymeter tree '%s' -e "
                "alphabeta --trace --lang fr\n"),
            tree_to_solve(mark));
}

/* A missed cut is one that both rules make. */
static bool solve(const Feedback *feedback, const Variant *trees, SolvedTree *solved,
                  Error *error) {
    const Mark *mark = feedback->mark;
    return solved_tree_open(trees, tree_to_solve(mark),
                            mark->attempt.flaw == FLAW_PRUNING ? CUT_STRICT : CUT_EQUAL, solved,
                            error);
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
    page_section(page, "solution", SAY("How alpha-beta solves it", "Comment alpha-bêta le résout"),
                 NULL);
    if (strcmp(tree_to_solve(feedback->mark), feedback->mark->tree) != 0)
        html_element(page->out, "p",
                     SAY("The children are in the order in which your function took them.",
                         "Les fils sont dans l'ordre où votre fonction les a pris."));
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
        html_element(page->out, "p",
                     SAY("Usual causes: only one side cuts, or α and β are not both handed down to "
                         "the children.",
                         "Causes habituelles : un seul camp coupe, ou α et β ne sont pas tous deux "
                         "transmis aux enfants."));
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
    page_section(&page, "method", SAY("What was tested", "Ce qui a été testé"), NULL);
    html_element(
        page.out, "p",
        SAY("The function is called on random trees, with MAX at the root and whole numbers as "
            "leaves. A value must be minimax's, and a move a best child or its index. An "
            "alpha-beta "
            "may take the children in any order, and cut at α ≥ β or at α > β.",
            "La fonction est appelée sur des arbres tirés au hasard, avec MAX à la racine et des "
            "entiers pour feuilles. Une valeur doit être celle de minimax, et un coup un meilleur "
            "fils ou son indice. Un alpha-bêta peut prendre les fils dans n'importe quel ordre, et "
            "couper à α ≥ β ou à α > β."));
    char *title =
        memory_printf(SAY("Feedback for %s", "Retour pour %s"), feedback->submission->name);
    char *text = page_finish(&page, title);
    free(title);
    return text;
}
