#include "harness/players/handins/handins.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/folder.h"
#include "harness/os/python_modules.h"
#include "harness/os/tool.h"

static char *take_field(const char **at) {
    char *field = memory_printf("%s", *at);
    *at += strlen(field) + 1;
    return field;
}

/* Each field ends with a NUL. The first is skipped, and then every item has five. */
static void read_items(Handins *handins, const Draft *list) {
    static const char *const ROLES[] = {
        [ITEM_STUDENT] = "student", [ITEM_HELPER] = "helper", [ITEM_OTHER] = "other"};
    const char *end = list->text + list->length;
    const char *at = list->text + strlen(list->text) + 1;
    while (at < end) {
        handins->items = memory_grow(handins->items, (size_t)handins->count, sizeof(Handin));
        Handin *item = &handins->items[handins->count++];
        item->role = (ItemRole)text_find(at, ROLES, LENGTH(ROLES));
        at += strlen(at) + 1;
        item->path = take_field(&at);
        item->entry = take_field(&at);
        item->others = take_field(&at);
        item->is_tied = *at;
        at += strlen(at) + 1;
    }
}

CommandLine handins_bot_list(void) {
    const PythonModule modules[] = {
        /* clang-format off */
    {"harness.players.handins." "folder_list", (const char[]){
#include "embedded/folder_list.py.inc"
        '\0'}},
    {"harness.players.handins." "bot_list", (const char[]){
#include "embedded/bot_list.py.inc"
        '\0'}},
        /* clang-format on */
    };
    return python_command(modules, LENGTH(modules));
}

static bool list_items(Handins *handins, Error *error) {
    CommandLine command = {0};
    command_line_join(&command, &handins->lister);
    command_line_add(&command, handins->path);
    Draft list;
    draft_begin(&list);
    int status = 0;
    const int failure = tool_filter(command.words, &(Draft){0}, &list, &status);
    if (!failure && !status) read_items(handins, &list);
    draft_discard(&list);
    command_line_free(&command);
    if (failure == ENOENT && !handins->needs_python) return true;
    if (failure) return error_fail(error, "cannot run python3: %s", strerror(failure));
    return !status || error_fail(error, "Python could not list '%.300s'", handins->path);
}

bool handins_open(Handins *handins, Error *error) {
    if (handins->is_open) return true;
    handins->is_open = sandbox_open(&handins->sandbox, handins->path, handins->is_trusted, error) &&
                       list_items(handins, error);
    if (!handins->is_open) sandbox_close(&handins->sandbox);
    return handins->is_open;
}

void handins_close(Handins *handins) {
    for (int i = 0; i < handins->count; i++) {
        free(handins->items[i].path);
        free(handins->items[i].entry);
        free(handins->items[i].others);
    }
    free(handins->items);
    free(handins->path);
    command_line_free(&handins->lister);
    sandbox_close(&handins->sandbox);
    *handins = (Handins){0};
}

const Handin *handins_find(const Handins *handins, const char *path) {
    for (int i = 0; i < handins->count; i++)
        if (path_is_within(path, handins->items[i].path)) return &handins->items[i];
    return NULL;
}

/* The length of the part of `file` that is its owner's folder, with the slash; 0 if it lies loose.
 */
static int own_folder_length(const Handins *handins, const char *file) {
    if (!strcmp(file, handins->path)) return 0;
    const char *slash = strchr(file + strlen(handins->path) + 1, '/');
    return slash ? (int)(slash + 1 - file) : 0;
}

char *handins_private_path(const Handins *handins, const char *file) {
    const int folder = own_folder_length(handins, file);
    return memory_printf("./%s", folder ? file + folder : basename(file));
}

CommandLine handins_command(const Handins *handins, const char *file, const char *const *words) {
    CommandLine paths = {0};
    for (int i = 0; i < handins->count; i++)
        if (handins->items[i].role == ITEM_HELPER) command_line_add(&paths, handins->items[i].path);
    const int folder = own_folder_length(handins, file);
    char *own = memory_printf("%.*s", folder ? folder : (int)strlen(file), file);
    command_line_add(&paths, own);
    const CommandLine command =
        sandbox_command(&handins->sandbox, (const char *const *)paths.words, words);
    command_line_free(&paths);
    free(own);
    return command;
}

char *handins_list_helpers(const Handins *handins) {
    Draft list;
    FILE *out = draft_begin(&list);
    for (int i = 0; i < handins->count; i++)
        if (handins->items[i].role == ITEM_HELPER)
            fprintf(out, "%s%s", ftell(out) ? ", " : "", basename(handins->items[i].path));
    char *text = draft_take(&list);
    text_make_printable(text);
    return text;
}
