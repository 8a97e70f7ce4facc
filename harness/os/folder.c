#include "harness/os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "harness/os/descriptor.h"
#include "harness/os/file.h"

static bool refuse_folder(const char *folder, Error *error) {
    const bool is_full = errno == ENOSPC || errno == EDQUOT;
    error_write(error, is_full ? ERROR_RUN : ERROR_INPUT, "cannot write to the folder '%.300s': %s",
                folder, strerror(errno));
    return false;
}

bool folder_is_empty(const char *folder, const char *const *ignored) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    bool is_empty = true;
    for (const struct dirent *entry; is_empty && (entry = readdir(listing));) {
        is_empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        for (const char *const *name = ignored; name && *name; name++)
            is_empty |= strcmp(entry->d_name, *name) == 0;
    }
    closedir(listing);
    return is_empty;
}

bool folder_check_new(const char *folder, Error *error) {
    if (!*folder) return error_set(error, "--out needs a folder's name");
    if (access(folder, F_OK) != 0 || folder_is_empty(folder, NULL)) return true;
    return error_set(error, "'%.300s' is not an empty folder; give --out a new one, or remove it",
                     folder);
}

bool folder_visit(const char *folder, bool (*visit)(void *context, const char *path, Error *error),
                  void *context, Error *error) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return error_set(error, "cannot read the folder '%.300s': %s", folder, strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char *path = folder_path(folder, name);
        const bool is_hidden = *name == '.' || !strncmp(name, "__", 2);
        if (ok && !is_hidden) ok = visit(context, path, error);
        free(path);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool path_is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool path_is_python(const char *path) {
    const char *point = strrchr(path, '.');
    return point && strcasecmp(point, ".py") == 0;
}

bool path_is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return !strncmp(path, folder, length) && (!path[length] || path[length] == '/');
}

char *path_absolute(const char *path) {
    char *here = *path == '/' ? NULL : getcwd(NULL, 0);
    char *whole = here ? folder_path(here, path) : memory_printf("%s", path);
    free(here);
    return whole;
}

char *path_stem(const char *path) {
    const char *end = path + strlen(path);
    const char *point = strrchr(path, '.');
    if (end > path && end[-1] == '/') {
        end--;
        point = NULL;
    }
    const char *start = end;
    while (start > path && start[-1] != '/')
        start--;
    if (point && point > start) end = point;
    char *stem = memory_printf("%.*s", (int)(end - start), start);
    text_make_printable(stem);
    return stem;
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
    closedir(listing);
    return true;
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

void folder_remove(const char *folder, const char *name) {
    char *path = folder_path(folder, name);
    unlink(path);
    for (const char *slash = name; (slash = strchr(slash, '/')); slash++) {
        *strrchr(path, '/') = '\0';
        rmdir(path);
    }
    free(path);
}

long folder_file_begins(const char *folder, const char *name, const char *text, size_t length) {
    char *path = folder_path(folder, name);
    FILE *file = fopen(path, "rb");
    free(path);
    if (!file) return -1;
    size_t same = 0;
    int c = getc_unlocked(file);
    while (c != EOF && same < length && c == (unsigned char)text[same]) {
        same++;
        c = getc_unlocked(file);
    }
    fclose(file);
    return c == EOF ? (long)same : -1;
}

static bool create_subfolder(const char *folder, const char *name, Error *error) {
    if (!strchr(name, '/')) return true;
    char *path = folder_path(folder, name);
    *strrchr(path, '/') = '\0';
    const bool ok = folder_create(path, error);
    free(path);
    return ok;
}

static bool save(const char *folder, const char *name, const char *text, size_t length,
                 bool is_durable, Error *error) {
    if (!create_subfolder(folder, name, error)) return false;
    char *path = folder_path(folder, name);
    char *temporary = memory_printf("%s.part", path);
    const int descriptor = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool ok = descriptor >= 0 && descriptor_write(descriptor, text, length);
    if (ok && is_durable) ok = descriptor_sync(descriptor);
    if (descriptor >= 0 && close(descriptor) != 0) ok = false;
    ok = ok && rename(temporary, path) == 0;
    if (!ok) {
        error_write(error, ERROR_RUN, "cannot write %s: %s", path, strerror(errno));
        unlink(temporary);
    }
    free(path);
    free(temporary);
    return ok;
}

bool folder_save(const char *folder, const char *name, const char *text, size_t length,
                 Error *error) {
    return save(folder, name, text, length, false, error);
}

bool folder_save_durably(const char *folder, const char *name, const char *text, size_t length,
                         Error *error) {
    if (!save(folder, name, text, length, true, error)) return false;
    const int listing = open(folder, O_RDONLY | O_CLOEXEC);
    if (listing >= 0) {
        fsync(listing);
        close(listing);
    }
    return true;
}

char *folder_spare_name(const char *folder, const char *name) {
    for (int number = 1;; number++) {
        char *spare = memory_printf("%s.saved-%d", name, number);
        if (!folder_has(folder, spare)) return spare;
        free(spare);
    }
}

bool folder_copy(const char *folder, const char *name, const char *copy, Error *error) {
    char *path = folder_path(folder, name);
    const int64_t size = file_size(path);
    const size_t length = size > 0 ? (size_t)size : 0;
    char *bytes = memory_zeroed(length, 1);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    bool ok = descriptor >= 0 && descriptor_read(descriptor, bytes, length);
    if (ok)
        ok = folder_save(folder, copy, bytes, length, error);
    else
        error_write(error, ERROR_RUN, "cannot read %s: %s", path, strerror(errno));
    if (descriptor >= 0) close(descriptor);
    free(bytes);
    free(path);
    return ok;
}

bool draft_save(Draft *draft, const char *folder, const char *name, Error *error) {
    fflush(draft->out);
    const bool ok = folder_save(folder, name, draft->text, draft->length, error);
    draft_discard(draft);
    return ok;
}

bool draft_save_durably(Draft *draft, const char *folder, const char *name, Error *error) {
    fflush(draft->out);
    const bool ok = folder_save_durably(folder, name, draft->text, draft->length, error);
    draft_discard(draft);
    return ok;
}

char *folder_create_scratch(Error *error) {
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent) parent = "/tmp";
    char *folder = folder_path(parent, "plymeter-XXXXXX");
    if (mkdtemp(folder)) return folder;
    error_write(error, ERROR_RUN, "cannot make a folder in %.300s: %s; TMPDIR chooses another",
                parent, strerror(errno));
    free(folder);
    return NULL;
}

static int remove_item(const char *path, const struct stat *facts UNUSED, int kind UNUSED,
                       struct FTW *place UNUSED) {
    remove(path);
    return 0;
}

void folder_remove_scratch(char *folder) {
    enum { MOST_OPEN = 16 };
    nftw(folder, remove_item, MOST_OPEN, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    free(folder);
}
