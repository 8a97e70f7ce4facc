/* Text in an encoding that its file names, through iconv. */
#pragma once

#include <iconv.h>
#include <stddef.h>

/* NULL if the system does not know the name. */
iconv_t encoding_open(const char *name);

/* The bytes of the first character; 1 if they are none. */
size_t encoding_character_length(iconv_t converter, const char *bytes);

/* As UTF-8, which the caller frees; NULL if the bytes are not in this encoding. */
char *encoding_convert(iconv_t converter, const char *bytes);
