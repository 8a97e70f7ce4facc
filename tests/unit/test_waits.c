/* Waits for a processor, against the kernel's own totals. */
#include <omp.h>
#include <unistd.h>

#include "base/clock.h"
#include "harness/os/run_queue.h"
#include "tests/unit/support.h"

static void spin(double seconds) {
    for (const double end = clock_seconds() + seconds; clock_seconds() < end;) {
    }
}

/* Spans this short mostly hold no tick, so a running thread's figures stand still in them. */
TEST(a_thread_that_runs_is_not_taken_to_wait) {
    enum { SPANS = 200 };
    static const double SPAN_SECONDS = 0.0005;
    double lost = 0, waited = 0;
    _Atomic bool is_over = false;
#pragma omp parallel num_threads(2) reduction(+ : waited)
    {
        const double before = run_queue_own_wait();
        for (int span = 0; span < SPANS && omp_get_thread_num() == 0; span++) {
            WaitMeter meter = {0};
            wait_meter_start(&meter, getpid(), WAIT_OF_TEAM);
            spin(SPAN_SECONDS);
            wait_meter_read(&meter);
            lost += wait_meter_lost(&meter, SPAN_SECONDS, 0);
            wait_meter_free(&meter);
        }
        if (omp_get_thread_num() == 0) is_over = true;
        while (!is_over) {
        }
        waited = run_queue_own_wait() - before;
    }
    assert_true(lost <= waited + SPANS * SPAN_SECONDS / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_thread_that_runs_is_not_taken_to_wait)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
