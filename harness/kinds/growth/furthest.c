#include "harness/kinds/growth/furthest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "harness/formats/table/numbers.h"

Phrase show_plies(double plies) { return phrase(plies == trunc(plies) ? "%.0f" : "%.1f", plies); }

/* Then it is the game that has stopped it, and not the budget. */
static bool has_solved(const Furthest *reach) {
    return !reach->falls_short && reach->decided == reach->positions;
}

static int furthest_first(const void *left, const void *right) {
    const Furthest *a = left, *b = right;
    if (has_solved(a) != has_solved(b)) return has_solved(b) - has_solved(a);
    const int lead = (b->depth - b->falls_short) - (a->depth - a->falls_short);
    return lead ? lead : strcmp(a->name, b->name);
}

static void write_depth(const Furthest *reach, Evidence *evidence, FILE *out) {
    const char *bound = "";
    if (reach->falls_short)
        bound = translate(evidence->language, "fewer than ");
    else if (!reach->has_passed_budget && !has_solved(reach))
        bound = translate(evidence->language, "at least ");
    const Exhibit depth = {.label = phrase("%s%s%s", reach->name, *bound ? ", " : "", bound),
                           .estimate = {reach->depth, NAN, NAN},
                           .engine = reach->engine};
    const int exhibit = evidence_add(evidence, depth);
    fprintf(out, "%s%s", bound, evidence_quote(evidence, exhibit).text);
}

void furthest_write(Furthest *reaches, int count, double budget, Evidence *evidence, FILE *out) {
    const Language language = evidence->language;
    qsort(reaches, (size_t)count, sizeof *reaches, furthest_first);
    const Phrase nodes = translate_number(language, show_count(budget));
    evidence->unit =
        (Unit){.show = show_plies,
               .axis = phrase(translate(language, "plies within %s nodes"), nodes.text),
               .even = NAN};
    fprintf(out, translate(language, "Within %s nodes, "), nodes.text);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s %s", text_joint(i, count, language_and(language)), reaches[i].name,
                i ? "" : translate(language, "looks "));
        write_depth(&reaches[i], evidence, out);
        if (!i) fputs(translate(language, " plies ahead"), out);
        if (has_solved(&reaches[i]))
            fputs(translate(language, " (which proves every position)"), out);
    }
    fputc('.', out);
}

/* A proved position stops growing, and so lets the mean go deeper. */
void furthest_write_proofs(const Furthest *reach, Language language, FILE *out) {
    if (reach->falls_short || !reach->decided) return;
    fprintf(out,
            translate(language,
                      " By depth %d it had proved %d of %d positions, which then stop growing."),
            reach->depth, reach->decided, reach->positions);
}
