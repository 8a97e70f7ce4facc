/* Only several matches need it, so it is never linked. */
#pragma once

#include <stddef.h>

void gsl_sort(double *numbers, size_t stride, size_t count);
