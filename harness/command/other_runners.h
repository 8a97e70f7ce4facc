/* Pointers from the words of fastchess and Cute Chess to ours. */
#pragma once

#include "base/error.h"

/* True if the word is one of their flags, with one dash or two. The error then names ours. */
bool other_runners_explain_flag(const char *word, Error *error);

/* Likewise, for a KEY=VALUE that stands where we expect a game or an engine. */
bool other_runners_explain_setting(const char *word, Error *error);
