/* The one Python interpreter of this process, whose turn it is to use it, and what has gone wrong
 * in it.
 *
 * A game's rules have no error path. So a script's mistake is noted, the call returns something
 * harmless, and the mistake is raised, by rescue_raise, when the outermost turn ends. */
#pragma once

#include <stdatomic.h>

#include "base/error.h"

typedef struct _object PyObject; // NOLINT(bugprone-reserved-identifier): Python's own name

/* Starts it, unless that is done or this process is Python. */
bool python_start(Error *error);

/* Around any use of Python. Turns may be nested. */
void python_enter(void);
void python_leave(void);

/* Ends a turn where there is an error path: false, with the mistake, if one was noted. */
bool python_leave_checked(Error *error);

/* Ends a turn that Python itself began, by calling us. It gives `result` back; or after a mistake
 * NULL, with an exception. */
PyObject *python_leave_returning(PyObject *result);

/* Around a search that calls Python. On one thread it is all one turn. */
void python_begin_search(int threads);
void python_end_search(int threads);

/* Only the first counts. */
void python_note_mistake(const Error *mistake);
const atomic_bool *python_failed(void);

/* Borrowed: the module loader.py; the module plymeter._native; and the exception that ends a
 * script's search. */
PyObject *python_loader(void);
PyObject *python_native(void);
PyObject *python_stop(void);

/* Makes the module `random` repeat itself, if a script uses it. */
void python_seed(unsigned long long seed);
