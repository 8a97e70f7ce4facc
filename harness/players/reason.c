#include "harness/players/reason.h"

#include "base/text.h"

const char *const REASON_WORDS[REASON_COUNT + 1] = {
    "normal", "time", "timeout", "crash", "illegal", "resign", "move_cap", "adjudication"};

Reason reason_of(const char *word) {
    const int reason = text_find(word, REASON_WORDS, REASON_COUNT);
    return reason < 0 ? REASON_NORMAL : (Reason)reason;
}
