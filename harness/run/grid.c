#include "harness/run/grid.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/model/quantity.h"
#include "harness/model/range.h"
#include "harness/run/signature.h"

const Flag FLAG_VARY = {
    .name = "vary",
    .value_name = "KEY=VALUES",
    .help = "nodes, time, depth or an option; as in hash=1,4,16, depth=1..8 or nodes=1k..64k*4"};

enum { MOST_VALUES = 64 };

static bool read_plain(const char *text, double *number) {
    char *end;
    *number = strtod(text, &end);
    return end > text && !*end && isfinite(*number) && !strpbrk(text, "xX");
}

/* False for a word. */
static bool read_number(const Grid *grid, const char *text, double *number, Error *error) {
    int64_t count;
    if (!strcmp(grid->key.text, "time")) return quantity_seconds("time", text, number, error);
    if (quantity_count("", text, 0, INT64_MAX - 1, &count, error)) {
        *number = (double)count;
        return true;
    }
    if (read_plain(text, number)) return true;
    return error_set(error, "'%.40s' is not a number", text);
}

static bool add_value(Grid *grid, const char *typed, Error *error) {
    const char *text = path_is_source(typed) ? basename(typed) : typed;
    if (grid->values.count == MOST_VALUES)
        return error_set(error, "more than %d values", MOST_VALUES);
    if (names_find(&grid->values, text) >= 0) return error_set(error, "%.40s is there twice", text);
    names_add(&grid->values, text);
    names_add(&grid->typed_values, typed);
    return true;
}

static bool add_number(Grid *grid, double number, Error *error) {
    Phrase text = phrase("%.9f", number);
    char *end = text.text + strlen(text.text);
    while (end[-1] == '0')
        *--end = '\0';
    if (end[-1] == '.') end[-1] = '\0';
    return add_value(grid, text.text, error);
}

/* A..B goes in steps of 1, and A..B*F multiplies by F. */
static bool add_range(Grid *grid, const char *start, char *end, Error *error) {
    char *star = strchr(end, '*');
    if (star) *star = '\0';
    double first, last, factor = 0;
    if (!read_number(grid, start, &first, error) || !read_number(grid, end, &last, error))
        return false;
    if (star && !(read_plain(text_trim(star + 1), &factor) && factor > 1 && first > 0))
        return error_set(error, "a range with * starts above 0, and has a factor above 1");
    if (last < first) return error_set(error, "the range %.40s..%.40s is empty", start, end);
    const bool is_whole = key_is_budget(grid->key.text) && strcmp(grid->key.text, "time") != 0;
    for (int step = 0;; step++) {
        const double number = star ? first * pow(factor, step) : first + step;
        if (number > last + 1e-9 * fabs(last)) return true;
        if (add_number(grid, is_whole && step ? round(number) : number, error)) continue;
        if (star) return false;
        return error_append(error, "; a range such as 1k..64k*2 multiplies");
    }
}

static bool add_item(Grid *grid, char *item, Error *error) {
    char *start, *end;
    double number;
    if (!*item) return error_set(error, "a value is missing");
    if (path_is_source(item) && !key_is_budget(grid->key.text) &&
        !text_starts_formula(basename(item)))
        return add_value(grid, item, error);
    if (range_split(item, &start, &end)) return add_range(grid, start, end, error);
    if (read_number(grid, item, &number, error)) return add_number(grid, number, error);
    if (key_is_budget(grid->key.text)) return false;
    if (text_starts_formula(item))
        return error_set(error, "'%.40s' starts like a spreadsheet formula", item);
    return add_value(grid, item, error);
}

static bool are_numbers(const Names *values) {
    for (int i = 0; i < values->count; i++)
        if (!read_plain(values->items[i], &(double){0})) return false;
    return true;
}

static double number_at(const Names *values, int index) {
    return strtod(values->items[index], NULL);
}

static bool check_order(const Names *values, Error *error) {
    if (values->count < 3 || !are_numbers(values)) return true;
    const bool starts_rising = number_at(values, 1) > number_at(values, 0);
    for (int i = 2; i < values->count; i++) {
        const bool rises = number_at(values, i) > number_at(values, i - 1);
        if (rises != starts_rising)
            return error_set(
                error, "the values must rise or fall throughout, since neighbours are joined");
    }
    return true;
}

static bool read_vary(Grid *grid, const char *text, Error *error) {
    char *copy = memory_printf("%s", text);
    char *rest = copy;
    grid->key = phrase("%s", text_trim(strsep(&rest, "=")));
    spec_lower_key(grid->key.text);
    const char *key = grid->key.text;
    const bool is_good_key =
        *key && !strpbrk(key, ",:\"") && strcmp(key, "name") != 0 && !text_starts_formula(key);
    bool ok = true;
    if (!rest || !is_good_key)
        ok = error_set(error, "write a key and its values, as in nodes=1k..64k*4");
    while (ok && rest)
        ok = add_item(grid, text_trim(strsep(&rest, ",")), error);
    free(copy);
    if (!ok || !check_order(&grid->values, error)) return error_prefix(error, "--vary");
    return true;
}

