#include "harness/homework/feedback.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/formats/html.h"
#include "harness/lesson/draw.h"
#include "harness/lesson/solved_tree.h"
#include "harness/lesson/story.h"
#include "harness/present/page.h"

#define SAY(english, french) TRANSLATED(feedback->language, english, french)

static char *describe_missing_function(const Feedback *feedback) {
    const char *wanted = feedback->submission->function, *found = feedback->mark->attempt.detail;
    if (!*found)
        return memory_printf(SAY("it defines no function", "aucune fonction n'est définie"));
    return memory_printf(
        SAY("it has no function called %s, only %s", "aucune fonction ne s'appelle %s ; il y a %s"),
        *wanted ? wanted
                : SAY("alphabeta, minimax or best_move", "alphabeta, minimax ou meilleur_coup"),
        found);
}

char *feedback_problem(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const Attempt *attempt = &mark->attempt;
    switch (attempt->flaw) {
    case FLAW_NONE: break;
    case FLAW_FILE:
        return memory_printf(SAY("Python cannot read it: %s", "Python ne peut pas le lire : %s"),
                             attempt->detail);
    case FLAW_FUNCTION: return describe_missing_function(feedback);
    case FLAW_PARAMETERS:
        return memory_printf(
            SAY("the parameters of %s are not clear: expected position or node, and any of is_max, "
                "alpha, beta and depth, in any order",
                "les paramètres de %s ne sont pas clairs : on attend position ou noeud, et au "
                "choix est_max, alpha, beta et profondeur, dans n'importe quel ordre"),
            attempt->detail);
    case FLAW_CRASH:
        return memory_printf(SAY("it crashes: %s", "le code plante : %s"), attempt->detail);
    case FLAW_ENDLESS:
        return memory_printf(
            SAY("it was still running after %g s, as in an endless loop",
                "le code tournait encore après %g s, comme dans une boucle infinie"),
            mark->timeout);
    case FLAW_VALUE:
        return memory_printf(SAY("the value is wrong: it returns %s instead of %d",
                                 "la valeur est fausse : le code renvoie %s au lieu de %d"),
                             attempt->value.text, mark->value);
    case FLAW_MOVE:
        return memory_printf(
            SAY("the move is wrong: it returns %s, but the best is move %d, counted from 0",
                "le coup est faux : le code renvoie %s, mais le meilleur est le coup %d, en "
                "comptant à partir de 0"),
            attempt->move.text, mark->move);
    case FLAW_PRUNING:
        return memory_printf(
            SAY("right answers, but %s; it reaches %d of %d leaves where alpha-beta needs %d",
                "réponses justes, mais %s ; %d feuilles atteintes sur %d, quand %d suffisent"),
            mark->pruning == PRUNES_NONE ? SAY("it never prunes", "aucun élagage")
                                         : SAY("it misses cuts", "des coupures sont oubliées"),
            attempt->leaves, mark->leaves, mark->enough_leaves);
    case FLAW_UNSEEN:
        return memory_printf(SAY("its answers are right, but it searches a copy of the leaves, so "
                                 "its pruning cannot be watched",
                                 "les réponses sont justes, mais le code parcourt une copie des "
                                 "feuilles : son élagage ne peut pas être observé"));
    }
    return memory_printf("%s", "");
}

static void print_verdict(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const char *subject = *mark->function ? mark->function : SAY("The file", "Le fichier");
    if (!mark_is_ok(mark)) {
        char *problem = feedback_problem(feedback);
        fprintf(out, SAY("%s fails — %s.", "%s échoue — %s."), subject, problem);
        free(problem);
        return;
    }
    fprintf(out, SAY("%s gives %s on all %ld trees.", "%s donne %s sur les %ld arbres."), subject,
            !mark->gives_move ? SAY("the right value", "la bonne valeur")
            : !mark->gives_value
                ? SAY("a best move", "un meilleur coup")
                : SAY("the right value and a best move", "la bonne valeur et un meilleur coup"),
            mark->trees);
    if (mark->pruning == PRUNES_ALL)
        fputs(SAY(" It makes alpha-beta's cuts.", " Les coupures d'alpha-bêta sont faites."), out);
    if (mark->pruning == PRUNES_SOME)
        fputs(SAY(" It makes some of alpha-beta's cuts.",
                  " Une partie des coupures d'alpha-bêta est faite."),
              out);
    if (mark->pruning == PRUNES_NONE)
        fputs(SAY(" Like minimax, it reaches every leaf.",
                  " Comme pour minimax, toutes les feuilles sont visitées."),
              out);
}

