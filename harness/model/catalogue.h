/* Looks texts up in po/fr.po, which the build compiles into the program. */
#pragma once

/* NULL if the catalogue lacks the key. That is the English text, or else a context, the byte 4 and
 * the text. */
const char *catalogue_french(const char *key);
