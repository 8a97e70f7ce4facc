/* The build for scripts needs a GameInfo. Each script gets one of its own as it is loaded. */
#include "games/info.h"

const GameInfo plymeter_scripted_info = {.name = "scripted"};
