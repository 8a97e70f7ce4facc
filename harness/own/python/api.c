#include "harness/own/python/api.h"

#include <dlfcn.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/tool.h"

PythonApi py;

/* It prints its own path and its library's. A static python3, as conda has, keeps that beside the
 * archive that it names. */
static const char WHERE[] = "import sys, sysconfig\n"
                            "value = sysconfig.get_config_var\n"
                            "name = value('INSTSONAME').replace('.a', '.so')\n"
                            "print(sys.executable, value('LIBDIR') + '/' + name, sep='\\n')";

static bool open_library(char **executable, Error *error) {
    Draft answer;
    draft_begin(&answer);
    int status = 0;
    char *words[] = {"python3", "-Bc", (char *)WHERE, NULL};
    const int failure = tool_filter(words, &(Draft){0}, &answer, &status);
    char *library = answer.text;
    const char *path = failure || status ? "" : strsep(&library, "\n");
    bool ok = true;
    if (failure == ENOENT)
        ok = error_fail(error, "a Python file needs python3, which is not on the PATH");
    else if (!*path || !library)
        ok =
            error_fail(error, "a Python file needs python3, and the one on the PATH does not work");
    else if (!dlopen(text_trim(library), RTLD_NOW | RTLD_GLOBAL))
        ok = error_fail(error,
                        "a Python file needs the shared library of %.200s (%.300s); on Debian, "
                        "install libpython3-dev",
                        path, dlerror());
    if (ok) *executable = memory_printf("%s", path);
    draft_discard(&answer);
    return ok;
}

static bool look_up(void *member, const char *name, Error *error) {
    *(void **)member = dlsym(RTLD_DEFAULT, name);
    if (*(void **)member) return true;
    return error_fail(error, "a Python file needs CPython 3.9 or later, and this one lacks %s",
                      name);
}

bool python_api_load(char **executable, Error *error) {
    *executable = NULL;
    if (!dlsym(RTLD_DEFAULT, "Py_IsInitialized") && !open_library(executable, error)) return false;
#define LOOK_UP(name) {&py.name, #name},
    const struct {
        void *member;
        const char *name;
    } symbols[] = {PYTHON_SYMBOLS(LOOK_UP) LOOK_UP(Py_SetProgramName)};
    for (int i = 0; i < LENGTH(symbols); i++)
        if (!look_up(symbols[i].member, symbols[i].name, error)) return false;
    return true;
}

PyObject *python_hold(PyObject *object) {
    py.Py_IncRef(object);
    return object;
}

PyObject *python_text(const char *text, size_t length) {
    return py.PyUnicode_DecodeUTF8(text, (Py_ssize_t)length, "surrogateescape");
}

PyObject *python_number(double number) {
    static const double LARGEST_WHOLE = 1e15;
    const bool is_whole = number == trunc(number) && fabs(number) < LARGEST_WHOLE;
    return is_whole ? py.PyLong_FromDouble(number) : py.PyFloat_FromDouble(number);
}

char *python_copy_text(PyObject *text) {
    PyObject *bytes = text ? py.PyUnicode_AsEncodedString(text, "utf-8", "surrogateescape") : NULL;
    char *inside = NULL;
    if (bytes) py.PyBytes_AsStringAndSize(bytes, &inside, NULL);
    char *copy = inside ? memory_printf("%s", inside) : NULL;
    py.Py_DecRef(bytes);
    return copy;
}
