#include "harness/match/troubles.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/formats/html.h"
#include "harness/rating/verdicts.h"

/* An engine's first fault of one reason. */
typedef struct {
    int64_t id, ply;
    char *cause, *errors, *position;
} Example;

typedef struct {
    const Tally *tally;
    Example (*examples)[REASON_COUNT]; /* by engine */
    bool has_examples;
} Faults;

static bool take_fault(void *context, const void *row, Error *error UNUSED) {
    Faults *faults = context;
    const RawFault *fault = row;
    const int engine = names_find(&faults->tally->engines, fault->engine);
    Example *example = engine < 0 ? NULL : &faults->examples[engine][fault->reason];
    if (example && !example->cause)
        *example = (Example){.id = fault->id,
                             .ply = fault->ply,
                             .cause = memory_printf("%s", fault->cause),
                             .errors = memory_printf("%s", fault->stderr)};
    faults->has_examples = true;
    return true;
}

static bool take_position(void *context, const void *row, Error *error UNUSED) {
    const Faults *faults = context;
    const RawGame *game = row;
    for (int seat = 0; seat < 2; seat++) {
        const int engine = names_find(&faults->tally->engines, seat ? game->second : game->first);
        Example *example = engine < 0 ? NULL : &faults->examples[engine][game->reason];
        if (example && example->cause && example->id == game->id && !example->position)
            example->position = memory_printf("%s, at %s%s%s", game->game, game->opening,
                                              *game->moves ? " moves " : "", game->moves);
    }
    return true;
}

/* The files keep a program's lines on one, with " | " between them. */
static void write_output(const char *joined, FILE *out) {
    Draft lines;
    draft_begin(&lines);
    for (;;) {
        const char *separator = strstr(joined, " | ");
        if (!separator) break;
        fprintf(lines.out, "%.*s\n", (int)(separator - joined), joined);
        joined = separator + strlen(" | ");
    }
    html_element(out, "pre", "%s%s", draft_text(&lines), joined);
    draft_discard(&lines);
}

static void write_faults(const Standing *standing, Example *examples, FILE *out) {
    for (int reason = 0; reason < REASON_COUNT; reason++) {
        const Example *example = &examples[reason];
        const long games = standing->endings[reason];
        if (!example->cause) continue;
        const long long id = example->id;
        fprintf(out, "<p>It lost %ld game%s %s. In <a href=#game-%lld-ply-%lld>game %lld</a> it ",
                games, text_plural(games), verdict_ending((Reason)reason), id,
                (long long)example->ply - 1, id);
        html_text(out, example->cause);
        fputs("; that was in ", out);
        html_text(out, example->position ? example->position : "an unknown position");
        fputs(".</p>\n", out);
        if (*example->errors) write_output(example->errors, out);
        free(example->cause);
        free(example->errors);
        free(example->position);
    }
}

/* A warning starts with its engine's name, and goes on with a verb. Of "Ann" and "Ann Lee", the
 * longer is meant. */
static int engine_warned(const Names *engines, const char *line) {
    int found = -1;
    size_t longest = 0;
    for (int engine = 0; engine < engines->count; engine++) {
        const size_t length = strlen(engines->items[engine]);
        if (length > longest && !strncmp(line, engines->items[engine], length) &&
            line[length] == ' ') {
            found = engine;
            longest = length;
        }
    }
    return found;
}

static void write_warnings(const Names *engines, int engine, const char *warnings, FILE *out) {
    const size_t name_length = strlen(engines->items[engine]);
    const char *line = warnings;
    for (;;) {
        const char *end = strchr(line, '\n');
        if (!end) break;
        if (engine_warned(engines, line) == engine) {
            const char *after_name = line + name_length;
            html_element(out, "p", "It%.*s.", (int)(end - after_name), after_name);
        }
        line = end + 1;
    }
}

static bool write_absent(void *context, const void *row, Error *error UNUSED) {
    Report *report = context;
    const Absent *absent = row;
    fprintf(report->doubts.out, "Left out %s, which could not start.\n", absent->engine);
    html_element(report->troubles.out, "h3", "%s", absent->engine);
    html_element(report->troubles.out, "p", "It could not start, and played no game:");
    write_output(absent->cause, report->troubles.out);
    return true;
}

static void write_engine(const Faults *faults, const Overruns *overruns, int engine,
                         Report *report) {
    const Names *engines = &faults->tally->engines;
    Draft account;
    FILE *out = draft_begin(&account);
    write_faults(&tally_total(faults->tally)->standings[engine], faults->examples[engine], out);
    const Phrase lateness = overruns_describe(overruns, engine);
    if (*lateness.text) {
        html_element(out, "p", "It %s. overruns.csv lists those moves.", lateness.text);
        fprintf(report->topics[report->topic_count - 1]->findings.out, "%s %s.\n",
                engines->items[engine], lateness.text);
    }
    write_warnings(engines, engine, report->warnings, out);
    if (*draft_text(&account)) {
        html_element(report->troubles.out, "h3", "%s", engines->items[engine]);
        fputs(account.text, report->troubles.out);
    }
    draft_discard(&account);
}

void troubles_write(const Tally *tally, const Overruns *overruns, Report *report) {
    Faults faults = {.tally = tally,
                     .examples =
                         memory_zeroed((size_t)tally->engines.count, sizeof *faults.examples)};
    Error ignored; /* a report does without these files */
    schema_read(&ABSENTS, report->folder, write_absent, report, &ignored);
    schema_read(&RAW_FAULTS, report->folder, take_fault, &faults, &ignored);
    if (faults.has_examples)
        schema_read(&RAW_GAMES, report->folder, take_position, &faults, &ignored);
    for (int engine = 0; report->topic_count && engine < tally->engines.count; engine++)
        write_engine(&faults, overruns, engine, report);
    free(faults.examples);
}
