/* A key for a state in Python, from all that it holds. Python's own hash will not do: it is the
 * same for -1 and -2, folds integers at 61 bits, and for None changes from run to run. */
#pragma once

#include <stdint.h>

#include "harness/own/python/interpreter.h"

/* False, with an exception, if Python fails. */
bool state_key(PyObject *state, uint64_t *key);
