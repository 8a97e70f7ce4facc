/* Headlines of generated tables. */
#include <math.h>
#include <stdlib.h>

#include "base/draft.h"
#include "harness/formats/table/numbers.h"
#include "harness/report/headline.h"
#include "tests/unit/support.h"

enum { MOST = 16, TABLES = 2000 };

static const char *const NAMES[MOST] = {"ant",  "bee", "cod", "doe",  "elk",  "fox",  "gnu", "hen",
                                        "ibis", "jay", "koi", "lynx", "mole", "newt", "owl", "pug"};

typedef struct {
    Contender contenders[MOST];
    Field field;
} Trial;

static Margin margin_with_gap(const void *context, int one, int other) {
    const Field *field = context;
    const Estimate *a = &field->contenders[one].estimate, *b = &field->contenders[other].estimate;
    const double gap = a->value - b->value, half = (a->high - a->low + b->high - b->low) / 2;
    return (Margin){.is_sure = gap > 1.2 * half, .gap = {gap, gap - half, gap + half}};
}

/* Coarse values, so that there are ties. */
static void generate(Trial *trial, Random *random) {
    const bool quotes_gaps = random_below(random, 2);
    trial->field =
        (Field){.contenders = trial->contenders,
                .count = 2 + random_below(random, random_below(random, 2) ? 3 : MOST - 1),
                .margin = quotes_gaps ? margin_with_gap : margin_by_intervals,
                .context = &trial->field,
                .unit = {.show = show_elo, .even = quotes_gaps ? 0 : NAN},
                .is_best = "is the best",
                .is_better = "is better",
                .has = "scored",
                .less_is_better = !quotes_gaps && random_below(random, 2),
                .quotes_gaps = quotes_gaps,
                .caution = "of chance"};
    for (int i = 0; i < trial->field.count; i++) {
        const double value = 25 * random_below(random, 20), half = 10 + random_below(random, 50);
        trial->contenders[i] = (Contender){.name = phrase("%s", NAMES[i]),
                                           .estimate = {value, value - half, value + half},
                                           .engine = i};
    }
}

static void shuffle(Trial *trial, Random *random) {
    for (int i = trial->field.count - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const Contender kept = trial->contenders[i];
        trial->contenders[i] = trial->contenders[other];
        trial->contenders[other] = kept;
    }
}

static char *headline_of(const Trial *trial, Evidence *evidence) {
    Draft text;
    headline_write(&trial->field, evidence, draft_begin(&text));
    return draft_take(&text);
}

static int best_of(const Trial *trial) {
    const double sign = trial->field.less_is_better ? -1 : 1;
    int best = 0;
    for (int i = 1; i < trial->field.count; i++)
        if (sign * trial->contenders[i].estimate.value >
            sign * trial->contenders[best].estimate.value)
            best = i;
    return best;
}

TEST(the_best_is_named_first_and_is_called_so_only_if_it_is_surely_ahead_of_all) {
    Random random = {1};
    int winners = 0;
    for (int table = 0; table < TABLES; table++) {
        Trial trial;
        generate(&trial, &random);
        Evidence evidence = {0};
        char *text = headline_of(&trial, &evidence);
        const int best = best_of(&trial);
        const char *named = strstr(text, NAMES[best]);
        assert_non_null(named);
        bool is_sure = true;
        for (int i = 0; i < trial.field.count; i++) {
            const char *other = strstr(text, NAMES[i]);
            assert_true(!other || other >= named);
            is_sure &= i == best || trial.field.margin(&trial.field, best, i).is_sure;
        }
        assert_int_equal(named == text, is_sure);
        assert_int_equal(strstr(text, "not yet known") == NULL, is_sure);
        winners += is_sure;
        evidence_free(&evidence);
        free(text);
    }
    assert_in_range(winners, TABLES / 10, TABLES * 9 / 10);
}

TEST(the_order_of_the_contenders_changes_nothing) {
    Random random = {2};
    for (int table = 0; table < TABLES; table++) {
        Trial trial;
        generate(&trial, &random);
        Evidence evidence = {0};
        char *text = headline_of(&trial, &evidence);
        shuffle(&trial, &random);
        char *again = headline_of(&trial, &evidence);
        assert_string_equal(text, again);
        evidence_free(&evidence);
        free(text);
        free(again);
    }
}

static bool shows(const Panel *panel, double number) {
    for (int row = 0; row < panel->y.tic_count; row++)
        for (const char *at = panel->y.tics[row].caption.text; *at; at++)
            if ((at == panel->y.tics[row].caption.text || strchr(" (", at[-1])) &&
                strchr("+-0", *at) && strtod(at, NULL) == number)
                return true;
    return false;
}

TEST(each_figure_of_a_sentence_is_in_its_picture) {
    Random random = {3};
    long figures = 0;
    for (int table = 0; table < TABLES; table++) {
        Trial trial;
        generate(&trial, &random);
        Evidence evidence = {0};
        char *text = headline_of(&trial, &evidence);
        Figure *figure = calloc(1, sizeof *figure);
        Panel *panel = figure_add_panel(figure, NULL);
        evidence_draw(&evidence, panel);
        for (const char *at = strchr(text, ' '); at; at = strchr(at + 1, ' ')) {
            char *end;
            const double number = strtod(at, &end);
            if (end == at || strncmp(end, " others", strlen(" others")) == 0) continue;
            assert_true(shows(panel, number));
            figures++;
        }
        figure_free(figure);
        free(figure);
        evidence_free(&evidence);
        free(text);
    }
    assert_true(figures > 3L * TABLES);
}

static Margin next_beats(const void *context UNUSED, int one, int other) {
    return (Margin){.is_sure = (one + 1) % 3 == other, .gap = {0, -1, 1}};
}

TEST(a_circle_of_verdicts_has_no_best) {
    Random random = {4};
    Trial trial;
    do
        generate(&trial, &random);
    while (trial.field.count != 3);
    trial.field.margin = next_beats;
    Evidence evidence = {0};
    char *text = headline_of(&trial, &evidence);
    assert_non_null(strstr(text, "not yet known which is the best: each is surely behind another"));
    evidence_free(&evidence);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_best_is_named_first_and_is_called_so_only_if_it_is_surely_ahead_of_all),
        cmocka_unit_test(the_order_of_the_contenders_changes_nothing),
        cmocka_unit_test(each_figure_of_a_sentence_is_in_its_picture),
        cmocka_unit_test(a_circle_of_verdicts_has_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
