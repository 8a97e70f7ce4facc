#include "base/wording.h"

static _Thread_local Translator *current;

const char *wording(const char *english) { return current ? current(english) : english; }

void wording_use(Translator *translator) { current = translator; }
