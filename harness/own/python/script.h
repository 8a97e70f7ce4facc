/* One run of a user's Python file, and its functions. All but script_add_imports need a turn, in
 * which they note their mistakes. */
#pragma once

#include "harness/model/spec.h"
#include "harness/own/python/interpreter.h"
#include "harness/own/source.h"

bool script_add_imports(Source *source, Error *error);

/* A loader.Script; NULL after a mistake. */
PyObject *script_run(const Source *source);

/* It may be NULL. */
void script_close(PyObject *script);

/* `arguments` are those that it will be given, such as "state, move". NULL if there is none. */
PyObject *script_function(PyObject *script, const char *name, const char *arguments,
                          bool is_required);

/* True if the file sets that global to True. */
bool script_flag(PyObject *script, const char *name);

/* Notes the exception that is set, with the user's file and line. */
void script_blame(PyObject *script);

/* Notes that the function's result is not what is `wanted`. */
void script_refuse(PyObject *script, PyObject *function, PyObject *result, const char *wanted);

/* Calls a function that must return a finite number. 0 after a mistake. */
double script_call_for_number(PyObject *script, PyObject *function, PyObject *argument);

/* A function's parameters with defaults, as options. A zeroed Parameters is empty. */
typedef struct {
    Option options[MAX_OPTIONS + 1];
    char *words[MAX_OPTIONS][2]; /* of a text: its default, and what the spec gives */
} Parameters;

/* Those after the first `given`. Those that are `reserved`, up to a NULL, are left out. */
void parameters_read(PyObject *script, PyObject *function, int given, const Spec *spec,
                     const char *const *reserved, Parameters *parameters);
void parameters_free(Parameters *parameters);

/* Replaces the function by one that has the values which the spec sets. */
void parameters_bind(PyObject *script, PyObject **function, int given, const Spec *spec,
                     const Option *options, const int64_t *values);
