#include "harness/store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "harness/store/descriptor.h"

static bool refuse_folder(const char *folder, Error *error) {
    const bool is_full = errno == ENOSPC || errno == EDQUOT;
    error_write(error, is_full ? ERROR_RUN : ERROR_INPUT, "cannot write to the folder '%.300s': %s",
                folder, strerror(errno));
    return false;
}

static bool is_empty(DIR *listing) {
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) return false;
    return true;
}

bool folder_create(const char *folder, Error *error) {
    char *path = memory_printf("%s/", folder);
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(path);
    DIR *listing = made && access(folder, W_OK) == 0 ? opendir(folder) : NULL;
    if (!listing) return refuse_folder(folder, error);
    const bool empty = is_empty(listing);
    closedir(listing);
    return empty || error_set(error,
                              "the folder '%.300s' is not empty, and results are never "
                              "overwritten; give --out a new one",
                              folder);
}

char *folder_create_dated(const char *command, Error *error) {
    char date[32];
    const time_t now = time(NULL);
    struct tm parts;
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&now, &parts));
    bool may_retry = mkdir("runs", 0777) == 0 || errno == EEXIST;
    for (int number = 1; may_retry; number++) {
        char *folder = number == 1 ? memory_printf("runs/%s-%s", command, date)
                                   : memory_printf("runs/%s-%s-%d", command, date, number);
        if (mkdir(folder, 0777) == 0) return folder;
        may_retry = errno == EEXIST;
        free(folder);
    }
    refuse_folder("runs", error);
    return NULL;
}

char *folder_path(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    return memory_printf("%s%s%s", folder, length && folder[length - 1] == '/' ? "" : "/", name);
}

bool folder_has(const char *folder, const char *name) {
    char *path = folder_path(folder, name);
    const bool exists = access(path, F_OK) == 0;
    free(path);
    return exists;
}

static bool fail_to_write(const char *path, Error *error) {
    return error_fail(error, "cannot write %s: %s", path, strerror(errno));
}

FILE *draft_begin(Draft *draft) { return draft->out = memory_stream(&draft->text, &draft->length); }

void draft_discard(Draft *draft) {
    fclose(draft->out);
    free(draft->text);
}

bool draft_save(Draft *draft, const char *folder, const char *name, Error *error) {
    fflush(draft->out);
    char *path = folder_path(folder, name), *temporary = memory_printf("%s.part", path);
    const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool ok = descriptor >= 0 && descriptor_write(descriptor, draft->text, draft->length);
    if (descriptor >= 0) ok = close(descriptor) == 0 && ok;
    ok = (ok && rename(temporary, path) == 0) || fail_to_write(path, error);
    if (!ok) unlink(temporary);
    free(path);
    free(temporary);
    draft_discard(draft);
    return ok;
}

bool journal_create(const char *folder, const char *name, const char *header, Journal *journal,
                    Error *error) {
    *journal = (Journal){.path = folder_path(folder, name)};
    journal->descriptor =
        open(journal->path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0666);
    if (journal->descriptor < 0) return fail_to_write(journal->path, error);
    return journal_append(journal, header, strlen(header), error) &&
           journal_append(journal, "\n", 1, error);
}

bool journal_append(Journal *journal, const char *text, size_t length, Error *error) {
    if (descriptor_write(journal->descriptor, text, length)) {
        journal->size += (off_t)length;
        return true;
    }
    fail_to_write(journal->path, error);
    journal_cut(journal, journal->size);
    return false;
}

bool journal_append_draft(Journal *journal, Draft *draft, Error *error) {
    fflush(draft->out);
    const bool ok = journal_append(journal, draft->text, draft->length, error);
    draft_discard(draft);
    return ok;
}

void journal_cut(Journal *journal, off_t size) {
    if (ftruncate(journal->descriptor, size) == 0) journal->size = size;
}

void journal_close(Journal *journal) {
    if (journal->path && journal->descriptor >= 0) close(journal->descriptor);
    free(journal->path);
    *journal = (Journal){0};
}
