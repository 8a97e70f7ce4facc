#include "harness/report/evidence.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_ROWS = 12 };

int evidence_add(Evidence *evidence, Exhibit exhibit) {
    evidence->items = memory_grow(evidence->items, (size_t)evidence->count, sizeof exhibit);
    evidence->items[evidence->count] = exhibit;
    return evidence->count++;
}

void evidence_free(Evidence *evidence) {
    free(evidence->items);
    *evidence = (Evidence){0};
}

bool evidence_is_withheld(const Evidence *evidence, int index) {
    const Exhibit *exhibit = &evidence->items[index];
    const double even = evidence->unit.even;
    return exhibit->lacks_verdict &&
           (exhibit->estimate.low > even || exhibit->estimate.high < even);
}

static Phrase numeral_of(const Evidence *evidence, double number) {
    if (!isfinite(number)) return (Phrase){""};
    return translate_number(evidence->language, evidence->unit.show(number));
}

Numerals evidence_numerals(const Evidence *evidence, int index) {
    const Estimate *estimate = &evidence->items[index].estimate;
    Numerals numerals = {.value = numeral_of(evidence, estimate->value),
                         .low = numeral_of(evidence, estimate->low),
                         .high = numeral_of(evidence, estimate->high)};
    if (strcmp(numerals.low.text, numerals.high.text) == 0)
        return (Numerals){.value = numerals.value};
    return numerals;
}

/* Such as "+80 to +160"; or empty. */
static Phrase range_of(const Numerals *numerals, Language language) {
    const char *low = numerals->low.text, *high = numerals->high.text;
    if (*low && *high) return phrase(translate(language, "%s to %s"), low, high);
    if (*low) return phrase(translate(language, "at least %s"), low);
    return *high ? phrase(translate(language, "at most %s"), high) : (Phrase){""};
}

const char *evidence_end(const Evidence *evidence, int index) {
    const char *end = evidence->unit.ends[evidence->items[index].estimate.value > 0];
    return end ? end : "?";
}

Phrase evidence_spell(const Evidence *evidence, int index, const Numerals *numerals) {
    const char *unit = evidence->unit.name ? evidence->unit.name : "";
    const bool is_finite = *numerals->value.text;
    const Phrase value = is_finite ? phrase("%s%s", numerals->value.text, unit)
                                   : phrase("%s", evidence_end(evidence, index));
    const Phrase range = range_of(numerals, evidence->language);
    if (!*range.text) return value;
    return phrase(translate(evidence->language, "%s (95%%: %s%s)"), value.text, range.text,
                  is_finite ? "" : unit);
}

Phrase evidence_quote(Evidence *evidence, int index) {
    evidence->items[index].is_quoted = true;
    const Numerals numerals = evidence_numerals(evidence, index);
    return evidence_spell(evidence, index, &numerals);
}

static Phrase caption_of(const Evidence *evidence, int index) {
    const Numerals numerals = evidence_numerals(evidence, index);
    const char *value = *numerals.value.text ? numerals.value.text : evidence_end(evidence, index);
    const Phrase range = range_of(&numerals, evidence->language);
    return *range.text ? phrase("%s (%s)", value, range.text) : phrase("%s", value);
}

static int choose_rows(const Evidence *evidence, int *rows) {
    int spare = MOST_ROWS;
    for (int i = 0; i < evidence->count; i++)
        spare -= evidence->items[i].is_quoted;
    int count = 0;
    for (int i = 0; i < evidence->count && count < MOST_ROWS; i++)
        if (evidence->items[i].is_quoted || spare-- > 0) rows[count++] = i;
    return count;
}

static Axis axis_of(const Evidence *evidence, const int *rows, int count) {
    const Unit *unit = &evidence->unit;
    if (unit->is_share) return axis_of_shares(unit->axis);
    double low = isnan(unit->even) ? 0 : unit->even;
    double high = low;
    for (int row = 0; row < count; row++) {
        const Estimate *estimate = &evidence->items[rows[row]].estimate;
        const double numbers[] = {estimate->low, estimate->value, estimate->high};
        for (int i = 0; i < LENGTH(numbers); i++) {
            if (!isfinite(numbers[i])) continue;
            low = fmin(low, numbers[i]);
            high = fmax(high, numbers[i]);
        }
    }
    if (unit->is_log) return axis_of_ratios(unit->axis, low, high, evidence->language);
    Axis axis =
        low < high ? axis_around(unit->axis, low, high) : axis_around(unit->axis, low - 1, low + 1);
    if (isnan(unit->even)) axis.low = low;
    return axis;
}

static void draw_line(Panel *panel, Spot from, Spot to, int engine) {
    panel_add(panel, (Series){.mark = MARK_LINE,
                              .engine = engine,
                              .stroke = STROKE_THIN,
                              .spots = (const Spot[]){from, to},
                              .spot_count = 2});
}

static void draw_exhibit(Panel *panel, const Exhibit *exhibit, double even, double y) {
    const Estimate *estimate = &exhibit->estimate;
    if (!isnan(even))
        draw_line(panel, (Spot){.x = even, .y = y - 0.25}, (Spot){.x = even, .y = y + 0.25},
                  NO_ENGINE);
    if (isnan(even))
        draw_line(panel, (Spot){.x = panel->x.low, .y = y}, (Spot){.x = estimate->value, .y = y},
                  exhibit->engine);
    panel_add_estimate(panel, *estimate, y, exhibit->engine,
                       exhibit->lacks_verdict ? STROKE_HOLLOW : STROKE_FILLED);
}

void evidence_draw(const Evidence *evidence, Panel *panel) {
    int rows[MOST_ROWS];
    const int count = choose_rows(evidence, rows);
    panel->x = axis_of(evidence, rows, count);
    panel->x.has_grid = false;
    panel->y.has_captions = true;
    for (int row = 0; row < count; row++) {
        const Exhibit *exhibit = &evidence->items[rows[row]];
        const char *warning = evidence_is_withheld(evidence, rows[row]) ? ": no verdict" : "";
        panel_add_row(panel, phrase("%s%s", exhibit->label.text, warning).text);
        panel->y.tics[row].caption = caption_of(evidence, rows[row]);
        draw_exhibit(panel, exhibit, evidence->unit.even, row + 1 + CAPTIONED_DROP);
    }
}
