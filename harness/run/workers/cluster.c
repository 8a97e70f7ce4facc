#include "harness/run/workers/cluster.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/memory.h"
#include "harness/os/interrupt.h"

/* The first four of each are those of 1.0, so that a rank of that release is told apart. */
enum { TAG_BRIEFING, TAG_JOB, TAG_STOP, TAG_DISMISSAL, TAG_START }; /* from the leader */
enum { TAG_REQUEST, TAG_OUTPUT, TAG_FAILURE, TAG_DONE, TAG_REPLY }; /* to it */

/* `queue` is NULL while no jobs are to be done. */
static bool handle(const Queue *queue, const Message *message, Error *error) {
    if (message->tag == TAG_REQUEST) {
        const long job = queue ? queue->next(queue->context) : 0;
        relay_send(message->rank, TAG_JOB, &job, sizeof job);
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
    for (Message *message; awaited && (message = relay_receive(true)); free(message)) {
        awaited -= message->tag == TAG_REPLY || message->tag == TAG_DONE;
        Error later;
        ok = handle(NULL, message, ok ? error : &later) && ok;
        if (ok && message->tag == TAG_DONE)
            ok = error_set(error, "rank %d runs another release of plymeter", message->rank);
        if (ok && message->tag == TAG_REPLY)
            ok = visit(context, message, error) || error_prefix(error, "rank %d", message->rank);
    }
    return ok && (!awaited || error_fail(error, "interrupted"));
}

bool cluster_lead(const Queue *queue, Error *error) {
    relay_send(ALL_HELPERS, TAG_START, NULL, 0);
    bool ok = true;
    int busy = relay_rank_count() - 1;
    for (Message *message; busy && (message = relay_receive(true)); free(message)) {
        busy -= message->tag == TAG_DONE;
        if (queue || message->tag != TAG_FAILURE) ok = handle(queue, message, error) && ok;
        if (queue && (!ok || queue->is_over(queue->context))) {
            queue = NULL;
            relay_send(ALL_HELPERS, TAG_STOP, NULL, 0);
        }
    }
    return ok;
}

/* Takes in what the leader has sent, up to a job if one is awaited. */
static long hear_leader(bool *is_stopped, bool awaits_job) {
    long job = 0;
    for (Message *message; (message = relay_receive(awaits_job)); free(message)) {
        *is_stopped |= message->tag == TAG_STOP;
        if (message->tag == TAG_JOB) memcpy(&job, message->bytes, sizeof job), awaits_job = false;
    }
    return job;
}

static long ask_for_job(void *is_stopped) {
    relay_send(LEADER, TAG_REQUEST, NULL, 0);
    return hear_leader(is_stopped, true);
}

static bool hand_in(void *is_stopped UNUSED, JobOutput *output, Error *error UNUSED) {
    relay_send(LEADER, TAG_OUTPUT, output, job_output_size(output));
    free(output);
    return true;
}

static bool was_told_to_stop(void *is_stopped) {
    hear_leader(is_stopped, false);
    return *(bool *)is_stopped;
}

static void obey(const Helper *helper, const Message *order) {
    Error error = {0};
    Draft reply;
    draft_begin(&reply);
    bool is_stopped = false;
    const Queue queue = {&is_stopped, ask_for_job, hand_in, was_told_to_stop};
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
    for (Message *order; !is_dismissed && (order = relay_receive(true)); free(order)) {
        is_dismissed = order->tag == TAG_DISMISSAL;
        if (order->tag == TAG_BRIEFING || order->tag == TAG_START) obey(helper, order);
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
