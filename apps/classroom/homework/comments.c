#include "apps/classroom/homework/comments.h"

#include <stdlib.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/os/folder.h"

#define SAY(english, french) TRANSLATED(feedback->language, english, french)

static char *describe_missing_function(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const char *wanted = feedback->submission->function, *found = mark->attempt.detail;
    if (!*feedback->submission->path)
        return memory_printf(SAY("it holds no search in a .py or .ipynb file",
                                 "aucun fichier .py ou .ipynb n'y contient de recherche"));
    if (mark->convention.is_substitute)
        return memory_printf(SAY("it has no function called %s; its %s gives right answers",
                                 "aucune fonction ne s'appelle %s ; %s donne des réponses justes"),
                             wanted, mark->convention.function);
    if (!*found)
        return memory_printf(SAY("it defines no function", "aucune fonction n'est définie"));
    return memory_printf(
        SAY("it has no function called %s, only %s", "aucune fonction ne s'appelle %s ; il y a %s"),
        *wanted ? wanted
                : SAY("alphabeta, minimax or best_move", "alphabeta, minimax ou meilleur_coup"),
        found);
}

static char *describe_doubt(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const char *detail = mark->attempt.detail, *function = mark->convention.function;
    const char *colon = *detail ? SAY(": ", " : ") : "";
    switch (mark->attempt.doubt) {
    case DOUBT_FUNCTION: return describe_missing_function(feedback);
    case DOUBT_PARAMETERS:
        return memory_printf(
            SAY("the parameters of %s are not clear: expected position or node, and any of is_max, "
                "alpha, beta and depth, in any order",
                "les paramètres de %s ne sont pas clairs : on attend position ou noeud, et au "
                "choix est_max, alpha, beta et profondeur, dans n'importe quel ordre"),
            detail);
    case DOUBT_FORM:
        return memory_printf(
            SAY("the form of tree that %s takes is not clear%s%s",
                "la forme d'arbre que prend %s n'est pas claire%s%s"),
            function, *detail ? SAY("; one try gave: ", " ; un essai a donné : ") : "", detail);
    case DOUBT_RESULT:
        return memory_printf(SAY("%s returns nothing that can be read as a value or a move",
                                 "%s ne renvoie rien qui se lise comme une valeur ou un coup"),
                             function);
    case DOUBT_DEPTH:
        return memory_printf(SAY("%s stops at a depth of its own, above the leaves",
                                 "%s s'arrête à sa propre profondeur, avant les feuilles"),
                             function);
    case DOUBT_MISSING:
        return memory_printf(SAY("it needs something that is missing here: %s",
                                 "le code a besoin de quelque chose qui manque ici : %s"),
                             detail);
    case DOUBT_TIME:
        return memory_printf(
            SAY("it is too slow: its %g s were up after %ld trees",
                "le code est trop lent : ses %g s étaient écoulées après %ld arbres"),
            mark->total_timeout, mark->trees);
    case DOUBT_FILE: {
        char *file = path_stem(feedback->submission->path);
        char *text = memory_printf(SAY("%s is wrong, but another file may be the one that counts",
                                       "%s est faux, mais un autre fichier est peut-être le bon"),
                                   file);
        free(file);
        return text;
    }
    case DOUBT_MOVE:
        if (*mark->convention.move_function)
            return memory_printf(SAY("%s gives the right value, but the move is left to %s",
                                     "%s donne la bonne valeur, mais laisse le coup à %s"),
                                 function, mark->convention.move_function);
        return memory_printf(SAY("%s gives the right value, but no move could be read beside it",
                                 "%s donne la bonne valeur, mais aucun coup ne se lit à côté"),
                             function);
    default:
        return memory_printf(SAY("Python stopped while the file was loaded%s%s",
                                 "Python s'est arrêté pendant le chargement du fichier%s%s"),
                             colon, detail);
    }
}

