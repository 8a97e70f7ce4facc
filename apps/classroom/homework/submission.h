/* Calls the search in a student's Python file on small trees. It runs under marker/marker.py, which
 * replies in lines of JSON: one on how it will call the search, and then two for each tree. */
#pragma once

#include "apps/classroom/check/small_tree.h"
#include "harness/os/process.h"
#include "harness/players/handins/handins.h"

#define SUBMISSION_NAME "python"

typedef struct {
    char *name;
    char *path;      /* absolute; empty if the student handed in no search */
    char *others;    /* the student's other files that hold one */
    char *function;  /* empty for the most advanced one in the file */
    bool needs_move; /* the assignment asks for a move, and not only a value */
    bool is_tied;    /* one of the others may be the work that was meant */
} Submission;

/* From `python:file=FILE[,function=NAME][,name=NAME]`. Close it even if this fails. `function` may
 * be NULL. */
bool submission_parse(const char *text, const char *function, Submission *submission, Error *error);
void submission_close(Submission *submission);

/* Why a submission is wrong. From FLAW_NO_MOVE on, what it does answer is right. */
typedef enum {
    FLAW_NONE,
    FLAW_FILE, /* Python cannot read it */
    FLAW_CRASH,
    FLAW_ENDLESS,
    FLAW_VALUE,
    FLAW_MOVE,
    FLAW_NO_MOVE,
    FLAW_PRUNING,
} Flaw;

/* Why a submission cannot be marked right or wrong. */
typedef enum {
    DOUBT_NONE,
    DOUBT_FUNCTION,   /* it has no search, or not the one that was asked for */
    DOUBT_PARAMETERS, /* what to pass is not clear */
    DOUBT_FORM,       /* the form of its trees is not clear */
    DOUBT_RESULT,     /* what it returns is not clear */
    DOUBT_DEPTH,      /* it stops at a depth that cannot be set */
    DOUBT_MISSING,    /* it needs what is not there, such as a package */
    DOUBT_LOADING,    /* Python ended without a reply */
    DOUBT_TIME,       /* the time ran out, and no one call is to blame */
    DOUBT_MOVE,       /* a move is required, and it may give one in a way that is not read */
    DOUBT_FILE,       /* it is wrong, but may be only a draft */
} Doubt;

/* A value or a move, as the search returned it. */
typedef struct {
    char text[48];
    bool is_integer;
    int number; /* if it is */
} Returned;

/* Whether the search made all of alpha-beta's cuts, missed some, or could not be counted. */
typedef enum { CUTS_ALL, CUTS_MISSED, CUTS_UNCOUNTED } Cuts;

enum { TREE_TEXT_BYTES = 4 * SMALL_TREE_MARKS, CODE_BYTES = 1 << 15 };

/* What came of one call, or of loading the file. */
typedef struct {
    Flaw flaw;
    Doubt doubt;
    char detail[400];
    char setup[CODE_BYTES], call[CODE_BYTES]; /* Python code that repeats the call */
    Returned value, move;
    Cuts cuts;
    int leaves_reached;
    int leaves_needed;             /* by alpha-beta, with the children in the search's order */
    char ordered[TREE_TEXT_BYTES]; /* the tree with its children in that order */
} Attempt;

/* How a search is called, and what it gives. */
typedef struct {
    char function[80];
    char form[16]; /* of its trees, such as "lists" */
    TreeShape shape;
    bool should_prune;  /* by its name or its parameters */
    bool is_substitute; /* for the function that was asked for */
    bool gives_value, gives_move;
    bool move_is_doubtful;  /* what stands beside the value may never have been meant as one */
    bool has_rest;          /* it returns more, which is not judged */
    char move_function[80]; /* another in the file that chooses a move */
    bool mentions_move;     /* so it may keep one somewhere, or give one on request */
    bool is_as_run; /* the file's own examples were run first, as they are for the student */
} Convention;

/* The Python process that runs a submission. Set `submission` and `handins`, then start it. */
typedef struct {
    const Submission *submission;
    const Handins *handins;
    Process process;
    Convention convention;
    double seconds; /* that it has taken in all, waits for a processor aside */
} Interpreter;

/* What is wrong with the submission goes into `attempt`. These are false only if Python cannot run,
 * and after Ctrl-C. */
bool interpreter_start(Interpreter *interpreter, double timeout, Attempt *attempt, Error *error);
bool interpreter_ask(Interpreter *interpreter, const char *tree, double timeout, Attempt *attempt,
                     Error *error);

void interpreter_close(Interpreter *interpreter);
