/* The words for what a trace holds, so that its table and its drawing say the same. */
#pragma once

#include "apps/classroom/lesson/trace.h"
#include "base/phrase.h"

/* Of a node's value or window. The end of a game is shown as in the `score` column. */
Phrase phrase_score(const Trace *trace, Score score, int decimals, Language language);

typedef enum { ALPHA, BETA } WindowSide;

/* A side of the window, as it stands at some time in a node. One that leaves room for a tie with
 * 5 is meant as 5, and reads "5⁻" or "5⁺". */
Score phrase_meant_limit(const Trace *trace, const TraceNode *node, WindowSide side, Score limit);
Phrase phrase_limit(const Trace *trace, const TraceNode *node, WindowSide side, Score limit,
                    Language language);

/* "5", "≥ 6" or "≤ 2". */
Phrase phrase_value(const Trace *trace, const TraceNode *node, Language language);

/* Of the roll that leads to a node: "1/6" or "0.9". */
Phrase phrase_chance(const Trace *trace, const TraceNode *node);

/* "[5, +∞]" */
Phrase phrase_window(const Trace *trace, const TraceNode *node, Language language);

/* Why a node was cut: "6 ≥ β = 5". */
Phrase phrase_cut(const Trace *trace, const TraceNode *node, Language language);

/* The move that leads to a node, or the node's name. */
const char *phrase_move(const Trace *trace, const TraceNode *node);

/* Such as LR, 0.2, "b2 a1", or the node's name. */
void phrase_print_path(const Trace *trace, const TraceNode *node, Language language, FILE *out);

const char *phrase_side(const Game *game, int mover, Language language);

/* The engine and its rule, and who MAX is. */
void phrase_print_title(const Trace *trace, Language language, FILE *out);

/* The value and the move, then on a second line the counts. Neither ends with a newline. */
void phrase_print_result(const Trace *trace, Language language, FILE *out);

/* With chance: the bounds that pruning counts on, as a sentence. */
Phrase phrase_range(const Trace *trace, Language language);

/* What a reader must know to make sense of the scores: sentences, each after `start`. */
void phrase_print_notes(const Trace *trace, Language language, const char *start, FILE *out);
