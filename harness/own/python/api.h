/* CPython's stable C interface, as a table of pointers. They are looked up when a user's Python is
 * first needed, so the program starts without Python, and works with any from 3.9 on. */
#pragma once

#define Py_LIMITED_API 0x03090000
#include <Python.h>

#include "base/error.h"

/* clang-format off */
#define PYTHON_SYMBOLS(SYMBOL) \
    SYMBOL(PyArg_ParseTuple) SYMBOL(PyArg_ParseTupleAndKeywords) SYMBOL(PyBool_Type) \
    SYMBOL(PyBytes_AsStringAndSize) SYMBOL(PyBytes_Type) SYMBOL(PyCMethod_New) \
    SYMBOL(PyDict_New) SYMBOL(PyDict_SetItemString) SYMBOL(PyErr_Clear) SYMBOL(PyErr_Fetch) \
    SYMBOL(PyErr_Format) SYMBOL(PyErr_NewException) SYMBOL(PyErr_NormalizeException) \
    SYMBOL(PyErr_Occurred) SYMBOL(PyErr_SetNone) SYMBOL(PyEval_RestoreThread) \
    SYMBOL(PyEval_SaveThread) SYMBOL(PyExc_BaseException) SYMBOL(PyExc_TypeError) \
    SYMBOL(PyExc_ValueError) SYMBOL(PyFloat_AsDouble) SYMBOL(PyFloat_FromDouble) \
    SYMBOL(PyFloat_Type) SYMBOL(PyGILState_Ensure) SYMBOL(PyGILState_Release) \
    SYMBOL(PyImport_AddModule) SYMBOL(PyImport_ExecCodeModule) SYMBOL(PyList_Append) \
    SYMBOL(PyList_GetItem) SYMBOL(PyList_GetSlice) SYMBOL(PyList_New) SYMBOL(PyList_SetItem) \
    SYMBOL(PyList_Size) SYMBOL(PyList_Type) SYMBOL(PyLong_AsLong) \
    SYMBOL(PyLong_AsLongLongAndOverflow) SYMBOL(PyLong_FromDouble) SYMBOL(PyLong_FromLong) \
    SYMBOL(PyLong_Type) SYMBOL(PyObject_CallFunction) SYMBOL(PyObject_CallFunctionObjArgs) \
    SYMBOL(PyObject_CallMethod) SYMBOL(PyObject_GetAttrString) SYMBOL(PyObject_IsTrue) \
    SYMBOL(PyObject_SetAttrString) SYMBOL(PySequence_List) SYMBOL(PyTuple_GetItem) \
    SYMBOL(PyTuple_Size) SYMBOL(PyTuple_Type) SYMBOL(PyType_FromSpec) \
    SYMBOL(PyType_GenericAlloc) SYMBOL(PyType_GenericNew) SYMBOL(PyType_GetSlot) \
    SYMBOL(PyType_IsSubtype) SYMBOL(PyUnicode_AsEncodedString) \
    SYMBOL(PyUnicode_CompareWithASCIIString) SYMBOL(PyUnicode_DecodeUTF8) SYMBOL(PyUnicode_Type) \
    SYMBOL(Py_BuildValue) SYMBOL(Py_CompileString) SYMBOL(Py_DecRef) SYMBOL(Py_DecodeLocale) \
    SYMBOL(Py_IncRef) SYMBOL(Py_InitializeEx) SYMBOL(Py_IsInitialized) SYMBOL(_Py_NoneStruct)
/* clang-format on */

#undef Py_CompileString /* a macro in the full interface only, and a function in both */
#define PYTHON_MEMBER(name) __typeof__(name) *name; // NOLINT(bugprone-macro-parentheses)
typedef struct {
    PYTHON_SYMBOLS(PYTHON_MEMBER)
    void (*Py_SetProgramName)(const wchar_t *name); /* stable, though the headers deprecate it */
} PythonApi;

extern PythonApi py;

#define PYTHON_NONE (py._Py_NoneStruct)

/* Fills in the table from the Python that this process is, or else from the library of the python3
 * on the PATH, whose own path it then gives for the caller to free. */
bool python_api_load(char **executable, Error *error);

/* Small helpers. Each object that is returned is a new reference. */

PyObject *python_hold(PyObject *object);
PyObject *python_text(const char *text, size_t length);

/* A whole number becomes an int. */
PyObject *python_number(double number);

/* A string as UTF-8, which the caller frees; or NULL, with an exception. */
char *python_copy_text(PyObject *text);
