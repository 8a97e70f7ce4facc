/* Tests an engine's claim that its search was complete, and so its value a proof. The claim rests
 * on the engine's own count of guesses, which an extension may have forgotten to keep. */
#pragma once

#include "engines/engine.h"
#include "harness/model/position.h"

typedef enum { COUNTING_UNTRIED, COUNTING_KEPT, COUNTING_NEGLECTED } Counting;

/* Sets request->hides_guesses. The first time, an extension is tried on a short search with memory
 * of its own, so call it before the clock starts. `engine` is an index into Variant.engines. */
void completeness_try(Counting *counting, const Variant *variant, int engine,
                      SearchRequest *request);

/* Takes a false claim out of the result. For an extension this may search, so stop the clock. */
void completeness_review(const Variant *variant, int engine, const SearchRequest *request,
                         SearchResult *result);

/* True if the result claims to be complete, but its value depends on what lies beyond its depth.
 * The search for that is short, and gives the benefit of the doubt. */
bool completeness_is_refuted(const Variant *variant, const State *state,
                             const SearchResult *result);
