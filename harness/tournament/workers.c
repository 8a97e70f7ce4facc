#include "harness/tournament/workers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/memory.h"
#include "harness/store/descriptor.h"

/* Followed by the texts or, after a failure, by an Error. */
typedef struct {
    size_t failed, lengths[JOB_PARTS];
} Reply;

typedef struct {
    int count;
    pid_t processes[MAX_THREADS];
    int sockets[MAX_THREADS];
    long jobs[MAX_THREADS]; /* 0 for a worker with nothing to do */
} Pool;

static bool answer_job(const Work *work, long job, int socket) {
    JobOutput output;
    FILE *parts[JOB_PARTS];
    for (int i = 0; i < JOB_PARTS; i++)
        parts[i] = memory_stream(&output.texts[i], &output.lengths[i]);
    Error error = {0};
    Reply reply = {.failed = !work->run(work->context, job, parts, &error)};
    for (int i = 0; i < JOB_PARTS; i++) {
        fclose(parts[i]);
        reply.lengths[i] = output.lengths[i];
    }
    bool ok = descriptor_write(socket, &reply, sizeof reply);
    if (reply.failed) ok = ok && descriptor_write(socket, &error, sizeof error);
    for (int i = 0; i < JOB_PARTS; i++) {
        ok = ok && !reply.failed && descriptor_write(socket, output.texts[i], output.lengths[i]);
        free(output.texts[i]);
    }
    return ok;
}

static _Noreturn void be_worker(const Work *work, pid_t parent, int socket) {
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* even in the middle of a long search */
    long job;
    bool ok = getppid() == parent;
    while (ok && descriptor_read(socket, &job, sizeof job))
        ok = answer_job(work, job, socket);
    _exit(0);
}

static bool add_worker(Pool *pool, const Work *work, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_fail(error, "cannot start a worker: %s", strerror(errno));
    const pid_t parent = getpid(), process = fork();
    if (process == 0) be_worker(work, parent, ends[1]);
    const bool ok = process > 0 || error_fail(error, "cannot start a worker: %s", strerror(errno));
    close(ends[1]);
    if (!ok) {
        close(ends[0]);
        return false;
    }
    pool->processes[pool->count] = process;
    pool->sockets[pool->count++] = ends[0];
    return true;
}

static bool report_death(Pool *pool, int worker, Error *error) {
    int status = 0;
    waitpid(pool->processes[worker], &status, 0);
    pool->processes[worker] = 0;
    return error_fail(error, "a worker died in game %ld (%s); the finished games are saved",
                      pool->jobs[worker],
                      WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited");
}

static bool assign(Pool *pool, int worker, long job, Error *error) {
    pool->jobs[worker] = job;
    return !job || send(pool->sockets[worker], &job, sizeof job, MSG_NOSIGNAL) == sizeof job ||
           report_death(pool, worker, error);
}

static bool receive(Pool *pool, int worker, JobOutput *output, Error *error) {
    const int socket = pool->sockets[worker];
    Reply reply;
    bool ok = descriptor_read(socket, &reply, sizeof reply);
    if (ok && reply.failed && descriptor_read(socket, error, sizeof *error)) return false;
    for (int i = 0; ok && i < JOB_PARTS; i++) {
        output->lengths[i] = reply.lengths[i];
        output->texts[i] = memory_zeroed(reply.lengths[i], 1);
        ok = descriptor_read(socket, output->texts[i], reply.lengths[i]);
    }
    return ok || report_death(pool, worker, error);
}

static bool hand_out_jobs(Pool *pool, const Work *work, long job_count, Error *error) {
    long handed_out = 0;
    bool ok = true;
    for (int i = 0; ok && i < pool->count; i++)
        ok = assign(pool, i, ++handed_out, error);

    for (long finished = 0; ok && finished < job_count;) {
        struct pollfd watched[MAX_THREADS];
        for (int i = 0; i < pool->count; i++)
            watched[i] =
                (struct pollfd){.fd = pool->jobs[i] ? pool->sockets[i] : -1, .events = POLLIN};
        if (poll(watched, (nfds_t)pool->count, -1) < 0 && errno != EINTR)
            return error_fail(error, "cannot wait for the workers: %s", strerror(errno));

        for (int i = 0; ok && i < pool->count; i++) {
            if (!watched[i].revents) continue;
            JobOutput output = {0};
            ok = receive(pool, i, &output, error) && work->collect(work->context, &output, error) &&
                 assign(pool, i, handed_out < job_count ? ++handed_out : 0, error);
            for (int part = 0; part < JOB_PARTS; part++)
                free(output.texts[part]);
            finished++;
        }
    }
    return ok;
}

bool workers_run(const Work *work, long job_count, int worker_count, Error *error) {
    Pool pool = {0};
    fflush(NULL);
    bool ok = true;
    while (ok && pool.count < worker_count && pool.count < job_count)
        ok = add_worker(&pool, work, error);
    ok = ok && hand_out_jobs(&pool, work, job_count, error);

    for (int i = 0; i < pool.count; i++) {
        close(pool.sockets[i]);
        if (!pool.processes[i]) continue;
        kill(pool.processes[i], SIGKILL);
        waitpid(pool.processes[i], NULL, 0);
    }
    return ok;
}
