/* A result folder, and writing a file into it whole or not at all. */
#pragma once

#include "base/draft.h"
#include "base/error.h"

/* Makes the folder and its parents. It may exist, but must be writable. */
bool folder_create(const char *folder, Error *error);

/* True if it holds nothing but the files `ignored`, which ends with NULL. */
bool folder_is_empty(const char *folder, const char *const *ignored);

/* For an --out that must be new or empty. It makes nothing. */
bool folder_check_new(const char *folder, Error *error);

/* Gives the path of each file and folder in it, by name. Names that start with . or __ are left
 * out, since tools put those there. */
bool folder_visit(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                  void *context, Error *error);

bool path_is_folder(const char *path);
bool path_is_python(const char *path);

/* By their text alone. A path is within itself. */
bool path_is_within(const char *path, const char *folder);

/* The caller frees it. */
char *path_absolute(const char *path);

/* Its last name, in printable UTF-8, and without the extension unless a slash follows. The caller
 * frees it. */
char *path_stem(const char *path);

/* Makes runs/<command>-<date>-<time> and gives its name, which the caller frees. NULL on error. */
char *folder_create_dated(const char *command, Error *error);

/* A temporary folder, under TMPDIR. NULL on error. */
char *folder_create_scratch(Error *error);

/* Removes it with all that it holds, and frees the name. */
void folder_remove_scratch(char *folder);

/* The caller frees it. */
char *folder_path(const char *folder, const char *name);
bool folder_has(const char *folder, const char *name);

/* And the subfolders in its name, if that empties them. */
void folder_remove(const char *folder, const char *name);

/* NAME.saved-N, with the first N that is not taken. The caller frees it. */
char *folder_spare_name(const char *folder, const char *name);

bool folder_copy(const char *folder, const char *name, const char *copy, Error *error);

/* The file's length if it is the start of the text, or all of it; else -1. */
long folder_file_begins(const char *folder, const char *name, const char *text, size_t length);

/* The name may have subfolders, which are made. After a failure the old file is as it was. */
bool folder_save(const char *folder, const char *name, const char *text, size_t length,
                 Error *error);

/* The same, and it is on the disk on return, as are the names of the folder's other files. */
bool folder_save_durably(const char *folder, const char *name, const char *text, size_t length,
                         Error *error);

/* Ends the draft, and makes it the named file. */
bool draft_save(Draft *draft, const char *folder, const char *name, Error *error);
bool draft_save_durably(Draft *draft, const char *folder, const char *name, Error *error);
