/* One spelling for texts that Unicode holds to be the same. The caller frees the results. */
#pragma once

/* In NFC, where a letter and its accent are one character. */
char *unicode_compose(const char *text);

/* The same, without letter case. */
char *unicode_fold(const char *text);
