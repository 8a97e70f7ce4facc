/* A folder that a class has handed in: whose each item is, and the sandbox in which it runs. */
#pragma once

#include "harness/os/sandbox.h"

typedef enum {
    WORK_SEARCHES,
    WORK_BOTS,
    WORK_OWN, /* of one student, who names the file; its helpers are the modules that it imports */
} WorkKind;

typedef enum { ITEM_STUDENT, ITEM_HELPER, ITEM_OTHER } ItemRole;

/* A file or a folder. */
typedef struct {
    ItemRole role;
    char *path;
    char *entry;  /* the Python file to start from; empty if there is none */
    char *others; /* the names of the other files that might have been */
    bool is_tied; /* one of those is as likely */
} ClassItem;

/* Set the first four members, and open it. */
typedef struct {
    WorkKind kind;
    char *path;           /* absolute; it is freed on closing */
    const char *function; /* that the homework asks for, or NULL */
    bool is_trusted;

    bool is_open;
    ClassItem *items;
    int count;
    Sandbox sandbox;
} Classroom;

/* It runs none of the class's code. Opening it again does nothing. */
bool classroom_open(Classroom *classroom, Error *error);
void classroom_close(Classroom *classroom);

/* The item that is the path, or holds it; or NULL. */
const ClassItem *classroom_find(const Classroom *classroom, const char *path);

/* Where a file of the class is in its owner's private folder, such as ./bot.py. The caller frees
 * it. */
char *classroom_private_path(const Classroom *classroom, const char *file);

/* Runs `words` among the helpers and the files of whoever handed in `file`. */
CommandLine classroom_command(const Classroom *classroom, const char *file,
                              const char *const *words);

/* The helpers' names as a list, or "". The caller frees it. */
char *classroom_list_helpers(const Classroom *classroom);