static const char *tree_heading(const Feedback *feedback) {
    return feedback->mark->is_shrunk
               ? SAY("A smallest tree that shows it", "Un contre-exemple minimal")
               : SAY("A tree that shows it", "Un contre-exemple");
}

void feedback_print(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    fprintf(out, SAY("\n%s: ", "\n%s : "), feedback->submission->name);
    print_verdict(feedback, out);
    fputc('\n', out);
    if (!*mark->tree) return;
    fprintf(out, SAY("%s:\n  %s\n", "%s :\n  %s\n"), tree_heading(feedback),
            *mark->attempt.call ? mark->attempt.call : mark->tree);
    fprintf(out,
            SAY("To see alpha-beta solve it, step by step:\n  plymeter tree '%s' -e alphabeta "
                "--trace\n",
                "Pour voir alpha-bêta le résoudre, pas à pas :\n  plymeter tree '%s' -e "
                "alphabeta --trace --lang fr\n"),
            mark->tree);
}

/* A missed cut is one that both rules make. */
static bool solve(const Feedback *feedback, const Variant *trees, SolvedTree *solved,
                  Error *error) {
    const Mark *mark = feedback->mark;
    return solved_tree_open(trees, mark->tree,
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
    if (*mark->attempt.call) {
        html_element(
            page->out, "p",
            mark->attempt.flaw == FLAW_PRUNING
                ? SAY("To see it yourself, have your function print each leaf, and call it so:",
                      "Pour le voir vous-même, faites afficher chaque feuille par votre fonction, "
                      "et appelez-la ainsi :")
                : SAY("To see it yourself, add these lines to your file:",
                      "Pour le voir vous-même, ajoutez ces lignes à votre fichier :"));
        html_element(page->out, "pre", "%sprint(%s)",
                     strstr(mark->attempt.call, "math.") ? "import math\n" : "",
                     mark->attempt.call);
    }
    if (mark->attempt.flaw == FLAW_PRUNING && mark->pruning == PRUNES_SOME)
        html_element(page->out, "p",
                     SAY("Usual causes: only one side cuts; α and β are not both handed down to "
                         "the children; or the function cuts only at α > β and also returns α or "
                         "β, not the best value that it found.",
                         "Causes habituelles : un seul camp coupe ; α et β ne sont pas tous deux "
                         "transmis aux enfants ; ou la fonction ne coupe qu'à α > β et renvoie α "
                         "ou β, au lieu de la meilleure valeur trouvée."));
    SolvedTree solved;
    if (solve(feedback, trees, &solved, &(Error){0})) write_solution(feedback, &solved.trace, page);
    solved_tree_close(&solved);
}

bool feedback_save_page(const Feedback *feedback, const Variant *trees, const char *folder,
                        Error *error) {
    Page page;
    page_begin(&page, feedback->language);
    Draft verdict;
    print_verdict(feedback, draft_begin(&verdict));
    fputs("<div class=answer>\n", page.out);
    html_element(page.out, "p", "%s", draft_text(&verdict));
    fputs("</div>\n", page.out);
    draft_discard(&verdict);
    if (*feedback->mark->tree) write_tree(feedback, trees, &page);
    page_section(&page, "method", SAY("What was tested", "Ce qui a été testé"), NULL);
    html_element(
        page.out, "p",
        SAY("The function is called on random trees, written as nested lists, with MAX at the "
            "root. Leaves are whole numbers and lie at any depth. A value must be minimax's, and a "
            "move the index of a best child. An alpha-beta may cut at α ≥ β or at α > β, and must "
            "reach no more leaves than one that goes from left to right and cuts at α > β.",
            "La fonction est appelée sur des arbres tirés au hasard, écrits en listes imbriquées, "
            "avec MAX à la racine. Les feuilles sont des entiers, à n'importe quelle profondeur. "
            "Une valeur doit être celle de minimax, et un coup l'indice d'un meilleur enfant. Un "
            "alpha-bêta peut couper à α ≥ β ou à α > β, et ne doit pas atteindre plus de feuilles "
            "que celui qui va de gauche à droite et coupe à α > β."));
    const char *name = feedback->submission->name;
    char *title = memory_printf(SAY("Feedback for %s", "Retour pour %s"), name),
         *file = memory_printf("%s.html", name);
    char *text = page_finish(&page, title);
    const bool ok = folder_save(folder, file, text, strlen(text), error);
    free(text);
    free(title);
    free(file);
    return ok;
}
