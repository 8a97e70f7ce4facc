/* Times and ranges as people type them. */
#include "harness/model/quantity.h"
#include "harness/model/range.h"
#include "harness/players/entrant.h"
#include "tests/unit/support.h"

static double seconds_in(const char *text) {
    double seconds;
    Error error;
    return quantity_seconds("time", text, &seconds, &error) ? seconds : -1;
}

TEST(a_decimal_comma_reads_as_a_point) {
    assert_near(seconds_in("0,5s"), 0.5, 0);
    assert_near(seconds_in(" 1,25 min"), 75, 0);
    assert_near(seconds_in("0,125"), 0.125, 0);
    assert_near(seconds_in("1,0625"), 1.0625, 0);
    assert_near(seconds_in("1000,125"), 1000.125, 0);
}

TEST(a_comma_that_may_mean_something_else_is_refused) {
    static const char *const TEXTS[] = {"1,500ms", "999,000", "1,2,3", "1,5.5", "1.5,5", "1,", ","};
    for (int i = 0; i < LENGTH(TEXTS); i++)
        assert_near(seconds_in(TEXTS[i]), -1, 0);
}

TEST(a_decimal_comma_does_not_end_an_engines_option) {
    Entrant entrant;
    Error error;
    assert_true(entrant_parse("ordered:time=1,5s,depth=3", &entrant, &error));
    assert_near(entrant.limits.seconds, 1.5, 0);
    assert_int_equal(entrant.limits.depth, 3);
    entrant_close(&entrant);
}

static bool read_range(const char *text, Range *range) {
    return range_read("values", text, -9, 9, "2..4", range, &(Error){0});
}

TEST(a_range_has_two_ends_or_one_number_for_both) {
    Range range = {0};
    assert_true(read_range("-9 .. -2", &range));
    assert_int_equal(range.first, -9);
    assert_int_equal(range.last, -2);
    assert_false(range.is_single);
    assert_true(read_range("3", &range));
    assert_int_equal(range.first, 3);
    assert_int_equal(range.last, 3);
    assert_true(range.is_single);
}

TEST(a_range_that_falls_lacks_an_end_or_leaves_its_bounds_is_refused) {
    static const char *const TEXTS[] = {"4..2",   "..3",   "3..",     "",
                                        "-10..0", "0..10", "1..2..3", "1...3"};
    for (int i = 0; i < LENGTH(TEXTS); i++)
        assert_false(read_range(TEXTS[i], &(Range){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decimal_comma_reads_as_a_point),
        cmocka_unit_test(a_comma_that_may_mean_something_else_is_refused),
        cmocka_unit_test(a_decimal_comma_does_not_end_an_engines_option),
        cmocka_unit_test(a_range_has_two_ends_or_one_number_for_both),
        cmocka_unit_test(a_range_that_falls_lacks_an_end_or_leaves_its_bounds_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
