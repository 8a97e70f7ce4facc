/* Writing JSON's strings. It needs no library, so that the lab's WebAssembly can have it too. */
#pragma once

#include <stdio.h>

/* In quotes, and safe inside a <script>. Bytes that are not UTF-8 become '?', and absolute paths
 * are hidden. */
void json_quote(FILE *out, const char *given);

/* `,"key":"text"`, for any member of an object but its first. */
void json_member(FILE *out, const char *key, const char *text);
