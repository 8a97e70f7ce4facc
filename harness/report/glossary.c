#include "harness/report/glossary.h"

#include <regex.h>
#include <string.h>

#include "base/draft.h"
#include "harness/formats/html.h"
#include "harness/report/stored_games.h"

static const char SCRIPT[] = {
#include "embedded/glossary.js.inc"
    '\0'};

/* A pattern is a regular expression for the start of a word, in POSIX and in JavaScript. */
static const struct {
    const char *term, *pattern, *meaning;
} TERMS[] = {
    {TRANSLATABLE("node"), "[Nn]ode|nœud",
     TRANSLATABLE("A position that the search visits; nodes measure its work")},
    {TRANSLATABLE("ply"), "pl(y|ies)|[Dd]epth|demi-coup|profondeur",
     TRANSLATABLE("One move by one side; depth is how many plies a search looks ahead")},
    {TRANSLATABLE("leaf"), "[Ll]eaves|[Ff]euilles",
     TRANSLATABLE("A position that is scored without looking further")},
    {TRANSLATABLE("pruning"), "[Pp]run|élag",
     TRANSLATABLE("Skipping moves that cannot change the choice")},
    {TRANSLATABLE("branching factor"), "[Bb]ranch(ing|ement)",
     TRANSLATABLE("How many times the work grows with each ply of depth")},
    {TRANSLATABLE("full tree"), "full tree|arbre complet|b\\^d",
     TRANSLATABLE("Every line of play; b^d leaves, for b moves a ply and d plies")},
    {TRANSLATABLE("minimal tree"), "minimal tree|arbre minimal",
     TRANSLATABLE("What alpha-beta needs if it always tries the best move first")},
    {"thread", "thread",
     TRANSLATABLE("A worker inside an engine; each keeps one processor core busy")},
    {"opening", "opening",
     "A position that games start from; each is played from both sides, as a pair"},
    {"balanced", "balanced", "A deeper search found no win there, and neither side far ahead"},
    {"Elo", "Elo", "Strength: a lead of 100 takes 64% of the points, and one of 400 takes 91%"},
    {TRANSLATABLE("95%"), "95(\u00a0)?%",
     TRANSLATABLE(
         "The range that the true figure is likely to lie in; such ranges hold it 19 times in 20")},
    {"normalized Elo", "normalized",
     "A lead measured against the spread of the results, so that games compare"},
    {"LOS", "LOS",
     "The likelihood of superiority: near 100% if luck would hardly give such a lead"},
    {"SPRT", "SPRT",
     "A sequential test: it plays on until its log-likelihood ratio (LLR) reaches a limit"},
};

static bool uses(const char *text, const char *pattern) {
    regex_t compiled;
    const Phrase at_word_start = phrase("(^|[^[:alnum:]])(%s)", pattern);
    if (regcomp(&compiled, at_word_start.text, REG_EXTENDED | REG_NOSUB) != 0) return false;
    const bool is_found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_found;
}

void glossary_begin(Glossary *glossary, Language language) {
    *glossary = (Glossary){.language = language};
    draft_begin(&glossary->list);
}

void glossary_free(Glossary *glossary) {
    names_free(&glossary->terms);
    draft_discard(&glossary->list);
}

/* Without a pattern the term stands for itself. A summary marks names with backquotes. */
static void add_entry(Glossary *glossary, const char *term, const char *pattern,
                      const char *meaning) {
    if (names_find(&glossary->terms, term) >= 0) return;
    names_add(&glossary->terms, term);
    Phrase plain = phrase("%s", translate(glossary->language, meaning));
    char *end = plain.text;
    for (const char *at = plain.text; *at; at++)
        if (*at != '`') *end++ = *at;
    *end = '\0';

    FILE *out = glossary->list.out;
    fprintf(out, pattern ? "<dt data-pattern=\"%s\">" : "<dt>", pattern);
    html_text(out, term);
    fputs("</dt>\n", out);
    html_element(out, "dd", "%s", plain.text);
}

/* A kind of engine or game is explained once, however many variants of it took part. */
void glossary_add_names(Glossary *glossary, const Report *report) {
    const Participant *all = report->roster.items;
    for (int i = 0; i < report->roster.count; i++) {
        const Engine *engine = all[i].engine;
        int count = 0;
        for (int other = 0; other < report->roster.count; other++)
            count += all[other].engine == engine;
        if (engine && engine->summary)
            add_entry(glossary, count > 1 ? engine->name : all[i].label, NULL, engine->summary);
    }
    for (int i = 0; i < report->games.count; i++) {
        const Build *build = report_find_game(report, report->games.items[i]);
        const char *summary = build ? build->game->info->summary : "";
        if (build && strchr(summary, ' ') != strrchr(summary, ' ')) /* it is more than a name */
            add_entry(glossary, build->game->info->name, NULL, summary);
    }
}

void glossary_add_text(Glossary *glossary, const char *text) {
    for (int i = 0; i < LENGTH(TERMS); i++) {
        const char *term = translate(glossary->language, TERMS[i].term);
        if (names_find(&glossary->terms, term) < 0 && uses(text, TERMS[i].pattern))
            add_entry(glossary, term, TERMS[i].pattern, TERMS[i].meaning);
    }
}

void glossary_add_column(void *glossary, const Column *column, Language language) {
    add_entry(glossary, column_heading(column, language).text, NULL, column->meaning);
}

void glossary_write(Glossary *glossary, FILE *out) {
    fprintf(out, "<dl class=terms>\n%s</dl>\n<script>\n%s</script>\n", draft_text(&glossary->list),
            SCRIPT);
}