char *comment_problem(const Feedback *feedback) {
    const Mark *mark = feedback->mark;
    const Attempt *attempt = &mark->attempt;
    if (attempt->doubt) return describe_doubt(feedback);
    switch (attempt->flaw) {
    case FLAW_NONE: break;
    case FLAW_FILE:
        return memory_printf(SAY("Python cannot read it: %s", "Python ne peut pas le lire : %s"),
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
    case FLAW_NO_MOVE:
        return memory_printf(SAY("the value is right, but it returns no move",
                                 "la valeur est juste, mais le code ne renvoie pas de coup"));
    case FLAW_PRUNING:
        return memory_printf(
            SAY("right answers, but %s; it reaches %d of %d leaves where alpha-beta needs %d",
                "réponses justes, mais %s ; %d feuilles atteintes sur %d, quand %d suffisent"),
            mark->pruning == PRUNES_NONE ? SAY("it never prunes", "aucun élagage")
                                         : SAY("it misses cuts", "des coupures sont oubliées"),
            attempt->reached, mark->leaves, attempt->enough);
    }
    return memory_printf("%s", "");
}

/* Starts the next remark. */
static FILE *next(const Feedback *feedback, FILE *out) {
    if (ftell(out)) fputs(SAY("; ", " ; "), out);
    return out;
}

static void remark_on_shape(const Feedback *feedback, FILE *out) {
    const TreeShape *shape = &feedback->mark->convention.shape;
    if (!shape->branching && !shape->is_level) return;
    fputs(SAY("judged only on ", "jugé seulement sur des "), next(feedback, out));
    if (shape->branching == 2)
        fputs(shape->is_level ? SAY("complete binary trees", "arbres binaires complets")
                              : SAY("binary trees", "arbres binaires"),
              out);
    else if (shape->branching)
        fprintf(out,
                SAY("complete trees with %d children a node", "arbres complets à %d fils par nœud"),
                shape->branching);
    else
        fputs(SAY("level trees", "arbres aux feuilles de même niveau"), out);
    if (shape->depth) fprintf(out, SAY(" of depth %d", ", de profondeur %d"), shape->depth);
    if (shape->is_even) fputs(SAY(" of even depth", ", de profondeur paire"), out);
}

static void remark_on_answer(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const Convention *convention = &mark->convention;
    if (!convention->gives_value)
        fputs(SAY("it gives no value to judge", "pas de valeur à juger"), next(feedback, out));
    if (convention->move_is_doubtful && mark->attempt.flaw != FLAW_MOVE)
        fputs(SAY("what it returns beside the value is no best move",
                  "ce qui est renvoyé avec la valeur n'est pas un meilleur coup"),
              next(feedback, out));
    if (convention->has_rest)
        fputs(SAY("what it returns beside the value was not judged",
                  "ce qui est renvoyé avec la valeur n'a pas été jugé"),
              next(feedback, out));
    else if (!convention->gives_move && !feedback->submission->needs_move)
        fputs(SAY("it gives no move to judge", "pas de coup à juger"), next(feedback, out));
    if (convention->should_prune && mark->pruning == PRUNES_UNKNOWN)
        fputs(SAY("its pruning could not be counted, and was not judged",
                  "l'élagage n'a pas pu être compté, et n'a pas été jugé"),
              next(feedback, out));
}

char *comment_remarks(const Feedback *feedback) {
    Draft remarks;
    FILE *out = draft_begin(&remarks);
    if (feedback->mark->answers_are_right) {
        remark_on_shape(feedback, out);
        remark_on_answer(feedback, out);
    }
    if (*feedback->submission->others)
        fprintf(next(feedback, out), SAY("%s was not judged", "%s n'a pas été jugé"),
                feedback->submission->others);
    return draft_take(&remarks);
}

static void print_praise(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const Convention *convention = &mark->convention;
    const char *gift =
        SAY("the right value and a best move", "la bonne valeur et un meilleur coup");
    if (!convention->gives_value) gift = SAY("a best move", "un meilleur coup");
    if (!convention->gives_move || convention->move_is_doubtful)
        gift = SAY("the right value", "la bonne valeur");
    fprintf(out, SAY("%s gives %s on all %ld trees.", "%s donne %s sur les %ld arbres."),
            convention->function, gift, mark->trees);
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

void comment_print(const Feedback *feedback, FILE *out) {
    const Mark *mark = feedback->mark;
    const char *function = mark->convention.function;
    char *problem = comment_problem(feedback), *remarks = comment_remarks(feedback);
    switch (mark_status(mark)) {
    case STATUS_RIGHT: print_praise(feedback, out); break;
    case STATUS_WRONG:
        fprintf(out, SAY("%s fails — %s.", "%s échoue — %s."),
                *function ? function : SAY("The file", "Le fichier"), problem);
        break;
    case STATUS_NOT_MARKED:
        fprintf(out,
                SAY("Not marked — %s. This does not say that it is wrong.",
                    "Non noté — %s. Cela ne veut pas dire que c'est faux."),
                problem);
        break;
    }
    if (*remarks) fprintf(out, SAY(" Note: %s.", " Remarque : %s."), remarks);
    free(problem);
    free(remarks);
}
