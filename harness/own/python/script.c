#include "harness/own/python/api.h"

#include "base/memory.h"
#include "base/text.h"
#include "harness/own/python/script.h"

static PyObject *text_of(const char *text) { return python_text(text, strlen(text)); }

static bool add_imports_of(Source *source, int file, Error *error) {
    PyObject *names =
        py.PyObject_CallMethod(python_loader(), "imports", "NNy", text_of(source->root),
                               text_of(source->files[file].name), source->files[file].text);
    py.PyErr_Clear();
    bool ok = true;
    for (Py_ssize_t i = 0; ok && names && i < py.PyList_Size(names); i++) {
        char *name = python_copy_text(py.PyList_GetItem(names, i));
        ok = !name || source_add(source, name, error);
        free(name);
    }
    py.Py_DecRef(names);
    return ok;
}

bool script_add_imports(Source *source, Error *error) {
    if (!python_start(error)) return error_prefix(error, "%.300s", source->path);
    python_enter();
    bool ok = true;
    for (int file = 0; ok && file < source->count; file++)
        ok = add_imports_of(source, file, error);
    python_leave();
    return ok;
}

/* Takes the message over. */
static void note(PyObject *message, ErrorKind kind) {
    char *text = python_copy_text(message);
    py.Py_DecRef(message);
    py.PyErr_Clear();
    Error mistake;
    error_write(&mistake, kind, "%s", text ? text : "a Python file failed, and so did telling how");
    text_make_printable(mistake.message);
    python_note_mistake(&mistake);
    free(text);
}

static void blame(PyObject *script, ErrorKind kind) {
    PyObject *type, *value, *trace;
    py.PyErr_Fetch(&type, &value, &trace);
    py.PyErr_NormalizeException(&type, &value, &trace);
    note(py.PyObject_CallMethod(script, "describe", "OO", value ? value : PYTHON_NONE,
                                trace ? trace : PYTHON_NONE),
         kind);
    py.Py_DecRef(type);
    py.Py_DecRef(value);
    py.Py_DecRef(trace);
}

void script_blame(PyObject *script) { blame(script, ERROR_RUN); }

void script_refuse(PyObject *script, PyObject *function, PyObject *result, const char *wanted) {
    py.PyErr_Clear();
    note(py.PyObject_CallMethod(script, "wrong_result", "OOs", function, result, wanted),
         ERROR_RUN);
}

PyObject *script_run(const Source *source) {
    PyObject *files = py.PyList_New(source->count);
    for (int i = 0; i < source->count; i++)
        py.PyList_SetItem(
            files, i,
            py.Py_BuildValue("Ny", text_of(source->files[i].name), source->files[i].text));
    PyObject *script =
        py.PyObject_CallMethod(python_loader(), "Script", "NN", text_of(source->root), files);
    if (!script) memory_exhausted();
    PyObject *done = py.PyObject_CallMethod(script, "run", NULL);
    py.Py_DecRef(done);
    if (done) return script;
    blame(script, ERROR_INPUT);
    script_close(script);
    return NULL;
}

void script_close(PyObject *script) {
    if (!script) return;
    py.Py_DecRef(py.PyObject_CallMethod(script, "close", NULL));
    py.PyErr_Clear();
    py.Py_DecRef(script);
}

PyObject *script_function(PyObject *script, const char *name, const char *arguments,
                          bool is_required) {
    PyObject *function =
        py.PyObject_CallMethod(script, "function", "ssi", name, arguments, is_required);
    if (!function) blame(script, ERROR_INPUT);
    if (function != PYTHON_NONE) return function;
    py.Py_DecRef(function);
    return NULL;
}

bool script_flag(PyObject *script, const char *name) {
    PyObject *flag = py.PyObject_CallMethod(script, "flag", "s", name);
    const bool is_set = flag && py.PyObject_IsTrue(flag);
    py.Py_DecRef(flag);
    return is_set;
}

double script_call_for_number(PyObject *script, PyObject *function, PyObject *argument) {
    PyObject *result = py.PyObject_CallFunctionObjArgs(function, argument, NULL);
    if (!result) {
        script_blame(script);
        return 0;
    }
    double number = py.PyFloat_AsDouble(result);
    if (!isfinite(number) || (number == -1 && py.PyErr_Occurred())) {
        script_refuse(script, function, result, "a finite number");
        number = 0;
    }
    py.Py_DecRef(result);
    return number;
}

static bool is_among(const char *name, const char *const *names) {
    while (names && *names && strcmp(name, *names) != 0)
        names++;
    return names && *names;
}

static Option option_of(char *name, bool is_switch, PyObject *fallback, const Spec *spec,
                        char **words) {
    if (is_switch) return (Option){name, py.PyObject_IsTrue(fallback), 0, 1, "on or off"};
    words[0] = python_copy_text(fallback);
    py.PyErr_Clear();
    if (!words[0]) {
        const double number = py.PyFloat_AsDouble(fallback);
        return (Option)DECIMAL_OPTION(name, number, -OPTION_LARGEST_DECIMAL, OPTION_LARGEST_DECIMAL,
                                      "a number");
    }
    const char *given = spec_value(spec, name);
    words[1] = memory_printf("%s", given ? given : "");
    return (Option){name, 0, 0, 1, "a text", (const char *const *)words};
}

void parameters_read(PyObject *script, PyObject *function, int given, const Spec *spec,
                     const char *const *reserved, Parameters *parameters) {
    PyObject *list = py.PyObject_CallMethod(script, "parameters", "Oi", function, given);
    if (!list) script_blame(script);
    /* An engine's last option is its evaluation. */
    const int most = MAX_OPTIONS - 1;
    for (Py_ssize_t i = 0; list && i < py.PyList_Size(list); i++) {
        const char *name;
        int is_switch;
        PyObject *fallback;
        const int count = option_count(parameters->options);
        if (!py.PyArg_ParseTuple(py.PyList_GetItem(list, i), "spO", &name, &is_switch, &fallback))
            break;
        if (is_among(name, reserved) || count == most) continue;
        parameters->options[count] = option_of(memory_printf("%s", name), is_switch, fallback, spec,
                                               parameters->words[count]);
    }
    py.PyErr_Clear();
    py.Py_DecRef(list);
}

void parameters_free(Parameters *parameters) {
    for (int i = 0; parameters->options[i].name; i++) {
        if (parameters->options[i].kind == OPTION_IS_EVALUATION) continue;
        free((char *)parameters->options[i].name);
        free(parameters->words[i][0]);
        free(parameters->words[i][1]);
    }
    *parameters = (Parameters){0};
}

/* The others keep Python's own defaults, which may have more digits than an option. */
void parameters_bind(PyObject *script, PyObject **function, int given, const Spec *spec,
                     const Option *options, const int64_t *values) {
    PyObject *settings = py.PyDict_New();
    for (int i = 0; i < option_count(options); i++) {
        const char *text = spec_value(spec, options[i].name);
        if (!text || options[i].kind == OPTION_IS_EVALUATION) continue;
        PyObject *value =
            options[i].words ? text_of(text) : python_number(option_number(&options[i], values[i]));
        py.PyDict_SetItemString(settings, options[i].name, value);
        py.Py_DecRef(value);
    }
    PyObject *bound = py.PyObject_CallMethod(script, "bind", "OiN", *function, given, settings);
    if (!bound) {
        script_blame(script);
        return;
    }
    py.Py_DecRef(*function);
    *function = bound;
}
