#include "harness/run/job.h"

#include "harness/players/external/protocol.h"

enum { MOST_RUNNING = 32, LARGEST_CLASS = 100 };

static Job job_begin(const Plan *plan, long number, Scratchpad *scratchpad, JobParts *parts) {
    Job job = {.plan = plan,
               .number = number,
               .inputs = scratchpad ? scratchpad->inputs : NULL,
               .warnings = parts->drafts[PART_WARNINGS].out,
               .notes = parts->drafts[PART_NOTES].out,
               .scratchpad = scratchpad};
    for (int i = 0; i < kind_table_count(plan->kind); i++)
        job.tables[i] =
            table_begin_bare(parts->drafts[i].out, TABLE_CSV, plan->kind->tables[i].schema->count);
    return job;
}

void job_add(Job *job, int table, const void *row) {
    schema_write(job->plan->kind->tables[table].schema, row, &job->tables[table]);
}

static void close_players(void *context) {
    PlayerCache *cache = context;
    for (int i = 0; i < MAX_ENGINES; i++)
        player_close(&cache->players[i]);
}

static bool open_player(const Job *job, const Entrant *entrant, const Variant *variant,
                        Player *player, Error *error) {
    if (!entrant->protocol || !job->plan->withholds_programs)
        return player_open(entrant, variant, player, error);
    *player = player_withheld(entrant);
    return true;
}

/* All are started at once, so that no job is scored if one cannot start. Other programs go first,
 * while there are no tables for a fork to copy. */
Player *job_players(Job *job, const Entrant *entrants, int count, const Variant *variant,
                    Error *error) {
    PlayerCache *cache = job->cache;
    if (cache->entrants == entrants && cache->variant == variant) return cache->players;
    close_players(cache);
    cache->entrants = entrants;
    cache->variant = variant;
    for (int i = 0; i < count; i++)
        if (entrants[i].protocol &&
            !open_player(job, &entrants[i], variant, &cache->players[i], error))
            return NULL;
    for (int i = 0; i < count; i++)
        if (!entrants[i].protocol &&
            !open_player(job, &entrants[i], variant, &cache->players[i], error))
            return NULL;
    return cache->players;
}

Player *job_player(Job *job, const Entrant *entrants, int count, const Variant *variant, int index,
                   Error *error) {
    PlayerCache *cache = job->cache;
    if (!job_players(job, entrants, count <= MOST_RUNNING ? count : 0, variant, error)) return NULL;
    cache->last_request[index] = ++cache->requests;
    if (cache->players[index].entrant) return &cache->players[index];
    for (int i = 0; i < count; i++) {
        const bool is_idle = cache->last_request[i] <= cache->requests - MOST_RUNNING;
        /* A contest's bots are slow to start, and have no large tables. */
        const bool stays_open = entrants[i].file && count <= LARGEST_CLASS;
        if (is_idle && !stays_open) player_close(&cache->players[i]);
    }
    if (!open_player(job, &entrants[index], variant, &cache->players[index], error)) return NULL;
    return &cache->players[index];
}

static bool try_program(const Entrant *entrant, const Variant *variant, Error *error) {
    Player player;
    const bool ok = player_open(entrant, variant, &player, error);
    player_close(&player);
    return ok;
}

/* A program may be refused for its game or its options. Where not all are started for the first
 * job, that must still come before it. */
static bool try_programs(const Setup *setup, Error *error) {
    for (int i = 0; i < setup->entrant_count; i++) {
        const Protocol *protocol = setup->entrants[i].protocol;
        const bool may_refuse_options =
            protocol && protocol->has_options && protocol != &PROTOCOL_BOT;
        if (!protocol || (!protocol->check_game && !may_refuse_options)) continue;
        const int games = protocol->check_game ? setup->game_count : 1;
        if (games == 1 && setup->entrant_count < MOST_RUNNING) continue;
        for (int game = 0; game < games; game++)
            if (!try_program(&setup->entrants[i], &setup->variants[game], error)) return false;
    }
    return true;
}

static bool run(void *context, long number, Scratchpad *scratchpad, JobParts *parts, Error *error) {
    PlayerCache *cache = context;
    const bool must_try = !cache->has_tried_programs && !cache->plan->withholds_programs;
    if (must_try && !try_programs(&cache->plan->setup, error)) return false;
    cache->has_tried_programs = true;
    Job job = job_begin(cache->plan, number, scratchpad, parts);
    job.cache = cache;
    const bool ok = job.plan->kind->run(&job, error);
    fputs(waits_warning(&cache->waits), job.warnings);
    return ok;
}

static void salvage(void *context, long number, Scratchpad *scratchpad, const int *wait_status,
                    JobParts *parts) {
    Job job = job_begin(((PlayerCache *)context)->plan, number, scratchpad, parts);
    job.plan->kind->salvage(&job, wait_status);
}

Work job_work(PlayerCache *cache) {
    return (Work){.context = cache,
                  .notes_size = cache->plan->kind->scratchpad_size,
                  .run = run,
                  .leave = close_players,
                  .salvage = salvage};
}

JobOutput *job_skip(const Plan *plan, long number) {
    JobParts parts;
    job_parts_begin(&parts);
    Job job = job_begin(plan, number, NULL, &parts);
    job.is_skipped = true;
    Error impossible;
    plan->kind->run(&job, &impossible);
    return job_parts_end(&parts, number);
}
