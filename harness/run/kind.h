/* The contract of a kind of experiment, such as a tournament. An experiment is numbered jobs that
 * fill declared tables. A kind says what the jobs are and what their rows mean; flags, experiment
 * files, workers, MPI, going on, `verify` and the page are the core's.
 *
 *     flags or .ini -> plan -> job n -> rows -> raw tables -> summarise -> report
 */
#pragma once

#include "harness/command/setup.h"
#include "harness/formats/ini_file.h"
#include "harness/players/player.h"
#include "harness/report/report.h"
#include "harness/run/observations.h"
#include "harness/run/steering.h"
#include "harness/run/workers/jobs.h"

enum { MAX_RAW_TABLES = 4 };

typedef struct Kind Kind;

/* A file that the plan rests on. It is kept in the folder, so that the folder stands alone. */
typedef struct {
    const char *name;
    const char *text;
    const char *difference; /* what it means if the folder's is another; NULL if it may change */
    bool is_source;         /* a user's code, which never may */
} PlanInput;

/* A whole experiment. It does not change once it is made, and must not be moved. */
struct Plan {
    const Kind *kind;
    Setup setup;
    void *own; /* Kind.plan_size bytes */
    long job_count;
    int rows_per_job;     /* in the first raw table; 1 unless the kind sets it */
    bool is_timed;        /* a busy or a slower machine would change its results */
    bool drops_jobs;      /* so that job_count is only a bound */
    bool takes_any_order; /* no job rests on earlier ones, and its rows have its `id` */

    const Names
        *named_engines;     /* what run.ini lists, if the entrants are made from those; or NULL */
    int signed_entrants;    /* if only the first few are engines of their own; else 0 */
    bool lets_engines_join; /* with --extend */
    IniFile settings;       /* the plan written down, as run.ini */
    PlanInput *inputs;
    int input_count;

    /* These do not change the experiment. */
    int workers;
    bool extends, is_in_study, is_gated;
    bool withholds_programs; /* external engines are not started, and resign at once */
    Vintage vintage;         /* of the folder which it goes on with, or is compared with */
    char *folder;            /* or NULL */
    TableStyle style;
};

typedef struct PlayerCache PlayerCache;

typedef struct {
    const Plan *plan;
    long number;        /* from 1 */
    const void *inputs; /* from Steering.decide */
    bool is_skipped;    /* it is to write its rows without the work */
    Table tables[MAX_RAW_TABLES];
    FILE *warnings; /* a line each on what makes results unfair; they stay with the folder */
    FILE *notes;    /* a line each, for whoever watches the run */
    Scratchpad *scratchpad;
    PlayerCache *cache;
} Job;

void job_add(Job *job, int table, const void *row);

/* A player for each entrant. They stay from job to job, while the same are asked for. NULL on
 * error. */
Player *job_players(Job *job, const Entrant *entrants, int count, const Variant *variant,
                    Error *error);

/* The same for one of them. Of many, only those that were asked for lately are kept running. */
Player *job_player(Job *job, const Entrant *entrants, int count, const Variant *variant, int index,
                   Error *error);

/* Why a cell need not repeat. */
typedef enum {
    REPEATS,
    VARIES_AS_TIME,
    VARIES_BY_THREADS,
    VARIES_BY_TIME_LIMIT,
    VARIES_AS_EXTERNAL,
    WAS_WITHHELD,
    VARIES_BY_TIMEOUT,
    VARIES_BY_RELEASE,
    LACKS_COLUMN,
    LACKS_FILE,
    WAS_CORRECTED,
    VARIATION_COUNT
} Variation;

/* A row as a folder has it and as `verify` has made it again. Either may be NULL, if there is no
 * such row. Decide from the fresh row: the stored one may have been edited. */
typedef struct {
    const Plan *plan;
    const void *stored, *fresh;
    bool has_timeouts; /* an earlier row has varied by one */
} RowPair;

