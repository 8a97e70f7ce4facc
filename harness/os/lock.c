#include "harness/os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/os/folder.h"

/* A record lock, since workers do not inherit one and NFS carries it. A file system that has no
 * locks cannot be guarded, but may still be used. */
static bool try_lock(int descriptor) {
    const struct flock whole = {.l_type = F_WRLCK};
    if (fcntl(descriptor, F_SETLK, &whole) != 0) return errno != EAGAIN && errno != EACCES;
    struct stat file;
    if (fstat(descriptor, &file) != 0) return true;
    return file.st_nlink > 0; /* with no links, its holder has just deleted it */
}

bool lock_take(const char *folder, FolderLock *lock, Error *error) {
    enum { TRIES = 10, PAUSE_MS = 20 }; /* a run that was just killed takes a moment to go */
    char *path = folder_path(folder, LOCK_FILE);
    int descriptor = 0;
    for (int i = 0; i < TRIES && descriptor >= 0; i++) {
        descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0) {
            error_write(error, ERROR_RUN, "cannot write %s: %s", path, strerror(errno));
        } else if (try_lock(descriptor)) {
            *lock = (FolderLock){.path = path, .descriptor = descriptor};
            return true;
        } else {
            error_write(error, ERROR_INPUT, "another run is using the folder '%.300s'", folder);
            close(descriptor);
            poll(NULL, 0, PAUSE_MS);
        }
    }
    free(path);
    return false;
}

void lock_release(FolderLock *lock) {
    if (!lock->path) return;
    unlink(lock->path);
    close(lock->descriptor);
    free(lock->path);
    *lock = (FolderLock){0};
}
