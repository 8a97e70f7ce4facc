/* The harness catches a faulty engine. No shipped engine is faulty, so these tests plant some. */
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "harness/kinds/growth/job.h"
#include "harness/kinds/growth/raw.h"
#include "harness/match/referee.h"
#include "harness/run/workers/pool.h"
#include "tests/unit/support.h"

static SearchResult always_first_cell(const SearchRequest *request UNUSED) {
    return (SearchResult){.move = 0, .value = 12345, .has_value = true, .counters = {.leaves = 1}};
}

static const Engine FAULTY = {.name = "faulty", .is_exact = true, .search = always_first_cell};

TEST(the_referee_forfeits_an_illegal_move) {
    Variant variant = open_variant("tictactoe");
    Position position = open_position(&variant, "");
    Player player = {&(Entrant){.label = "a"}, .engine = &FAULTY};
    GameRecord *record = memory_zeroed(1, sizeof *record);
    Scratchpad scratchpad = {0};
    referee_play(&position, (Player *[]){&player, &player}, &(Terms){.timeout = 60, .move_cap = 9},
                 (GameSeeds){0}, &scratchpad, record);
    assert_int_equal(record->reason, REASON_ILLEGAL);
    assert_int_equal(record->half_points, 2);
    assert_int_equal(record->plies, 1);
    free(record);
    position_close(&position);
    variant_close(&variant);
}

TEST(growth_fails_when_exact_engines_disagree) {
    Plan *plan = memory_zeroed(1, sizeof *plan);
    plan->own = &(GrowthPlan){.first_depth = 1, .per_position = {2}};
    Setup *setup = &plan->setup;
    setup->variants[setup->game_count++] = open_variant("tictactoe");
    Error error;
    assert_true(problems_add_text(setup->problems, setup->variants, "", &error) &&
                entrant_parse("minimax", &setup->entrants[setup->entrant_count++], &error) &&
                entrant_parse("ordered", &setup->entrants[setup->entrant_count++], &error));
    GrowthState own = {0};
    RunState state = {plan, 1, .own = &own};
    RawSearch search = {"tictactoe", "minimax", "start", 1, 4, "b2", .sample = 1};
    assert_true(growth_see(&state, &search, &error));

    state.job++;
    search.engine = "ordered";
    search.value = 12345;
    assert_false(growth_see(&state, &search, &error));
    assert_int_equal(error.kind, ERROR_RUN);
    assert_non_null(strstr(error.message, "exact engines disagree"));
    assert_non_null(strstr(error.message, "ordered plays b2 for 12345"));
    setup_free(setup);
    free(plan);
}

static bool die_in_third_job(void *context UNUSED, long job, Scratchpad *scratchpad UNUSED,
                             JobParts *parts UNUSED, Error *error UNUSED) {
    return job != 3 || raise(SIGKILL) == 0;
}

static void leave(void *context UNUSED) {}

static long next_job(void *counts) { return ++((long *)counts)[0]; }
static bool is_over(void *counts UNUSED) { return false; }
static bool count_job(void *counts, JobOutput *output, Error *error UNUSED) {
    free(output);
    return ++((long *)counts)[1];
}

TEST(a_worker_that_dies_twice_outside_a_search_fails_the_run) {
    long counts[2] = {0};
    Error error;
    assert_false(pool_run(&(Queue){counts, count_job, .next = next_job, .is_over = is_over},
                          &(Work){.run = die_in_third_job, .leave = leave}, 1, &error));
    assert_int_equal(counts[1], 2);
    assert_non_null(strstr(error.message, "twice, in job 3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_forfeits_an_illegal_move),
        cmocka_unit_test(growth_fails_when_exact_engines_disagree),
        cmocka_unit_test(a_worker_that_dies_twice_outside_a_search_fails_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
