/* The shortcut to `mcts`'s best child must never choose another than the formula does. */
#define GAME_HEADER "games/connect4.h"
#include "engines/support/uct_node.h"
#include "tests/unit/support.h"

enum { STEPS = 2000 };
static LogTable table;

static double bound_of(const Node *child, uint32_t visits, double exploration) {
    if (!child->visits) return INFINITY;
    return child->half_points / (2.0 * child->visits) +
           exploration * sqrt(log(visits)) / sqrt(child->visits);
}

TEST(the_table_of_logarithms_is_within_a_millionth) {
    for (uint32_t visits = 1; !(visits >> OCTAVES); visits += 1 + visits / 997) {
        const double exact = sqrt(log(visits));
        assert_near(log_table_root(&table, visits), exact, 1e-6 * exact);
    }
}

/* As in a search, the favourite gets the next visit, which keeps the bounds close together. Gives
 * how often the shortcut chose. */
static int follow_bandit(int count, uint32_t first_visits, double exploration, Random *random) {
    Node children[GAME_MAX_MOVES + LANES] = {0};
    uint32_t visits = 1;
    for (int i = 0; i < LENGTH(children); i++) {
        children[i].visits = first_visits;
        children[i].half_points = i < count ? first_visits : 2 * first_visits;
        if (i < count) visits += first_visits;
    }
    int shortcuts = 0;
    for (int step = 0; step < STEPS; step++) {
        Node *best = children;
        for (Node *child = children; child < children + count; child++)
            if (bound_of(child, visits, exploration) > bound_of(best, visits, exploration))
                best = child;
        const Node *favourite = clear_favourite(&table, children, count, visits, exploration);
        if (favourite) assert_ptr_equal(favourite, best);
        shortcuts += favourite != NULL;
        best->visits++;
        best->half_points += (uint32_t)random_below(random, 3);
        visits++;
    }
    return shortcuts;
}

TEST(a_clear_favourite_has_the_highest_bound) {
    static const double EXPLORATIONS[] = {0, 0.01, 1, 100};
    Random random = {24};
    for (int count = 1; count <= GAME_MAX_MOVES; count += 3)
        for (int i = 0; i < LENGTH(EXPLORATIONS); i++)
            for (uint32_t visits = 0; visits < 50000000; visits = 30 * visits + 30)
                follow_bandit(count, visits, EXPLORATIONS[i], &random);
}

TEST(the_shortcut_makes_most_choices_where_it_is_compiled) {
    if (!HAS_SHORTCUT) skip();
    assert_true(follow_bandit(7, 0, 1, &(Random){24}) > STEPS * 9 / 10);
}

int main(void) {
    log_table_fill(&table);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_logarithms_is_within_a_millionth),
        cmocka_unit_test(a_clear_favourite_has_the_highest_bound),
        cmocka_unit_test(the_shortcut_makes_most_choices_where_it_is_compiled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
