#include "harness/run/workers/cluster.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/os/interrupt.h"

enum { TAG_BRIEFING, TAG_START, TAG_JOB, TAG_STOP, TAG_DISMISSAL }; /* from the leader */
enum { TAG_REPLY, TAG_REQUEST, TAG_OUTPUT, TAG_FAILURE, TAG_DONE }; /* to it */

typedef struct {
    long job;
    char inputs[JOB_INPUT_BYTES];
} Assignment;

static void assign_job(const Queue *queue, int rank) {
    Assignment assignment = {.job = queue ? queue->next(queue->context) : 0};
    const bool has_inputs = queue && queue->give_inputs && assignment.job > 0;
    if (has_inputs) queue->give_inputs(queue->context, assignment.job, assignment.inputs);
    relay_send(rank, TAG_JOB, &assignment, has_inputs ? sizeof assignment : sizeof assignment.job);
}

/* `queue` is NULL while no jobs are to be done. */
static bool handle(const Queue *queue, const Message *message, Error *error) {
    if (message->tag == TAG_REQUEST) {
        assign_job(queue, message->rank);
    } else if (message->tag == TAG_OUTPUT && queue) {
        JobOutput *output = memcpy(memory_zeroed(message->size, 1), message->bytes, message->size);
        return queue->collect(queue->context, output, error);
    } else if (message->tag == TAG_FAILURE) {
        memcpy(error, message->bytes, sizeof *error);
        return error_prefix(error, "rank %d", message->rank);
    }
    return true;
}

bool cluster_brief(const char *briefing, size_t size, ReplyVisitor *visit, void *context,
                   Error *error) {
    relay_send(ALL_HELPERS, TAG_BRIEFING, briefing, size);
    bool ok = true;
    int awaited = relay_rank_count() - 1;
    while (awaited) {
        Message *message = relay_receive(true);
        if (!message) break;
        if (message->tag == TAG_REPLY || message->tag == TAG_DONE) awaited--;
        Error later;
        if (!handle(NULL, message, ok ? error : &later)) ok = false;
        if (ok && message->tag == TAG_REPLY && !visit(context, message, error))
            ok = error_prefix(error, "rank %d", message->rank);
        free(message);
    }
    if (ok && awaited) return error_fail(error, "interrupted");
    return ok;
}

bool cluster_lead(const Queue *queue, Error *error) {
    relay_send(ALL_HELPERS, TAG_START, NULL, 0);
    bool ok = true;
    int busy = relay_rank_count() - 1;
    while (busy) {
        Message *message = relay_receive(true);
        if (!message) break;
        if (message->tag == TAG_DONE) busy--;
        const bool is_late_failure = !queue && message->tag == TAG_FAILURE;
        if (!is_late_failure && !handle(queue, message, error)) ok = false;
        if (queue && (!ok || queue->is_over(queue->context))) {
            queue = NULL;
            relay_send(ALL_HELPERS, TAG_STOP, NULL, 0);
        }
        free(message);
    }
    return ok;
}

/* A helper's end of the leader's queue. */
typedef struct {
    Assignment last;
    bool is_stopped;
} RemoteQueue;

/* Takes in what the leader has sent, up to a job if one is awaited. */
static void hear_leader(RemoteQueue *queue, bool awaits_job) {
    for (;;) {
        Message *message = relay_receive(awaits_job);
        if (!message) return;
        if (message->tag == TAG_STOP) queue->is_stopped = true;
        if (message->tag == TAG_JOB) {
            memcpy(&queue->last, message->bytes, message->size);
            awaits_job = false;
        }
        free(message);
    }
}

static long ask_for_job(void *context) {
    RemoteQueue *queue = context;
    queue->last.job = 0;
    relay_send(LEADER, TAG_REQUEST, NULL, 0);
    hear_leader(queue, true);
    return queue->last.job;
}

static void pass_inputs_on(void *context, long job UNUSED, void *inputs) {
    const RemoteQueue *queue = context;
    memcpy(inputs, queue->last.inputs, sizeof queue->last.inputs);
}

static bool hand_in(void *context UNUSED, JobOutput *output, Error *error UNUSED) {
    relay_send(LEADER, TAG_OUTPUT, output, job_output_size(output));
    free(output);
    return true;
}

static bool was_told_to_stop(void *context) {
    RemoteQueue *queue = context;
    hear_leader(queue, false);
    return queue->is_stopped;
}

static void obey(const Helper *helper, const Message *order) {
    Error error = {0};
    Draft reply;
    draft_begin(&reply);
    RemoteQueue remote = {0};
    const Queue queue = {.context = &remote,
                         .collect = hand_in,
                         .next = ask_for_job,
                         .give_inputs = pass_inputs_on,
                         .is_over = was_told_to_stop};
    const bool is_briefing = order->tag == TAG_BRIEFING;
    const bool ok = is_briefing ? helper->prepare(helper->context, order, reply.out, &error)
                                : helper->work(helper->context, &queue, &error);
    fflush(reply.out);
    if (!ok) relay_send(LEADER, TAG_FAILURE, &error, sizeof error);
    relay_send(LEADER, ok && is_briefing ? TAG_REPLY : TAG_DONE, reply.text, reply.length);
    draft_discard(&reply);
}

void cluster_help(const Helper *helper) {
    bool is_dismissed = false;
    while (!is_dismissed) {
        Message *order = relay_receive(true);
        if (!order) break;
        is_dismissed = order->tag == TAG_DISMISSAL;
        if (order->tag == TAG_BRIEFING || order->tag == TAG_START) obey(helper, order);
        free(order);
    }
}

void cluster_leave(void) {
    /* The launcher is ending every rank, and kills the rest once one has gone. The leader needs a
     * moment to print what it has. */
    if (interrupt_is_raised() && cluster_is_helper()) sleep(2);
    if (interrupt_is_raised()) return;
    if (cluster_has_helpers() && !cluster_is_helper())
        relay_send(ALL_HELPERS, TAG_DISMISSAL, NULL, 0);
    relay_finish();
}
