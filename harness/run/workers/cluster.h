/* Spreads jobs over machines. Rank 0 leads: it briefs the helpers, hears their replies, and then
 * hands out jobs. Only the leader touches the result folder, so the machines need share no disk. */
#pragma once

#include "harness/run/workers/jobs.h"
#include "harness/run/workers/relay.h"

static inline bool cluster_is_helper(void) { return relay_rank() != LEADER; }
static inline bool cluster_has_helpers(void) { return relay_rank_count() > 1; }

typedef bool ReplyVisitor(void *context, const Message *reply, Error *error);

/* Sends each helper the briefing, and fails if one of them, or the visitor, does. */
bool cluster_brief(const char *briefing, size_t size, ReplyVisitor *visit, void *context,
                   Error *error);

/* Then runs the queue's jobs on the helpers, as pool_run would here. */
bool cluster_lead(const Queue *queue, Error *error);

typedef struct {
    void *context;
    bool (*prepare)(void *context, const Message *briefing, FILE *reply, Error *error);
    bool (*work)(void *context, const Queue *queue, Error *error);
} Helper;

/* A helper's whole life. Its errors go to the leader. */
void cluster_help(const Helper *helper);

/* Last in main. */
void cluster_leave(void);
