/* What checking one game or one engine has found. It stops at the first fault. */
#pragma once

#include "apps/classroom/check/small_tree.h"
#include "base/compiler.h"
#include "harness/model/position.h"
#include "harness/os/console.h"
#include "harness/players/turn.h"

typedef struct Isolation Isolation;

typedef struct {
    uint64_t seed;
    int samples;    /* positions of each game; the numbers of trees and of games follow from it */
    double timeout; /* for one answer */
    TreeShape shape;
    Progress *progress;   /* or NULL; it counts trees */
    Isolation *isolation; /* NULL but in the process that isolation.c starts */
} CheckPlan;

enum { CHECK_ERROR_BYTES = 1024 };

/* A zeroed CheckResult has found nothing yet. A text that does not apply is empty. */
typedef struct {
    long cases;
    const char *game; /* where the fault is; it lasts as long as the variant */
    char *position;   /* NULL if there is no fault */
    Limits limits;    /* none for a search to the end */
    bool is_tree;     /* the position is a small tree with MAX at the root */
    bool is_shrunk;
    enum { CHECK_RETURNED, CHECK_CRASHED, CHECK_HUNG } end; /* of the process that was checked */
    char problem[400];
    char given[100], expected[100]; /* the two answers */
    char errors[CHECK_ERROR_BYTES]; /* the last that a program wrote to standard error */
} CheckResult;

static inline bool check_has_failed(const CheckResult *result) { return result->position; }

/* Says what is wrong. Returns false, so that a test can return it. */
bool check_fail(CheckResult *result, const char *format, ...) PRINTF_LIKE(2);

/* Says where it is wrong, in place of any earlier position. */
void check_locate(CheckResult *result, const Position *position);
void check_result_free(CheckResult *result);
