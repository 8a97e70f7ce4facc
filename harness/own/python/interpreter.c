#include "harness/own/python/api.h"

#include <locale.h>
#include <pthread.h>

#include "base/memory.h"
#include "base/rescue.h"
#include "harness/own/python/game_type.h"
#include "harness/own/python/interpreter.h"

static const char LOADER[] = {
#include "embedded/loader.py.inc"
    '\0'};

static struct {
    pthread_mutex_t starting;
    /* Python may switch threads within a call, and our own structures must not. */
    pthread_mutex_t turn;
    PyObject *loader, *native, *stop;
    atomic_int threaded_searches; /* no mistake can be raised out of one */
    atomic_bool has_failed;
    Error mistake;
} python = {.starting = PTHREAD_MUTEX_INITIALIZER, .turn = PTHREAD_MUTEX_INITIALIZER};

static _Thread_local int nesting;
static _Thread_local PyGILState_STATE outer_state;

void python_enter(void) {
    if (nesting++) return;
    outer_state = py.PyGILState_Ensure();
    if (pthread_mutex_trylock(&python.turn) == 0) return;
    PyThreadState *waiting = py.PyEval_SaveThread();
    pthread_mutex_lock(&python.turn);
    py.PyEval_RestoreThread(waiting);
}

static void end_turn(void) {
    if (--nesting) return;
    pthread_mutex_unlock(&python.turn);
    py.PyGILState_Release(outer_state);
}

bool python_leave_checked(Error *error) {
    const bool has_failed = atomic_exchange(&python.has_failed, false);
    if (has_failed) *error = python.mistake;
    end_turn();
    return !has_failed;
}

void python_leave(void) {
    if (nesting > 1 || !python.has_failed || python.threaded_searches) {
        end_turn();
        return;
    }
    Error mistake;
    python_leave_checked(&mistake);
    rescue_raise(&mistake);
}

PyObject *python_leave_returning(PyObject *result) {
    if (python.has_failed) {
        py.Py_DecRef(result);
        result = NULL;
        if (nesting > 1) {
            py.PyErr_SetNone(python.stop);
        } else {
            py.PyErr_Format(*py.PyExc_ValueError, "%s", python.mistake.message);
            python.has_failed = false;
        }
    }
    end_turn();
    return result;
}

void python_begin_search(int threads) {
    if (threads > 1)
        python.threaded_searches++;
    else
        python_enter();
}

void python_end_search(int threads) {
    if (threads > 1) {
        python.threaded_searches--;
        python_enter();
    }
    python_leave();
}

void python_note_mistake(const Error *mistake) {
    if (!python.has_failed) python.mistake = *mistake;
    python.has_failed = true;
}

const atomic_bool *python_failed(void) { return &python.has_failed; }
PyObject *python_loader(void) { return python.loader; }
PyObject *python_native(void) { return python.native; }
PyObject *python_stop(void) { return python.stop; }

void python_seed(unsigned long long seed) {
    python_enter();
    py.Py_DecRef(py.PyObject_CallMethod(python.loader, "seed", "K", seed));
    py.PyErr_Clear();
    python_leave();
}

/* The caller frees the value that it had. */
static char *swap_variable(const char *name, const char *value) {
    char *old = getenv(name) ? memory_printf("%s", getenv(name)) : NULL;
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
    return old;
}

static void initialise(const char *executable) {
    /* Sets of strings then have one order in every run, and texts one encoding. */
    static const char *const SETTINGS[][2] = {{"PYTHONHASHSEED", "0"},
                                              {"PYTHONUTF8", "1"},
                                              {"PYTHONUNBUFFERED", "1"},
                                              {"PYTHONDONTWRITEBYTECODE", "1"}};
    char *old[LENGTH(SETTINGS)];
    for (int i = 0; i < LENGTH(SETTINGS); i++)
        old[i] = swap_variable(SETTINGS[i][0], SETTINGS[i][1]);
    char *locale = memory_printf("%s", setlocale(LC_CTYPE, NULL));
    /* By its path it finds its packages, in a virtual environment too. */
    if (executable) py.Py_SetProgramName(py.Py_DecodeLocale(executable, NULL));
    py.Py_InitializeEx(0);
    setlocale(LC_CTYPE, locale);
    free(locale);
    for (int i = 0; i < LENGTH(SETTINGS); i++) {
        free(swap_variable(SETTINGS[i][0], old[i]));
        free(old[i]);
    }
    py.PyEval_SaveThread();
}

static bool add_modules(bool is_ours, Error *error) {
    python_enter();
    PyObject *code = py.Py_CompileString(LOADER, "<plymeter>", Py_file_input);
    PyObject *loader = code ? py.PyImport_ExecCodeModule("_plymeter_loader", code) : NULL;
    py.Py_DecRef(code);
    if (loader) {
        python.stop = py.PyErr_NewException("plymeter.Stop", *py.PyExc_BaseException, NULL);
        python.native = python_hold(py.PyImport_AddModule("plymeter._native"));
        game_type_add(python.native);
        if (is_ours) py.Py_DecRef(py.PyObject_CallMethod(loader, "take_streams", NULL));
    }
    py.PyErr_Clear();
    python.loader = loader;
    end_turn();
    return loader || error_fail(error, "a Python file needs Python 3.9 or later");
}

static bool start(Error *error) {
    char *executable;
    bool ok = python_api_load(&executable, error);
    const bool is_ours = ok && !py.Py_IsInitialized();
    if (is_ours) initialise(executable);
    free(executable);
    return ok && add_modules(is_ours, error);
}

bool python_start(Error *error) {
    pthread_mutex_lock(&python.starting);
    const bool ok = python.loader || start(error);
    pthread_mutex_unlock(&python.starting);
    return ok;
}