/* Why a row's results, and its counts of work, may differ when its job is done again. */
typedef struct {
    Variation results; /* if one row is missing, why it may be */
    Variation work;
} Tolerance;

/* The first raw table has Plan.rows_per_job rows for each job. A kind with more tables gives each
 * the job's number as its first column, `id`. */
typedef struct {
    const Schema *schema;
    int64_t (*count_rows)(const Plan *plan, const void *first_row); /* of that row's job */
    Tolerance (*tolerance)(const RowPair *pair); /* NULL if all but times must repeat */
} RawTable;

typedef enum {
    TIMES_NOTHING,  /* so workers fill the cores */
    TIMES_SEARCHES, /* so there is one worker, unless the user asks for more */
    TIMES_MACHINE,  /* so there is one worker, and no cluster */
} Timing;

struct Kind {
    const Command
        *command;     /* its flags end with EXPERIMENT_FLAGS, and it runs experiment_command */
    const char *unit; /* what its jobs are, such as "games" */
    Timing timing;
    RawTable tables[MAX_RAW_TABLES];

    /* Reads the arguments, and adds to them the defaults that it works out. The plan is freed even
     * if this fails. */
    size_t plan_size;
    bool (*plan)(Plan *plan, Arguments *arguments, Error *error);
    void (*free_plan)(void *own); /* optional */

    bool (*run)(Job *job, Error *error);

    /* Optional: finishes a job whose worker died or hung while the scratchpad had a deadline. */
    size_t scratchpad_size;
    void (*salvage)(Job *job, const int *wait_status);

    Steering steering; /* optional */

    /* Optional: a last step that is no job's, once all are done. It saves what `summarise` may
     * read. */
    bool (*conclude)(const Plan *plan, const char *folder, Error *error);

    /* Optional, for `verify`: what must hold even of rows that cannot repeat. */
    bool (*audit)(const Plan *plan, const char *folder, Error *error);

    /* From the folder's raw tables and the report's settings alone. It writes no file. */
    bool (*summarise)(Report *report, Error *error);
    const char *method; /* for the page; a kind that has it in two languages sets the report's */

    /* With --gate among its flags: fails unless the finished run has shown what it was to show. */
    bool (*pass_gate)(const Plan *plan, const char *folder, Error *error);

    /* Optional: lists the folder's rows for `compare`. */
    bool (*observe)(const char *folder, Observations *observations, Error *error);

    /* Optional: writes files for other programs. */
    bool (*export)(const Report *report, Ledger *ledger, Error *error);
};

#define EXPERIMENT_FLAGS &FLAG_SEED, &FLAG_QUESTION, &FLAG_WORKERS, &FLAG_OUT, &FLAG_CSV, NULL
bool experiment_command(Arguments *arguments, Error *error);

/* Those of this program, up to a NULL, and the tournament first. CMake generates the list. */
extern const Kind *const KINDS[];

static inline int kind_table_count(const Kind *kind) {
    int count = 1;
    while (count < MAX_RAW_TABLES && kind->tables[count].schema)
        count++;
    return count;
}

/* For Kind.plan: the positions of the WHERE flags, or else 20 samples. */
bool plan_positions(Plan *plan, Arguments *arguments, bool keeps_answers, Error *error);

/* It copies the name and the text. */
void plan_add_input(Plan *plan, PlanInput input);

/* For Kind.plan: keeps the text as the folder's file `name`, which the flag then names. */
void plan_keep_input(Plan *plan, Arguments *arguments, const Flag *flag, PlanInput input);

/* For jobs that go game by game, `per_position[game]` to each position. */
typedef struct {
    int game, position;
    long step; /* within the position, from 0 */
} Place;
Place plan_place(const Plan *plan, const long *per_position, long job);

/* By its name in a file; or NULL. */
const Entrant *plan_entrant(const Plan *plan, const char *label);

/* For RawTable.tolerance: whether the entrant's counts repeat. NULL stands for an unknown entrant.
 */
Variation variation_of_work(const Plan *plan, const char *game, const Entrant *entrant);
