/* A briefing and a reply are each a row of texts, with a zero byte after each. */
#include "harness/run/briefing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rescue.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/run/experiment_file.h"
#include "harness/run/job.h"
#include "harness/run/machine.h"
#include "harness/run/plan.h"
#include "harness/run/signature.h"
#include "harness/run/workers/cluster.h"
#include "harness/run/workers/pool.h"

static void put(FILE *out, const char *text) { fwrite(text, 1, strlen(text) + 1, out); }

/* "" past the last. */
static const char *text_at(const Message *message, int index) {
    const char *text = message->bytes;
    const char *end = text + message->size;
    for (int i = 0; i < index && text < end; i++)
        text += strlen(text) + 1;
    return text < end ? text : "";
}

/* The caller frees it. */
static char *plan_as_text(const Plan *plan) {
    Draft draft;
    ini_file_print(&plan->settings, draft_begin(&draft));
    fprintf(draft.out, "# %ld %s\n", plan->job_count, plan->kind->unit);
    return draft_take(&draft);
}

typedef struct {
    const Plan *plan;
    const char *signatures;
    char *plan_text;
    char **machines; /* by rank */
    FILE *warnings;
} Leader;

enum { REPLY_PLAN, REPLY_SIGNATURES, REPLY_MACHINE };

static bool hear_reply(void *context, const Message *reply, Error *error) {
    Leader *leader = context;
    leader->machines[reply->rank] = memory_printf("%s", text_at(reply, REPLY_MACHINE));
    if (!names_are_same(text_at(reply, REPLY_PLAN), leader->plan_text))
        return error_set(error, "its build makes another plan of this experiment than rank 0's");
    const char *signatures = text_at(reply, REPLY_SIGNATURES);
    if (!signatures_match_text(leader->plan, signatures, leader->signatures, leader->warnings,
                               error))
        return error_prefix(error, "its build is not rank 0's");
    return true;
}

static bool have_same_processor(const char *a, const char *b) {
    a = strstr(a, "processor =");
    b = strstr(b, "processor =");
    return a && b && strncmp(a, b, strcspn(a, "\n") + 1) == 0;
}

bool briefing_give(const Plan *plan, const char *signatures, FILE *machines, FILE *warnings,
                   Error *error) {
    const int ranks = relay_rank_count();
    Leader leader = {.plan = plan,
                     .signatures = signatures,
                     .plan_text = plan_as_text(plan),
                     .machines = memory_zeroed((size_t)ranks, sizeof(char *)),
                     .warnings = warnings};
    Draft briefing;
    FILE *out = draft_begin(&briefing);
    put(out, machine_program_version());
    put(out, SETTINGS_FILE);
    fprintf(out, "%s%s = %d\n%c", leader.plan_text, FLAG_WORKERS.name, plan->workers, '\0');
    for (int i = 0; i < plan->input_count; i++) {
        put(out, plan->inputs[i].name);
        put(out, plan->inputs[i].text);
    }
    fflush(out);
    const bool ok = cluster_brief(briefing.text, briefing.length, hear_reply, &leader, error);

    bool are_alike = true;
    for (int rank = 1; ok && rank < ranks; rank++) {
        fprintf(machines, "\n[rank %d]\n%s", rank, leader.machines[rank]);
        are_alike &= have_same_processor(leader.machines[1], leader.machines[rank]);
    }
    if (plan->is_timed && !are_alike)
        fputs("the ranks have different processors, so their times do not compare\n", warnings);
    for (int rank = 1; rank < ranks; rank++)
        free(leader.machines[rank]);
    free(leader.machines);
    free(leader.plan_text);
    draft_discard(&briefing);
    return ok;
}

typedef struct {
    Arguments overrides;
    const Error *mistake;
    Plan plan;
} Follower;

static bool make_plan(Follower *follower, const Message *briefing, Error *error) {
    char *folder = folder_create_scratch(error);
    if (!folder) return false;
    bool ok = true;
    for (int i = 1; ok && *text_at(briefing, i); i += 2) {
        const char *text = text_at(briefing, i + 1);
        ok = folder_save(folder, text_at(briefing, i), text, strlen(text), error);
    }
    char *path = folder_path(folder, SETTINGS_FILE);
    ok = ok &&
         experiment_file_plan(path, &follower->overrides, FOR_REPEATING, &follower->plan, error);
    /* Cut the scratch folder from the message, which leaves a name that the user knows. */
    if (!ok && !strncmp(error->message, path, strlen(path))) {
        const char *rest = error->message + strlen(folder) + 1;
        memmove(error->message, rest, strlen(rest) + 1);
    }
    free(path);
    folder_remove_scratch(folder);
    return ok;
}

typedef struct {
    Follower *follower;
    const Message *briefing;
} Planning;

static bool plan_rescued(void *context, Error *error) {
    const Planning *planning = context;
    return make_plan(planning->follower, planning->briefing, error);
}

static bool prepare(void *context, const Message *briefing, FILE *reply, Error *error) {
    Follower *follower = context;
    interrupt_watch();
    plan_free(&follower->plan);
    if (follower->mistake) {
        *error = *follower->mistake;
        return false;
    }
    if (strcmp(text_at(briefing, 0), machine_program_version()) != 0 || !*text_at(briefing, 1))
        return error_set(error, "it runs plymeter %s, and rank 0 another release",
                         machine_program_version());
    char *texts[REPLY_MACHINE + 1] = {0};
    if (!rescue_run(plan_rescued, &(Planning){follower, briefing}, error)) return false;
    texts[REPLY_SIGNATURES] = signatures_take(&follower->plan, error);
    if (!texts[REPLY_SIGNATURES]) return false;
    texts[REPLY_PLAN] = plan_as_text(&follower->plan);
    texts[REPLY_MACHINE] = machine_facts();
    for (int i = 0; i < LENGTH(texts); i++) {
        put(reply, texts[i]);
        free(texts[i]);
    }
    return true;
}

static bool work(void *context, const Queue *queue, Error *error) {
    PlayerCache cache = {.plan = &((Follower *)context)->plan};
    const Work jobs = job_work(&cache);
    return pool_run(queue, &jobs, cache.plan->workers, error);
}

void briefing_follow(const Arguments *own, const Error *mistake) {
    Follower follower = {.mistake = mistake};
    const Flag *const local[] = {&FLAG_WORKERS, &FLAG_TRUST, &FLAG_LOG};
    for (int i = 0; i < LENGTH(local); i++)
        if (arguments_has(own, local[i]))
            arguments_add(&follower.overrides, local[i], arguments_value(own, local[i]));
    cluster_help(&(Helper){.context = &follower, .prepare = prepare, .work = work});
    arguments_free(&follower.overrides);
    plan_free(&follower.plan);
}
