/* Puts OpenMP's environment variables right for a command. */
#pragma once

/* Drops, with a note, those that would make a run unfair or overflow a stack. OpenMP reads them
 * only as the program loads, so this starts the program again. It returns if nothing had to change,
 * or if it cannot. */
void openmp_settle(char *const *argv);
