/* Writing text into a LaTeX document, where it must stay text. */
#pragma once

#include <stdio.h>

/* Absolute paths are hidden. A character that pdfLaTeX lacks becomes \plymeterchar{HEX}. */
void latex_text(FILE *out, const char *given);
