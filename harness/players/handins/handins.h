/* A folder that a class has handed in: whose each item is, and the sandbox in which it runs. */
#pragma once

#include "harness/os/sandbox.h"

typedef enum { ITEM_STUDENT, ITEM_HELPER, ITEM_OTHER } ItemRole;

/* A file or a folder. */
typedef struct {
    ItemRole role;
    char *path;
    char *entry;  /* the Python file to start from; empty if there is none */
    char *others; /* the names of the other files that might have been */
    bool is_tied; /* one of those is as likely */
} Handin;

/* Set the first four members, and open it. They are freed on closing. */
typedef struct {
    char *path;         /* absolute. It may be one student's file, if the lister takes that */
    CommandLine lister; /* prints the items of the path that is added to it; see folder_list.py */
    bool needs_python;  /* bots may all be programs */
    bool is_trusted;

    bool is_open;
    Handin *items;
    int count;
    Sandbox sandbox;
} Handins;

/* The lister of a folder of bots. */
CommandLine handins_bot_list(void);

/* It runs none of the class's code. Opening it again does nothing. */
bool handins_open(Handins *handins, Error *error);
void handins_close(Handins *handins);

/* The item that is the path, or holds it; or NULL. */
const Handin *handins_find(const Handins *handins, const char *path);

/* Where a file of the class is in its owner's private folder, such as ./bot.py. The caller frees
 * it. */
char *handins_private_path(const Handins *handins, const char *file);

/* Runs `words` among the helpers and the files of whoever handed in `file`. */
CommandLine handins_command(const Handins *handins, const char *file, const char *const *words);

/* The helpers' names as a list, or "". The caller frees it. */
char *handins_list_helpers(const Handins *handins);
