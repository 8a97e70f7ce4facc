/* run.marks: how far each raw file reached at the last sync, and a hash of its lines so far. */
#pragma once

#include "harness/run/kind.h"

#define MARKS_FILE "run.marks"

/* The start of a file. */
typedef struct {
    off_t size;
    uint64_t hash;
} Mark;

Mark mark_after(Mark mark, const char *lines, size_t length);

static inline bool marks_are_same(Mark a, Mark b) { return a.size == b.size && a.hash == b.hash; }

typedef struct {
    Mark files[MAX_RAW_TABLES];
    bool are_stored;        /* a folder of 1.0 has none */
    bool are_final;         /* the run ended at them, so it wrote nothing beyond */
    bool are_of_other_plan; /* than run.ini has: it was edited, or they were copied in */
    uint64_t build; /* a hash of the plymeter that made the last rows; 0 before release 1.2 */
} Marks;

bool marks_read(const Kind *kind, const char *folder, Marks *marks, Error *error);
bool marks_save(const Kind *kind, const char *folder, const Marks *marks, Error *error);

/* False for a file that is missing, since people publish folders without their large files. */
bool marks_show_edit(const Marks *marks, const Kind *kind, const char *folder, int table);

/* A line for each raw file that is not as the run wrote it, or one if that cannot be known. */
void marks_write_doubts(const Kind *kind, const char *folder, Language language, FILE *out);
