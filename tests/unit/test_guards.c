/* The harness catches a faulty engine. No shipped engine is faulty, so these tests plant some. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/measure/growth.h"
#include "harness/tournament/referee.h"
#include "harness/tournament/workers.h"
#include "tests/unit/support.h"

static SearchResult always_first_cell(const SearchRequest *request UNUSED) {
    return (SearchResult){.move = 0, .value = 12345, .has_value = true, .counters = {.leaves = 1}};
}

static const Engine FAULTY = {.name = "faulty", .is_exact = true, .search = always_first_cell};

TEST(the_referee_forfeits_an_illegal_move) {
    Variant variant = open_variant("tictactoe");
    Position position = open_position(&variant, "");
    Player first = {&(Entrant){.label = "a"}, &FAULTY, NULL},
           second = {&(Entrant){.label = "b"}, &FAULTY, NULL};
    Draft game, moves;
    referee_play(7, &position, (Player *[]){&first, &second}, (Turn){0}, draft_begin(&game),
                 draft_begin(&moves));
    fflush(game.out);
    assert_string_equal(game.text, "7,tictactoe,.../.../... O,a,b,1,illegal,1,a1\n");
    draft_discard(&game);
    draft_discard(&moves);
    position_close(&position);
    variant_close(&variant);
}

TEST(growth_fails_when_exact_engines_disagree) {
    Variant variant = open_variant("tictactoe");
    variant.engines =
        (const Engine *[]){variant.engines[registry_find_engine("minimax", NULL)], &FAULTY};
    const Entrant entrants[] = {{.engine = 0, .label = "minimax"},
                                {.engine = 1, .label = "faulty"}};
    Problems problems = {0};
    Journal journal = {0};
    Error error;
    char folder[] = "/tmp/plymeter-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_true(problems_add_text(&problems, &variant, "", &error) &&
                growth_journal_create(folder, &journal, &error));

    assert_false(
        growth_run(&(GrowthPlan){&variant, &problems, entrants, 2, 1, 2, 10, 0}, &journal, &error));
    assert_int_equal(error.kind, ERROR_RUN);
    assert_non_null(strstr(error.message, "exact engines disagree"));
    assert_non_null(strstr(error.message, "faulty plays a1 for 12345"));
    unlink(journal.path);
    rmdir(folder);
    journal_close(&journal);
    problems_free(&problems);
    variant_close(&variant);
}

static bool die_in_third_job(void *context UNUSED, long job, FILE *const parts[JOB_PARTS] UNUSED,
                             Error *error UNUSED) {
    return job != 3 || raise(SIGKILL) == 0;
}

static bool count_job(void *context, const JobOutput *output UNUSED, Error *error UNUSED) {
    return ++*(int *)context;
}

TEST(a_dead_worker_fails_the_run_and_keeps_earlier_jobs) {
    int collected = 0;
    Error error;
    assert_false(workers_run(&(Work){&collected, die_in_third_job, count_job}, 5, 1, &error));
    assert_int_equal(collected, 2);
    assert_non_null(strstr(error.message, "a worker died in game 3"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_referee_forfeits_an_illegal_move),
        cmocka_unit_test(growth_fails_when_exact_engines_disagree),
        cmocka_unit_test(a_dead_worker_fails_the_run_and_keeps_earlier_jobs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
