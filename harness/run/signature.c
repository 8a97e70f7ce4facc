#include "harness/run/signature.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "harness/os/folder.h"
#include "harness/os/interrupt.h"
#include "harness/run/kept_sources.h"
#include "harness/run/machine.h"
#include "harness/run/older.h"
#include "harness/run/programs.h"
#include "harness/run/workers/pool.h"
#include "harness/run/workers/worker.h"

/* Stored signatures rest on these numbers, and on all that `sign` does. */
enum { POSITIONS = 6, LONGEST_GAME = 60, NODES = 1500, DEPTH = 5 };
static const double PATIENCE_SECONDS = 2;

#define ENGINE_COLUMNS(COLUMN)                                                                     \
    COLUMN(TEXT, game, "the game")                                                                 \
    COLUMN(TEXT, engine, "the engine's name")                                                      \
    COLUMN(TEXT, options, "all of its options, with their defaults")                               \
    COLUMN(TEXT, signature, "of fixed searches, or of its files; or else of the build")
DECLARE_TABLE(EngineRow, ENGINES, ENGINES_FILE, ENGINE_COLUMNS);

typedef struct {
    const Setup *setup;
    int entrant_count;
    FILE *out;
} Signer;

/* Options that only say how much to spend are held low, so that the searches are quick and repeat.
 */
static Entrant with_small_budget(Entrant entrant) {
    static const int64_t MOST[] = {
        [OPTION_IS_THREADS] = 1, [OPTION_IS_MEGABYTES] = 1, [OPTION_IS_PLAYOUTS] = 50};
    const Option *options = entrant_engine(&entrant)->options;
    for (int i = 0; i < option_count(options); i++) {
        const int64_t most = (int)options[i].kind < LENGTH(MOST) ? MOST[options[i].kind] : 0;
        if (most && entrant.options[i] > most)
            entrant.options[i] = most < options[i].min ? options[i].min : most;
    }
    const bool solves = entrant_promise(&entrant).goes == GOES_TO_END;
    entrant.limits = (Limits){.depth = solves ? 0 : DEPTH, .nodes = NODES};
    return entrant;
}

/* The positions are spread over one seeded random game, from its end to its start. */
static uint64_t sign(Player *player, const Variant *variant) {
    Position position;
    position_start(variant, &position);
    position_play_at_random(&position, LONGEST_GAME, &(Random){1});
    uint64_t hash = 0;
    const int length = position_moves_made(&position);
    for (int i = POSITIONS - 1; i >= 0; i--) {
        while (position_moves_made(&position) > length * i / POSITIONS)
            position_take_back(&position);
        player_forget(player);
        const SearchResult result = player_think(player, &position, (Turn){.seed = 1}).result;
        const int64_t facts[] = {result.move, result.has_value ? result.value : 0, result.depth,
                                 (int64_t)result.counters.interior,
                                 (int64_t)result.counters.leaves};
        for (int fact = 0; fact < LENGTH(facts); fact++)
            hash = hash_pair(hash, (uint64_t)facts[fact]);
    }
    position_close(&position);
    return hash;
}

static const Entrant *entrant_of(const Signer *signer, long job) {
    return &signer->setup->entrants[(job - 1) % signer->entrant_count];
}

static const Variant *variant_of(const Signer *signer, long job) {
    return &signer->setup->variants[(job - 1) / signer->entrant_count];
}

/* A signature's first letter, which also keeps a spreadsheet from taking it for a number. */
enum { OF_ENGINE = 'x', OF_BUILD = 'b' };

static Phrase signature_text(char letter, uint64_t hash) {
    return phrase("%c%016" PRIx64, letter, hash);
}

/* An engine whose searches do not repeat or do not end counts as unchanged only if the whole build
 * is. */
static Phrase signature_of_build(void) {
    const uint64_t hash = machine_build_hash();
    return hash ? signature_text(OF_BUILD, hash) : (Phrase){""};
}

static void print_options(const Entrant *entrant, FILE *out) {
    const Option *options = entrant_engine(entrant)->options;
    const EvaluationChoice *evaluation = &entrant->evaluation;
    for (int i = 0; i < option_count(options); i++) {
        const bool is_file = options[i].kind == OPTION_IS_EVALUATION && evaluation->path;
        fprintf(out, "%s%s=%s", i ? " " : "", options[i].name,
                is_file ? basename(evaluation->path)
                        : option_text(&options[i], entrant->options[i]).text);
    }
    Spec weights;
    if (evaluation->settings && spec_split(evaluation->settings, &weights, &(Error){0}))
        for (int i = 0; i < weights.count; i++)
            fprintf(out, " eval.%s=%s", weights.settings[i].key, weights.settings[i].value);
    for (int i = 0; i < entrant->setting_count; i++)
        fprintf(out, "%soption.%s=%s", i ? " " : "", entrant->settings[i].name,
                entrant->settings[i].value);
}

