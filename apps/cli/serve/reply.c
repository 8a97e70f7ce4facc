#include "apps/cli/serve/reply.h"

#include <stdarg.h>
#include <stdio.h>

void reply(const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    puts(line);
    fflush(stdout);
}
