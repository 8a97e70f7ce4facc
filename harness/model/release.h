/* The releases whose result folders differ, oldest first. */
#pragma once

typedef enum { RELEASE_1_0, RELEASE_1_1, RELEASE_1_2, THIS_RELEASE = RELEASE_1_2 } Release;
