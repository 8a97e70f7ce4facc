/* The bound by which exercises are refused is exactly what the engine can reach. */
#include "apps/classroom/lesson/exercise.h"
#include "tests/unit/support.h"

/* The cuts are set after the plan was checked, so that the search is made in any case. */
static bool finds(int branching, int depth, CutRule rule, int cuts) {
    const ExercisePlan plan = {
        .branching = branching, .depth = depth, .values = {-50, 50}, .cut_rule = rule};
    Exercises exercises;
    Error error;
    assert_true(exercises_open(&plan, &exercises, &error));
    exercises.plan.cuts = (Span){cuts, cuts};
    const bool is_found = exercises_add(&exercises, &error);
    exercises_close(&exercises);
    return is_found;
}

TEST(every_number_of_cuts_up_to_the_bound_is_found) {
    static const int SHAPES[][2] = {{2, 1}, {2, 2}, {2, 3}, {2, 4}, {2, 5}, {3, 2}, {3, 3}, {5, 2}};
    for (int i = 0; i < LENGTH(SHAPES); i++) {
        for (int cuts = 0; cuts <= exercise_most_cuts(SHAPES[i][0], SHAPES[i][1]); cuts++) {
            assert_true(finds(SHAPES[i][0], SHAPES[i][1], CUT_EQUAL, cuts));
            assert_true(finds(SHAPES[i][0], SHAPES[i][1], CUT_STRICT, cuts));
        }
    }
}

TEST(one_cut_more_than_the_bound_is_not_found) {
    if (IS_SANITIZED) skip();
    assert_false(finds(2, 4, CUT_EQUAL, exercise_most_cuts(2, 4) + 1));
    assert_false(finds(3, 3, CUT_STRICT, exercise_most_cuts(3, 3) + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_of_cuts_up_to_the_bound_is_found),
        cmocka_unit_test(one_cut_more_than_the_bound_is_not_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
