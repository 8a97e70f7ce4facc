/* Writing text into an HTML page, where it must stay text. */
#pragma once

#include <stdio.h>

#include "base/compiler.h"

/* Safe between tags, and in an attribute with double quotes. Absolute paths are hidden. */
void html_text(FILE *out, const char *given);

/* A file's name, for a link. */
void html_path(FILE *out, const char *name);

/* An element that holds the formatted text, all of it escaped. */
void html_element(FILE *out, const char *tag, const char *format, ...) PRINTF_LIKE(3);
