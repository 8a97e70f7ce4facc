#include "harness/run/workers/worker.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/rescue.h"
#include "harness/os/descriptor.h"
#include "harness/os/system.h"

/* In place of a deadline: the parent has found it overrun, and is about to kill the worker. */
static const double CLAIMED = -1;

void scratchpad_set_deadline(Scratchpad *scratchpad, double deadline) {
    atomic_store(&scratchpad->deadline, deadline);
}

void scratchpad_clear_deadline(Scratchpad *scratchpad) {
    if (atomic_exchange(&scratchpad->deadline, 0) == CLAIMED)
        for (;;)
            pause();
}

/* The parent meters the waits, so that quick moves cost nothing. What came before it saw the
 * deadline is excused. */
bool worker_claim_overrun(Worker *worker) {
    static const double LOOK_SECONDS = 0.02;
    const double now = clock_seconds();
    const double since_look = now - worker->last_look;
    if (since_look < LOOK_SECONDS) return false;
    worker->last_look = now;

    double deadline = atomic_load(&worker->scratchpad->deadline);
    const bool is_new = deadline != worker->deadline;
    worker->deadline = deadline;
    if (deadline <= 0) return false;
    if (is_new) {
        worker->first_look = now;
        worker->unmetered = since_look;
        wait_meter_start(&worker->meter, worker->process, WAIT_OF_TEAM);
        return false;
    }
    wait_meter_read(&worker->meter);
    const double extension = wait_meter_extension(&worker->meter, now - worker->first_look,
                                                  deadline - worker->first_look);
    return now > deadline + worker->unmetered + extension &&
           atomic_compare_exchange_strong(&worker->scratchpad->deadline, &deadline, CLAIMED);
}

typedef struct {
    const Work *work;
    long job;
    Scratchpad *scratchpad;
    JobParts *parts;
} Task;

static bool do_task(void *context, Error *error) {
    const Task *task = context;
    return task->work->run(task->work->context, task->job, task->scratchpad, task->parts, error);
}

/* A reply is a JobOutput; or one for job 0, and then an Error. */
static bool answer(const Work *work, long job, Scratchpad *scratchpad, JobParts *parts,
                   int socket) {
    Error error = {0};
    if (!rescue_run(do_task, &(Task){work, job, scratchpad, parts}, &error)) {
        const JobOutput failure = {0};
        descriptor_write(socket, &failure, sizeof failure);
        descriptor_write(socket, &error, sizeof error);
        return false;
    }
    JobOutput *output = job_parts_pack(parts, job);
    const bool ok = descriptor_write(socket, output, job_output_size(output));
    free(output);
    return ok;
}

static _Noreturn void be_worker(const Work *work, pid_t parent, Scratchpad *scratchpad,
                                int socket) {
    system_die_with_parent(); /* even in the middle of a long search */
    signal(SIGINT, SIG_IGN);  /* the parent decides what Ctrl-C means */
    signal(SIGTERM, SIG_DFL);
    JobParts parts;
    job_parts_begin(&parts);
    long job;
    bool ok = getppid() == parent;
    while (ok && descriptor_read(socket, &job, sizeof job) && job)
        ok = answer(work, job, scratchpad, &parts, socket);
    if (work->leave) work->leave(work->context);
    _exit(0);
}

bool worker_start(Worker *worker, const Work *work, Error *error) {
    if (!worker->scratchpad) {
        void *shared = mmap(NULL, sizeof(Scratchpad) + work->notes_size, PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        worker->scratchpad = shared == MAP_FAILED ? NULL : shared;
    }
    int ends[2];
    if (!worker->scratchpad || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_fail(error, "cannot start a worker: %s", strerror(errno));
    scratchpad_set_deadline(worker->scratchpad, 0);
    fflush(NULL);
    const pid_t parent = getpid();
    const pid_t process = fork();
    if (process == 0) be_worker(work, parent, worker->scratchpad, ends[1]);
    const bool ok = process > 0;
    if (!ok) error_write(error, ERROR_RUN, "cannot start a worker: %s", strerror(errno));
    close(ends[1]);
    if (!ok) close(ends[0]);
    worker->process = ok ? process : 0;
    worker->socket = ends[0];
    return ok;
}

void worker_send(Worker *worker, long job) {
    worker->last_look = clock_seconds();
    send(worker->socket, &job, sizeof job, MSG_NOSIGNAL);
}

WorkerNews worker_receive(const Worker *worker, JobOutput **output, Error *error) {
    JobOutput head;
    if (!descriptor_read(worker->socket, &head, sizeof head)) return WORKER_DIED;
    if (!head.job)
        return descriptor_read(worker->socket, error, sizeof *error) ? WORKER_FAILED : WORKER_DIED;
    size_t length = 0;
    for (int i = 0; i < JOB_PARTS; i++)
        length += head.lengths[i];
    JobOutput *whole = memory_zeroed(sizeof head + length, 1);
    *whole = head;
    if (!descriptor_read(worker->socket, whole->bytes, length)) {
        free(whole);
        return WORKER_DIED;
    }
    *output = whole;
    return WORKER_DELIVERED;
}

int worker_reap(Worker *worker, bool kill_first) {
    int status = 0;
    if (!worker->process) return status;
    if (kill_first) kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->socket);
    worker->process = 0;
    return status;
}

JobOutput *worker_salvage(const Worker *worker, const Work *work, const int *wait_status) {
    JobParts parts;
    job_parts_begin(&parts);
    work->salvage(work->context, worker->job, worker->scratchpad, wait_status, &parts);
    return job_parts_end(&parts, worker->job);
}

void worker_free(Worker *worker, const Work *work) {
    if (worker->scratchpad) munmap(worker->scratchpad, sizeof(Scratchpad) + work->notes_size);
    wait_meter_free(&worker->meter);
    *worker = (Worker){0};
}
