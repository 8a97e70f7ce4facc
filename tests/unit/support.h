/* What the unit tests share. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "apps/classroom/check/random_position.h"
#include "harness/formats/csv_file.h"
#include "harness/model/dice.h"
#include "harness/players/player.h"

/* Sanitized builds are many times slower, and leave out the largest cases. */
#ifdef NDEBUG
#define IS_SANITIZED false
#else
#define IS_SANITIZED true
#endif

#define TEST(name) static void name(void **unused UNUSED)

Variant open_variant(const char *text);
Position open_position(const Variant *variant, const char *text);

/* Calls `check` with every game's defaults, and with other options that are worth a test. */
void for_each_variant(void (*check)(const Variant *variant));

/* One search by a fresh engine. */
SearchResult search_with(const char *engine, const Position *position, Limits limits);

void assert_same_choice(const char *engine, const Position *position, int depth,
                        const SearchResult *result, const SearchResult *truth);

/* Calls `visit` for each row of a file in tests/known, and fails if it has none. */
void for_each_known(const char *name, const char *const *columns, int count,
                    void (*visit)(const char *const *cells));

double number_in(const char *text);
void assert_near(double value, double expected, double tolerance);

/* From 0 to just under 1. */
static inline double random_share(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}
