/* plymeter rate */
#include <stdlib.h>

#include "base/text.h"
#include "harness/command/setup.h"
#include "harness/formats/spool.h"
#include "harness/formats/unicode.h"
#include "harness/match/summary.h"
#include "harness/rating/tables.h"
#include "harness/report/terminal.h"

static const Flag FLAG_PENTANOMIAL = {
    "pentanomial", 0, "COUNTS", .help = "A,B,C,D,E: the pairs with 0, 0.5, 1, 1.5 and 2 points"};

static const int64_t MOST_PAIRS = 1000000000;

/* Also in brackets and with spaces, as other programs print the counts. */
static bool read_bins(const char *text, Outcomes *outcomes) {
    const char *rest = text_skip_space(text);
    const bool has_brackets = *rest == '[';
    if (has_brackets) rest++;
    for (int bin = 0; bin < PAIR_BINS; bin++) {
        if (bin > 0) {
            if (*rest != ',') return false;
            rest++;
        }
        rest = text_skip_space(rest);
        int64_t count = 0;
        if (!text_take_integer(&rest, &count) || count < 0 || count > MOST_PAIRS) return false;
        outcomes->pairs[bin] = (double)count;
        rest = text_skip_space(rest);
    }
    if (has_brackets) {
        if (*rest != ']') return false;
        rest++;
    }
    return !*text_skip_space(rest);
}

static bool parse_counts(const char *text, Outcomes *outcomes, Error *error) {
    if (!read_bins(text, outcomes))
        return error_set(error,
                         "--pentanomial needs five whole numbers from 0 to %lld, such as "
                         "3,10,25,14,8, not '%.80s'",
                         (long long)MOST_PAIRS, text);
    return outcomes_pairs(outcomes) > 0 || error_set(error, "--pentanomial: there are no pairs");
}

static bool rate_counts(const char *counts, const Sprt *test, TableStyle style, Error *error) {
    Outcomes outcomes = {0};
    if (!parse_counts(counts, &outcomes, error)) return false;
    tables_print_match(&outcomes, test, style);
    return true;
}

static bool rate_file(const char *path, const Sprt *test, const char *anchor, TableStyle style,
                      Error *error) {
    Spool spool;
    SourceKind kind;
    Tally tally = {0};
    const TallyOptions options = {.test = *test, .anchor = anchor};
    bool ok = spool_open(path, &spool, error) && game_rows_recognise(spool.path, &kind, error) &&
              tally_read(spool.path, kind, &options, &tally, error);
    if (!ok) ok = spool_blame(&spool, error);
    if (ok && anchor) {
        const char *const *names = (const char *const *)tally.engines.items;
        ok = tally_find_anchor(anchor, names, tally.engines.count, error) >= 0;
    }
    Report report;
    report_begin(&report, NULL);
    if (ok) {
        tournament_describe(&tally, &(MoveLog){0}, &report);
        terminal_print(&report, style);
    }
    report_free(&report);
    tally_free(&tally);
    spool_close(&spool);
    return ok;
}

static bool run(Arguments *arguments, Error *error) {
    const char *path = arguments_value(arguments, NULL);
    const char *counts = arguments_value(arguments, &FLAG_PENTANOMIAL);
    if (path && counts) return error_set(error, "give a FILE or --pentanomial, not both");
    if (!path && !counts)
        return error_set(error, "rate needs a FILE of games, or --pentanomial A,B,C,D,E");
    const char *anchor = arguments_value(arguments, &FLAG_ANCHOR);
    if (anchor && counts) return error_set(error, "--anchor goes with a FILE of games");
    Sprt test;
    if (!sprt_parse(arguments_value(arguments, &FLAG_SPRT),
                    arguments_value(arguments, &FLAG_SPRT_MODEL), &test, error))
        return false;
    if (counts) return rate_counts(counts, &test, setup_style(arguments), error);
    char *composed = anchor ? unicode_compose(anchor) : NULL; /* as the file's names are */
    const bool ok = rate_file(path, &test, composed, setup_style(arguments), error);
    free(composed);
    return ok;
}

const Command COMMAND_RATE = {
    .name = "rate",
    .operands = "[FILE]",
    .max_operands = 1,
    .summary = "rate the engines in a file of games, or judge one match",
    .description =
        "Gives Elo ratings with 95% intervals, and a verdict on each match. FILE is PGN, PDN,\n"
        "SGF, gogui-twogtp's table, or CSV with the columns first, second and result; - is\n"
        "standard input. Repeated games count once. --sprt tests the first engine of the first\n"
        "game.",
    .example = "plymeter rate --pentanomial 3,10,25,14,8 --sprt 0,10",
    .flags = (const Flag *const[]){&FLAG_PENTANOMIAL, &FLAG_SPRT, &FLAG_SPRT_MODEL, &FLAG_ANCHOR,
                                   &FLAG_CSV, NULL},
    .run = run,
};
