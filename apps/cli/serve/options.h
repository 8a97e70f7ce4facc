/* A built-in engine's options, as UCI and UGI list and set them. */
#pragma once

#include "harness/players/entrant.h"

void options_offer(const Entrant *entrant);

/* The entrant as "name NAME value VALUE" changes it. Close `changed` even if this fails. */
bool options_change(const Entrant *entrant, const char *words, Entrant *changed, Error *error);
