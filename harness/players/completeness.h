/* Tests an engine's claim that its search was complete, and so its value a proof. The claim rests
 * on the engine's own count of guesses, which an extension may have forgotten to keep. */
#pragma once

#include "harness/players/evaluator.h"

typedef enum { COUNTING_UNTRIED, COUNTING_KEPT, COUNTING_NEGLECTED } Counting;

/* Sets request->hides_guesses. The first time, an extension is tried on a short search with memory
 * of its own, so call it before the clock starts. `extension` is NULL for an engine of ours. */
void completeness_try(Counting *counting, const Variant *variant, const Engine *extension,
                      Evaluator *evaluator, SearchRequest *request);

/* Takes a false claim out of the result. For an extension this may search, so stop the clock. */
void completeness_review(const Variant *variant, const Engine *extension,
                         const SearchRequest *request, SearchResult *result);

/* True if the result claims to be complete, but its value depends on what lies beyond its depth.
 * The search for that is short, and gives the benefit of the doubt. */
bool completeness_is_refuted(const Variant *variant, const State *state,
                             const SearchResult *result);
