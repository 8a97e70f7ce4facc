#include "harness/report/glossary.h"

#include <regex.h>
#include <string.h>

#include "base/draft.h"
#include "harness/formats/html.h"
#include "harness/report/stored_games.h"

/* A pattern is a regular expression for the start of a word. */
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

/* A summary marks names with backquotes. */
static void write_entry(const char *term, const char *meaning, Language language, FILE *out) {
    Phrase plain = phrase("%s", translate(language, meaning));
    char *end = plain.text;
    for (const char *at = plain.text; *at; at++)
        if (*at != '`') *end++ = *at;
    *end = '\0';
    html_element(out, "dt", "%s", term);
    html_element(out, "dd", "%s", plain.text);
}

/* A kind of engine or game is explained once, however many variants of it took part. */
static void write_names(const Report *report, FILE *out) {
    const Participant *all = report->roster.items;
    for (int i = 0; i < report->roster.count; i++) {
        const Engine *engine = all[i].engine;
        int first = 0, count = 0;
        while (all[first].engine != engine)
            first++;
        for (int other = 0; other < report->roster.count; other++)
            count += all[other].engine == engine;
        if (engine && engine->summary && first == i)
            write_entry(count > 1 ? engine->name : all[i].label, engine->summary, report->language,
                        out);
    }
    for (int i = 0; i < report->games.count; i++) {
        const Build *build = report_find_game(report, report->games.items[i]);
        int first = 0;
        while (report_find_game(report, report->games.items[first]) != build)
            first++;
        if (!build || first != i) continue;
        const char *summary = build->game->info->summary;
        if (strchr(summary, ' ') != strrchr(summary, ' ')) /* it is more than a name */
            write_entry(build->game->info->name, summary, report->language, out);
    }
}

void glossary_explain(Glossary *glossary, const char *text, const Report *report, FILE *out) {
    Draft list;
    draft_begin(&list);
    if (report) write_names(report, list.out);
    for (int i = 0; i < LENGTH(TERMS); i++) {
        const uint64_t bit = UINT64_C(1) << i;
        const bool is_explained = (glossary->terms & bit) != 0;
        if (is_explained || !uses(text, TERMS[i].pattern)) continue;
        glossary->terms |= bit;
        write_entry(translate(glossary->language, TERMS[i].term), TERMS[i].meaning,
                    glossary->language, list.out);
    }
    if (*draft_text(&list)) fprintf(out, "<dl class=terms>\n%s</dl>\n", list.text);
    draft_discard(&list);
}