/* A hash of 0 stands for none. */
static void write_row(const Signer *signer, long job, uint64_t hash, FILE *out) {
    const Entrant *entrant = entrant_of(signer, job);
    Draft text;
    print_options(entrant, draft_begin(&text));
    const Phrase signature = hash ? signature_text(OF_ENGINE, hash) : signature_of_build();
    const EngineRow row = {.game = variant_of(signer, job)->label,
                           .engine = entrant->label,
                           .options = draft_text(&text),
                           .signature = signature.text};
    Table table = table_begin_bare(out, TABLE_CSV, ENGINES.count);
    schema_write(&ENGINES, &row, &table);
    draft_discard(&text);
}

static uint64_t sign_program(const Entrant *entrant) {
    char *list = programs_list(entrant, 1);
    const uint64_t hash = hash_text(list);
    free(list);
    return hash;
}

/* An engine that cannot start gets the build's signature here; the first real job reports its
 * error. */
static bool run(void *context, long job, Scratchpad *scratchpad, JobParts *parts, Error *error) {
    const Signer *signer = context;
    const Entrant entrant = with_small_budget(*entrant_of(signer, job));
    const Variant *variant = variant_of(signer, job);
    /* Any change to a user's file makes another engine, whether or not a few searches show it. */
    uint64_t hash = entrant.protocol ? sign_program(&entrant) : sources_hash(&entrant, variant);
    Player player = {0};
    scratchpad_set_deadline(scratchpad, clock_seconds() + PATIENCE_SECONDS);
    if (!entrant.protocol && !hash && player_open(&entrant, variant, &player, error)) {
        hash = sign(&player, variant);
        if (sign(&player, variant) != hash) hash = 0;
    }
    player_close(&player);
    scratchpad_clear_deadline(scratchpad);
    write_row(signer, job, hash, parts->drafts[0].out);
    return true;
}

static void salvage(void *context, long job, Scratchpad *scratchpad UNUSED,
                    const int *wait_status UNUSED, JobParts *parts) {
    write_row(context, job, 0, parts->drafts[0].out);
}

static bool collect(void *context, JobOutput *output, Error *error UNUSED) {
    fwrite(output->bytes, 1, output->lengths[0], ((Signer *)context)->out);
    free(output);
    return true;
}

/* In a worker, since an engine may crash, hang or start OpenMP. */
char *signatures_take(const Plan *plan, Error *error) {
    Draft draft;
    Signer signer = {.setup = &plan->setup,
                     .entrant_count =
                         plan->signed_entrants ? plan->signed_entrants : plan->setup.entrant_count,
                     .out = draft_begin(&draft)};
    const long count = (long)plan->setup.game_count * signer.entrant_count;
    schema_begin(&ENGINES, signer.out, TABLE_CSV);
    const Queue queue = {.context = &signer, .collect = collect, .count = count};
    const Work work = {.context = &signer, .run = run, .salvage = salvage};
    bool ok = pool_run(&queue, &work, 1, error);
    if (ok && interrupt_is_raised()) ok = error_fail(error, "interrupted");
    if (ok) return draft_take(&draft);
    draft_discard(&draft);
    return NULL;
}

static bool read_text(const char *text, RowVisitor *visit, void *context, Error *error) {
    const char *rows = strchrnul(text, '\n');
    CsvFile *splitter = schema_open_lines(&ENGINES, ENGINES.count);
    const bool ok = !*rows || schema_read_lines(&ENGINES, splitter, rows + 1, strlen(rows + 1),
                                                visit, context, error);
    csv_file_close(splitter);
    return ok;
}

typedef struct {
    const Plan *plan;
    const char *ours;
    FILE *warnings;
    const EngineRow *theirs;
    bool lists_programs; /* their files are then compared one by one instead */
} Comparison;

/* Steps over one option of "key=value key=value". */
static const char *next_option(const char *options) {
    const char *end = options + strcspn(options, " ");
    return *end == ' ' ? end + 1 : end;
}

