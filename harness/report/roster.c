#include "harness/report/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "engines/support/fallbacks.h"
#include "harness/formats/table/numbers.h"
#include "harness/players/external/protocol.h"
#include "harness/report/names.h"

static bool was_told_no_time(const Roster *roster, const char *label) {
    char *warning = memory_printf("%s %s", label, WARNING_NO_TIME);
    const size_t length = strlen(warning);
    bool is_found = false;
    const char *line = roster->warnings;
    while (line && *line && !is_found) {
        is_found = strncmp(line, warning, length) == 0;
        line += strcspn(line, "\n");
        if (*line == '\n') line++;
    }
    free(warning);
    return is_found;
}

/* Only what the protocol passes on. A clock holds in any case, since the referee keeps it. */
static Phrase budget_of(const Roster *roster, const Entrant *entrant) {
    const Protocol *protocol = entrant->protocol;
    if (!protocol || !protocol->limits_told)
        return terms_phrase(entrant->limits, entrant->clock_text);
    if (entrant->clock_text) return terms_phrase((Limits){0}, entrant->clock_text);
    const Limits given = entrant_limits(entrant, roster->common);
    if (roster->clock && !limits_are_set(&entrant->limits))
        return limits_are_set(&given) ? phrase("a clock of %s", roster->clock) : (Phrase){""};
    const Limits told = protocol->limits_told(given);
    if (!limits_are_set(&told) || was_told_no_time(roster, entrant->label))
        return phrase("its own setting");
    return budget_phrase(limits_are_same(&told, &given) ? entrant->limits : told);
}

static Phrase fallback_of(const Engine *engine) {
    if (engine && option_of_kind(engine->options, OPTION_IS_PLAYOUTS) >= 0)
        return phrase("%s playouts", show_count(FALLBACK_PLAYOUTS).text);
    if (engine && promise_of(engine).goes == GOES_TO_PROOF)
        return phrase("%s nodes", show_count(FALLBACK_NODES).text);
    return (Phrase){""};
}

static Participant participant_of(const Roster *roster, const Entrant *entrant) {
    const Engine *engine = entrant->protocol || entrant->own ? NULL : entrant_engine(entrant);
    /* A number of playouts replaces every other limit. */
    const int64_t playouts = entrant_option(entrant, OPTION_IS_PLAYOUTS, 0);
    return (Participant){
        .label = memory_printf("%s", entrant->label),
        .engine = engine,
        .limits = entrant->limits,
        .clock = entrant->clock,
        .budget = playouts ? phrase("%s playouts a move", show_count((double)playouts).text)
                           : budget_of(roster, entrant),
        .fallback = playouts || limits_have_budget(&entrant->limits) || entrant->clock_text
                        ? (Phrase){""}
                        : fallback_of(engine),
        .threads = entrant_takes_all_cores(entrant) ? 0 : entrant_threads(entrant)};
}

void roster_add(Roster *roster, const char *spec) {
    Entrant entrant;
    Error ignored;
    if (entrant_parse(spec, &entrant, &ignored)) {
        roster->items = memory_grow(roster->items, (size_t)roster->count, sizeof(Participant));
        const Participant participant = participant_of(roster, &entrant);
        roster->items[roster->count++] = participant;
    }
    entrant_close(&entrant);
}

void roster_free(Roster *roster) {
    while (roster->count)
        free(roster->items[--roster->count].label);
    free(roster->items);
}

Participant *roster_find(const Roster *roster, const char *label) {
    for (int i = 0; i < roster->count; i++)
        if (names_are_same(roster->items[i].label, label)) return &roster->items[i];
    return NULL;
}

static Phrase threads_of(const Participant *participant, Language language) {
    if (participant->threads == THREADS_ARE_VARIED) return phrase("each number of threads");
    return participant->threads ? phrase("%d threads", participant->threads)
                                : phrase(translate(language, "all cores"));
}

Phrase roster_name(const Roster *roster, const char *label) {
    const Participant *participant = roster_find(roster, label);
    if (!participant || participant->threads == 1) return phrase("%s", label);
    return phrase("%s (%s)", label, threads_of(participant, LANGUAGE_ENGLISH).text);
}

void roster_write_threads(const Roster *roster, Language language, FILE *out) {
    int parallel = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->items[i].threads != 1) parallel++;
    const int parts = parallel + (parallel < roster->count); /* one more for the rest */
    int listed = 0;
    for (int i = 0; i < roster->count; i++) {
        const Participant *participant = &roster->items[i];
        if (participant->threads == 1) continue;
        fprintf(out, translate(language, "%s%s on %s"),
                text_joint(listed, parts, language_and(language)), participant->label,
                threads_of(participant, language).text);
        listed++;
    }
    if (parallel < parts)
        fputs(parallel ? translate(language, " and the rest on one")
                       : translate(language, "every engine on one thread"),
              out);
}

Phrase limits_phrase(Limits limits) {
    Phrase parts[3] = {0};
    if (limits.depth) parts[0] = phrase("depth %d", limits.depth);
    if (limits.nodes) parts[1] = phrase("%s nodes", show_count((double)limits.nodes).text);
    if (limits.seconds > 0) parts[2] = show_seconds(limits.seconds);
    Phrase all = {""};
    for (int i = 0; i < LENGTH(parts); i++)
        if (*parts[i].text)
            all = phrase("%s%s%s", all.text, *all.text ? " or " : "", parts[i].text);
    return all;
}

Phrase budget_phrase(Limits limits) {
    return phrase("%s%s", limits_phrase(limits).text, limits_have_budget(&limits) ? " a move" : "");
}

Phrase terms_phrase(Limits limits, const char *clock) {
    const Phrase each = budget_phrase(limits);
    if (!clock) return each;
    return phrase("%s%sa clock of %s", each.text, *each.text ? " and " : "", clock);
}
