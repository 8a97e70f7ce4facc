#include "harness/own/python/api.h"

#include "base/random.h"
#include "harness/own/python/state_key.h"

enum { DEEPEST = 200 };

/* What is hashed first, so that values of two types differ. */
enum { OF_NONE = 1, OF_TRUTH, OF_INTEGER, OF_FLOAT, OF_TEXT, OF_TUPLE, OF_SET };

static uint64_t key_of(PyObject *value, int depth);

static uint64_t key_of_bytes(PyObject *bytes) {
    char *start;
    Py_ssize_t length;
    if (!bytes || py.PyBytes_AsStringAndSize(bytes, &start, &length) != 0) return 0;
    return hash_pair(OF_TEXT, hash_bytes(start, (size_t)length));
}

/* Takes the bytes over. */
static uint64_t key_of_new_bytes(PyObject *bytes) {
    const uint64_t key = key_of_bytes(bytes);
    py.Py_DecRef(bytes);
    return key;
}

static uint64_t key_of_integer(PyObject *value) {
    int overflows;
    const long long number = py.PyLong_AsLongLongAndOverflow(value, &overflows);
    if (!overflows) return hash_pair(OF_INTEGER, (uint64_t)number);
    PyObject *digits = py.PyObject_CallMethod(value, "__format__", "s", "x");
    const uint64_t key = digits ? key_of(digits, 0) : 0;
    py.Py_DecRef(digits);
    return hash_pair(OF_INTEGER, key);
}

static uint64_t key_of_items(PyObject *tuple, bool is_ordered, int depth) {
    uint64_t key = is_ordered ? OF_TUPLE : OF_SET;
    const Py_ssize_t count = py.PyTuple_Size(tuple);
    for (Py_ssize_t i = 0; i < count; i++) {
        const uint64_t item = key_of(py.PyTuple_GetItem(tuple, i), depth + 1);
        key = is_ordered ? hash_pair(key, item) : key + hash_mix(item);
    }
    return hash_mix(key);
}

static uint64_t key_of_other(PyObject *value, int depth) {
    if (py.PyErr_Occurred()) return 0;
    if (depth > DEEPEST) {
        py.PyErr_Format(*py.PyExc_ValueError, "a state holds itself, or is nested too deeply");
        return 0;
    }
    PyObject *answer = py.PyObject_CallMethod(python_loader(), "parts_of", "(O)", value);
    int is_ordered;
    PyObject *parts;
    const bool ok = answer && py.PyArg_ParseTuple(answer, "pO", &is_ordered, &parts);
    const uint64_t key = ok ? key_of_items(parts, is_ordered, depth) : 0;
    py.Py_DecRef(answer);
    return key;
}

static uint64_t key_of(PyObject *value, int depth) {
    PyTypeObject *type = Py_TYPE(value);
    if (type == py.PyLong_Type) return key_of_integer(value);
    if (type == py.PyBool_Type) return hash_pair(OF_TRUTH, key_of_integer(value));
    if (value == PYTHON_NONE) return OF_NONE;
    if (type == py.PyUnicode_Type)
        return key_of_new_bytes(py.PyUnicode_AsEncodedString(value, NULL, "surrogatepass"));
    if (type == py.PyBytes_Type) return key_of_bytes(value);
    if (type == py.PyFloat_Type) {
        const double number = py.PyFloat_AsDouble(value);
        return hash_pair(OF_FLOAT, hash_bytes(&number, sizeof number));
    }
    if (type == py.PyTuple_Type && depth <= DEEPEST) return key_of_items(value, true, depth);
    return key_of_other(value, depth);
}

bool state_key(PyObject *state, uint64_t *key) {
    *key = key_of(state, 0);
    return !py.PyErr_Occurred();
}
