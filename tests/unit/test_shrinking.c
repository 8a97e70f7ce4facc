/* Bugs planted in an alpha-beta are caught on any seed, and shrunk to trees that cannot be smaller.
 */
#include <stdlib.h>

#include "apps/classroom/check/trees.h"
#include "base/memory.h"
#include "base/text.h"
#include "tests/unit/support.h"

typedef enum {
    WINDOW_NOT_SWAPPED,
    TIE_FROM_BOUND,
    CUT_TOO_EARLY,
    BEST_STARTS_AT_0,
    LAST_CHILD_SKIPPED,
    MIN_PLAYS_AS_MAX,
    NO_BUG,
} Bug;

enum { ENDLESS = 1000, SEEDS = IS_SANITIZED ? 5 : 500 };

static SearchResult search(Bug bug, Position *position, Score alpha, Score beta) {
    SearchResult best = {.has_value = true};
    Move moves[MAX_MOVES];
    if (position_finished(position, &best.value)) {
        if (bug == MIN_PLAYS_AS_MAX && position_mover(position)) best.value = -best.value;
        return best;
    }
    int count = position_moves(position, moves);
    count -= bug == LAST_CHILD_SKIPPED && count > 1;
    best.value = bug == BEST_STARTS_AT_0 ? 0 : -ENDLESS;
    for (int i = 0; i < count; i++) {
        position_play(position, moves[i]);
        const Score value = bug == MIN_PLAYS_AS_MAX ? search(bug, position, alpha, beta).value
                            : bug == WINDOW_NOT_SWAPPED
                                ? -search(bug, position, -alpha, -beta).value
                                : -search(bug, position, -beta, -alpha).value;
        position_undo(position);
        if (value > best.value || (bug == TIE_FROM_BOUND && value == best.value)) {
            best.value = value;
            best.move = moves[i];
        }
        alpha = score_max(alpha, best.value);
        if (alpha >= beta - (bug == CUT_TOO_EARLY)) break;
    }
    return best;
}

static bool test_planted(void *bug, const Question *question, CheckResult *result,
                         Error *error UNUSED) {
    const SearchResult answer = search(*(Bug *)bug, question->position, -ENDLESS, ENDLESS);
    question_judge(question, ANSWER_VALUE, &answer, result);
    return true;
}

static bool shows(Bug bug, const Variant *variant, const char *tree) {
    Position position = open_position(variant, tree);
    Player minimax;
    Error error;
    assert_true(player_open_named("minimax", variant, &minimax, &error));
    const Question question = reference_ask(&minimax, &position, 0);
    CheckResult result = {0};
    test_planted(&bug, &question, &result, &error);
    player_close(&minimax);
    position_close(&position);
    return *result.given;
}

/* Removes each node that has a sibling, as text. */
static void assert_nothing_can_be_removed(Bug bug, const Variant *variant, const char *tree) {
    for (const char *node = tree + 1; *node; node++) {
        if (node[-1] != '[' && node[-1] != ',') continue;
        const char *end = node;
        for (int open = 0; open || (*end != ',' && *end != ']'); end++)
            open += (*end == '[') - (*end == ']');
        if (node[-1] == '[' && *end == ']') continue;
        char *smaller = memory_printf("%.*s%s", (int)(node - tree), tree, end + (*end == ','));
        if (shows(bug, variant, smaller)) fail_msg("%s shrinks on to %s", tree, smaller);
        free(smaller);
    }
}

static CheckResult check(Bug bug, const Variant *variant, int seed) {
    CheckResult result = {0};
    Error error;
    const CheckPlan plan = {.seed = (uint64_t)seed, .samples = 20};
    assert_true(trees_check(variant, test_planted, &bug, &plan, &result, &error));
    return result;
}

TEST(six_planted_bugs_are_caught_and_shrunk_to_8_leaves_of_one_digit) {
    Variant variant = open_variant("tree");
    for (Bug bug = 0; bug < NO_BUG; bug++) {
        for (int seed = 0; seed < SEEDS; seed++) {
            CheckResult result = check(bug, &variant, seed);
            assert_true(check_has_failed(&result));
            ASSUME(result.position);
            int digits = 0, leaves = 1;
            for (const char *at = result.position; *at; at++) {
                digits += is_digit(*at);
                leaves += *at == ',';
            }
            assert_in_range(leaves, 1, 8);
            assert_int_equal(digits, leaves);
            assert_true(shows(bug, &variant, result.position));
            assert_nothing_can_be_removed(bug, &variant, result.position);
            check_result_free(&result);
        }
    }
    variant_close(&variant);
}

TEST(the_same_search_without_a_bug_passes) {
    Variant variant = open_variant("tree");
    const CheckResult result = check(NO_BUG, &variant, 1);
    assert_false(check_has_failed(&result));
    assert_int_equal(result.cases, 20 * TREES_PER_SAMPLE);
    variant_close(&variant);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_planted_bugs_are_caught_and_shrunk_to_8_leaves_of_one_digit),
        cmocka_unit_test(the_same_search_without_a_bug_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
