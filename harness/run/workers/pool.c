#include "harness/run/workers/pool.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>

#include "base/limits.h"
#include "harness/os/interrupt.h"
#include "harness/os/process.h"
#include "harness/os/system.h"
#include "harness/own/c/crash.h"
#include "harness/run/workers/worker.h"

enum { WATCH_MS = 50 };

typedef struct {
    const Queue *queue;
    const Work *work;
    int count;
    long handed_out;
    bool is_drained; /* the queue has no more jobs */
    Worker workers[MAX_THREADS];
} Pool;

static bool is_wanted(const Pool *pool) {
    const Queue *queue = pool->queue;
    return !interrupt_is_raised() && !(queue->is_over && queue->is_over(queue->context));
}

static bool set_to_work(Pool *pool, Worker *worker, Error *error) {
    if (!worker->job) return true;
    if (!worker->process && !worker_start(worker, pool->work, error)) return false;
    worker_send(worker, worker->job);
    return true;
}

static long take_job(Pool *pool) {
    const Queue *queue = pool->queue;
    if (pool->is_drained) return 0;
    if (queue->next) return queue->next(queue->context);
    if (pool->handed_out >= queue->count) return 0;
    pool->handed_out++;
    return pool->handed_out;
}

static bool give_next_job(Pool *pool, Worker *worker, Error *error) {
    const Queue *queue = pool->queue;
    const long job = take_job(pool);
    pool->is_drained = !job;
    worker->job = job == JOB_LATER ? 0 : job;
    worker->is_second_try = false;
    if (!worker->job) return true;
    if (!worker->process && !worker_start(worker, pool->work, error)) return false;
    if (queue->give_inputs) queue->give_inputs(queue->context, job, worker->scratchpad->inputs);
    return set_to_work(pool, worker, error);
}

/* The worker gets its next job first, so that it does not wait for the disk. */
static bool deliver(Pool *pool, Worker *worker, JobOutput *output, Error *error) {
    const bool is_busy = give_next_job(pool, worker, error);
    const bool is_saved = pool->queue->collect(pool->queue->context, output, error);
    return is_busy && is_saved;
}

static bool was_killed_from_outside(int status) {
    return WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM ||
                                   WTERMSIG(status) == SIGHUP);
}

/* A death that may not be an engine's fault is not held against it the first time: the job is tried
 * again. */
static bool handle_death(Pool *pool, Worker *worker, Error *error) {
    const int status = worker_reap(worker, false);
    if (!was_killed_from_outside(status) && crash_has_suspects(status, error)) return false;
    if (atomic_load(&worker->scratchpad->deadline) > 0 &&
        (worker->is_second_try || !was_killed_from_outside(status)))
        return deliver(pool, worker, worker_salvage(worker, pool->work, &status), error);
    if (!worker->is_second_try) {
        worker->is_second_try = true;
        return set_to_work(pool, worker, error);
    }
    char end[80];
    process_describe_end(status, end, sizeof end);
    return error_fail(error, "a worker %s, twice, in job %ld", end, worker->job);
}

static bool attend(Pool *pool, Worker *worker, bool has_news, Error *error) {
    if (!has_news) {
        if (!worker_claim_overrun(worker)) return true;
        worker_reap(worker, true);
        return deliver(pool, worker, worker_salvage(worker, pool->work, NULL), error);
    }
    JobOutput *output;
    const WorkerNews news = worker_receive(worker, &output, error);
    if (news == WORKER_DELIVERED) return deliver(pool, worker, output, error);
    if (news == WORKER_DIED) return handle_death(pool, worker, error);
    return false;
}

/* After Ctrl-Z the clocks of the jobs in hand have run on, so those jobs begin again. */
static bool restart_all(Pool *pool, Error *error) {
    bool ok = true;
    for (Worker *worker = pool->workers; ok && worker < pool->workers + pool->count; worker++) {
        worker_reap(worker, true);
        ok = set_to_work(pool, worker, error);
    }
    return ok;
}

static bool keep_busy(Pool *pool, Error *error) {
    while (is_wanted(pool)) {
        struct pollfd watched[MAX_THREADS];
        bool is_busy = false;
        for (int i = 0; i < pool->count; i++) {
            Worker *worker = &pool->workers[i];
            if (!worker->job && !give_next_job(pool, worker, error)) return false;
            watched[i] = (struct pollfd){.fd = worker->job ? worker->socket : -1, .events = POLLIN};
            is_busy |= worker->job != 0;
        }
        if (!is_busy && pool->is_drained) break;
        poll(watched, (nfds_t)pool->count, WATCH_MS);
        if (interrupt_take_suspension()) {
            if (!restart_all(pool, error)) return false;
            continue;
        }
        for (int i = 0; i < pool->count && !interrupt_is_raised(); i++)
            if (pool->workers[i].job && !attend(pool, &pool->workers[i], watched[i].revents, error))
                return false;
    }
    return true;
}

/* The engines of a killed worker die a moment after it, as this process's children. */
static void reap_orphans(void) {
    enum { PATIENCE_MS = 100 };
    for (int waited = 0; waited < PATIENCE_MS;) {
        const pid_t orphan = waitpid(-1, NULL, WNOHANG);
        if (orphan < 0) break;
        if (orphan == 0) {
            poll(NULL, 0, 1);
            waited++;
        }
    }
}

bool pool_run(const Queue *queue, const Work *work, int worker_count, Error *error) {
    Pool pool = {.queue = queue, .work = work, .count = worker_count};
    system_adopt_orphans();
    const bool ok = keep_busy(&pool, error);

    for (int i = 0; i < pool.count; i++)
        if (pool.workers[i].process && !pool.workers[i].job) worker_send(&pool.workers[i], 0);
    for (int i = 0; i < pool.count; i++) {
        worker_reap(&pool.workers[i], pool.workers[i].job != 0);
        worker_free(&pool.workers[i], work);
    }
    reap_orphans();
    return ok;
}
