/* A file's name need not be UTF-8, and run.ini must be. So such a byte is written as \xE9. */
#pragma once

#include <stdbool.h>

/* The caller frees each. */
char *escapes_add(const char *bytes);
char *escapes_remove(const char *text);

/* If an escape comes next, steps over it. */
bool escapes_take(const char **text, char *byte);
