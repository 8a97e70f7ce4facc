/* plymeter.search, by which Python asks any engine about a Game. */
#pragma once

/* Adds it to the native module, once Python has started. */
void module_search_offer(void);
