/* An engine with its options set, before it is started for any game. */
#pragma once

#include "harness/model/promise.h"
#include "harness/model/spec.h"
#include "harness/model/variant.h"
#include "harness/players/handins/handins.h"
#include "harness/players/turn.h"

typedef struct Protocol Protocol;

/* An option.NAME=VALUE of an external engine. */
typedef struct {
    char *name, *value;
} EngineSetting;

/* An engine in a user's file. */
typedef struct {
    char *path, *name;
    const struct Source *source; /* NULL until it is loaded */
    Engine engine;               /* it has only a name until then */
    void *parameters;            /* which its options point into; or NULL */
    void (*free_parameters)(void *parameters);
} OwnEngine;

/* What eval=FILE and eval.NAME=VALUE say. Each is NULL without those. */
typedef struct {
    char *path;
    const struct Source *source; /* once it is loaded */
    char *settings;              /* as a spec, without the eval. of their keys */
} EvaluationChoice;

typedef struct {
    int engine;     /* an index into Build.engines, unless there is a protocol or a file */
    OwnEngine *own; /* or NULL */
    EvaluationChoice evaluation;
    int64_t options[MAX_OPTIONS];
    Limits limits;    /* its own, which replace the command's if it has any */
    GameClock clock;  /* likewise, in games */
    char *clock_text; /* or NULL */

    const Protocol *protocol; /* NULL for a built-in engine */
    char **command;
    char *file;       /* with file=: the program; else NULL */
    char *folder;     /* where it starts; NULL for ours */
    char *log;        /* a file for all that it hears and says; or NULL */
    Handins *handins; /* of a contest's bot, which runs in its sandbox; else NULL */
    EngineSetting *settings;
    double startup_seconds;
    int setting_count;

    bool has_own_folder; /* file= names a folder, and all in it is the bot's */
    char *label;         /* for the `engine` column */
    char *spec;          /* the text that makes this entrant again */
} Entrant;

/* From `name[:key=value,...]` or `FILE[:key=value,...]`. It reads no file: entrant_load does. Close
 * it even if this fails. */
bool entrant_parse(const char *text, Entrant *entrant, Error *error);
void entrant_close(Entrant *entrant);

const Engine *entrant_engine(const Entrant *entrant);

/* Gives an engine in a file what its code says of it, and reads its options. */
bool entrant_take_description(Entrant *entrant, const Engine *engine, Error *error);

static inline bool entrant_is_python(const Entrant *entrant) {
    return entrant->own && strcmp(strrchr(entrant->own->path, '.'), ".c") != 0;
}

void entrant_copy_evaluation(Entrant *entrant, const Entrant *from);

/* The value of its option of that kind, or `absent`. */
static inline int64_t entrant_option(const Entrant *entrant, OptionKind kind, int64_t absent) {
    return option_value(entrant_engine(entrant)->options, entrant->options, kind, absent);
}

/* Sets that option, if it has one. */
void entrant_set_option(Entrant *entrant, OptionKind kind, int64_t value);

/* Another program's are those of its option Threads. */
int entrant_threads(const Entrant *entrant);

/* It plays out noisy moves at the horizon. */
bool entrant_quiesces(const Entrant *entrant);

static inline bool entrant_has_default_evaluation(const Entrant *entrant) {
    return entrant_option(entrant, OPTION_IS_EVALUATION, EVAL_DEFAULT) == EVAL_DEFAULT &&
           !entrant->evaluation.path && !entrant->evaluation.settings;
}

/* True if the user gave threads=. */
bool entrant_sets_threads(const Entrant *entrant);

/* True if it has as many threads as the machine has cores, since the user gave no number. */
bool entrant_takes_all_cores(const Entrant *entrant);

/* True if the text starts with the name of an engine or a protocol, or with a file. */
bool entrant_is_known(const char *text);

/* Its engine's. Nothing is known of another program. */
static inline Promise entrant_promise(const Entrant *entrant) {
    if (entrant->protocol) return (Promise){ANSWER_LEGAL, GOES_BY_BUDGET};
    return promise_of(entrant_engine(entrant));
}

/* What its answers at a fixed depth are held to. Its options may make them other than minimax's. */
Assurance entrant_assurance(const Entrant *entrant);

/* The value that it finds at the end of a game is the true one. */
static inline bool entrant_proves(const Entrant *entrant) {
    return entrant_promise(entrant).answer >= ANSWER_VALUE;
}

/* Nodes or time, which a search spends by deepening. */
static inline bool limits_have_budget(const Limits *limits) {
    return limits->nodes || limits->seconds > 0;
}

static inline bool limits_are_set(const Limits *limits) {
    return limits->depth || limits_have_budget(limits);
}

/* Then neither the command's limits nor its clock hold for it. */
static inline bool entrant_has_own_terms(const Entrant *entrant) {
    return limits_are_set(&entrant->limits) || entrant->clock_text;
}

static inline Limits entrant_limits(const Entrant *entrant, Limits of_command) {
    return entrant_has_own_terms(entrant) ? entrant->limits : of_command;
}

/* For all but the commands that play matches. */
bool entrant_check_no_clock(const Entrant *entrant, Error *error);

/* The turn as this entrant takes it. */
static inline Turn entrant_turn(const Entrant *entrant, Turn turn) {
    if (limits_are_set(&entrant->limits) && !entrant->clock_text) turn.clock = (GameClock){0};
    turn.limits = entrant_limits(entrant, turn.limits);
    return turn;
}

/* Refuses a search that would never end. `remedy` names the limits as the caller has them. */
bool entrant_check_bounded(const Entrant *entrant, const Variant *variant, Limits of_command,
                           const char *remedy, Error *error);

/* For those that a program gives as numbers. */
bool limits_check(Limits limits, Error *error);

/* Each text may be NULL. `prefix` goes before "depth", "nodes" or "time" in errors. */
bool limits_parse(const char *prefix, const char *depth, const char *nodes, const char *time,
                  Limits *limits, Error *error);