static bool add_setting(Grid *grid, const char *spec, const char *label, int value, Error *error) {
    Spec parts;
    if (!spec_split(spec, &parts, error)) return false;
    spec_take(&parts, "name");
    const Phrase name = phrase("%s %s=%s", label, grid->key.text, grid->values.items[value]);
    const char *quote = strchr(name.text, ',') ? "\"" : "";
    char *head = spec_head(spec);
    char *base = spec_label(&parts, head);
    free(head);
    char *setting =
        memory_printf("%s%c%s=%s,name=%s%s%s", base, parts.count ? ',' : ':', grid->key.text,
                      grid->typed_values.items[value], quote, name.text, quote);
    Entrant entrant;
    const bool ok = entrant_parse(setting, &entrant, error);
    if (ok) {
        names_add(&grid->labels, entrant.label);
        names_add(&grid->settings, setting);
    } else {
        error_write_before(error, "--vary");
    }
    entrant_close(&entrant);
    free(setting);
    free(base);
    return ok;
}

static bool add_engine(Grid *grid, const char *text, Error *error) {
    Entrant entrant;
    bool ok = entrant_parse(text, &entrant, error);
    if (ok && names_find(&grid->engines, entrant.label) >= 0)
        ok = error_set(error, "two engines are called '%s'; give one another name", entrant.label);
    if (ok && grid->settings.count + grid->values.count >= MAX_ENGINES)
        ok = error_set(error, "--vary: more than %d settings of all engines", MAX_ENGINES - 1);
    if (ok) {
        names_add(&grid->engines, entrant.label);
        names_add(&grid->specs, entrant.spec);
    }
    if (ok && !*grid->key.text) {
        names_add(&grid->labels, entrant.label);
        names_add(&grid->settings, entrant.spec);
    }
    for (int i = 0; ok && *grid->key.text && i < grid->values.count; i++)
        ok = add_setting(grid, entrant.spec, entrant.label, i, error);
    entrant_close(&entrant);
    return ok;
}

static bool begin(Grid *grid, const char *vary, Error *error) {
    *grid = (Grid){0};
    return vary ? read_vary(grid, vary, error) : add_value(grid, "", error);
}

bool grid_plan(Plan *plan, Arguments *arguments, const char *extra, Grid *grid, Error *error) {
    if (!begin(grid, arguments_value(arguments, &FLAG_VARY), error)) return false;
    if (!arguments_has(arguments, &FLAG_ENGINE))
        return error_set(error, "name an engine with -e, as in: %s", arguments->command->example);
    for (int i = 0; arguments_nth(arguments, &FLAG_ENGINE, i); i++)
        if (!add_engine(grid, arguments_nth(arguments, &FLAG_ENGINE, i), error)) return false;
    arguments_remove(arguments, &FLAG_ENGINE);
    for (int i = 0; i < grid->settings.count; i++)
        arguments_add(arguments, &FLAG_ENGINE, grid->settings.items[i]);
    if (extra) arguments_add(arguments, &FLAG_ENGINE, extra);
    plan->named_engines = &grid->specs;
    if (!setup_entrants(&plan->setup, arguments, error)) return false;
    /* An earlier release may have run what would now be refused, and `verify` must repeat it. */
    if (plan->setup.is_quiet) return true;
    for (int i = 0; key_replaces_budget(grid->key.text) && i < grid->settings.count; i++)
        if (!external_check_limits(&plan->setup.entrants[i], error))
            return error_prefix(error, "--vary");
    return true;
}

/* The roster lists the engines as they were named, and engines.csv the settings. */
static void read_threads(const Grid *grid, Report *report) {
    Roster settings = {0};
    for (int i = 0; i < grid->settings.count; i++)
        roster_add(&settings, grid->settings.items[i]);
    signatures_read_threads(report->folder, &settings);
    for (int engine = 0; engine < grid->engines.count; engine++) {
        const Participant *first = &settings.items[(ptrdiff_t)engine * grid->values.count];
        const bool is_varied = first->threads != first[grid->values.count - 1].threads;
        report->roster.items[engine].threads = is_varied ? THREADS_ARE_VARIED : first->threads;
    }
    roster_free(&settings);
}

bool grid_of_report(Report *report, Grid *grid, Error *error) {
    bool ok = begin(grid, stored_plan_text(&report->plan, &FLAG_VARY), error);
    for (int i = 0; ok && i < report->plan.engines.count; i++)
        ok = add_engine(grid, report->plan.engines.items[i], error);
    if (!ok) return error_prefix(error, "%s/run.ini", report->folder);
    read_threads(grid, report);
    return true;
}

bool grid_has_words(const Grid *grid) { return !are_numbers(&grid->values); }