/* An option that only one side has may be new, and the threads follow the machine. */
static bool options_match(const Comparison *comparison, const EngineRow *ours, Error *error) {
    for (const char *at = comparison->theirs->options; *at; at = next_option(at)) {
        const size_t key = strcspn(at, "=") + 1;
        const size_t whole = strcspn(at, " ");
        for (const char *own = ours->options; *own; own = next_option(own)) {
            const size_t length = strcspn(own, " ");
            if (strncmp(own, at, key) != 0 || (length == whole && !strncmp(own, at, whole)))
                continue;
            if (strncmp(at, "threads=", key) != 0)
                return error_set(error, "the engine '%s' has changed: it had %.*s, and has %.*s",
                                 ours->engine, (int)whole, at, (int)length, own);
            if (comparison->warnings && comparison->plan->kind->timing != TIMES_MACHINE)
                fprintf(comparison->warnings,
                        "%s has run with both %.*s and %.*s, since it takes all cores; give it "
                        "threads=\n",
                        ours->engine, (int)whole, at, (int)length, own);
        }
    }
    return true;
}

/* Where one side has no signature of the engine's own, only `verify` may go on, since it compares
 * the searches themselves. */
static bool signatures_match(const Comparison *comparison, const EngineRow *ours, Error *error) {
    const char *was = comparison->theirs->signature;
    const char *is = ours->signature;
    if (*was == OF_ENGINE && *is == OF_ENGINE) {
        if (strcmp(was, is) == 0) return true;
        return error_set(error,
                         "the engine '%s' has changed: its signature in %s was %s, and is %s",
                         ours->engine, ours->game, was, is);
    }
    if (!comparison->warnings || (*was && strcmp(was, signature_of_build().text) == 0)) return true;
    if (*was == OF_ENGINE)
        return error_set(error,
                         "the engine '%s' may have changed: its signature's searches in %s took "
                         "over %g s or did not repeat. If the machine was busy, try again",
                         ours->engine, ours->game, PATIENCE_SECONDS);
    return error_set(error,
                     "the engine '%s' may have changed: it has no signature in %s, and plymeter is "
                     "another build",
                     ours->engine, ours->game);
}

static bool compare_with_ours(void *context, const void *row, Error *error) {
    const Comparison *comparison = context;
    const EngineRow *ours = row, *theirs = comparison->theirs;
    if (strcmp(ours->game, theirs->game) != 0 || !names_are_same(ours->engine, theirs->engine))
        return true;
    const Entrant *entrant = plan_entrant(comparison->plan, ours->engine);
    if (entrant && older_searched_otherwise(&comparison->plan->vintage, ours->game, entrant))
        return options_match(comparison, ours, error);
    if (!entrant || !entrant->protocol)
        return options_match(comparison, ours, error) && signatures_match(comparison, ours, error);
    if (!comparison->warnings || comparison->lists_programs) return true;
    if (strcmp(ours->signature, theirs->signature) == 0) return true;
    return error_set(error, "the engine '%s' is another: its program has changed", ours->engine);
}

static bool compare_row(void *context, const void *row, Error *error) {
    Comparison *comparison = context;
    comparison->theirs = row;
    return read_text(comparison->ours, compare_with_ours, comparison, error);
}

bool signatures_match_folder(const Plan *plan, const char *ours, const char *folder, FILE *warnings,
                             Error *error) {
    Comparison comparison = {.plan = plan,
                             .ours = ours,
                             .warnings = warnings,
                             .lists_programs = folder_has(folder, PROGRAMS_FILE)};
    if (!folder_has(folder, ENGINES_FILE)) return true;
    return schema_read(&ENGINES, folder, compare_row, &comparison, error);
}

bool signatures_match_text(const Plan *plan, const char *ours, const char *theirs, FILE *warnings,
                           Error *error) {
    Comparison comparison = {.plan = plan, .ours = ours, .warnings = warnings};
    return read_text(theirs, compare_row, &comparison, error);
}

static bool take_threads(void *roster, const void *read, Error *error UNUSED) {
    const EngineRow *row = read;
    Participant *participant = roster_find(roster, row->engine);
    const char *option = strstr(row->options, "threads=");
    if (participant && !participant->threads && option)
        participant->threads = (int)strtol(option + strlen("threads="), NULL, 10);
    return true;
}

void signatures_read_threads(const char *folder, Roster *roster) {
    Error ignored;
    schema_read(&ENGINES, folder, take_threads, roster, &ignored);
}
