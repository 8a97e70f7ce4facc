#include "harness/classwork/classroom.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/classwork/scripts.h"
#include "harness/os/folder.h"
#include "harness/os/tool.h"

static char *take_field(const char **at) {
    char *field = memory_printf("%s", *at);
    *at += strlen(field) + 1;
    return field;
}

static void read_items(Classroom *classroom, const Draft *list) {
    static const char *const ROLES[] = {
        [ITEM_STUDENT] = "student", [ITEM_HELPER] = "helper", [ITEM_OTHER] = "other"};
    for (const char *at = list->text + strlen(list->text) + 1; at < list->text + list->length;) {
        classroom->items =
            memory_grow(classroom->items, (size_t)classroom->count, sizeof(ClassItem));
        ClassItem *item = &classroom->items[classroom->count++];
        item->role = (ItemRole)text_find(at, ROLES, LENGTH(ROLES));
        at += strlen(at) + 1;
        item->path = take_field(&at);
        item->entry = take_field(&at);
        item->others = take_field(&at);
        item->is_tied = *at;
        at += strlen(at) + 1;
    }
}

static bool list_items(Classroom *classroom, Error *error) {
    static const char *const KINDS[] = {
        [WORK_SEARCHES] = "searches", [WORK_BOTS] = "bots", [WORK_OWN] = "own"};
    CommandLine command = script_command("class_list");
    command_line_add(&command, KINDS[classroom->kind], classroom->path,
                     classroom->function ? classroom->function : "");
    Draft list;
    draft_begin(&list);
    int status = 0;
    const int failure = tool_filter(command.words, &(Draft){0}, &list, &status);
    if (!failure && !status) read_items(classroom, &list);
    draft_discard(&list);
    command_line_free(&command);
    if (failure == ENOENT && classroom->kind == WORK_BOTS) return true; /* they may be programs */
    if (failure) return error_fail(error, "marking needs python3: %s", strerror(failure));
    return !status || error_fail(error, "Python could not list '%.300s'", classroom->path);
}

bool classroom_open(Classroom *classroom, Error *error) {
    if (classroom->is_open) return true;
    classroom->is_open =
        sandbox_open(&classroom->sandbox, classroom->path, classroom->is_trusted, error) &&
        list_items(classroom, error);
    if (!classroom->is_open) sandbox_close(&classroom->sandbox);
    return classroom->is_open;
}

void classroom_close(Classroom *classroom) {
    for (int i = 0; i < classroom->count; i++) {
        free(classroom->items[i].path);
        free(classroom->items[i].entry);
        free(classroom->items[i].others);
    }
    free(classroom->items);
    free(classroom->path);
    sandbox_close(&classroom->sandbox);
    *classroom = (Classroom){0};
}

const ClassItem *classroom_find(const Classroom *classroom, const char *path) {
    for (int i = 0; i < classroom->count; i++)
        if (path_is_within(path, classroom->items[i].path)) return &classroom->items[i];
    return NULL;
}

/* The length of the part of `file` that is its owner's folder, with the slash; 0 if it lies loose.
 */
static int own_folder_length(const Classroom *classroom, const char *file) {
    if (classroom->kind == WORK_OWN) return 0;
    const char *slash = strchr(file + strlen(classroom->path) + 1, '/');
    return slash ? (int)(slash + 1 - file) : 0;
}

char *classroom_private_path(const Classroom *classroom, const char *file) {
    const int folder = own_folder_length(classroom, file);
    return memory_printf("./%s", folder ? file + folder : basename(file));
}

CommandLine classroom_command(const Classroom *classroom, const char *file,
                              const char *const *words) {
    CommandLine paths = {0};
    for (int i = 0; i < classroom->count; i++)
        if (classroom->items[i].role == ITEM_HELPER)
            command_line_add(&paths, classroom->items[i].path);
    const int folder = own_folder_length(classroom, file);
    char *own = memory_printf("%.*s", folder ? folder : (int)strlen(file), file);
    command_line_add(&paths, own);
    const CommandLine command =
        sandbox_command(&classroom->sandbox, (const char *const *)paths.words, words);
    command_line_free(&paths);
    free(own);
    return command;
}

char *classroom_list_helpers(const Classroom *classroom) {
    Draft list;
    FILE *out = draft_begin(&list);
    for (int i = 0; i < classroom->count; i++)
        if (classroom->items[i].role == ITEM_HELPER)
            fprintf(out, "%s%s", ftell(out) ? ", " : "", basename(classroom->items[i].path));
    char *text = draft_take(&list);
    text_make_printable(text);
    return text;
}