static const Option *varied_option(const Grid *grid, const Participant *participant) {
    const Option *options = participant->engine ? participant->engine->options : NULL;
    for (const Option *option = options; option && option->name; option++)
        if (!strcmp(option->name, grid->key.text)) return option;
    return NULL;
}

/* Two engines may give one name to different things. */
static void doubt_units(const Grid *grid, Report *report) {
    const Option *options[MAX_ENGINES];
    const char *owners[MAX_ENGINES];
    int count = 0;
    bool differs = false;
    for (int i = 0; i < grid->engines.count && i < report->roster.count; i++) {
        options[count] = varied_option(grid, &report->roster.items[i]);
        owners[count] = grid->engines.items[i];
        if (!options[count] || options[count]->words) continue;
        differs |= strcmp(options[count]->help, options[0]->help) != 0;
        count++;
    }
    if (!differs) return;
    FILE *out = report->doubts.out;
    fprintf(out, "The option %s has other units in each engine, so equal values are not alike: ",
            grid->key.text);
    for (int i = 0; i < count; i++)
        fprintf(out, "%sin %s it is %s (by default %g)", i ? "; " : "", owners[i], options[i]->help,
                option_number(options[i], options[i]->fallback));
    fputs(".\n", out);
}

void grid_write_conditions(const Grid *grid, Report *report, Phrase common) {
    const char *key = grid->key.text;
    FILE *out = report->conditions.out;
    if (!key_replaces_budget(key)) report_write_budgets(report, common);
    const bool has_depth =
        key_replaces_budget(key) ? !strcmp(key, "depth") : report->plan.limits.depth;
    if (has_depth) report_write_unbudgeted(report);
    if (!*key) return;
    doubt_units(grid, report);
    if (grid_has_words(grid)) {
        fprintf(out, "Each engine was tried with %s set to ", key);
        names_write(&grid->values, "values", LANGUAGE_ENGLISH, out);
        fputs(". ", out);
        return;
    }
    report->budget = phrase("%s to %s", value_phrase(key, grid->values.items[0]).text,
                            value_phrase(key, grid->values.items[grid->values.count - 1]).text);
    fprintf(out, "Each engine was tried from %s", report->budget.text);
    if (key_replaces_budget(key)) {
        fputs(key_doubles(key) ? " a move, with " : ", with ", out);
        roster_write_threads(&report->roster, LANGUAGE_ENGLISH, out);
    }
    fputs(". ", out);
}

void grid_free(Grid *grid) {
    Names *all[] = {&grid->values, &grid->typed_values, &grid->engines,
                    &grid->specs,  &grid->labels,       &grid->settings};
    for (int i = 0; i < LENGTH(all); i++)
        names_free(all[i]);
}

Phrase value_phrase(const char *key, const char *value) {
    if (!strcmp(key, "nodes")) return phrase("%s nodes", show_count(strtod(value, NULL)).text);
    if (!strcmp(key, "time")) return show_seconds(strtod(value, NULL));
    return phrase("%s%c%s", key, key_is_budget(key) ? ' ' : '=', value);
}

static Phrase tic_of(const char *key, const char *value) {
    const double number = strtod(value, NULL);
    if (!strcmp(key, "time")) return show_seconds(number);
    if (number >= 1e6) return phrase("%.3gM", number / 1e6);
    if (number >= 1e3) return phrase("%.3gk", number / 1e3);
    return phrase("%s", value);
}

const char *grid_set_axis(Panel *panel, const char *key, const Names *values) {
    enum { MOST_TICS = 6 };
    const int count = values->count;
    const bool is_numeric = are_numbers(values) && count > 1;
    const double low = is_numeric ? fmin(number_at(values, 0), number_at(values, count - 1)) : 0;
    const double high =
        is_numeric ? fmax(number_at(values, 0), number_at(values, count - 1)) : count - 1;
    const bool is_log = low > 0 && (key_doubles(key) || (!key_is_budget(key) && high > 10 * low));
    Phrase label = phrase("%s", key);
    if (key_doubles(key)) label = phrase("%s a move%s", key, is_log ? " (log scale)" : "");
    panel->x = (Axis){.label = label, .is_log = is_log, .has_grid = true};

    const double margin_share = 0.06; /* of the range, at each end */
    if (is_log) {
        const double factor = pow(high / low, margin_share);
        panel->x.low = low / factor;
        panel->x.high = high * factor;
    } else {
        const double margin = fmax(margin_share * (high - low), is_numeric ? 0 : 0.3);
        panel->x.low = low - margin;
        panel->x.high = high + margin;
    }
    const int stride = (count - 1) / MOST_TICS + 1;
    for (int i = 0; i < count; i += stride)
        axis_add_tic(&panel->x, is_numeric ? number_at(values, i) : i,
                     is_numeric ? tic_of(key, values->items[i]).text : values->items[i]);
    return is_numeric ? "value" : NULL;
}
