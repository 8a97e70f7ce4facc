/* A class's marks so far. With a folder each is saved as it is made, so that the same command goes
 * on after a stop. */
#pragma once

#include <jansson.h>

#include "apps/classroom/homework/comments.h"
#include "apps/classroom/homework/engine_mark.h"
#include "harness/formats/table/table.h"
#include "harness/os/lock.h"
#include "harness/report/names.h"

#define MARKS_TABLE "marks.csv"

/* Set the first two members, and open it. */
typedef struct {
    const char *folder; /* or NULL */
    const Names *students;
    json_t *book;
    FolderLock lock;
} MarkBook;

typedef struct {
    long by_status[STATUS_NOT_MARKED + 1];
    long pruners, right_without_pruning;
} MarkCounts;

/* `settings` is all that the marks depend on, but for the files. A folder of others is refused. */
bool mark_book_open(MarkBook *book, const char *settings, Error *error);
void mark_book_close(MarkBook *book);

/* `fingerprint` is of the files that were marked. */
bool mark_book_has(const MarkBook *book, const char *name, const char *fingerprint);

/* An entry is text, so that a worker can make it. */
void mark_entry_write(const Feedback *feedback, const char *fingerprint, FILE *out);
void mark_entry_write_engine(const EngineMark *mark, const char *fingerprint, FILE *out);

bool mark_book_add(MarkBook *book, const char *name, const char *entry, const char *page,
                   Error *error);

/* Makes marks.csv again if it is missing. */
bool mark_book_complete(MarkBook *book, Error *error);

void mark_book_print(const MarkBook *book, TableStyle style, FILE *out);
MarkCounts mark_book_count(const MarkBook *book);
