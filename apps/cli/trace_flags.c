#include "apps/cli/trace_flags.h"

#include "apps/classroom/lesson/draw.h"
#include "apps/classroom/lesson/story.h"

bool trace_flags_read(Arguments *arguments, TraceFlags *flags, Error *error) {
    *flags = (TraceFlags){.traces = arguments_has(arguments, &FLAG_TRACE) ||
                                    arguments_has(arguments, &FLAG_STEPS),
                          .tells_steps = arguments_has(arguments, &FLAG_STEPS),
                          .picture = arguments_value(arguments, &FLAG_DRAW),
                          .style = setup_style(arguments)};
    if (!cut_rule_parse(arguments_value(arguments, &FLAG_CUT), &flags->cut_rule, error))
        return false;
    if (!language_parse(arguments_value(arguments, &FLAG_LANG), &flags->language, error))
        return false;
    if (flags->picture && !draw_check_path(flags->picture, error)) return false;
    if (flags->tells_steps && flags->style == TABLE_CSV)
        return error_set(error, "--steps prints sentences; for CSV, give --trace alone");
    if (flags->cut_rule == CUT_STRICT) flags->observer = &STRICT_CUTS;

    const int engines = arguments_count(arguments, &FLAG_ENGINE);
    if (flags->picture && engines > 1)
        return error_set(error, "--draw shows one engine's search, but %d engines are given",
                         engines);
    if (!engines && (flags->traces || flags->picture || flags->observer)) {
        if (!flags->picture) arguments_add(arguments, &FLAG_ENGINE, "minimax");
        arguments_add(arguments, &FLAG_ENGINE, "alphabeta");
    }
    return true;
}

static void print_traces(const TraceFlags *flags, const Trace *traces, int count) {
    if (flags->style == TABLE_CSV) {
        trace_print_csv(traces, count, stdout);
        return;
    }
    for (int i = 0; i < count; i++) {
        if (i) fputs("\n\n", stdout);
        if (flags->tells_steps)
            story_print(&traces[i], flags->language, stdout);
        else
            trace_print(&traces[i], flags->language, stdout);
    }
}

bool trace_flags_show(const TraceFlags *flags, const Setup *setup, const Position *position,
                      int depth, Error *error) {
    for (int i = 0; flags->observer && i < setup->entrant_count; i++)
        if (!trace_check_entrant(&setup->entrants[i], error))
            return error_prefix(error, "--cut strict");
    if (!flags->traces && !flags->picture) return true;
    Trace traces[MAX_ENGINES] = {0};
    bool ok = true;
    for (int i = 0; ok && i < setup->entrant_count; i++)
        ok = trace_record(&setup->entrants[i], position, depth, flags->cut_rule, &traces[i], error);
    if (ok && flags->picture)
        ok = draw_trace(traces, &(DrawOptions){.language = flags->language}, flags->picture, error);
    if (ok && flags->traces) print_traces(flags, traces, setup->entrant_count);
    for (int i = 0; i < setup->entrant_count; i++)
        trace_free(&traces[i]);
    return ok;
}
